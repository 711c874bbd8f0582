#include "core/notation/catalogue.h"

#include "core/games/chomp/game.h"
#include "core/games/cram/game.h"
#include "core/games/dag/game.h"
#include "core/games/domineering/game.h"
#include "core/games/fibonacci/game.h"
#include "core/games/hackenbush/game.h"
#include "core/games/heaps/game.h"
#include "core/games/own/game.h"
#include "core/games/shannon/game.h"
#include "core/games/staircase/game.h"
#include "core/games/turning/game.h"
#include "core/games/value/game.h"
#include "core/games/wythoff/game.h"

namespace nimbridge {

GameKinds gameKinds()
{
    static const std::array games{
        heapsGame(),       // Nim and its kin
        wythoffGame(),     // A queen
        staircaseGame(),   // Stairs and coins
        dagGame(),         // Tokens on a directed graph
        chompGame(),       // A poisoned bar
        shannonGame(),     // With Bridg-it
        ownGame(),         // A typed rule
        fibonacciGame(),   // Twice the last take
        turningGame(),     // Turtles and the ruler
        hackenbushGame(),  // Edges on the ground
        cramGame(),        // Dominoes
        domineeringGame(), // Upright against flat
        valueGame(),       // Options in braces
    };
    return games;
}

const GameKind* gameOfKeyword(std::string_view word, GameKinds games)
{
    const auto found = std::ranges::find_if(
        games, [&](const GameKind& game) { return std::ranges::count(game.keywords, word, &Keyword::word) > 0; });
    return found == games.end() ? nullptr : &*found;
}

const GraphGame& gameOnGraphs(Directedness directedness)
{
    const auto fits = [&](const GameKind& game) {
        return game.onGraphs && game.onGraphs->directedness == directedness;
    };
    return *std::ranges::find_if(gameKinds(), fits)->onGraphs;
}

std::vector<const NamedSide*> namedSides()
{
    std::vector<const NamedSide*> all;
    for (const GameKind& game : gameKinds()) {
        for (const NamedSide& side : game.sides) {
            if (std::ranges::count(all, &side) == 0)
                all.push_back(&side);
        }
    }
    return all;
}

} // namespace nimbridge
