#include "ui/widgets/canvas/canvas.h"

#include "ui/picture/picture.h"
#include "ui/widgets/common/look.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace nimbridge {

Canvas::Canvas()
{
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Board"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 140);
    setAccessibleDescription(tr("The arrow keys go from part to part, and Space clicks."));
    exposeCanvases();
    connect(this, &PictureView::pictureChanged, this, [this] { announceCursor(*this); });
}

void Canvas::zoomBy(double factor, QPointF around)
{
    const Camera before = camera();
    const double scale = std::clamp(before.scale * factor, std::min(0.002, before.scale), 12.0);
    setCamera(Camera{scale, Point{around.x(), around.y()} - before.toPicture(around) * scale});
}

Point Canvas::pointOfInterest() const
{
    const Rect visible = camera().toPicture(QRectF(rect()));
    return m_lastPoint && visible.contains(*m_lastPoint) ? *m_lastPoint : visible.centre();
}

Gesture Canvas::gestureAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    constexpr double reachInPixels = 12;
    const Camera view = camera();
    const Point point = view.toPicture(pixel);
    const Item* item = itemAt(frame(), point, reachInPixels / std::min(view.scale, 1.0));
    return {
        .target = item ? item->target : std::nullopt, .point = point, .extends = modifiers.testFlag(Qt::ShiftModifier)};
}

Gesture Canvas::dropAt(const QMouseEvent& event) const
{
    Gesture drop = gestureAt(event.position(), event.modifiers());
    drop.kind = Gesture::Kind::Drop;
    drop.origin = m_press->gesture.target;
    drop.start = m_press->gesture.point;
    drop.path = m_press->gesture.path;
    return drop;
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)
        return;
    const Gesture gesture = gestureAt(event->position(), event->modifiers());
    const bool isMiddle = event->button() == Qt::MiddleButton;
    m_press = Press{gesture, event->position(), camera(), isMiddle || !takesDrag(gesture.target), isMiddle};
    m_press->gesture.path = {gesture.point};
    m_cursor.reset();
    m_lastPoint = gesture.point;
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (m_press)
        m_press->gesture.kind = Gesture::Kind::DoubleClick;
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press) {
        const auto target = gestureAt(event->position(), {}).target;
        setCursor(target ? Qt::PointingHandCursor : Qt::ArrowCursor);
        emit pointed(target);
        return;
    }
    m_press->gesture.path.push_back(camera().toPicture(event->position()));
    const QPointF travel = event->position() - m_press->pixel;
    m_press->hasMoved = m_press->hasMoved || travel.manhattanLength() >= QApplication::startDragDistance();
    if (m_press->hasMoved && m_press->pans)
        setCamera(Camera{m_press->camera.scale, m_press->camera.offset + Point{travel.x(), travel.y()}});
    else if (m_press->hasMoved)
        emit dragged(dropAt(*event));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_press)
        return;
    const bool wasPan = m_press->hasMoved && m_press->pans;
    const Gesture gesture = m_press->hasMoved ? dropAt(*event) : m_press->gesture;
    m_press.reset();
    if (!wasPan)
        emit gestured(gesture);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 1.2;
    zoomBy(std::pow(perNotch, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    if (!m_press && !m_cursor)
        emit pointed(std::nullopt);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byKeyboard = event->reason() == QContextMenuEvent::Keyboard;
    const QPointF pixel = byKeyboard ? camera().toScreen(pointOfInterest()) : QPointF(event->pos());
    m_lastPoint = camera().toPicture(pixel);
    emit menuRequested(gestureAt(pixel, {}), mapToGlobal(pixel.toPoint()));
}

const Item* Canvas::cursorItem() const
{
    return m_cursor ? itemWith(picture(), *m_cursor) : nullptr;
}

void Canvas::moveCursor(Point direction)
{
    const Point start =
        m_cursor ? pointOfInterest()
                 : picture().frame.centre() - direction * (picture().frame.width() + picture().frame.height());
    const Item* next = itemToward(picture(), start, direction, m_cursor);
    if (!next && !cursorItem())
        next = itemToward(picture(), start, direction * -1, m_cursor);
    if (next)
        putCursorOn(*next->target);
}

void Canvas::clickCursor(Qt::KeyboardModifiers modifiers)
{
    if (const Item* item = cursorItem())
        emit gestured(
            {.target = item->target, .point = centreOf(*item), .extends = modifiers.testFlag(Qt::ShiftModifier)});
}

void Canvas::putCursorOn(const Target& target)
{
    const Item* next = itemWith(picture(), target);
    if (!next)
        return;
    m_cursor = next->target;
    m_lastPoint = centreOf(*next);
    if (const QPointF pixel = camera().toScreen(*m_lastPoint); !QRectF(rect()).contains(pixel))
        setCamera(Camera{camera().scale, Point{width() / 2.0, height() / 2.0} - *m_lastPoint * camera().scale});
    update();
    emit pointed(m_cursor);
    announceCursor(*this);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveCursor({-1, 0}); break;
    case Qt::Key_Right: moveCursor({1, 0}); break;
    case Qt::Key_Up: moveCursor({0, -1}); break;
    case Qt::Key_Down: moveCursor({0, 1}); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: clickCursor(event->modifiers()); break;
    case Qt::Key_Escape:
        m_press.reset();
        m_cursor.reset();
        emit dragged(std::nullopt);
        break;
    default: PictureView::keyPressEvent(event);
    }
}

void Canvas::paintEvent(QPaintEvent* event)
{
    PictureView::paintEvent(event);
    const Item* item = hasFocus() ? cursorItem() : nullptr;
    if (!item)
        return;
    const auto* disc = std::get_if<Disc>(&item->shape);
    const double radius = (disc ? disc->radius : metrics::tokenRadius) * camera().scale + 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Ink on paper shows against any ground, in any theme.
    const Palette colours = currentTheme().palette();
    for (const QPen& pen :
         {QPen(colours.paper, 6 * scaleOf(*this)), QPen(colours.ink, 3 * scaleOf(*this), Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawEllipse(camera().toScreen(centreOf(*item)), radius, radius);
    }
}

} // namespace nimbridge
