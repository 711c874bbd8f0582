#include "app/shell/study/mode_bar.h"

#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nimbridge {
namespace {

Tool firstOfKind(Tool tool)
{
    return isEditing(tool) ? Tool::Draw : Tool::GuessOutcomes;
}

} // namespace

ModeBar::ModeBar()
    : m_modes(new Segmented("modes")), m_status(wrappedLabel("strong")),
      m_merge(namedButton("merge", tr("Merge reorderings"))),
      m_stateGraph(namedButton("stateGraph", tr("State graph"))), m_values(namedButton("values", tr("Tabulate"))),
      m_finish(namedButton("finishMove", tr("Finish the move"))), m_toolRow(new QWidget),
      m_tools(new Segmented("tools")), m_snap(namedButton("snap", tr("Snap"))), m_tidy(namedButton("tidy", tr("Tidy"))),
      m_hint(wrappedLabel("quiet"))
{
    m_status->setObjectName(QStringLiteral("status"));
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    m_merge->setCheckable(true);
    m_merge->setToolTip(tr("Show positions that differ only in the order of their heaps as one vertex"));
    m_stateGraph->setToolTip(tr("Open the graph of all the positions that play can reach"));
    m_values->setToolTip(tr("Open the values of this rule as a chart and a table, and test a guess"));
    setKind(*m_finish, "primary");
    m_snap->setCheckable(true);
    m_snap->setToolTip(tr("Keep vertices on a grid"));
    m_tidy->setToolTip(tr("Lay the graph out again"));

    auto* modes = new QHBoxLayout;
    modes->addWidget(m_modes);
    modes->addSpacing(8);
    modes->addWidget(m_stateGraph);
    modes->addWidget(m_values);
    modes->addWidget(m_merge);
    modes->addWidget(m_status, 1);
    modes->addWidget(m_finish);
    auto* tools = new QHBoxLayout(m_toolRow);
    tools->setContentsMargins({});
    tools->addWidget(m_tools);
    tools->addSpacing(8);
    tools->addWidget(m_snap);
    tools->addWidget(m_tidy);
    tools->addSpacing(8);
    tools->addWidget(m_hint, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 18, 0);
    column->addLayout(modes);
    column->addWidget(m_toolRow);

    connect(m_modes, &Segmented::chosen, this, &ModeBar::chooseMode);
    connect(m_tools, &Segmented::chosen, this, [this](int index) {
        emit toolChosen(static_cast<Tool>(static_cast<int>(firstOfKind(m_state.tool)) + index));
    });
    connect(m_values, &QPushButton::clicked, this, &ModeBar::valuesRequested);
    connect(m_finish, &QPushButton::clicked, this, &ModeBar::moveFinished);
    connect(m_snap, &QPushButton::clicked, this, &ModeBar::snapChosen);
    connect(m_merge, &QPushButton::clicked, this, &ModeBar::mergeChosen);
    connect(m_tidy, &QPushButton::clicked, this, &ModeBar::tidyRequested);
    connect(m_stateGraph, &QPushButton::clicked, this, &ModeBar::stateGraphRequested);
}

// The modes are Play, each explanation, Edit and Label.
void ModeBar::chooseMode(int index)
{
    const qsizetype count = m_state.explanations.size();
    if (index >= 1 && index <= count)
        emit explanationChosen(index - 1);
    else
        emit toolChosen(index == 0 ? Tool::Play : index == count + 1 ? Tool::Draw : Tool::GuessOutcomes);
}

void ModeBar::setState(State state)
{
    m_state = std::move(state);
    QStringList modes = QStringList(tr("Play")) + m_state.explanations;
    const auto editMode = static_cast<int>(modes.size());
    if (m_state.canEdit)
        modes += m_state.isStateGraph ? tr("Edit as graph") : tr("Edit");
    if (m_state.canBeLabelled)
        modes += tr("Label it");
    m_modes->setChoices(modes);
    if (isEditing(m_state.tool) || isGuessing(m_state.tool))
        m_modes->setCurrent(isEditing(m_state.tool) ? editMode : editMode + 1);
    else
        m_modes->setCurrent(m_state.tool == Tool::Inspect && !m_state.explanations.empty()
                                ? 1 + static_cast<int>(m_state.explanation)
                                : 0);
    m_status->setText(m_state.status);
    m_modes->setVisible(!m_state.isBare);
    m_stateGraph->setVisible(m_state.hasStateGraph && !m_state.isBare);
    m_values->setVisible(m_state.hasChart);
    m_finish->setVisible(m_state.isMidMove);
    m_merge->setVisible(m_state.merges.has_value() && !m_state.isBare);
    m_merge->setChecked(m_state.merges.value_or(false));
    showTools();
    fitModes();
}

void ModeBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitModes();
}

// The status gets a set room, so that its changing words never move the buttons.
void ModeBar::fitModes()
{
    constexpr double roomForStatus = 180;
    int room = width() - static_cast<int>(roomForStatus * scaleOf(*this));
    for (const QPushButton* button : {m_stateGraph, m_values, m_merge})
        room -= button->isHidden() ? 0 : button->sizeHint().width();
    m_modes->fitInto(room);
}

void ModeBar::showTools()
{
    const bool edits = isEditing(m_state.tool);
    m_toolRow->setVisible((edits && m_state.hasGraph) || (isGuessing(m_state.tool) && !m_state.isBare));
    m_tools->setChoices(
        edits ? QStringList{tr("Draw"), tr("Select"), m_state.hasTerminals ? tr("Terminals") : tr("Tokens")}
              : QStringList{tr("P or N"), tr("Values")});
    m_tools->setCurrent(static_cast<int>(m_state.tool) - static_cast<int>(firstOfKind(m_state.tool)));
    m_snap->setVisible(edits);
    m_snap->setChecked(m_state.snaps);
    m_tidy->setVisible(edits);
    m_hint->setText(hint());
}

QString ModeBar::hint() const
{
    switch (m_state.tool) {
    case Tool::Draw: return tr("Click to add a vertex, drag to add an edge, Shift-drag to move.");
    case Tool::Select: return tr("Drag to move or to select, Shift-click to select more.");
    case Tool::Tokens:
        return m_state.hasTerminals ? tr("Click the first terminal, Shift-click the second.")
                                    : tr("Click to add a token, Shift-click to remove one.");
    case Tool::GuessOutcomes: return tr("Each click gives the next label: P, N, draw, none.");
    case Tool::GuessValues: return tr("Click a vertex and type its value.");
    default: return {};
    }
}

} // namespace nimbridge
