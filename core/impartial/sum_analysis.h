#pragma once

#include "core/impartial/narrator.h"
#include "core/impartial/sum.h"

namespace nimbridge {

using SumPtr = std::shared_ptr<const Sum>;
using Valuations = IdVector<TermId, ValuationPtr>;

/// The analysis of an impartial position: by a theorem where one holds, and otherwise by search of the whole position.
class SumAnalysis : public Analysis {
public:
    /// Chooses the method, and runs it.
    static Result<AnalysisPtr> of(const SumPtr& sum, const AnalysisRequest& request, Budget& budget);
    Status run(const AnalysisRequest& request, Budget& budget);

    const Sum& position() const override { return *m_sum; }
    const Valuations& valuations() const { return m_valuations; }
    const Valuation& valuationOf(PartId id) const { return *m_valuations[m_sum->part(id).term]; }
    const Narrator& narrator(TermId term) const { return *m_narrators[term]; }

    Verdict verdictAt(std::size_t explanation) const override;
    Marks verdictMarks(std::size_t explanation) const override;
    std::optional<MarkedStep> derive(Subject subject, std::size_t explanation) const override;

    std::vector<Layer> layers() const override;
    std::optional<ChartData::Focus> storyOfBar(const std::string& family, Number heap) const override;
    Result<std::vector<Move>> plausibleMoves(Budget& budget) const override;
    Hints hints(Ask ask) const override;
    MarkedStep checkLabels(const Guesses& guesses) const override;
    Facts facts() const override;
    std::size_t weight() const override;

protected:
    SumAnalysis(SumPtr sum, Valuations valuations);

    /// Whether the argument goes by the values of the parts, and the sentence that says so before they are found.
    virtual bool usesValues() const { return true; }
    virtual std::optional<Message> introduction() const { return std::nullopt; }
    /// The method as a first hint. Nothing for a search.
    virtual std::optional<Message> methodHint() const = 0;
    /// A chart of values, in the terms of the method.
    virtual ChartData recast(ChartData chart) const { return chart; }

    std::optional<Grundy> valueOf(PartId id) const;
    /// Whether the position has a value, found or not.
    bool hasValue() const;
    /// Passes on what became of a listing of options, unless it only had to leave some out.
    Status keepUnlisted(const Status& listing);
    /// These values for the parts, with each that differs from its part's own picked out.
    XorTable tableOf(StateView values) const;

    /// Fills in the outcome and the winning moves.
    virtual Status solve(const AnalysisRequest& request, Budget& budget) = 0;
    /// Adds the steps from the values of the parts to the verdict.
    virtual void conclude(Explanation& explanation) const = 0;

    Verdict verdictAtEnd() const override;
    /// The value by search of the whole position, if the request thinks that worth the time.
    Result<std::optional<Grundy>> searchValue(ValueEffort effort, Budget& budget) const;
    /// A move for a lost position that changes as little as it can.
    Result<Move> smallestMove(Budget& budget) const;

private:
    void explain();

    bool m_isElementary = false;
    SumPtr m_sum;
    Valuations m_valuations;
    IdVector<TermId, NarratorPtr> m_narrators;
};

} // namespace nimbridge
