#pragma once

#include "ui/picture/picture.h"
#include "ui/widgets/canvas/camera.h"
#include "ui/widgets/common/job.h"

#include <QImage>
#include <QTimer>

#include <unordered_set>

class QPainter;

namespace nimbridge {

/// Paints a picture that is too large to paint at each frame. What keeps still is an image, made on a worker, and the
/// few items that are changing are painted over that. While an image is on its way, the last one is scaled to stand in.
class Backdrop {
public:
    struct View {
        std::shared_ptr<const Picture> picture;
        Camera camera;
        QSize size;
        double pixelRatio = 1;
        ThemeName theme = ThemeName::Light;
        double leastLine = 0;
    };

    /// `repaint` is called when there is a better image to paint.
    explicit Backdrop(std::function<void()> repaint);

    void paint(QPainter& painter, const View& view);
    /// Whether the image is of all of this picture.
    bool holds(const Picture& picture) const { return m_painted.picture.get() == &picture && m_leftOut.empty(); }
    /// Whether it is that, and also fits this view as it is.
    bool holds(const View& view) const { return holds(*view.picture) && isAlignedWith(view); }
    /// Starts on the image of this view, unless one is on its way.
    void prepare(const View& view);

private:
    using Keys = std::unordered_set<std::uint64_t>;

    bool isAlignedWith(const View& view) const;
    Keys changedIn(const Picture& picture) const;
    void render(const View& view, Keys leftOut);

    std::function<void()> m_repaint;
    View m_painted;
    std::unordered_map<std::uint64_t, const Item*> m_index;
    Keys m_leftOut;
    QImage m_image;
    /// Runs while the picture is changing. After that the image takes in all of it, in its right order.
    QTimer m_changing;
    std::weak_ptr<const Picture> m_last;
    Job m_job;
};

} // namespace nimbridge
