#pragma once

#include "core/expression/expression.h"
#include "core/games/heaps/game.h"
#include "core/impartial/rule.h"
#include "core/tables/octal.h"
#include "core/tables/subtraction.h"

namespace nimbridge {

/// A rule whose parts are heaps of stones. An option is one heap, or two with the smaller first.
class HeapRule : public Rule {
public:
    /// The rule alone in the notation, as in `take(1,3,4)`.
    virtual std::string name() const = 0;

    std::string keyword() const final;
    std::string print(StateView numbers) const final { return name() + " " + join(numbers, " "); }
    Message describe(PartId part, StateView from, StateView to) const final;

    NarratorPtr narrate(const Valuation& valuation) const final;
    /// Where a formula gives the values, the sentence that applies it to one heap.
    virtual std::optional<Message> applyFormula(PartId /*part*/, Number /*heap*/, Grundy /*value*/) const
    {
        return std::nullopt;
    }

protected:
    static Number largest(StateView heaps) { return heaps.empty() ? 0 : std::ranges::max(heaps); }
};

RulePtr nimRule();

/// Take an amount from one of these intervals, which may overlap. There is at least one, and all start from 1 or more.
RulePtr takeRule(std::vector<Interval> amounts);

/// Take k from a heap of n where the condition holds. Its variables are `conditionVariables`.
RulePtr takeRule(Expression condition);
inline const std::vector<std::string> conditionVariables{"n", "k"};

/// Take a member of an endless set, such as `squares`. Null if no set has this name.
RulePtr takeRule(std::string_view setName);
std::vector<std::string_view> takeSetNames();

/// With no name it prints as its code.
RulePtr octalRule(OctalCode code, std::string name = {}, HeapPhrase statement = HeapPhrase::OctalMoves);

/// Take any number of stones, or split the heap in two.
RulePtr laskerRule();

/// Replace a heap of n by heaps a and b, 0 ≤ a ≤ b < n, where the condition holds.
RulePtr splitRule(Expression condition);
inline const std::vector<std::string> splitVariables{"n", "a", "b"};

} // namespace nimbridge
