#include "app/shell/study/mode_bar.h"

#include "app/shell/study/session.h"
#include "app/shell/study/slides.h"
#include "core/impartial/sum.h"
#include "ui/games/boards.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <algorithm>

namespace nimbridge {

ModeBar::ModeBar()
{
    keepOffStage(*this);
    for (QPushButton* button : {m_play, m_explain, m_edit, m_mark, m_merge})
        button->setCheckable(true);
    m_status->setMinimumWidth(1);

    m_status->setAlignment(Qt::AlignCenter);
    m_status->setMargin(4);
    m_layers->setToolTip(tr("Choose what the board shows"));
    m_merge->setToolTip(tr("Show positions that differ only in the order of their heaps as one vertex"));
    m_stateGraph->setToolTip(tr("Open the graph of all the positions that play can reach"));
    m_values->setToolTip(tr("Open the values of this rule as a chart and a table, and test a guess"));
    setLayout(rowOf({m_play, m_explain, m_edit, m_mark, gapOf(8), m_layers, m_values, m_stateGraph, m_compare, m_merge,
                     spring(), m_status, gapOf(4), m_panes},
                    {{16, 10, 12, 0}, 4}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    // A mode's button is down because of the mode, and not because it was clicked.
    const auto onMode = [this](QPushButton* button, auto choose) {
        connect(button, &QPushButton::clicked, this, [this, choose] {
            choose();
            showModes();
        });
    };
    onMode(m_play, [this] { emit toolChosen(Tool::Play); });
    onMode(m_explain, [this] { emit explanationChosen(0); });
    onMode(m_edit, [this] { emit toolChosen(Tool::Draw); });
    onMode(m_mark, [this] { emit markingToggled(); });
    m_mark->setToolTip(tr("Draw your own highlights, arrows and labels on the board"));
    connect(m_explanationMenu, &QMenu::aboutToShow, this, [this] {
        m_explanationMenu->clear();
        addExplanations(*m_explanationMenu);
    });
    connect(m_layers->menu(), &QMenu::aboutToShow, this, [this] {
        m_layers->menu()->clear();
        addLayers(*m_layers->menu());
    });
    connect(m_panes, &Segmented::chosen, this, [this](int index) { emit panesChosen(static_cast<Panes>(index)); });
    connect(m_values, &QPushButton::clicked, this, &ModeBar::valuesRequested);
    connect(m_compare, &QPushButton::clicked, this, &ModeBar::comparisonRequested);
    connect(m_merge, &QPushButton::clicked, this, &ModeBar::mergeChosen);
    connect(m_stateGraph, &QPushButton::clicked, this, &ModeBar::stateGraphRequested);
}

QStringList ModeBar::paneNames()
{
    return {tr("Board"), tr("Contracted"), tr("Both")};
}

QString ModeBar::nameOf(Layer layer)
{
    switch (layer) {
    case Layer::Trees: return tr("Trees");
    case Layer::WinningMoves: return tr("Winning moves");
    case Layer::EdgeNumbers: return tr("Edge numbers");
    case Layer::Values: return tr("Values");
    case Layer::MovesLeft: return tr("Moves left");
    case Layer::Chart: return tr("Chart under the board");
    }
    return {};
}

void ModeBar::addExplanations(QMenu& menu)
{
    for (std::size_t button = 0; const QString& title : std::as_const(m_explanations)) {
        addChoice(menu, title, m_explained == button, [this, button] { emit explanationChosen(button); });
        ++button;
    }
    if (m_canBeLabelled) {
        menu.addSeparator();
        addChoice(menu, tr("Label it"), isGuessing(m_tool), [this] { emit toolChosen(Tool::GuessOutcomes); });
    }
}

void ModeBar::addLayers(QMenu& menu)
{
    for (const Layer layer : m_offered) {
        const bool isOn = m_onBoard.layers.contains(layer);
        addChoice(menu, nameOf(layer), isOn, [this, layer, isOn] { emit layerChosen(layer, !isOn); });
    }
}

void ModeBar::popUp(QPoint onScreen)
{
    m_all->clear();
    addChoice(*m_all, tr("Play"), m_play->isChecked(), [this] { emit toolChosen(Tool::Play); });
    addExplanations(*m_all);
    addChoice(*m_all, tr("Mark"), isMarking(m_tool), [this] { emit markingToggled(); });
    m_all->addSeparator();
    addLayers(*m_all);
    m_all->addSeparator();
    for (int index = 0; m_contracts && index < paneNames().size(); ++index) {
        const auto panes = static_cast<Panes>(index);
        addChoice(*m_all, paneNames()[index], panes == m_onBoard.panes, [this, panes] { emit panesChosen(panes); });
    }
    m_all->popup(onScreen);
}

void ModeBar::follow(const Session& session, const ViewState& view, const Opened::Origin* origin, OnBoard onBoard)
{
    const Document& document = session.document();
    const Analysis* analysis = view.exercise ? nullptr : session.analysis();
    if (view.exercise || session.result()) {
        m_explanations.clear();
        for (const std::size_t index : analysis ? view.buttonOrder : std::vector<std::size_t>())
            m_explanations += say(analysis->explanations[index].title());
        m_offered = analysis ? analysis->layers() : std::vector<Layer>();
    }
    const auto button = static_cast<std::size_t>(std::ranges::find(view.buttonOrder, view.reveal.explanation) -
                                                 view.buttonOrder.begin());
    m_tool = view.tool;
    m_explained = view.isExplaining(analysis) && !isEditing(m_tool) ? std::optional(button) : std::nullopt;
    m_canBeLabelled = canBeLabelled(document) && !view.exercise;
    m_contracts = contracts(*document.position()) && checkDrawable(*document.position());
    m_onBoard = std::move(onBoard);
    showModes();
    for (QPushButton* mode : {m_play, m_explain, m_edit, m_mark, m_layers})
        mode->setVisible(!view.exercise);
    m_edit->setEnabled(checkDrawable(*document.position()).has_value());
    m_mark->setEnabled(m_edit->isEnabled());

    if (const char* kind = isDecided(session) ? "result" : "strong";
        m_status->property("kind") != QLatin1StringView(kind))
        setKind(*m_status, kind);
    m_status->setText(isEditing(m_tool) || isGuessing(m_tool) ? QString() : statusOf(session));
    const Sum* sum = document.position()->sum();
    const Sum* source = origin ? origin->position->sum() : nullptr;
    const bool canReorder = source && source->partCount() > source->terms().size();
    // One token on a graph is its own state graph.
    m_stateGraph->setVisible(sum && !sum->sides() && (sum->partCount() > 1 || sum->graphs().empty()) && !view.exercise);
    m_values->setVisible(m_onBoard.hasChart || (sum && sum->family() && !view.exercise));
    m_values->setText(m_onBoard.hasChart ? tr("Chart") : tr("Table"));
    m_compare->setVisible(sum && sum->sides() && !view.exercise);
    m_merge->setVisible(canReorder && !view.exercise);
    m_merge->setChecked(canReorder && origin->reordering == Reordering::Merged);
    m_panes->setVisible(m_contracts);
    m_panes->setEnabled(!isEditing(m_tool));
    m_panes->setCurrent(static_cast<int>(m_onBoard.panes));
}

void ModeBar::showModes()
{
    // With only one explanation there is nothing to choose.
    const bool hasChoice = m_explanations.size() > 1 || m_canBeLabelled;
    if (hasChoice != (m_explain->menu() != nullptr))
        m_explain->setMenu(hasChoice ? m_explanationMenu : nullptr);
    hasChoice ? setMenuText(*m_explain, tr("Explain")) : m_explain->setText(tr("Explain"));
    m_explain->setEnabled(hasChoice || !m_explanations.empty());
    m_layers->setEnabled(!m_offered.empty());
    m_explain->setChecked((m_explained && !isMarking(m_tool)) || isGuessing(m_tool));
    m_mark->setChecked(isMarking(m_tool));
    m_edit->setChecked(isEditing(m_tool));
    m_play->setChecked(!m_explain->isChecked() && !m_edit->isChecked() && !m_mark->isChecked());
}

} // namespace nimbridge
