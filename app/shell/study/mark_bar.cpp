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
    m_takesSets = view.position && view.position->takesSets();
    nameTools();
    m_tools->setCurrent(static_cast<int>(view.tool) - static_cast<int>(Tool::Highlight));
    m_done->setHidden(view.exercise && isColouring(view.tool));
    setVisible(isMarking(view.tool));
}

void MarkBar::resizeEvent(QResizeEvent* /*event*/)
{
    nameTools();
}

// On a narrow board the trees go by their letters alone.
void MarkBar::nameTools()
{
    constexpr int roomRoundName = 28;
    const QStringList names{tr("Highlight"), tr("Arrow"), tr("Label"), tr("Pen"), tr("Erase")};
    const QStringList all = names + QStringList{tr("Tree A"), tr("Tree B")};
    const auto wanted =
        fontMetrics().horizontalAdvance(all.join(QString()) + m_done->text()) + roomRoundName * (all.size() + 1);
    m_tools->setChoices(!m_takesSets ? names
                        : wanted <= parentWidget()->width()
                            ? all
                            : names + QStringList{QStringLiteral("A"), QStringLiteral("B")});
}

} // namespace nimbridge
