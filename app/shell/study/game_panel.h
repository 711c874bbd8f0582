#pragma once

#include "app/shell/study/session.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/row_list.h"

#include <QSlider>
#include <QWidget>

namespace nimbridge {

/// The moves played so far and the choice of opponent, kept in step with a session.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(Session& session);

private:
    void chooseOpponent(const Opponent& opponent);
    void fillMenu();
    void letOtherSideStart();
    void showPlayers();
    void showMoves();

    Session& m_session;
    QLabel* m_movesHeading = plainLabel("heading", tr("MOVES"));
    QSlider* m_scrubber = named("scrubber", new QSlider(Qt::Horizontal));
    QPushButton* m_rewind = namedButton("firstMistake", tr("First mistake"));
    RowList* m_moves = new RowList("moves", 3);
    QPushButton* m_opponent = menuButton("opponent");
    QPushButton* m_swap = namedButton("swapSides", tr("Swap sides"));

    // What is on show, which the session runs ahead of while it waits for a quick solve.
    Document m_shown = m_session.document();
    std::optional<Player> m_computer;
    Opponent m_chosen = perfectOpponent();

    std::size_t m_firstMistake = 0;
};

} // namespace nimbridge
