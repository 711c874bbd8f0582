#pragma once

#include "core/impartial/rule.h"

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

} // namespace nimbridge
