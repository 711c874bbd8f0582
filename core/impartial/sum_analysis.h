#pragma once

#include "core/impartial/sum.h"

namespace nimbridge {

using SumPtr = std::shared_ptr<const Sum>;
using Valuations = IdVector<TermId, ValuationPtr>;

/// The analysis of an impartial position: by a theorem where one holds, and otherwise by search of the whole position.
class SumAnalysis : public Analysis {
public:
    static Result<AnalysisPtr> of(const SumPtr& sum, const AnalysisRequest& request, Budget& budget);

    const Sum& position() const override { return *m_sum; }
    const Valuations& valuations() const { return m_valuations; }
    /// Nothing if there is none, or if it was not needed and would have taken a long search.
    virtual std::optional<Grundy> grundy() const = 0;

    Verdict verdictAt(std::size_t explanation) const override;
    Marks verdictMarks(std::size_t explanation) const override;
    std::optional<MarkedStep> derive(Subject subject, std::size_t explanation) const override;

protected:
    SumAnalysis(SumPtr sum, Valuations valuations) : m_sum(std::move(sum)), m_valuations(std::move(valuations)) {}

    /// Fills in the outcome and the winning moves.
    virtual Status solve(const AnalysisRequest& request, Budget& budget) = 0;
    /// Adds the steps from the values of the parts to the verdict.
    virtual void conclude(Explanation& explanation) const = 0;

    /// The verdict when no move is left.
    Verdict verdictAtEnd() const;
    Message headline() const;
    /// The value by search of the whole position, if the request thinks that worth the time.
    Result<std::optional<Grundy>> searchValue(ValueEffort effort, Budget& budget) const;
    /// A move for a lost position that changes as little as it can.
    Result<Move> smallestMove(Budget& budget) const;

private:
    void explain();

    SumPtr m_sum;
    Valuations m_valuations;
};

/// False under misère play, and where play can be endless.
bool hasValue(const Sum& sum);

} // namespace nimbridge
