#pragma once

#include "core/play/opponent.h"
#include "core/play/study.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QSlider;

namespace nimbridge {

class RowList;
class Segmented;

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

    QLabel* m_movesHeading;
    QSlider* m_scrubber;
    QPushButton* m_rewind;
    RowList* m_moves;
    Segmented* m_opponent;
    QPushButton* m_swap;
    QPushButton* m_selfPlay;
    QPushButton* m_starter;
    QBoxLayout* m_choices;
    QBoxLayout* m_sides;
    Players m_players;
    std::vector<Opponent> m_offered;

    Player m_mover = Player::First;
    std::size_t m_firstMistake = 0;
};

} // namespace nimbridge
