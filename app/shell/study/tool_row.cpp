#include "app/shell/study/tool_row.h"

#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {
namespace {

Tool firstOfKind(Tool tool)
{
    return isEditing(tool) ? Tool::Draw : Tool::GuessOutcomes;
}

} // namespace

ToolRow::ToolRow()
{
    setKind(*this, "steps");
    m_snap->setCheckable(true);
    m_snap->setToolTip(tr("Keep vertices on a grid"));
    m_tidy->setToolTip(tr("Lay the graph out again"));
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(rowOf({m_tools, gapOf(8), m_snap, m_tidy, gapOf(8), {m_hint, 1}}, {.margins = {16, 2, 8, 2}}));
    connect(m_tools, &Segmented::chosen, this,
            [this](int index) { emit toolChosen(static_cast<Tool>(static_cast<int>(firstOfKind(m_tool)) + index)); });
    connect(m_snap, &QPushButton::clicked, this, &ToolRow::snapChosen);
    connect(m_tidy, &QPushButton::clicked, this, &ToolRow::tidyRequested);
}

bool ToolRow::follow(const Document& document, const ViewState& view)
{
    m_tool = view.tool;
    const auto graphs = document.position()->graphs();
    const bool hasTerminals = !graphs.empty() && graphs.front().terminals;
    const bool edits = isEditing(m_tool);
    m_tools->setChoices(edits ? QStringList{tr("Draw"), tr("Select"), hasTerminals ? tr("Terminals") : tr("Tokens")}
                              : QStringList{tr("P or N"), tr("Values")});
    m_tools->setCurrent(static_cast<int>(m_tool) - static_cast<int>(firstOfKind(m_tool)));
    m_tools->setVisible(!isMarking(m_tool));
    m_snap->setVisible(edits);
    m_snap->setChecked(view.snaps);
    m_tidy->setVisible(edits);
    const auto verdict =
        isColouring(m_tool) ? document.position()->judgeSets(ownSetsOf(document.annotations)) : std::nullopt;
    const bool isShown = (edits && !document.layout.empty()) || isGuessing(m_tool) || isMarking(m_tool);
    // A hidden row has no width, and its hint would wrap into a tall one.
    setNote(*m_hint, verdict ? "strong" : "quiet", verdict ? say(*verdict) : isShown ? hint(hasTerminals) : QString());
    m_hint->setToolTip(m_hint->text());
    return isShown;
}

QString ToolRow::hint(bool hasTerminals) const
{
    switch (m_tool) {
    case Tool::Draw: return tr("Click to add a vertex, drag to add an edge, Shift-drag to move.");
    case Tool::Select: return tr("Drag to move or to select, Shift-click to select more.");
    case Tool::Tokens:
        return hasTerminals ? tr("Click the first terminal, Shift-click the second.")
                            : tr("Click to add a token, Shift-click to remove one.");
    case Tool::GuessOutcomes: return tr("Click for the next label, or point and type P or L, N or W, or D.");
    case Tool::GuessValues: return tr("Click a vertex and type its value.");
    case Tool::Highlight: return tr("Click a thing to highlight it, and again to take that back.");
    case Tool::Arrow: return tr("Drag from the tail of the arrow to its head, or click each.");
    case Tool::Label: return tr("Click where a label is to stand, or click a label to change it.");
    case Tool::Pen: return tr("Drag to draw.");
    case Tool::Erase: return tr("Click a mark, or drag over several.");
    default: return {};
    }
}

} // namespace nimbridge
