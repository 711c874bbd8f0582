#include "app/shell/study/game_panel.h"

#include "ui/picture/maths.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {

GamePanel::GamePanel(Session& session) : m_session(session)
{
    m_moves->setAccessibleName(tr("Moves so far"));
    m_scrubber->setAccessibleName(tr("Go through the game"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    m_scrubber->setPageStep(1);
    m_swap->setToolTip(tr("The computer takes over your side"));
    m_selfPlay->setToolTip(tr("The computer plays against itself"));
    m_selfPlay->setCheckable(true);
    m_starter->setToolTip(tr("Begin again, with the other side moving first"));
    m_rewind->setToolTip(tr("Go back to just before the first move that threw away a win"));
    setKind(*m_rewind, "link");
    m_swap->setEnabled(false);
    m_rewind->hide();
    m_selfPlay->hide();
    m_starter->hide();

    setLayout(
        columnOf({rowOf({m_movesHeading, {m_scrubber, 1}, m_rewind}), m_moves, plainLabel("heading", tr("OPPONENT")),
                  rowOf({m_opponent}), rowOf({m_swap, m_selfPlay, m_starter})},
                 {{6, 0, 0, 0}, 5}));

    connect(m_moves, &RowList::rowChosen, this, [this](int moves) { m_session.seek(moves); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int moves) { m_session.seek(moves); });
    connect(m_rewind, &QPushButton::clicked, this, [this] { m_session.seek(m_firstMistake); });
    connect(m_swap, &QPushButton::clicked, this, [this] { m_session.setComputer(opponentOf(m_computer.value())); });
    connect(m_selfPlay, &QPushButton::clicked, &session, &Session::setSelfPlay);
    connect(m_starter, &QPushButton::clicked, this, &GamePanel::letOtherSideStart);
    connect(m_opponent, &Segmented::chosen, this, &GamePanel::chooseOpponent);
    connect(&session, &Session::changed, this, &GamePanel::showPlayers);
    for (const auto signal : {&Session::changed, &Session::reviewed})
        connect(&session, signal, this, &GamePanel::showMoves);
}

void GamePanel::letOtherSideStart()
{
    // An opponent whose method is for one side stays with that side.
    const auto side = m_chosen.side;
    const bool keepsSide = side && m_computer == side;
    if (const PositionPtr start = m_shown.start->withOtherStarter())
        std::ignore = m_session.apply({m_shown.position(), Replace{start, m_shown.layout}});
    if (keepsSide)
        m_session.setComputer(opponentOf(*side));
}

void GamePanel::chooseOpponent(int index)
{
    if (index == 0) {
        m_session.setComputer(std::nullopt);
        return;
    }
    const Opponent opponent = m_offered[index - 1];
    const Player side = opponent.side.value_or(m_computer.value_or(opponentOf(m_shown.mover())));
    m_session.setOpponent(opponent);
    if (!m_session.isSelfPlay())
        m_session.setComputer(side);
}

void GamePanel::showPlayers()
{
    m_shown = m_session.document();
    m_computer = m_session.computer();
    m_chosen = m_session.opponent();
    const auto sides = m_shown.start->sides();
    if (const auto before = std::exchange(m_offered, opponentsFor(*m_shown.start)); before != m_offered) {
        QStringList names{tr("Person")};
        for (const Opponent& opponent : m_offered)
            names += say(opponent.name);
        m_opponent->setChoices(names);
        // A game's own opponents would not fit in the row at their usual width.
        setStyleSheet(m_offered.size() > 2 ? QStringLiteral("QPushButton { padding-left: 4px; padding-right: 4px; }")
                                           : QString());
    }
    const auto chosen = static_cast<int>(std::ranges::find(m_offered, m_chosen) - m_offered.begin());
    m_opponent->setCurrent(m_computer || m_session.isSelfPlay() ? chosen + 1 : 0);
    m_swap->setEnabled(m_computer.has_value());
    m_selfPlay->setChecked(m_session.isSelfPlay());
    m_selfPlay->setVisible(sides || m_session.isSelfPlay());
    m_starter->setVisible(sides.has_value());
    m_starter->setText(sides ? say(sides->other.letStart) : QString());
}

void GamePanel::showMoves()
{
    const Document& document = m_session.document();
    const std::vector<std::size_t> mistakes = m_session.mistakes();
    const auto firstMistake = m_session.firstMistake();
    QStringList rows;
    if (!document.plies.empty())
        rows += tr("Start");
    for (std::size_t i = 0; i < document.plies.size(); ++i) {
        const QString move = shownText(say(document.positionAfter(i)->describe(document.plies[i]->move)));
        rows += QString::number(i + 1) + QStringLiteral("   ") +
                (std::ranges::binary_search(mistakes, i) ? fill(tr("%1 ✗ loses the win"), {move}) : move);
    }
    m_firstMistake = firstMistake.value_or(0);
    m_rewind->setVisible(firstMistake.has_value());
    m_movesHeading->setVisible(!rows.empty());
    m_scrubber->setVisible(!rows.empty());
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setMaximum(static_cast<int>(document.plies.size()));
    if (!m_scrubber->isSliderDown())
        m_scrubber->setValue(static_cast<int>(document.cursor));
    m_moves->setRows(rows);
    m_moves->setCurrentRow(static_cast<int>(document.cursor));
    // The list has its new height only once the layout has run.
    QMetaObject::invokeMethod(
        m_moves, [list = m_moves] { list->scrollTo(list->currentIndex()); }, Qt::QueuedConnection);
}

} // namespace nimbridge
