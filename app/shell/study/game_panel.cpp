#include "app/shell/study/game_panel.h"

#include "ui/picture/maths.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QMenu>

namespace nimbridge {

GamePanel::GamePanel(Session& session) : m_session(session)
{
    m_moves->setAccessibleName(tr("Moves so far"));
    m_scrubber->setAccessibleName(tr("Go through the game"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    m_scrubber->setPageStep(1);
    m_swap->setToolTip(tr("The computer takes over your side"));

    m_rewind->setToolTip(tr("Go back to just before the first move that threw away a win"));
    setKind(*m_rewind, "link");
    m_swap->setEnabled(false);
    m_rewind->hide();
    m_moves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    setLayout(columnOf({rowOf({m_movesHeading, {m_scrubber, 1}, m_rewind}),
                        {m_moves, 100},
                        spring(),
                        plainLabel("heading", tr("OPPONENT")),
                        rowOf({{m_opponent, 1}, m_swap})},
                       {{6, 0, 0, 0}, 5}));

    connect(m_moves, &RowList::rowChosen, this, [this](int moves) { m_session.seek(moves); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int moves) { m_session.seek(moves); });
    connect(m_rewind, &QPushButton::clicked, this, [this] { m_session.seek(m_firstMistake); });
    connect(m_swap, &QPushButton::clicked, this, [this] { m_session.setComputer(opponentOf(m_computer.value())); });
    connect(m_opponent->menu(), &QMenu::aboutToShow, this, &GamePanel::fillMenu);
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

void GamePanel::chooseOpponent(const Opponent& opponent)
{
    const Player side = opponent.side.value_or(m_computer.value_or(opponentOf(m_shown.mover())));
    m_session.setOpponent(opponent);
    if (!m_session.isSelfPlay())
        m_session.setComputer(side);
}

void GamePanel::fillMenu()
{
    QMenu& menu = *m_opponent->menu();
    menu.clear();
    const bool isComputer = m_computer || m_session.isSelfPlay();
    addChoice(menu, tr("Person"), !isComputer, [this] { m_session.setComputer(std::nullopt); });
    for (const Opponent& opponent : opponentsFor(*m_shown.start))
        addChoice(menu, say(opponent.name), isComputer && opponent == m_chosen,
                  [this, opponent] { chooseOpponent(opponent); });
    menu.addSeparator();
    addChoice(menu, tr("The computer plays against itself"), m_session.isSelfPlay(),
              [this] { m_session.setSelfPlay(!m_session.isSelfPlay()); });
    if (auto* hold = window()->findChild<QAction*>(QStringLiteral("holdReply")))
        menu.addAction(hold);
    if (const auto sides = m_shown.start->sides())
        menu.addAction(say(sides->other.letStart), this, &GamePanel::letOtherSideStart);
}

void GamePanel::showPlayers()
{
    m_shown = m_session.document();
    m_computer = m_session.computer();
    m_chosen = m_session.opponent();
    setMenuText(*m_opponent, m_computer || m_session.isSelfPlay() ? say(m_chosen.name) : tr("Person"));
    m_swap->setEnabled(m_computer.has_value());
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
