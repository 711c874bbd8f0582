#include "ui/games/catalogue.h"

#include "ui/boards/term_scene.h"
#include "ui/games/chomp/view.h"
#include "ui/games/cram/view.h"
#include "ui/games/dag/view.h"
#include "ui/games/domineering/view.h"
#include "ui/games/fibonacci/view.h"
#include "ui/games/hackenbush/view.h"
#include "ui/games/heaps/view.h"
#include "ui/games/own/view.h"
#include "ui/games/shannon/view.h"
#include "ui/games/staircase/view.h"
#include "ui/games/turning/view.h"
#include "ui/games/value/view.h"
#include "ui/games/wythoff/view.h"
#include "ui/text/words.h"

namespace nimbridge {

std::span<const GameView> gameViews()
{
    static const std::array views{
        heapsView(),       // Nim and its kin
        staircaseView(),   // Stairs and coins
        wythoffView(),     // A queen
        dagView(),         // Tokens on a directed graph
        chompView(),       // A poisoned bar
        shannonView(),     // With Bridg-it
        ownView(),         // A typed rule
        fibonacciView(),   // Twice the last take
        turningView(),     // Turtles and the ruler
        hackenbushView(),  // Edges on the ground
        cramView(),        // Dominoes
        domineeringView(), // Upright against flat
        valueView(),       // Options in braces
    };
    return views;
}

const Board& boardOf(std::string_view keyword)
{
    static const Board plain{{}, [] { return Words::tr("Game"); }, drawPlain, respondOnPlain};
    for (const GameView& view : gameViews()) {
        for (const Board& board : view.boards) {
            if (std::ranges::count(board.keywords, keyword) > 0)
                return board;
        }
    }
    return plain;
}

std::vector<Offers> gameOffers()
{
    std::vector<Offers> all;
    for (const GameView& view : gameViews())
        all.push_back(view.offers());
    return all;
}

std::vector<StartCard> startCards()
{
    std::vector<StartCard> cards;
    for (const Offers& offers : gameOffers())
        cards.insert(cards.end(), offers.cards.begin(), offers.cards.end());
    std::ranges::sort(cards, {}, &StartCard::column);
    return cards;
}

std::vector<Vocabulary> gameVocabularies()
{
    std::vector<Vocabulary> all;
    for (const GameView& view : gameViews())
        all.push_back(view.vocabulary);
    return all;
}

} // namespace nimbridge
