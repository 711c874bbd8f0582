#pragma once

#include "ui/prose/lines.h"

namespace nimbridge {

/// The words of a slide, on the stage or in a file.
struct Caption {
    QString headline;
    /// The teacher's. Those past `shown` keep their room, and are yet to appear.
    Paragraphs prose;
    std::size_t shown = SIZE_MAX;
    /// Whose words give way if both do not fit. With neither, they come in parts.
    enum class Yielding : std::uint8_t { Neither, Prose, Text } yielding = Yielding::Neither;
    /// The verdict, the question or the mark, in bold over the program's words.
    QString lead;
    /// The program's, with the xor table or mex row that goes with it.
    QString text;
    Picture figure;
};

/// Where the words stand: by a board, or on a slide that has none.
enum class CaptionPlace : std::uint8_t { Under, Beside, Whole, Title };

/// The share of the slide's width or height that the words take.
constexpr double shareOf(CaptionPlace place)
{
    return place == CaptionPlace::Under ? 0.29 : place == CaptionPlace::Beside ? 0.33 : 1;
}

struct CaptionRoom {
    CaptionPlace place;
    Point size;
    /// No text is smaller than this.
    double least;
    /// Scales the largest type.
    double textSize = 1;
};

struct SetCaption {
    /// One, unless the words do not fit at the least size. Each is framed by the room.
    std::vector<Picture> parts;
    double size = 0;
    /// A formula or a table is wider than the room, and has been shrunk past the least size.
    bool isCramped = false;
};

/// As large as will fit. The footer is a quiet line at the foot.
SetCaption setCaption(const Caption& caption, const CaptionRoom& room, const QString& footer);

} // namespace nimbridge
