#pragma once

#include "core/impartial/sum_analysis.h"

namespace nimbridge {

/// Backward analysis of every position that play can reach, for sums that no theorem covers.
class SearchAnalysis : public SumAnalysis {
public:
    /// `obstacle` says why no theorem does.
    SearchAnalysis(SumPtr sum, Valuations valuations, Message obstacle)
        : SumAnalysis(std::move(sum), std::move(valuations)), m_obstacle(std::move(obstacle))
    {}

    std::optional<Grundy> grundy() const override { return m_value; }
    Verdict verdict() const override;
    Result<Move> perfectMove(Budget& /*budget*/) const override { return m_best; }

private:
    Status solve(const AnalysisRequest& request, Budget& budget) override;
    void conclude(Explanation& explanation) const override;

    Message m_obstacle;
    std::optional<Grundy> m_value;
    bool m_canCycle = false;
    std::size_t m_positionCount = 0;
    Number m_movesLeft = 0;
    Move m_best;
};

} // namespace nimbridge
