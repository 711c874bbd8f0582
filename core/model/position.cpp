#include "core/model/position.h"

#include "core/formats/json_writer.h"
#include "core/model/phrases.h"

#include <algorithm>

namespace nimbridge {

Message Position::describe(const Move& move) const
{
    return {TheoryPhrase::MoveTo, play(move).value()->text()};
}

void Position::writeChange(const Change& change, JsonWriter& json) const
{
    json.key("part").number(change.part.number());
    json.key("to").array([&] {
        for (const Number number : change.to)
            json.number(number);
    });
}

Message Position::nameOf(Player player) const
{
    if (const auto named = sides())
        return player == Player::First ? named->mover.name : named->other.name;
    return player == Player::First ? TheoryPhrase::FirstPlayer : TheoryPhrase::SecondPlayer;
}

Result<bool> Position::hasMove(Budget& budget) const
{
    return firstMoves(1, budget).map([](const std::vector<Move>& moves) { return !moves.empty(); });
}

Result<std::vector<Move>> Position::firstMoves(std::size_t most, Budget& budget) const
{
    std::vector<Move> moves;
    RETURN_IF_FAILED(forEachMove(budget, [&](const Move& move) {
        moves.push_back(move);
        return moves.size() < most ? Flow::Continue : Flow::Stop;
    }));
    return moves;
}

const Graph* Position::graphOf(TermId term) const
{
    const std::vector<GraphInPosition> all = graphs();
    const auto found = std::ranges::find(all, term, &GraphInPosition::term);
    return found == all.end() ? nullptr : &found->graph;
}

} // namespace nimbridge
