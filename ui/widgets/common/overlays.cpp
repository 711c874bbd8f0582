#include "ui/widgets/common/overlays.h"

#include "ui/widgets/common/look.h"

#include <QEvent>
#include <QPainter>

namespace nimbridge {

PointerRing::PointerRing(QWidget& window) : QWidget(&window)
{
    setObjectName(QStringLiteral("pointerRing"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PointerRing::showAt(QPoint centre)
{
    const int side = parentWidget()->height() / 8;
    setGeometry(centre.x() - side / 2, centre.y() - side / 2, side, side);
    show();
}

void PointerRing::paintEvent(QPaintEvent* /*event*/)
{
    const QColor colour = currentTheme().palette().amber;
    const double line = width() / 16.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, line));
    painter.setBrush(mix(QColor(Qt::transparent), colour, 0.18));
    painter.drawEllipse(QRectF(rect()).adjusted(line, line, -line, -line));
}

Blind::Blind(QWidget& window) : QWidget(&window)
{
    setObjectName(QStringLiteral("blind"));
    setCursor(Qt::BlankCursor);
    window.installEventFilter(this);
    hide();
}

bool Blind::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void Blind::showEvent(QShowEvent* /*event*/)
{
    resize(parentWidget()->size());
    raise();
}

void Blind::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Qt::black);
}

} // namespace nimbridge
