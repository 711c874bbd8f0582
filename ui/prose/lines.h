#pragma once

#include "ui/picture/picture.h"
#include "ui/prose/prose.h"

namespace nimbridge {

struct Measure {
    double width;
    double size;
    /// That of words which are not bold.
    Role role = Role::Text;
    Align align = Align::Left;
    double tallestImage = 300;
    double lineHeight = 1.3;
};

/// Lines in their order. The frame of each starts at the origin, and is wider than the measure only if a formula or a
/// table cannot be broken.
using SetLines = std::vector<Picture>;

SetLines setParagraph(const Paragraph& paragraph, const Measure& measure);
/// With room between them.
SetLines setParagraphs(const Paragraphs& paragraphs, const Measure& measure);
double heightOf(const SetLines& lines);
/// One under another.
Picture joined(SetLines lines);

} // namespace nimbridge
