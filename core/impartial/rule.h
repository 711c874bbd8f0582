#pragma once

#include "core/model/analysis.h"

#include <algorithm>

namespace nimbridge {

class Rule;
class Valuation;
using RulePtr = std::shared_ptr<const Rule>;
using ValuationPtr = std::shared_ptr<const Valuation>;

/// A rule and the numbers written after it, such as `take(1..3) 9 10`. A position is a sum of terms.
struct Term {
    RulePtr rule;
    State numbers;
};

/// Whether each number of a term is a part of its own, like a heap, or all make one part, like a staircase.
enum class Grouping : std::uint8_t { EachNumber, Whole };

/// How many positions play can reach, and how many moves join them. Either can pass 64 bits.
struct GameSize {
    double positions;
    double moves;
};

/// The moves of one kind of part in an impartial game.
class Rule {
public:
    virtual ~Rule() = default;

    virtual Grouping grouping() const { return Grouping::EachNumber; }
    /// The term in the notation.
    virtual std::string print(StateView numbers) const = 0;
    /// What a number stands for, if it is not a count.
    virtual std::optional<std::string> nameFor(Number /*number*/) const { return std::nullopt; }
    /// The order in which options are listed.
    virtual bool precedes(StateView a, StateView b) const { return std::ranges::lexicographical_compare(a, b); }
    /// What an editor adds to lengthen the list of numbers.
    virtual Number numberToAppend(StateView /*numbers*/) const { return 1; }
    /// Whether a move can make two parts of one.
    virtual bool splits() const { return false; }
    /// Whether play from one of these parts can go on for ever.
    virtual bool canBeEndless(StateView /*numbers*/) const { return false; }
    /// The size of a part's game, where a formula gives it.
    virtual std::optional<GameSize> size(StateView /*part*/) const { return std::nullopt; }

    /// Visits each option of a part once, the smallest changes first.
    virtual Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const = 0;
    /// Says why a change is not a move, if it is not. Never searches.
    virtual Status check(StateView from, StateView to) const = 0;
    virtual Message describe(PartId part, StateView from, StateView to) const = 0;

    /// Finds the values of these parts and of all that they can become.
    virtual Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const = 0;
};

/// A term with its place in the position, for explanations to refer to.
struct PlacedTerm {
    TermId id;
    PartId firstPart;
    StateView numbers;
};

/// One row of the xor table. A part's value is the xor of its rows; most parts have one.
struct Addend {
    std::size_t item; ///< Which of the part's numbers it comes from.
    Message label;
    Grundy value;
};

/// The Sprague-Grundy values under one rule, and how they come about. It must not outlive its rule.
class Valuation {
public:
    virtual ~Valuation() = default;

    /// Whether it also holds the values of these parts.
    virtual bool covers(StateView /*numbers*/) const { return true; }
    /// How many values it keeps in a table.
    virtual std::size_t tableSize() const { return 0; }
    /// Nothing if play from the part can be endless, or if only `isLoss` is known.
    virtual std::optional<Grundy> value(StateView part) const = 0;
    /// Whether the part alone is lost, where a theorem says so without its value. Its options of value 0 can then
    /// still be visited.
    virtual std::optional<bool> isLoss(StateView /*part*/) const { return std::nullopt; }
    /// True if a theorem says that every move from the part, and from all that it can become, lowers its value.
    virtual bool onlyLowers(StateView /*part*/) const { return false; }
    /// Visits the options of this value in the rule's order.
    virtual Status forEachOptionWith(StateView part, Grundy value, Budget& budget,
                                     const OptionVisitor& visit) const = 0;
    /// How long play from the part tends to last. The perfect player hurries a win and stalls a loss by it.
    virtual Number length(StateView part) const = 0;

    virtual std::vector<Addend> addends(PartId id, StateView part) const = 0;
    /// The option that lowers one addend to `value` and leaves the others alone. By default, the first that gives
    /// the whole part that value.
    virtual Result<State> lower(StateView part, std::size_t item, Grundy value, Budget& budget) const;

    /// The steps that arrive at the values of the term's parts.
    virtual std::vector<Passage> derivation(const PlacedTerm& term) const = 0;
    /// Whole arguments for a position that is one term of at most one part, which need no values. They replace the
    /// usual one.
    virtual std::vector<Explanation> loneExplanations(const PlacedTerm& /*term*/) const { return {}; }
    /// Adds why one thing has the label that `marks` gives it, and says it.
    virtual std::optional<Step> derive(Subject /*subject*/, Marks& /*marks*/) const { return std::nullopt; }
    /// A sentence that the verdict's reason needs before it speaks of values.
    virtual std::optional<Message> preamble() const { return std::nullopt; }
    virtual std::optional<ChartData> chart(StateView /*numbers*/) const { return std::nullopt; }
};

/// `forEachOptionWith` by trying every option, for rules with no quicker way.
Status filterOptions(const Rule& rule, const Valuation& valuation, StateView part, Grundy value, Budget& budget,
                     const OptionVisitor& visit);

} // namespace nimbridge
