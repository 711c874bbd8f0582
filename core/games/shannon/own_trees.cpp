#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/games/shannon/strategy.h"

#include <array>

namespace nimbridge {

std::optional<Message> ShannonPosition::judgeSets(const OwnSets& sets) const
{
    using enum ShannonPhrase;
    if (sets.empty())
        return TreesWanted;
    const Edges& edges = graph().edges();
    const std::array trees{&sets.first, &sets.second};
    const std::array names{"A", "B"};
    std::array joined{clusters(), clusters()};
    for (const std::size_t tree : {0, 1}) {
        UnionFind alone(graph().vertexCount());
        for (const EdgeId edge : *trees[tree]) {
            if (!isFree(edge))
                continue;
            if (!alone.unite(edges[edge]))
                return Message(TreeHasCycle, edge, names[tree]);
            joined[tree].unite(edges[edge]);
        }
    }
    if (const auto strategy = adaptStrategy(*this, Side::Short, {sets.first, sets.second}))
        return strategy->damaged == Forest::Neither
                   ? Message(TreesWin)
                   : Message(TreesWinOnceMended, names[strategy->damaged == Forest::A ? 0 : 1],
                             brief(strategy->replies));
    for (const std::size_t tree : {0, 1}) {
        if (!joined[tree].joins(terminals()))
            return Message(TreeMissesTerminals, names[tree]);
    }
    for (const std::size_t tree : {0, 1}) {
        for (const EdgeId edge : *trees[1 - tree]) {
            if (isFree(edge) && !joined[tree].joins(edges[edge]))
                return Message(TreeMissesVertex, names[tree], edge, names[1 - tree]);
        }
    }
    return std::nullopt;
}

std::pair<bool, Message> ShannonAnalysis::judgeSets(const OwnSets& sets) const
{
    using enum ShannonPhrase;
    const bool wins = !sets.empty() && adaptStrategy(position(), winner(), {sets.first, sets.second});
    if (winner() == Side::Cut)
        return {wins, wins ? SetsProve : SetsNotSafe};
    const Message verdict = position().judgeSets(sets).value();
    return {wins && !verdict.is(TreeHasCycle), wins && !verdict.is(TreeHasCycle) ? TreesProve : verdict};
}

} // namespace nimbridge
