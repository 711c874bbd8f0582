#pragma once

#include <QImage>
#include <QWidget>

namespace nimbridge {

/// An image fitted to the widget, on a chequered ground that shows its edges and what is transparent.
class ImagePreview : public QWidget {
public:
    ImagePreview();

    void setImage(QImage image);
    const QImage& image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_image;
};

} // namespace nimbridge
