#include "ui/widgets/canvas/backdrop.h"

#include "ui/render/paint.h"

#include <QPainter>

namespace nimbridge {
namespace {

bool looksTheSame(const Item& a, const Item& b)
{
    const auto same =
        Overloaded{[](const Disc& x, const Disc& y) { return x.centre == y.centre && x.radius == y.radius; },
                   [](const Box& x, const Box& y) { return x.rect == y.rect; },
                   [](const Curve& x, const Curve& y) { return x.cubic == y.cubic; },
                   [](const Polyline& x, const Polyline& y) { return x.points == y.points; },
                   [](const Label& x, const Label& y) { return x.anchor == y.anchor && x.text == y.text; },
                   [](const auto&, const auto&) { return false; }};
    return a.role == b.role && a.opacity == b.opacity && a.formerShare == b.formerShare &&
           std::visit(same, a.shape, b.shape);
}

struct Rendered {
    QImage image;
    std::unordered_map<std::uint64_t, const Item*> index;
};

} // namespace

Backdrop::Backdrop(std::function<void()> repaint) : m_repaint(std::move(repaint))
{
    constexpr std::chrono::milliseconds stillness{400};
    m_changing.setSingleShot(true);
    m_changing.setInterval(stillness);
    m_changing.callOnTimeout(m_repaint);
}

bool Backdrop::isAlignedWith(const View& view) const
{
    return view.camera == m_painted.camera && view.size == m_painted.size && view.pixelRatio == m_painted.pixelRatio &&
           view.theme == m_painted.theme && view.leastLine == m_painted.leastLine;
}

void Backdrop::prepare(const View& view)
{
    if (!m_job.isRunning())
        render(view, {});
}

Backdrop::Keys Backdrop::changedIn(const Picture& picture) const
{
    Keys changed = m_leftOut;
    for (const Item& item : picture.items) {
        const auto painted = m_index.find(item.key.hash());
        if (painted == m_index.end() || !looksTheSame(item, *painted->second))
            changed.insert(item.key.hash());
    }
    return changed;
}

void Backdrop::paint(QPainter& painter, const View& view)
{
    constexpr std::size_t mostLiveItems = 600;
    if (std::exchange(m_last, view.picture).lock() != view.picture)
        m_changing.start();
    const bool isAligned = isAlignedWith(view);
    painter.setTransform(isAligned ? QTransform() : m_painted.camera.transform().inverted() * view.camera.transform());
    painter.drawImage(QPointF(), m_image);

    Keys changed = holds(*view.picture) ? Keys() : changedIn(*view.picture);
    const bool isFew = changed.size() <= mostLiveItems;
    if (isFew && !changed.empty()) {
        Picture live;
        std::ranges::copy_if(view.picture->items, std::back_inserter(live.items),
                             [&](const Item& item) { return changed.contains(item.key.hash()); });
        painter.setTransform(view.camera.transform());
        nimbridge::paint(painter, live, Theme::named(view.theme).withLeastLine(view.leastLine),
                         view.camera.toPicture(QRectF(QPointF(), view.size)));
    }
    if (m_job.isRunning())
        return;
    if (!isFew || !m_changing.isActive()) {
        if (!isAligned || !holds(*view.picture))
            render(view, {});
    } else if (!isAligned || changed != m_leftOut) {
        render(view, std::move(changed));
    }
}

void Backdrop::render(const View& view, Keys leftOut)
{
    const auto work = [view, leftOut](Budget& budget) -> Result<Rendered> {
        Rendered rendered{QImage(view.size * view.pixelRatio, QImage::Format_RGB32)};
        Picture still;
        for (const Item& item : view.picture->items) {
            rendered.index[item.key.hash()] = &item;
            if (!leftOut.contains(item.key.hash()))
                still.items.push_back(item);
        }
        const Theme theme = Theme::named(view.theme).withLeastLine(view.leastLine);
        rendered.image.setDevicePixelRatio(view.pixelRatio);
        rendered.image.fill(theme.palette().paper);
        QPainter painter(&rendered.image);
        painter.setTransform(view.camera.transform());
        nimbridge::paint(painter, still, theme, view.camera.toPicture(QRectF(QPointF(), view.size)), &budget);
        painter.end();
        return rendered;
    };
    m_job.start(work, [this, view, keys = std::move(leftOut)](Result<Rendered> rendered) {
        m_image = rendered ? std::move(rendered->image) : QImage();
        m_index = rendered ? std::move(rendered->index) : decltype(m_index)();
        m_painted = view;
        m_leftOut = keys;
        m_repaint();
    });
}

} // namespace nimbridge
