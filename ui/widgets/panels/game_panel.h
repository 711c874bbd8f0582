#pragma once

#include "core/play/opponent.h"
#include "core/play/study.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/row_list.h"
#include "ui/widgets/common/segmented.h"

#include <QSlider>
#include <QWidget>

namespace nimbridge {

/// The moves played so far, and the choice of opponent.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    struct Players {
        std::optional<Player> computer;
        Opponent opponent = perfectOpponent();
        bool isSelfPlay = false;
    };

    GamePanel();

    /// `mistakes` are the plies that threw a win away.
    void showMoves(const Document& document, const std::vector<std::size_t>& mistakes,
                   std::optional<std::size_t> firstMistake);
    void showPlayers(const Document& document, const Players& players);

signals:
    /// The position after this many moves is wanted.
    void sought(std::size_t moves);
    void computerChosen(std::optional<Player> side);
    void opponentChosen(const Opponent& opponent);
    void selfPlayChosen(bool isOn);
    /// The game is wanted from its start, with the other side to move.
    void otherStarterChosen();

private:
    void chooseOpponent(int index);

    QLabel* m_movesHeading = plainLabel("heading", tr("MOVES"));
    QSlider* m_scrubber = named("scrubber", new QSlider(Qt::Horizontal));
    QPushButton* m_rewind = namedButton("firstMistake", tr("First mistake"));
    RowList* m_moves = new RowList("moves", 3);
    Segmented* m_opponent = new Segmented("opponent");
    QPushButton* m_swap = namedButton("swapSides", tr("Swap sides"));
    QPushButton* m_selfPlay = namedButton("selfPlay", tr("Both sides"));
    QPushButton* m_starter = namedButton("starter", {});
    Players m_players;
    std::vector<Opponent> m_offered;

    Player m_mover = Player::First;
    std::size_t m_firstMistake = 0;
};

} // namespace nimbridge
