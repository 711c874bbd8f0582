#pragma once

#include "core/impartial/memoised_mex.h"
#include "core/impartial/sum_analysis.h"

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

    struct Known {
        RulePtr rule;
        ValuationPtr valuation;
        /// The same valuation, once it is a search that goes on from case to case.
        std::shared_ptr<MemoisedMex> search;
    };

    std::map<std::string, Known> m_known;
};

} // namespace nimbridge
