#pragma once

#include "app/shell/study/session.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/row_list.h"
#include "ui/widgets/common/segmented.h"

#include <QSlider>
#include <QWidget>

namespace nimbridge {

/// The moves played so far and the choice of opponent, kept in step with a session.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(Session& session);

private:
    void chooseOpponent(int index);
    void letOtherSideStart();
    void showPlayers();
    void showMoves();

    Session& m_session;
    QLabel* m_movesHeading = plainLabel("heading", tr("MOVES"));
    QSlider* m_scrubber = named("scrubber", new QSlider(Qt::Horizontal));
    QPushButton* m_rewind = namedButton("firstMistake", tr("First mistake"));
    RowList* m_moves = new RowList("moves", 3);
    Segmented* m_opponent = new Segmented("opponent");
    QPushButton* m_swap = namedButton("swapSides", tr("Swap sides"));
    QPushButton* m_selfPlay = namedButton("selfPlay", tr("Both sides"));
    QPushButton* m_starter = namedButton("starter", {});
    // What is on show, which the session runs ahead of while it waits for a quick solve.
    Document m_shown = m_session.document();
    std::optional<Player> m_computer;
    Opponent m_chosen = perfectOpponent();
    std::vector<Opponent> m_offered;
    std::size_t m_firstMistake = 0;
};

} // namespace nimbridge
