#pragma once

#include "core/impartial/rule.h"

namespace nimbridge {

using Terms = IdVector<TermId, Term>;

/// How the parts of a sum are played together.
struct Convention {
    enum class Spelling : std::uint8_t { Plain, Upto, Moore };

    /// Whoever cannot move wins.
    bool isMisere = false;
    /// A move is made in from 1 to this many parts. Past 1, no rule may split a part.
    Number atOnce = 1;
    Spelling spelling = Spelling::Plain;

    bool isOrdinary() const { return !isMisere && atOnce == 1; }
};

/// Any impartial position: a sum of parts. A move's changes are in the order of their parts.
class Sum : public Position {
public:
    struct Part {
        TermId term;
        std::size_t offset; ///< Where its numbers start in its term.
        StateView state;
        const Rule& rule;
    };

    explicit Sum(Terms terms, Convention convention = {});
    /// Fails past the limit on parts.
    static Result<PositionPtr> make(Terms terms, Convention convention = {});

    const Terms& terms() const { return m_terms; }
    const Convention& convention() const { return m_convention; }
    PlacedTerm placed(TermId term) const { return {term, m_firstParts[term.index()], m_terms[term].numbers}; }
    std::size_t partCount() const { return m_firstParts.back().index(); }
    IdRange<PartId> parts() const { return IdRange<PartId>(partCount()); }
    /// Logarithmic in the number of terms.
    Part part(PartId id) const;

    std::string text() const override;
    Status forEachMove(Budget& budget, const MoveVisitor& visit) const override;
    Result<PositionPtr> play(const Move& move) const override;
    Message describe(const Move& move) const override;
    Message nameOf(Player player) const override;
    Result<AnalysisPtr> analyse(const AnalysisRequest& request, Budget& budget) const override;

    /// Visits the moves that change just one part.
    Status forEachSingleMove(Budget& budget, const MoveVisitor& visit) const;
    /// The position after a move that is known to be legal.
    Sum after(const Move& move) const;
    /// The order in which moves are listed: by part, and then by result.
    bool precedes(const Move& a, const Move& b) const;

private:
    Status forEachJointMove(Budget& budget, const MoveVisitor& visit) const;

    Terms m_terms;
    Convention m_convention;
    std::vector<PartId> m_firstParts; ///< Of each term, and then one past the last part.
};

} // namespace nimbridge
