#pragma once

#include "ui/picture/picture.h"
#include "ui/widgets/canvas/backdrop.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace nimbridge {

/// Shows a picture with its legend, fitted to the widget or where a camera was put, and animates from each picture
/// to the next. A large picture is painted through a Backdrop.
class PictureView : public QWidget {
    Q_OBJECT

public:
    enum class Transition : std::uint8_t {
        Animate,
        Flash, ///< Animates, and flashes the values that change.
        Amend, ///< Changes where a running animation ends, or else cuts. For hovering and dragging.
    };

    static constexpr std::chrono::milliseconds usualDuration{300};
    /// Past this many items a picture is not animated, and only its changes are painted on the GUI thread.
    static constexpr std::size_t mostLightItems = 4000;

    PictureView();

    void setPicture(Picture picture, Transition transition = Transition::Amend);
    /// Zero turns animation off.
    void setDuration(std::chrono::milliseconds duration) { m_duration = duration; }
    std::chrono::milliseconds duration() const { return m_duration; }
    bool isAnimating() const { return m_ticker.isActive(); }

    /// The picture that the view is showing or moving to.
    const Picture& picture() const { return *m_target; }
    const std::shared_ptr<const Picture>& sharedPicture() const { return m_target; }
    /// What is on screen now.
    const Picture& frame() const { return *m_frame; }
    Camera camera() const;
    /// Nothing fits the picture again.
    void setCamera(std::optional<Camera> camera);
    bool isFitted() const { return !m_camera; }
    /// The part of the widget that a fitted picture has.
    QRectF room() const;
    /// The part that this picture's legend leaves clear.
    QRectF clearOf(const Picture& picture) const;
    /// Keeps this many rows for the legend whatever it holds, so that the picture does not shrink as entries come.
    void keepLegendRows(int rows) { m_legendRows = rows; }

signals:
    void cameraChanged();
    void pictureChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void tick();
    Camera cameraFor(const Picture& picture) const;
    /// On the stage, makes the labels large enough for the back row.
    void stage();
    void paintFrame(QPainter& painter, const Theme& theme);
    const Picture& legend() const;

    std::shared_ptr<const Picture> m_before;
    std::shared_ptr<const Picture> m_target = std::make_shared<const Picture>();
    /// The target as it is painted.
    std::shared_ptr<const Picture> m_staged = m_target;
    std::shared_ptr<const Picture> m_frame = m_target;
    int m_legendRows = 0;
    Changes m_changes = Changes::Quiet;
    std::chrono::milliseconds m_duration = usualDuration;
    /// Measuring text is slow, so the legend is kept with what it was made from.
    mutable std::pair<std::vector<LegendEntry>, double> m_legendOf;
    mutable Picture m_legend;
    bool m_isSketched = false;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    std::optional<Camera> m_camera;
    Backdrop m_backdrop{[this] { update(); }};
};

} // namespace nimbridge
