#pragma once

#include "core/model/position.h"
#include "ui/render/page.h"

#include <QByteArray>
#include <QImage>

class QPainter;

namespace nimbridge {

// Each shows exactly the picture's frame. A unit of the picture is a CSS pixel, 1/96 inch, times the scale.

struct FigureStyle {
    Theme theme = Theme::forFigures(ThemeName::Light);
    double scale = 1;
    bool isTransparent = false;
    QString title;
};

/// `metadata` is XML, and goes in as it is.
QByteArray toSvg(const Picture& picture, const FigureStyle& style, const QString& metadata = {});

/// Fails if the image would be too large.
Result<QImage> toImage(const Picture& picture, const FigureStyle& style, Budget& budget);
/// The largest scale up to the one wanted that gives an image of at most so many pixels.
double scaleWithin(const Rect& frame, double wanted, double mostPixels);

/// The sheets have their own scales.
Result<QByteArray> toPdf(const std::vector<Sheet>& sheets, const FigureStyle& style, Budget& budget);
void paintSheet(QPainter& painter, const Sheet& sheet, const FigureStyle& style, Budget& budget);

/// The sheet at a size for a preview.
QImage glimpseOf(const Sheet& sheet, const FigureStyle& style, Budget& budget);

/// A picture of an animation, and how long it is held.
struct KeyFrame {
    Picture picture;
    std::chrono::milliseconds hold;
};

/// Tweens from each picture to the next, as the screen does. All must have the same frame.
Result<QByteArray> toGif(const std::vector<KeyFrame>& keys, const FigureStyle& style, Budget& budget);

/// The graph as the picture shows it, with its places and looks.
QByteArray toDot(const Picture& picture, const GraphInPosition& graph, const FigureStyle& style);

} // namespace nimbridge
