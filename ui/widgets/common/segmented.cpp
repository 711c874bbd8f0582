#include "ui/widgets/common/segmented.h"

#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

namespace nimbridge {

Segmented::Segmented(const char* name, const QStringList& choices)
{
    setObjectName(QLatin1StringView(name));
    setLayout(rowOf({}, {QMargins(), 4}));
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
            layout()->addWidget(button);
        }
        m_group->button(index)->setText(choices.value(index).replace(u'&', QStringLiteral("&&")));
        m_group->button(index)->setVisible(index < choices.size());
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
