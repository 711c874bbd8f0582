#pragma once

#include "ui/boards/scene.h"
#include "ui/widgets/canvas/picture_view.h"

namespace nimbridge {

/// A picture view that turns the mouse and the keyboard into gestures. The wheel zooms, a drag on nothing pans, the
/// arrow keys go from target to target, and Space or Enter clicks.
class Canvas : public PictureView {
    Q_OBJECT

public:
    Canvas();

    /// Whether a drag that starts on this target is a gesture.
    std::function<bool(const std::optional<Target>&)> takesDrag;

    /// What a screen reader calls a target.
    std::function<QString(const Target&)> nameOf = [](const Target&) { return QString(); };

    /// The target that the keyboard is on.
    const std::optional<Target>& cursorTarget() const { return m_cursor; }
    void putCursorOn(const Target& target);
    void clickCursor(Qt::KeyboardModifiers modifiers);

    void zoomBy(double factor, QPointF around);
    /// Forgets a press or a drag, whose targets belong to a picture that is gone.
    void cancelGesture() { m_press.reset(); }
    /// Where the user last pointed, or the middle of the view.
    Point pointOfInterest() const;

signals:
    void gestured(const Gesture& gesture);
    void pointed(const std::optional<Target>& target);
    /// The drop that letting go would now make, or nothing once the drag is called off.
    void dragged(const std::optional<Gesture>& drop);
    void menuRequested(const Gesture& gesture, QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        Gesture gesture;
        QPointF pixel;
        Camera camera;
        bool pans = false;
        bool hasMoved = false;
    };

    Gesture gestureAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    Gesture dropAt(const QMouseEvent& event) const;
    void moveCursor(Point direction);
    const Item* cursorItem() const;

    std::optional<Press> m_press;
    std::optional<Target> m_cursor;
    std::optional<Point> m_lastPoint;
};

/// Makes each target of a canvas a button that a screen reader can find, read and press. Calling it again does nothing.
void exposeCanvases();

/// Tells a screen reader, if one is listening, where the keyboard's cursor now is and what that has become.
void announceCursor(Canvas& canvas);

} // namespace nimbridge
