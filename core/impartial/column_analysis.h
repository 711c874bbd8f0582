#pragma once

#include "core/impartial/column_rule.h"
#include "core/impartial/sum_analysis.h"

namespace nimbridge {

/// Why the column rule cannot be used on the values of this sum's parts, or nothing if it can. It holds when every
/// move in every part lowers its value (Boros, Gurvich, Ho, Makino and Mursic, arXiv:1701.02819), and not in general.
Result<std::optional<Message>> obstacleToColumnRule(const Sum& sum, const Valuations& valuations, Budget& budget);

/// Moore's rule and misère Nim, applied to the values of parts that play like Nim heaps.
class ColumnAnalysis : public SumAnalysis {
public:
    ColumnAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    std::optional<Grundy> grundy() const override { return m_value; }
    Verdict verdict() const override;
    Result<Move> perfectMove(Budget& budget) const override { return m_built ? m_best : smallestMove(budget); }

private:
    bool usesColumnRule() const override { return true; }
    Status solve(const AnalysisRequest& request, Budget& budget) override;
    void conclude(Explanation& explanation) const override;

    Status listSingleMoves(std::size_t mostMoves, Budget& budget);
    Status listJointMoves(std::size_t mostMoves, Budget& budget);
    XorTable tableOf(StateView values) const;
    Step columnStep(std::size_t index) const;
    Number modulus() const { return position().convention().atOnce + 1; }

    State m_values;
    std::optional<BuiltMove> m_built;
    Move m_best;
    std::optional<Grundy> m_value;
};

} // namespace nimbridge
