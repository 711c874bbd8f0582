#include "app/shell/study/mark_bar.h"

#include "ui/widgets/common/boxes.h"

namespace nimbridge {

MarkBar::MarkBar()
{
    setKind(*this, "card");

    setLayout(rowOf({m_tools, m_done}, {{5, 4, 5, 4}, 4}));
    connect(m_tools, &Segmented::chosen, this,
            [this](int index) { emit toolChosen(static_cast<Tool>(static_cast<int>(Tool::Highlight) + index)); });
    connect(m_done, &QPushButton::clicked, this, &MarkBar::finished);
}

void MarkBar::follow(const ViewState& view)
{
    QStringList names{tr("Highlight"), tr("Arrow"), tr("Label"), tr("Pen"), tr("Erase")};
    if (view.position && view.position->takesSets())
        names << tr("Tree A") << tr("Tree B");
    m_tools->setChoices(names);
    if (names.contains(tr("Tree A")) &&
        m_tools->sizeHint().width() + m_done->sizeHint().width() + 20 > parentWidget()->width())
        m_tools->setChoices(names.first(names.size() - 2) << QStringLiteral("A") << QStringLiteral("B"));
    m_tools->setCurrent(static_cast<int>(view.tool) - static_cast<int>(Tool::Highlight));
    m_done->setHidden(view.exercise && isColouring(view.tool));
    setVisible(isMarking(view.tool));
}

} // namespace nimbridge
