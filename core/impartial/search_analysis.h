#pragma once

#include "core/impartial/sum_analysis.h"
#include "core/model/search.h"

namespace nimbridge {

/// Backward analysis of every position that play can reach, for sums that no theorem covers.
class SearchAnalysis : public SumAnalysis {
public:
    /// `obstacle` says why no theorem does.
    SearchAnalysis(SumPtr sum, Valuations valuations, Message obstacle)
        : SumAnalysis(std::move(sum), std::move(valuations)), m_search(std::move(obstacle))
    {}

    std::optional<Grundy> grundy() const override { return m_search.value(); }
    Verdict verdict() const override { return isOver ? verdictAtEnd() : m_search.verdict(headline()); }
    Result<Move> perfectMove(Budget& /*budget*/) const override { return m_search.best(); }

private:
    Status solve(const AnalysisRequest& request, Budget& budget) override;
    void conclude(Explanation& explanation) const override { m_search.conclude(explanation); }

    Search m_search;
};

} // namespace nimbridge
