#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"

namespace nimbridge {
namespace {

/// A winning edge among two that lose, if two do.
void addShortlist(const ShannonAnalysis& analysis, Hints& hints)
{
    const auto& winning = analysis.solution().of(analysis.position().turn()).winningEdges;
    std::vector<EdgeId> losing;
    std::ranges::set_difference(analysis.position().freeEdges(), winning, std::back_inserter(losing));
    if (winning.empty() || losing.size() < 2)
        return;
    std::vector shortlist{winning[winning.size() / 2], losing[losing.size() / 3], losing[2 * losing.size() / 3]};
    std::ranges::sort(shortlist);
    Marks marks = hints.back().marks;
    markAll(shortlist, Trait::Focus, marks);
    hints.push_back(MarkedStep::saying({ShannonPhrase::OneOfTheseEdges, brief(shortlist)}, std::move(marks)));
}

} // namespace

Hints ShannonAnalysis::hints(Ask ask) const
{
    const bool isShort = position().turn() == Side::Short;
    const bool isAboutMoves = asksForMove(ask) || ask == Ask::Count;
    Hints hints{MarkedStep::saying(!isAboutMoves ? ShannonPhrase::CountTrees
                                   : isShort     ? ShannonPhrase::CompleteTrees
                                                 : ShannonPhrase::SpoilTrees)};
    const Certificate& sets = asksForMove(ask) ? strategy().sets : solution().packing;
    Marks marks;
    markSets(sets, marks);
    if (!sets.a.empty() || !sets.b.empty())
        hints.push_back(MarkedStep::saying(!asksForMove(ask) ? ShannonPhrase::ForestsShown
                                           : isShort         ? ShannonPhrase::TreesShown
                                                             : ShannonPhrase::SetsShown,
                                           std::move(marks)));
    if (asksForMove(ask))
        addShortlist(*this, hints);
    return hints;
}

} // namespace nimbridge
