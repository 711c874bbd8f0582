#pragma once

#include "core/model/position.h"

#include <algorithm>

namespace nimbridge {

class Narrator;
class Pieces;
class Rule;
class Sum;
class Valuation;
using NarratorPtr = std::shared_ptr<const Narrator>;
using RulePtr = std::shared_ptr<const Rule>;
using ValuationPtr = std::shared_ptr<const Valuation>;

/// A rule and the numbers written after it, such as `take(1..3) 9 10`. A position is a sum of terms.
struct Term {
    RulePtr rule;
    State numbers;
};

/// Whether the numbers of a term are a list of parts, like heaps, or all make one part, like a staircase.
enum class Grouping : std::uint8_t { Parts, Whole };

/// How many positions play can reach, and how many moves join them. Either can pass 64 bits.
struct GameSize {
    double positions;
    double moves;
};

/// A theorem that a term has the same winner under misère play as under normal play, but for a few positions.
struct MisereExceptions {
    Message statement;
    bool (*include)(StateView numbers);
    /// Options of a part that may lead to one of them. Any others do not.
    std::function<std::vector<State>(StateView part)> near;
};

/// What a rule adds whose players have different moves. A sum with such a term is played and solved through it.
class SidedPlay {
public:
    virtual ~SidedPlay() = default;

    /// Whether a side may choose this one of a part's options.
    virtual bool isMoveOf(Hand hand, StateView from, StateView to) const = 0;
    virtual Sides sidesAt(Hand mover) const = 0;
    /// That the sides differ; why the mover may not make the other's move; and why there is no other convention.
    virtual Message aboutSides() const = 0;
    virtual Message notMoveOf(Hand mover) const = 0;
    virtual Message noConvention() const = 0;
    virtual Result<AnalysisPtr> analyse(const std::shared_ptr<const Sum>& sum, const AnalysisRequest& request,
                                        Budget& budget) const = 0;
};

/// The moves of one kind of part in a sum. A game must name and print itself, and list the options
/// of a part. All the rest has a default.
class Rule {
public:
    virtual ~Rule() = default;

    /// The keyword by which the catalogues know it, and the rule in a sentence.
    virtual std::string keyword() const = 0;
    virtual Message statement() const = 0;
    /// The same for someone who plays it, and need not know the notation.
    virtual Message ruleOfPlay() const { return statement(); }
    virtual Grouping grouping() const { return Grouping::Parts; }
    /// How many numbers make one in a list of parts.
    virtual std::size_t arity() const { return 1; }
    std::size_t partCount(StateView numbers) const
    {
        return grouping() == Grouping::Whole ? 1 : numbers.size() / arity();
    }
    StateView partOf(StateView numbers, std::size_t index) const
    {
        return grouping() == Grouping::Whole ? numbers : numbers.subspan(index * arity(), arity());
    }
    /// Whether each part is one number, of which play leaves only smaller ones.
    virtual bool isHeaps() const { return grouping() == Grouping::Parts; }
    /// Whether other numbers would do as well. They would not if they name cells or edges.
    virtual bool takesAnyNumbers() const { return graphUnderTokens() == nullptr; }
    /// A family of one or two letters whose table helps with these numbers, for a rule that has no chart.
    virtual std::optional<std::string> family(StateView /*numbers*/) const { return std::nullopt; }
    /// The term in the notation.
    virtual std::string print(StateView numbers) const = 0;
    /// What a number stands for, if it is not a count.
    virtual std::optional<std::string> nameFor(Number /*number*/) const { return std::nullopt; }
    /// The one string that JSON gives in place of a part's numbers, if they only encode it.
    virtual std::optional<std::string> nameOfPart(StateView /*part*/) const { return std::nullopt; }
    /// A part in a few signs, for a sentence.
    std::string spell(StateView part) const;
    /// Where the numbers are tokens on the vertices of a graph: that graph, and the same rule on another.
    virtual const Graph* graphUnderTokens() const { return nullptr; }
    virtual RulePtr onGraph(Graph&& /*graph*/) const { return nullptr; }
    /// The order in which options are listed.
    virtual bool precedes(StateView a, StateView b) const { return std::ranges::lexicographical_compare(a, b); }
    /// What an editor adds to lengthen the list of numbers.
    virtual Number numberToAppend(StateView /*numbers*/) const { return 1; }
    /// Null for an impartial rule. Otherwise its options are those of both sides together.
    virtual const SidedPlay* sided() const { return nullptr; }
    /// Whether a move can make two parts of one.
    virtual bool splits() const { return false; }
    /// Whether the part is a leftover of splitting with no move in it, which a search may drop.
    virtual bool isSpent(StateView part) const { return splits() && part.front() == 0; }
    /// Whether play from one of these parts can go on for ever.
    virtual bool canBeEndless(StateView /*numbers*/) const { return false; }
    /// The size of a part's game, where a formula gives it.
    virtual std::optional<GameSize> size(StateView /*part*/) const { return std::nullopt; }

    /// A size that it has at least, with reorderings merged.
    virtual std::optional<GameSize> leastSize(StateView part) const { return size(part); }
    virtual std::optional<MisereExceptions> misereExceptions() const { return std::nullopt; }
    /// Whether it is a subtraction game: a move takes from one heap an amount in a set that is the same for every heap.
    virtual bool subtracts() const { return false; }

    /// The option of `now` that answers the move from `before` by the same move again, and so restores its value.
    virtual std::optional<State> mirror(StateView /*before*/, StateView /*now*/) const { return std::nullopt; }
    /// Visits each option of a part once, the smallest changes first.
    virtual Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const = 0;
    /// Says why a change is not a move, if it is not. The default tries every option.
    virtual Status check(StateView from, StateView to) const;
    virtual Message describe(PartId part, StateView from, StateView to) const;
    /// Visits the pieces whose values add up to that of some numbers. A rule may cut finer than parts, and may give one
    /// form to pieces that play alike.
    virtual void forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const;
    /// Adds the pieces that each option of a piece leaves. An option may come twice.
    virtual Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const;
    /// Finds the values of these parts and of all that they can become. The default is the memoised mex.
    virtual Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const;
    /// Tells how the values come about. The valuation is one from `evaluate`, and must outlive the narrator.
    virtual NarratorPtr narrate(const Valuation& valuation) const;
};

/// A term with its place in the position, for explanations to refer to.
struct PlacedTerm {
    /// How it is played. Under misère play, or with moves in several parts, only its values carry over from normal
    /// play.
    enum class Setting : std::uint8_t { Alone, InSum, OtherPlay };

    TermId id;
    PartId firstPart;
    StateView numbers;
    Setting setting = Setting::Alone;
};

} // namespace nimbridge
