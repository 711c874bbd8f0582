#include "ui/widgets/common/image_preview.h"

#include <QPainter>

namespace nimbridge {

ImagePreview::ImagePreview()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImagePreview::setImage(QImage image)
{
    m_image = std::move(image);
    update();
}

void ImagePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (m_image.isNull())
        return;
    constexpr int square = 10;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(palette().color(QPalette::Base));
    const QColor line = palette().color(QPalette::Disabled, QPalette::Text);
    {
        QPainter onTile(&tile);
        onTile.setOpacity(0.3);
        onTile.fillRect(0, 0, square, square, line);
        onTile.fillRect(square, square, square, square, line);
    }
    const qreal ratio = devicePixelRatioF();
    const QSize room = (size() - QSize(4, 4)).boundedTo(m_image.size());
    QRect place(QPoint(), m_image.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(place, QBrush(tile));
    painter.drawImage(place, m_image.scaled(place.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(line);
    painter.drawRect(place.adjusted(-1, -1, 0, 0));
}

} // namespace nimbridge
