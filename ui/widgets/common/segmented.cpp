#include "ui/widgets/common/segmented.h"

#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

namespace nimbridge {

Segmented::Segmented(const char* name, const QStringList& choices)
{
    setObjectName(QLatin1StringView(name));
    setLayout(columnOf({m_rows[0], m_rows[1]}, {QMargins(), 4}));
    connect(m_group, &QButtonGroup::idClicked, this, &Segmented::chosen);
    setChoices(choices);
}

// Buttons are hidden and never deleted, since a click on one is what usually changes the choices.
void Segmented::setChoices(const QStringList& choices)
{
    if (choices == m_choices)
        return;
    m_choices = choices;
    for (int index = 0; index < std::max(choices.size(), m_group->buttons().size()); ++index) {
        if (!m_group->button(index)) {
            QPushButton* button = namedButton("choice", {});
            button->setCheckable(true);
            m_group->addButton(button, index);
            m_rows[m_rows[1]->count() > 0 ? 1 : 0]->addWidget(button);
        }
        m_group->button(index)->setText(choices.value(index).replace(u'&', QStringLiteral("&&")));
        m_group->button(index)->setVisible(index < choices.size());
    }
}

void Segmented::fitInto(int width)
{
    // Showing a button resizes the row, so this is also called while setChoices has made only some of them.
    const auto all = static_cast<int>(m_group->buttons().size());
    const int count = std::min(all, static_cast<int>(m_choices.size()));
    int needed = 0;
    for (int index = 0; index < count; ++index)
        needed += m_group->button(index)->sizeHint().width() + layout()->spacing();
    const int inFirst = needed > width ? (count + 1) / 2 : all;
    if (m_rows[0]->count() == inFirst)
        return;
    for (int index = 0; index < all; ++index) {
        for (QBoxLayout* row : m_rows)
            row->removeWidget(m_group->button(index));
        m_rows[index < inFirst ? 0 : 1]->addWidget(m_group->button(index));
    }
}

void Segmented::setCurrent(int index)
{
    m_group->setExclusive(false);
    for (QAbstractButton* button : m_group->buttons())
        button->setChecked(m_group->id(button) == index);
    m_group->setExclusive(true);
}

} // namespace nimbridge
