#pragma once

#include "core/impartial/sum_analysis.h"

namespace nimbridge {

/// A position of one part, whose outcome a theorem gives although its value is not known.
class LoneAnalysis : public SumAnalysis {
public:
    LoneAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    std::optional<Grundy> grundy() const override { return m_value; }
    Verdict verdict() const override;
    Result<Move> perfectMove(Budget& budget) const override { return m_best ? *m_best : smallestMove(budget); }

private:
    Status solve(const AnalysisRequest& request, Budget& budget) override;
    void conclude(Explanation& /*explanation*/) const override {}
    const Valuation& valuation() const { return *valuations()[position().part({}).term]; }

    std::optional<Grundy> m_value;
    std::optional<Move> m_best;
};

} // namespace nimbridge
