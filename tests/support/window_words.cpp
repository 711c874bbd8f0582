#include "tests/support/window_words.h"

#include "ui/widgets/canvas/picture_view.h"

#include <QAccessible>

namespace nimbridge::test {

QStringList wordsOf(QWidget& window)
{
    QStringList words;
    std::vector<QAccessibleInterface*> pending{QAccessible::queryAccessibleInterface(&window)};
    while (!pending.empty()) {
        const QAccessibleInterface* part = pending.back();
        pending.pop_back();
        const auto* widget = part ? qobject_cast<QWidget*>(part->object()) : nullptr;
        if (!part || (widget && !widget->isVisible()))
            continue;
        for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value})
            words += part->text(kind);
        for (int index = part->childCount(); index-- > 0;)
            pending.push_back(part->child(index));
        if (widget)
            words << widget->toolTip() << widget->statusTip();
    }
    for (const PictureView* view : window.findChildren<PictureView*>()) {
        for (const Item& item : view->isVisible() ? view->picture().items : std::vector<Item>()) {
            if (const auto* label = std::get_if<Label>(&item.shape))
                words += label->text;
        }
    }
    words.removeAll(QString());
    return words;
}

} // namespace nimbridge::test
