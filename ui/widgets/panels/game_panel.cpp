#include "ui/widgets/panels/game_panel.h"

#include "ui/picture/maths.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {

GamePanel::GamePanel()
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

    connect(m_moves, &RowList::rowChosen, this, [this](int row) { emit sought(row); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int moves) { emit sought(moves); });
    connect(m_rewind, &QPushButton::clicked, this, [this] { emit sought(m_firstMistake); });
    connect(m_swap, &QPushButton::clicked, this,
            [this] { emit computerChosen(opponentOf(m_players.computer.value())); });
    connect(m_selfPlay, &QPushButton::clicked, this, &GamePanel::selfPlayChosen);
    connect(m_starter, &QPushButton::clicked, this, [this] {
        // An opponent whose method is for one side stays with that side.
        const auto side = m_players.opponent.side;
        const bool keepsSide = side && m_players.computer == side;
        emit otherStarterChosen();
        if (keepsSide)
            emit computerChosen(opponentOf(*side));
    });
    connect(m_opponent, &Segmented::chosen, this, &GamePanel::chooseOpponent);
}

void GamePanel::chooseOpponent(int index)
{
    if (index == 0) {
        emit computerChosen(std::nullopt);
        return;
    }
    const Opponent opponent = m_offered[index - 1];
    const Player side = opponent.side.value_or(m_players.computer.value_or(opponentOf(m_mover)));
    emit opponentChosen(opponent);
    if (!m_players.isSelfPlay)
        emit computerChosen(side);
}

void GamePanel::showPlayers(const Document& document, const Players& players)
{
    const auto sides = document.start->sides();
    m_players = players;
    m_mover = document.mover();
    if (const auto before = std::exchange(m_offered, opponentsFor(*document.start)); before != m_offered) {
        QStringList names{tr("Person")};
        for (const Opponent& opponent : m_offered)
            names += say(opponent.name);
        m_opponent->setChoices(names);
        // A game's own opponents would not fit in the row at their usual width.
        setStyleSheet(m_offered.size() > 2 ? QStringLiteral("QPushButton { padding-left: 4px; padding-right: 4px; }")
                                           : QString());
    }
    const auto chosen = static_cast<int>(std::ranges::find(m_offered, players.opponent) - m_offered.begin());
    m_opponent->setCurrent(players.computer || players.isSelfPlay ? chosen + 1 : 0);
    m_swap->setEnabled(players.computer.has_value());
    m_selfPlay->setChecked(players.isSelfPlay);
    m_selfPlay->setVisible(sides || players.isSelfPlay);
    m_starter->setVisible(sides.has_value());
    m_starter->setText(sides ? say(sides->other.letStart) : QString());
}

void GamePanel::showMoves(const Document& document, const std::vector<std::size_t>& mistakes,
                          std::optional<std::size_t> firstMistake)
{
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
