#include "core/play/document.h"

namespace nimbridge {

Result<AnalysisPtr> analyseInGame(const Document& document, AnalysisPtr previous, Budget& budget)
{
    constexpr std::size_t mostReplayed = 20'000;
    const bool replays =
        !previous && document.start->takesSets() && document.cursor * document.start->weight() <= mostReplayed;
    AnalysisRequest request{.previous = std::move(previous),
                            .sets = ownSetsOf(document.annotations),
                            .isElementary = document.isElementary};
    for (std::size_t ply = 0; replays && ply < document.cursor; ++ply) {
        TRY_VALUE(analysis, document.positionAfter(ply)->analyse(request, budget));
        request.previous = analysis;
    }
    return document.position()->analyse(request, budget);
}

} // namespace nimbridge
