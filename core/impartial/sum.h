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

    /// Who is to move, where that matters.
    Hand turn = Hand::Left;

    bool isOrdinary() const { return !isMisere && atOnce == 1; }
};

/// Puts an option, which may be longer or shorter, in place of `length` of the numbers.
void replacePart(State& numbers, std::size_t offset, std::size_t length, StateView option);

/// A sum of parts, which is impartial unless a rule has sides. A move's changes are in the order of their parts.
class Sum : public Position {
public:
    struct Part {
        TermId term;
        std::size_t offset; ///< Where its numbers start in its term.
        StateView state;
        const Rule& rule;
    };

    explicit Sum(Terms terms, Convention convention = {});
    /// Fails past the limit on parts, and for a convention that a rule does not take.
    static Result<PositionPtr> make(Terms terms, Convention convention = {});

    const Terms& terms() const { return m_terms; }
    const Convention& convention() const { return m_convention; }
    PlacedTerm placed(TermId term) const;
    std::size_t partCount() const { return m_firstParts.back().index(); }
    IdRange<PartId> parts() const { return IdRange<PartId>(partCount()); }
    std::size_t numberCount() const;
    /// Whether its value is the xor of those of its parts, where they have any.
    bool addsByXor() const { return m_convention.isOrdinary() && !m_sided; }
    /// Logarithmic in the number of terms.
    Part part(PartId id) const;

    /// That of the first term that has one, under this convention.
    std::optional<std::string> family() const;

    std::string text() const override;
    Status forEachMove(Budget& budget, const MoveVisitor& visit) const override;
    Result<PositionPtr> play(const Move& move) const override;
    Message describe(const Move& move) const override;
    bool isMisere() const override { return m_convention.isMisere; }
    bool hasValue() const override;
    std::size_t weight() const override { return m_terms.size() * sizeof(Term) + numberCount() * sizeof(Number); }
    void writeChange(const Change& change, JsonWriter& json) const override;
    const Sum* sum() const override { return this; }
    std::optional<Message> statement() const override;
    std::optional<Sides> sides() const override;
    PositionPtr withOtherStarter() const override;
    std::vector<GraphInPosition> graphs() const override;
    Result<PositionPtr> withGraph(TermId term, GraphSetup&& edited) const override;
    Result<AnalysisPtr> analyse(const AnalysisRequest& request, Budget& budget) const override;

    /// Visits the moves that change just one part.
    Status forEachSingleMove(Budget& budget, const MoveVisitor& visit) const;
    /// About `most` of those, the smallest few in each part.
    Result<std::vector<Move>> smallestMoves(std::size_t most, Budget& budget) const;
    /// The position after a move that is known to be legal.
    Sum after(const Move& move) const;
    /// The order in which moves are listed: by part, and then by result.
    bool precedes(const Move& a, const Move& b) const;

private:
    bool mayChoose(const Part& moved, StateView option) const;
    Status forEachJointMove(Budget& budget, const MoveVisitor& visit) const;

    Terms m_terms;
    Convention m_convention;
    const SidedPlay* m_sided = nullptr;
    std::vector<PartId> m_firstParts; ///< Of each term, and then one past the last part.
};

} // namespace nimbridge
