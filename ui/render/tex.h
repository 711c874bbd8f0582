#pragma once

#include "ui/picture/maths.h"
#include "ui/render/figure_files.h"
#include "ui/render/slide.h"

#include <map>

namespace nimbridge {

/// Any text as TeX that prints it and can run nothing. Plain maths between dollar signs stays maths, and signs and
/// accents become commands, so that only other scripts are left as they are.
QString texText(const QString& text);
/// The same with no maths.
QString texLiteral(const QString& text);
QString texMaths(const Formula& formula);

/// The same where it may be broken into lines, in any script.
QString texWords(const QString& text);

/// The images that some TeX shows, by the names that they must have in its folder.
using TexImages = std::map<QString, QImage>;
/// It needs `texProseMacros` in the preamble. No image is taller than `tallest`, a length in TeX.
QString texProse(const Paragraph& paragraph, const QString& tallest, TexImages& images);
QString texProseMacros();

/// The styles that the pictures use: `\definecolor` and `\tikzset`.
QString tikzStyles(const std::vector<const Picture*>& pictures, const FigureStyle& style);
/// A `tikzpicture` in those styles, and needing no library. It shrinks to the line's width and to `tallest`, a
/// length in TeX, unless that is empty.
QString tikzPicture(const Picture& picture, const FigureStyle& style, const VertexNames& names, const QString& tallest);

/// Fails if TeX would run out of memory on the picture.
Status checkFitsTex(const Picture& picture, double scale = 1);

// Whole files. Each says in its first line if it needs lualatex.

/// To `\input`.
QString tikzFile(const Picture& picture, const FigureStyle& style, const VertexNames& names);
/// A document whose page is the picture.
QString texFigure(const Picture& picture, const FigureStyle& style, const VertexNames& names);
/// A beamer frame with an overlay for each still.
QString texOverlays(const std::vector<Still>& stills, const FigureStyle& style, const VertexNames& names);
/// An article on A4.  `images` is needed if any block has prose.
QString texArticle(const std::vector<Block>& blocks, const FigureStyle& style, TexImages* images = nullptr);
/// A beamer document with a frame for each slide.
QString texSlides(const std::vector<SlideContent>& slides, const FigureStyle& style, TexImages& images);

} // namespace nimbridge
