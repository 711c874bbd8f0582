#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"

#include <algorithm>

namespace nimbridge {
namespace {

using enum ShannonPhrase;

enum class LemmaBeat : std::uint8_t { Trees, Deletion, Halves, Crossing, Whole };

/// A deletion from tree A and Short's answer to it.
struct Round {
    /// The claim that gives Short two whole trees to begin with, if they are not whole already.
    std::optional<EdgeId> claim;
    Certificate trees;
    EdgeId deleted;
    ShannonPosition split;
    Strategy mending;
    EdgeId reply;
};

/// One of these edges whose claim lets the game go on, if any does.
EdgeId quietOne(const ShannonPosition& position, const std::vector<EdgeId>& edges)
{
    UnionFind clusters = position.clusters();
    const auto [s, t] = position.terminals();
    const auto found = std::ranges::find_if(edges, [&](EdgeId edge) {
        const auto [from, to] = position.graph().edges()[edge];
        return !(clusters.joins({from, s}) && clusters.joins({to, t})) &&
               !(clusters.joins({from, t}) && clusters.joins({to, s}));
    });
    return found == edges.end() ? edges.front() : *found;
}

std::optional<EdgeId> preparation(const ShannonAnalysis& analysis)
{
    const std::vector<EdgeId>& replies = analysis.strategy().replies;
    return replies.empty() ? std::nullopt : std::optional(quietOne(analysis.position(), replies));
}

/// Of a few deletions, the one that is best to watch: the game goes on, and the halves are of a size.
Round roundOf(const ShannonAnalysis& analysis)
{
    const auto claim = preparation(analysis);
    const ShannonPosition whole =
        claim ? analysis.position().after(EdgePlay{*claim, Side::Short}) : analysis.position();
    const Certificate trees = adaptStrategy(whole, Side::Short, analysis.strategy().sets).value().sets;
    constexpr std::size_t mostWork = 5000;
    const std::size_t tries = std::clamp<std::size_t>(mostWork / whole.states().size(), 1, trees.a.size());
    std::vector<Round> rounds;
    for (const EdgeId deleted : std::span(trees.a).first(tries)) {
        const ShannonPosition split = whole.after(EdgePlay{deleted, Side::Cut});
        const Strategy mending = adaptStrategy(split, Side::Short, trees).value();
        rounds.push_back({claim, trees, deleted, split, mending, quietOne(split, mending.replies)});
    }
    return std::ranges::max(rounds, {}, [](const Round& round) {
        return std::pair(!round.split.after(round.reply).winner(),
                         std::min(round.mending.firstHalf.size(), round.mending.secondHalf.size()));
    });
}

Step sayLemma(const Round& round, LemmaBeat beat)
{
    switch (beat) {
    case LemmaBeat::Trees: return {{round.claim ? LemmaAfterClaim : LemmaTrees}};
    case LemmaBeat::Deletion: return {{{LemmaDeletes, round.deleted}}};
    case LemmaBeat::Halves: return {{{TreeInHalves, "A"}}};
    case LemmaBeat::Crossing: return {{{LemmaCrosses, round.reply}}};
    case LemmaBeat::Whole: return {{round.split.after(round.reply).winner() ? JoinedReason : TreesWholeAgain}};
    }
    return {};
}

void markLemma(const Round& round, LemmaBeat beat, Marks& marks)
{
    std::vector<EdgePlay> plays;
    if (round.claim)
        plays.push_back({*round.claim, Side::Short});
    if (beat > LemmaBeat::Trees)
        plays.push_back({round.deleted, Side::Cut});
    if (beat == LemmaBeat::Whole)
        plays.push_back({round.reply, Side::Short});
    suppose(plays, marks);
    markAll(round.trees.a, Trait::FirstSet, marks);
    if (beat != LemmaBeat::Halves)
        markAll(round.trees.b, Trait::SecondSet, marks);

    if (beat == LemmaBeat::Deletion)
        pointAt({round.deleted}, marks);
    if (beat == LemmaBeat::Halves || beat == LemmaBeat::Crossing)
        markHalves(round.split, round.mending, marks);
    if (beat == LemmaBeat::Crossing)
        pointAt({round.reply}, marks);
}

} // namespace

Explanation explainLemma(const ShannonAnalysis& analysis)
{
    Explanation explanation(LemmaTitle, "lemma");
    explanation.contracts = true;
    explanation.order = -1;
    if (analysis.isOver || analysis.winner() != Side::Short || !analysis.explainsCurrents()) {
        explanation.add(Passage::single({{analysis.isOver                    ? GameIsOver
                                          : analysis.winner() == Side::Short ? LemmaInWords
                                                                             : LemmaNeedsTrees}}));
        return explanation;
    }
    const auto claim = preparation(analysis);
    if (claim && analysis.position().after(*claim).winner()) {
        explanation.add(Passage::single({{{EndsAtOnce, *claim}, LemmaInWords}},
                                        [edge = *claim](Marks& marks) { pointAt({edge}, marks); }));
        return explanation;
    }
    explanation.add(
        {static_cast<std::size_t>(LemmaBeat::Whole) + 1,
         [&analysis](std::size_t beat) { return sayLemma(roundOf(analysis), static_cast<LemmaBeat>(beat)); },
         [&analysis](std::size_t beat, Marks& marks) {
             markLemma(roundOf(analysis), static_cast<LemmaBeat>(beat), marks);
         }});
    return explanation;
}

} // namespace nimbridge
