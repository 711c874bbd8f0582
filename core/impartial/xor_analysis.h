#pragma once

#include "core/impartial/sum_analysis.h"

namespace nimbridge {

/// The Sprague-Grundy theorem: the value of a sum is the xor X of its parts' values, and the winning moves are
/// those that take a part of value g to g xor X.
class XorAnalysis : public SumAnalysis {
public:
    XorAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    std::optional<Grundy> grundy() const override { return m_total; }
    Verdict verdict() const override;
    Result<Move> perfectMove(Budget& budget) const override;

private:
    struct Row {
        PartId part;
        Addend addend;
    };

    /// The winning move of the proof, which lowers a row that has the xor's top bit.
    struct ProofMove {
        Row row;
        /// It exists, but may be past finding or writing out.
        Result<Move> move;
    };

    Status solve(const AnalysisRequest& request, Budget& budget) override;
    void conclude(Explanation& explanation) const override;

    std::optional<Message> introduction() const override;
    std::optional<Message> methodHint() const override;

    Status forEachWinningMove(Budget& budget, const MoveVisitor& visit) const;
    Status tabulate(Budget& budget);
    XorTable table() const;
    int topBit() const;
    Subject subjectOf(const Row& row) const;
    /// How much a move shortens the part that it is made in.
    Number progressOf(const Move& move) const;
    Result<Move> stubbornMove(Budget& budget) const;

    Grundy m_total{};
    std::vector<Row> m_rows; ///< The first few.
    std::size_t m_rowCount = 0;
    std::optional<ProofMove> m_proof;
};

} // namespace nimbridge
