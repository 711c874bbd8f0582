#include "ui/widgets/canvas/picture_view.h"

#include "ui/render/paint.h"
#include "ui/widgets/common/look.h"

#include <QEvent>
#include <QPainter>

namespace nimbridge {
namespace {

constexpr double padding = 12;
constexpr double largestScale = 1.8;
constexpr double legendRow = 22;
constexpr double flashPace = 3;
/// Past this many items, the frames of an animation are only sketched.
constexpr std::size_t mostFineItems = 600;

} // namespace

PictureView::PictureView()
{
    constexpr std::chrono::milliseconds frameTime{15};
    m_ticker.setInterval(frameTime);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &PictureView::tick);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(Picture picture, Transition transition)
{
    const bool isLight = picture.items.size() <= mostLightItems && m_frame->items.size() <= mostLightItems;
    m_target = std::make_shared<const Picture>(std::move(picture));
    if (!isLight || m_duration.count() == 0 || !isVisible() || m_frame->frame.isEmpty()) {
        m_ticker.stop();
    } else if (transition != Transition::Amend) {
        m_before = m_frame;
        m_changes = transition == Transition::Flash ? Changes::Flash : Changes::Quiet;
        m_clock.start();
        m_ticker.start();
    }
    stage();
    emit pictureChanged();
}

void PictureView::stage()
{
    const bool isStaged = isOnStage(*this) && !m_target->frame.isEmpty() && m_target->items.size() <= mostLightItems;
    m_staged = isStaged ? std::make_shared<const Picture>(
                              withLeastText(*m_target, leastTextOnStage(*this) / cameraFor(*m_target).scale))
                        : m_target;
    tick();
}

void PictureView::resizeEvent(QResizeEvent* /*event*/)
{
    stage();
}

void PictureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        stage();
    QWidget::changeEvent(event);
}

void PictureView::tick()
{
    const double pace = m_changes == Changes::Flash ? flashPace : m_target->pace;
    const double t =
        isAnimating() ? static_cast<double>(m_clock.elapsed()) / (static_cast<double>(m_duration.count()) * pace) : 1;
    if (t < 1) {
        m_frame = std::make_shared<const Picture>(tween(*m_before, *m_staged, t, m_changes));
    } else {
        m_ticker.stop();
        m_frame = m_staged;
    }
    update();
}

const Picture& PictureView::legend() const
{
    if (auto wanted = std::pair(m_frame->legend, width() / scaleOf(*this) - 2 * padding); wanted != m_legendOf) {
        m_legend = legendPicture(wanted.first, wanted.second);
        // The first entries are those that every picture of the board has, and so are the ones to do without.
        for (auto entries = wanted.first; m_legendRows > 0 && m_legend.frame.height() > m_legendRows * legendRow + 1;) {
            entries.erase(entries.begin());
            m_legend = legendPicture(entries, wanted.second);
        }
        m_legendOf = std::move(wanted);
    }
    return m_legend;
}

QRectF PictureView::room() const
{
    const double legendRoom = m_legendRows > 0          ? m_legendRows * legendRow
                              : m_frame->legend.empty() ? 0
                                                        : legend().frame.height();
    return QRectF(rect()).marginsRemoved(QMarginsF(padding, padding / 2, padding, padding / 2 + legendRoom) *
                                         scaleOf(*this));
}

QRectF PictureView::clearOf(const Picture& picture) const
{
    const double legendRoom =
        std::max(0.0, legendPicture(picture.legend, width() / scaleOf(*this) - 2 * padding).frame.height());
    return QRectF(rect()).adjusted(0, 0, 0,
                                   -(padding / 2 + std::min(legendRoom, m_legendRows * legendRow)) * scaleOf(*this));
}

Camera PictureView::cameraFor(const Picture& picture) const
{
    return m_camera ? *m_camera : Camera::fitting(picture.frame, room(), largestScale * scaleOf(*this));
}

Camera PictureView::camera() const
{
    return cameraFor(*m_frame);
}

void PictureView::setCamera(std::optional<Camera> camera)
{
    m_camera = camera;
    stage();
    emit cameraChanged();
}

void PictureView::paintFrame(QPainter& painter, const Theme& theme)
{
    // Past some point thick lines would leave nothing but ink.
    constexpr double thickestLeastLine = 8;
    const double leastLine =
        isOnStage(*this) ? std::min(leastTextOnStage(*this) / 5 / camera().scale, thickestLeastLine) : 0;
    const Backdrop::View view{m_frame, camera(), size(), devicePixelRatioF(), theme.name(), leastLine};
    if (m_frame->items.size() > mostLightItems || m_backdrop.holds(view)) {
        m_isSketched = false;
        m_backdrop.paint(painter, view);
        return;
    }
    // Painting many items finely takes longer than a frame, so the last sketch stays until a worker has done that.
    m_isSketched = m_frame->items.size() > mostFineItems && (isAnimating() || m_isSketched);
    if (m_isSketched && !isAnimating())
        m_backdrop.prepare(view);
    painter.setTransform(view.camera.transform());
    const Rect visible = view.camera.toPicture(QRectF(rect()));
    if (m_isSketched)
        sketch(painter, *m_frame, theme.withLeastLine(leastLine), visible);
    else
        paint(painter, *m_frame, theme.withLeastLine(leastLine), visible);
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.palette().paper);
    paintFrame(painter, theme);

    if (const Picture& entries = legend(); !entries.items.empty()) {
        const double scale = scaleOf(*this);
        painter.setTransform(
            Camera{scale, {1.5 * padding * scale, height() - (entries.frame.height() + padding / 2) * scale}}
                .transform());
        painter.fillRect(QRectF(-4, 0, entries.frame.width() + 8, entries.frame.height()), theme.palette().paper);
        paint(painter, entries, theme.withLeastLine(isOnStage(*this) ? leastTextOnStage(*this) / 5 / scale : 0));
    }
}

} // namespace nimbridge
