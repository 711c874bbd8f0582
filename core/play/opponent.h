#pragma once

#include "core/model/analysis.h"

namespace nimbridge {

enum class Opponent : std::uint8_t {
    Casual,  ///< Takes a win in one. Otherwise it slips at a set rate, where a slip is possible.
    Machine, ///< Shannon's: takes the edge with the most current.
    Perfect, ///< In a lost impartial position it leaves the fewest winning replies that a short search finds.
    Pairing, ///< Follows Bridg-it's pairing as Short while that holds, and is perfect otherwise.
};

/// How many of its moves in a hundred the casual opponent gets wrong.
constexpr Number casualErrorPercent = 30;

/// Those that can play this game.
std::vector<Opponent> opponentsFor(const Position& position);

/// In a game of Short against Cut, which of the players is Short.
std::optional<Player> shortPlayerOf(const Position& position);

/// The same board with the other side to move. Null for a game whose players have the same moves.
PositionPtr withOtherStarter(const Position& position);

/// The game must not be over. An opponent that the game does not have plays perfectly. Only Casual uses the seed.
Result<Move> moveOf(Opponent opponent, const Analysis& analysis, std::uint64_t seed, Budget& budget);

/// A winning move that ends the game, or under misère play leaves only moves that end it. The game must not be over.
Result<std::optional<Move>> winInOne(const Analysis& analysis, Budget& budget);

/// The explanation whose marks show what this opponent goes by, if it has one of its own.
std::optional<std::size_t> explanationOf(Opponent opponent);

} // namespace nimbridge
