#include "ui/render/drawing.h"
#include "ui/render/figure_files.h"
#include "ui/render/paint.h"
#include "ui/text/phrases.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace nimbridge {
namespace {

constexpr double longestSide = 30'000;
constexpr double unitsInInch = 96;

} // namespace

double scaleWithin(const Rect& frame, double wanted, double mostPixels)
{
    return std::min({wanted, std::sqrt(mostPixels / (frame.width() * frame.height())),
                     longestSide / 2 / std::max(frame.width(), frame.height())});
}

Result<QImage> toImage(const Picture& picture, const FigureStyle& style, Budget& budget)
{
    constexpr Number mostPixels = 100'000'000;
    const Rect& frame = picture.frame;
    const double width = std::ceil(std::ceil(frame.width()) * style.scale);
    const double height = std::ceil(std::ceil(frame.height()) * style.scale);
    if (width * height > static_cast<double>(mostPixels) || std::max(width, height) > longestSide)
        return overLimit({ExportPhrase::ImageTooLarge, std::llround(width), std::llround(height), mostPixels,
                          std::llround(longestSide)});
    QImage image(static_cast<int>(width), static_cast<int>(height),
                 style.isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(style.isTransparent ? Qt::transparent : style.theme.palette().paper);
    QPainter painter(&image);
    painter.scale(style.scale, style.scale);
    painter.translate(-frame.low.x, -frame.low.y);
    paint(painter, picture, style.theme, frame, &budget);
    painter.end();
    if (!budget.spend())
        return budget.exhausted();
    // A word processor then gives it the size that the SVG has.
    constexpr double inchesInMetre = 39.37;
    image.setDotsPerMeterX(static_cast<int>(std::lround(unitsInInch * style.scale * inchesInMetre)));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void paintSheet(QPainter& painter, const Sheet& sheet, const FigureStyle& style, Budget& budget)
{
    // The page is rounded up to whole points, and the paper must still reach its edge.
    if (!style.isTransparent)
        painter.fillRect(QRectF(0, 0, sheet.size.x + 2, sheet.size.y + 2), style.theme.palette().paper);
    for (const auto& [picture, at, scale] : sheet.parts) {
        painter.save();
        painter.translate(at.x, at.y);
        painter.scale(scale, scale);
        painter.translate(-picture.frame.low.x, -picture.frame.low.y);
        paint(painter, picture, style.theme, {}, &budget);
        painter.restore();
    }
}

QImage glimpseOf(const Sheet& sheet, const FigureStyle& style, Budget& budget)
{
    const double scale = scaleWithin({{}, sheet.size}, 2, 2e6);
    QImage image(static_cast<int>(std::ceil(sheet.size.x * scale)), static_cast<int>(std::ceil(sheet.size.y * scale)),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintSheet(painter, sheet, style, budget);
    painter.end();
    return image;
}

Result<QByteArray> toPdf(const std::vector<Sheet>& sheets, const FigureStyle& style, Budget& budget)
{
    // Readers refuse a page of more than 200 inches.
    constexpr double mostPoints = 14'000;
    const Point size = sheets.front().size * pointsInUnit;
    const double shrink = std::min(1.0, mostPoints / std::max(size.x, size.y));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(style.title);
        writer.setCreator(QStringLiteral("Nimbridge"));
        const QSize points(static_cast<int>(std::ceil(size.x * shrink - 0.3)),
                           static_cast<int>(std::ceil(size.y * shrink - 0.3)));
        writer.setPageSize(QPageSize(points.expandedTo({1, 1}), {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        const double scale = writer.resolution() / unitsInInch * shrink;
        painter.scale(scale, scale);
        for (const Sheet& sheet : sheets) {
            if (&sheet != &sheets.front())
                writer.newPage();
            paintSheet(painter, sheet, style, budget);
            if (!budget.spend())
                return budget.exhausted();
        }
    }
    return buffer.data();
}

} // namespace nimbridge
