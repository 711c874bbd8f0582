#include "core/partizan/games.h"
#include "core/partizan/phrases.h"

namespace nimbridge {

/// The value of a game that is made from a pair of others, as each of its options is from another pair. `known` gives
/// it where a formula does, and `options` visits the pairs for one side.
template <class Known, class Options>
Game Games::build(Pair start, PieceTable& built, Known known, Options options)
{
    const auto found = [&](Pair pair) {
        const std::optional<Game> plain = known(pair);
        const auto note = plain ? 0 : built[keyOf(pair)];
        return note == 0 ? plain : std::optional(Game(note - 1));
    };
    if (const auto game = found(start))
        return *game;
    Form form;
    for (std::vector waiting{start}; !waiting.empty() && spend(8);) {
        const Pair pair = waiting.back();
        const std::size_t depth = waiting.size();
        const bool isDone = built[keyOf(pair)] != 0;
        for (const Hand hand : bothHands) {
            form[indexOf(hand)].clear();
            if (!isDone)
                options(pair, hand, [&](Pair next) {
                    const auto game = found(next);
                    game ? form[indexOf(hand)].push_back(*game) : waiting.push_back(next);
                    return spend(1);
                });
        }
        if (waiting.size() > depth)
            continue;
        if (const Game value = isDone ? Game() : valueOf(form); !isDone && !hasFailed())
            built.set(keyOf(pair), static_cast<PieceTable::Note>(value.number()));
        waiting.pop_back();
    }
    return found(start).value_or(Game());
}

Game Games::sum(Game a, Game b)
{
    const auto known = [this](Pair pair) -> std::optional<Game> {
        if (pair.first == Game())
            return pair.second;
        const auto x = atomOf(pair.first);
        const auto y = atomOf(pair.second);
        return x && y ? std::optional(number(x->number.plus(y->number), x->star ^ y->star)) : std::nullopt;
    };
    // Beside a game that is no number, nobody need move in a number.
    const auto options = [this](Pair pair, Hand hand, const auto& visit) {
        constexpr Number largestAdded = 1000;
        for (const auto& [moved, other] : {pair, Pair(pair.second, pair.first)}) {
            const Number count = m_nodes[moved].isAtom ? largestStar(moved) : optionCount(moved, hand);
            if (m_nodes[moved].isAtom && count > largestAdded)
                fail(overLimit({PartizanPhrase::TooManyForms, largestAdded}));
            for (Number index = 0; index < count && !hasFailed(); ++index) {
                const Game next = option(moved, hand, index);
                visit(Pair(std::min(next, other), std::max(next, other)));
            }
        }
    };
    return build({std::min(a, b), std::max(a, b)}, m_sums, known, options);
}

Game Games::negative(Game game)
{
    const auto known = [this](Pair pair) {
        const auto plain = atomOf(pair.first);
        return plain ? std::optional(atom({-plain->number, plain->star})) : std::nullopt;
    };
    const auto options = [this](Pair pair, Hand hand, const auto& visit) {
        for (Number index = 0; index < optionCount(pair.first, otherThan(hand)); ++index)
            visit(Pair(option(pair.first, otherThan(hand), index), {}));
    };
    return build({game, {}}, m_negatives, known, options);
}

// The ordinal sum: a side moves in the load, or cuts the edge if it may, and leaves nothing.
Game Games::carrying(Game edge, Game load)
{
    const auto known = [this](Pair pair) -> std::optional<Game> {
        const Atom below = *atomOf(pair.first);
        const auto above = atomOf(pair.second);
        if (pair.second == Game() || !above)
            return above ? std::optional(pair.first) : std::nullopt;
        if (below.star > 0)
            return above->number == Dyadic() ? std::optional(atom({{}, above->star + 1})) : std::nullopt;
        if (above->star > 0)
            return std::nullopt;
        const bool isBlue = below.number > Dyadic();
        const auto lifted = (isBlue ? above->number : -above->number).onBlueEdge();
        return number(lifted && !isBlue ? -*lifted : lifted);
    };
    const auto options = [this](Pair pair, Hand hand, const auto& visit) {
        bool goesOn = optionCount(pair.first, hand) == 0 || visit(Pair());
        for (Number index = 0; goesOn && index < optionCount(pair.second, hand); ++index)
            goesOn = visit(Pair(pair.first, option(pair.second, hand, index)));
    };
    return build({edge, load}, m_carried, known, options);
}

} // namespace nimbridge
