#pragma once

#include "core/impartial/sum_analysis.h"
#include "core/impartial/valuation.h"

#include <map>

namespace nimbridge {

/// Solves many positions of one family, keeping each rule's table from one to the next.
class CaseSolver {
public:
    /// Fails if the position has no value.
    Result<Grundy> valueOf(const Position& position, Budget& budget);
    /// Whether the player to move loses. A draw is no loss.
    Result<bool> loses(const Position& position, Budget& budget);

    /// As JSON names it.
    Result<std::string_view> outcomeOf(const Position& position, Budget& budget);

private:
    Result<std::pair<Outcome, std::string_view>> solve(const Position& position, Budget& budget);
    /// The value by the Sprague-Grundy theorem, where that gives it.
    Result<std::optional<Grundy>> xorOf(const Position& position, Budget& budget);
    Result<const Valuation*> valuationFor(const Term& term, Budget& budget);

    std::map<std::string, std::pair<RulePtr, ValuationPtr>> m_known;
};

} // namespace nimbridge
