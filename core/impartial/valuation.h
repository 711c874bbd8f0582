#pragma once

#include "core/impartial/rule.h"
#include "core/tables/value_table.h"

#include <numeric>

namespace nimbridge {

class HeapValuation;

/// The Sprague-Grundy values under one rule: arithmetic, with no words. It must not outlive its rule.
class Valuation {
public:
    explicit Valuation(const Rule& rule) : m_rule(rule) {}
    virtual ~Valuation() = default;

    const Rule& rule() const { return m_rule; }

    /// Whether it also holds the values of these parts.
    virtual bool covers(StateView /*numbers*/) const { return true; }
    /// How many values it keeps in a table.
    virtual std::size_t tableSize() const { return 0; }
    /// Whether some part that it knows of can be played for ever.
    virtual bool hasCycle() const { return false; }
    /// Nothing if play from the part can be endless, or if only `isLoss` is known.
    virtual std::optional<Grundy> value(StateView part) const = 0;
    /// Whether the part alone is lost, where a theorem says so without its value. Its options of value 0 can then
    /// still be visited.
    virtual std::optional<bool> isLoss(StateView /*part*/) const { return std::nullopt; }
    /// True if a theorem says that every move from the part, and from all that it can become, lowers its value.
    virtual bool onlyLowers(StateView /*part*/) const { return false; }
    /// Visits the options of this value in the rule's order. The default tries them all. Where some cannot be found or
    /// written out, it visits the others and fails with `Failure::Limit`.
    virtual Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const;
    /// How long play from the part tends to last. The perfect player hurries a win and stalls a loss by it.
    virtual Number length(StateView part) const { return std::accumulate(part.begin(), part.end(), Number{0}); }

    /// Set if each part is one heap.
    virtual const HeapValuation* heaps() const { return nullptr; }

private:
    const Rule& m_rule;
};

/// The values of a rule whose parts are heaps. An option is one heap or two.
class HeapValuation : public Valuation {
public:
    using Valuation::Valuation;

    virtual Grundy valueOf(Number heap) const = 0;
    /// A proved period, or else one observed in the values that are known.
    virtual std::optional<KnownPeriod> period() const = 0;

    std::optional<Grundy> value(StateView part) const final
    {
        return part.size() == 1 ? valueOf(part[0]) : valueOf(part[0]) ^ valueOf(part[1]);
    }
    const HeapValuation* heaps() const final { return this; }
};

} // namespace nimbridge
