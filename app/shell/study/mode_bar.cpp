#include "app/shell/study/mode_bar.h"

#include "app/shell/study/session.h"
#include "ui/games/boards.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {
namespace {

Tool firstOfKind(Tool tool)
{
    return isEditing(tool) ? Tool::Draw : Tool::GuessOutcomes;
}

QString statusOf(const Session& session)
{
    const Document& document = session.document();
    const Analysis* analysis = session.analysis();
    const auto computer = session.computer();
    const auto named = [&](const QString& pattern, Player player) {
        return fill(pattern, {say(document.start->nameOf(player))});
    };
    if (analysis && analysis->isOver && document.cursor == 0)
        return {};
    if (analysis && analysis->isOver) {
        const Player winner = analysis->outcome == Outcome::Win ? document.mover() : opponentOf(document.mover());
        if (!computer)
            return named(ModeBar::tr("%1 has won"), winner);
        return computer == winner ? ModeBar::tr("The computer has won") : ModeBar::tr("You have won");
    }
    if (session.isComputerThinking())
        return named(ModeBar::tr("Computer’s move (%1)"), document.mover());
    return named(computer == opponentOf(document.mover()) ? ModeBar::tr("Your move (%1)") : ModeBar::tr("%1 to move"),
                 document.mover());
}

} // namespace

ModeBar::ModeBar()
{
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    m_merge->setCheckable(true);
    m_merge->setToolTip(tr("Show positions that differ only in the order of their heaps as one vertex"));
    m_stateGraph->setToolTip(tr("Open the graph of all the positions that play can reach"));
    m_values->setToolTip(tr("Open the values of this rule as a chart and a table, and test a guess"));
    setKind(*m_finish, "primary");
    m_snap->setCheckable(true);
    m_snap->setToolTip(tr("Keep vertices on a grid"));
    m_tidy->setToolTip(tr("Lay the graph out again"));

    QLayout* modes = rowOf({m_modes, gapOf(8), m_stateGraph, m_values, m_merge, {m_status, 1}, m_finish});
    m_toolRow->setLayout(rowOf({m_tools, gapOf(8), m_snap, m_tidy, gapOf(8), {m_hint, 1}}, noMargins));
    setLayout(columnOf({modes, m_toolRow}, {.margins = {16, 12, 18, 0}}));

    connect(m_modes, &Segmented::chosen, this, &ModeBar::chooseMode);
    connect(m_tools, &Segmented::chosen, this,
            [this](int index) { emit toolChosen(static_cast<Tool>(static_cast<int>(firstOfKind(m_tool)) + index)); });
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
    const qsizetype count = m_explanations.size();
    if (index >= 1 && index <= count)
        emit explanationChosen(index - 1);
    else
        emit toolChosen(index == 0 ? Tool::Play : index == count + 1 ? Tool::Draw : Tool::GuessOutcomes);
}

void ModeBar::follow(const Session& session, const ViewState& view, const Opened::Origin* origin, bool hasChart)
{
    m_tool = view.tool;
    if (view.exercise || session.analysis())
        m_explanations.clear();
    if (!view.exercise && session.analysis()) {
        for (const std::size_t index : view.buttonOrder)
            m_explanations += say(session.analysis()->explanations[index].title());
    }
    const Document& document = session.document();
    const Sum* sum = document.position()->sum();
    const Sum* source = origin ? origin->position->sum() : nullptr;
    const bool canReorder = source && source->partCount() > source->terms().size();
    showModes(document, view, origin != nullptr);
    m_status->setText(isEditing(m_tool) || isGuessing(m_tool) ? QString() : statusOf(session));
    // One token on a graph is its own state graph.
    m_stateGraph->setVisible(sum && (sum->partCount() > 1 || sum->graphs().empty()) && !view.exercise);
    m_values->setVisible(hasChart);
    m_finish->setVisible(view.begun.has_value());
    m_merge->setVisible(canReorder && !view.exercise);
    m_merge->setChecked(canReorder && origin->reordering == Reordering::Merged);
    showTools(document, view);
    fitModes();
}

void ModeBar::showModes(const Document& document, const ViewState& view, bool isStateGraph)
{
    QStringList modes = QStringList(tr("Play")) + m_explanations;
    const auto editMode = static_cast<int>(modes.size());
    if (checkDrawable(*document.position()))
        modes += isStateGraph ? tr("Edit as graph") : tr("Edit");
    if (canBeLabelled(document))
        modes += tr("Label it");
    m_modes->setChoices(modes);
    const auto button = std::ranges::find(view.buttonOrder, view.reveal.explanation) - view.buttonOrder.begin();
    if (isEditing(m_tool) || isGuessing(m_tool))
        m_modes->setCurrent(isEditing(m_tool) ? editMode : editMode + 1);
    else
        m_modes->setCurrent(m_tool == Tool::Inspect && !m_explanations.empty() ? 1 + static_cast<int>(button) : 0);
    m_modes->setVisible(!view.exercise);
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

void ModeBar::showTools(const Document& document, const ViewState& view)
{
    const auto graphs = document.position()->graphs();
    const bool hasTerminals = !graphs.empty() && graphs.front().terminals;
    const bool edits = isEditing(m_tool);
    m_toolRow->setVisible((edits && !document.layout.empty()) || (isGuessing(m_tool) && !view.exercise));
    m_tools->setChoices(edits ? QStringList{tr("Draw"), tr("Select"), hasTerminals ? tr("Terminals") : tr("Tokens")}
                              : QStringList{tr("P or N"), tr("Values")});
    m_tools->setCurrent(static_cast<int>(m_tool) - static_cast<int>(firstOfKind(m_tool)));
    m_snap->setVisible(edits);
    m_snap->setChecked(view.snaps);
    m_tidy->setVisible(edits);
    m_hint->setText(hint(hasTerminals));
}

QString ModeBar::hint(bool hasTerminals) const
{
    switch (m_tool) {
    case Tool::Draw: return tr("Click to add a vertex, drag to add an edge, Shift-drag to move.");
    case Tool::Select: return tr("Drag to move or to select, Shift-click to select more.");
    case Tool::Tokens:
        return hasTerminals ? tr("Click the first terminal, Shift-click the second.")
                            : tr("Click to add a token, Shift-click to remove one.");
    case Tool::GuessOutcomes: return tr("Each click gives the next label: P, N, draw, none.");
    case Tool::GuessValues: return tr("Click a vertex and type its value.");
    default: return {};
    }
}

} // namespace nimbridge
