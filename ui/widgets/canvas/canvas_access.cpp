
#include "ui/picture/picture.h"
#include "ui/widgets/canvas/canvas.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <set>

namespace nimbridge {
namespace {

using TargetKey = std::pair<Subject, Number>;

class AccessibleTarget : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleTarget(Canvas& canvas, const Target& target) : m_canvas(&canvas), m_target(target) {}

    const Target& target() const { return m_target; }

    bool isValid() const override { return m_canvas; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_canvas); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && item() ? m_canvas->nameOf(m_target) : QString();
    }

    QRect rect() const override
    {
        if (!item())
            return {};
        const Rect bounds = boundsOf(*item());
        const Camera camera = m_canvas->camera();
        return QRectF(camera.toScreen(bounds.low), camera.toScreen(bounds.high))
            .toAlignedRect()
            .translated(m_canvas->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = 1;
        state.focused = m_canvas->hasFocus() && m_canvas->cursorTarget() == m_target ? 1 : 0;
        state.invisible = item() ? 0 : 1;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override
    {
        m_canvas->setFocus();
        m_canvas->putCursorOn(m_target);
        if (name == pressAction())
            m_canvas->clickCursor({});
    }

private:
    const Item* item() const { return m_canvas ? itemWith(m_canvas->picture(), m_target) : nullptr; }

    QPointer<Canvas> m_canvas;
    Target m_target;
};

/// Its children are the targets, and then the widgets that lie on the canvas.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas& canvas) : QAccessibleWidget(&canvas, QAccessible::Grouping) {}

    ~AccessibleCanvas() override
    {
        for (const auto& [key, id] : m_ids)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return targetCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < targetCount() ? childFor(targets()[index])
                                                   : QAccessibleWidget::child(index - targetCount());
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* part = dynamic_cast<const AccessibleTarget*>(child);
        if (!part) {
            const int index = QAccessibleWidget::indexOfChild(child);
            return index < 0 ? index : index + targetCount();
        }
        const auto found = std::ranges::find(targets(), part->target());
        return found == targets().end() ? -1 : static_cast<int>(found - targets().begin());
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        const Item* item =
            itemAt(canvas().picture(), canvas().camera().toPicture(canvas().mapFromGlobal(QPointF(x, y))),
                   metrics::tokenRadius);
        return item ? childFor(*item->target) : nullptr;
    }

    QAccessibleInterface* focusChild() const override
    {
        const auto& cursor = canvas().cursorTarget();
        return cursor && canvas().hasFocus() ? childFor(*cursor) : QAccessibleWidget::focusChild();
    }

private:
    Canvas& canvas() const { return *static_cast<Canvas*>(widget()); }
    int targetCount() const { return static_cast<int>(targets().size()); }

    const std::vector<Target>& targets() const
    {
        if (m_listed.lock() == canvas().sharedPicture())
            return m_targets;
        m_listed = canvas().sharedPicture();
        m_targets.clear();
        std::set<TargetKey> seen;
        for (const Item& item : canvas().picture().items) {
            if (item.target && item.opacity > 0 && seen.emplace(item.target->subject, item.target->detail).second)
                m_targets.push_back(*item.target);
        }
        return m_targets;
    }

    QAccessibleInterface* childFor(const Target& target) const
    {
        const auto [entry, isNew] = m_ids.try_emplace({target.subject, target.detail});
        if (isNew)
            entry->second = QAccessible::registerAccessibleInterface(new AccessibleTarget(canvas(), target));
        return QAccessible::accessibleInterface(entry->second);
    }

    mutable std::weak_ptr<const Picture> m_listed;
    mutable std::vector<Target> m_targets;
    mutable std::map<TargetKey, QAccessible::Id> m_ids;
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object)
{
    auto* canvas = qobject_cast<Canvas*>(object);
    return canvas && className == QLatin1StringView(Canvas::staticMetaObject.className())
               ? new AccessibleCanvas(*canvas)
               : nullptr;
}

} // namespace

void exposeCanvases()
{
    QAccessible::installFactory(interfaceFor);
}

// Qt 6.4 cannot make an announcement, so a change of focus and of name stands in for one.
void announceCursor(Canvas& canvas)
{
    if (!QAccessible::isActive() || !canvas.hasFocus() || !canvas.cursorTarget())
        return;
    QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&canvas)->focusChild();
    for (const auto type : {QAccessible::NameChanged, QAccessible::Focus}) {
        QAccessibleEvent event(part, type);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace nimbridge
