#pragma once

#include "ui/picture/picture.h"
#include "ui/prose/prose.h"

#include <functional>

namespace nimbridge {

/// What may stand round a drawing. `Apart` leaves its legend and its figure as they are, for a page that sets them
/// itself.
enum class Legend : std::uint8_t { With, Without, Apart };

/// The drawing cropped for a file, with its legend under it. The frame is chosen from `blank`, the same drawing with
/// no answers, so the two versions have the same size and the size tells nothing. It grows only to clip nothing.
Picture framed(Picture drawing, const Picture& blank, Legend legend);

/// One picture in a run, with the table that goes beside it and the words that go under it.
struct Still {
    Picture picture;
    Picture figure;
    QString words;
    /// For a screen reader. It is made only where the legend stays apart.
    QString description;
};

/// Gives all the stills one frame, so that nothing jumps from one to the next, and moves each figure and legend into
/// its picture.
void align(std::vector<Still>& stills, Legend legend);
/// Moves the words of aligned stills into their pictures.
void addWords(std::vector<Still>& stills);

/// A sheet of paper: pictures, each with the place of its frame's corner and its scale.
struct Sheet {
    struct Part {
        Picture picture;
        Point at;
        double scale = 1;
    };

    Point size;
    std::vector<Part> parts;

    /// Of a run of blocks, how many were begun on earlier sheets.
    std::size_t blocksBefore = 0;

    /// Just the picture.
    static Sheet of(Picture picture, double scale);
};

/// What the vertices of a position are called, for naming their nodes in TikZ.
using VertexNames = std::function<QString(const Subject&)>;

/// Things that belong together on a sheet, such as one problem. Any part may be empty.
struct Block {
    QString heading;
    QStringList above;
    Picture picture;
    QStringList below;
    /// Room left to write in.
    double space = 0;
    /// A teacher's words, which follow the heading.
    Paragraphs prose;
    /// It starts a sheet and the count of sheets, with a larger heading that later sheets repeat at their foot.
    bool isTitle = false;
    VertexNames names;
};

/// Sets the blocks one under another on numbered A4 sheets. A block is split only if no sheet could hold it.
std::vector<Sheet> paginate(std::vector<Block> blocks, double tallestPicture);

} // namespace nimbridge
