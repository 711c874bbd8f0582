#pragma once

#include "core/impartial/sum_analysis.h"
#include "core/partizan/value_search.h"

#include <map>
#include <mutex>

namespace nimbridge {

/// The tables of one game, which each analysis hands on to the next. Only one may use them at a time.
struct Workshop {
    std::mutex mutex;
    Games games;
    std::map<RulePtr, ValueSearch> searches;
    std::map<RulePtr, ValuationPtr> valuations;

    ValueSearch& searchFor(const RulePtr& rule) { return searches.try_emplace(rule, *rule, games).first->second; }
    std::size_t bytes() const;
};

/// What is known of a partizan sum. Values are text, so it needs no workshop.
struct PartizanSolution {
    /// What a side can do if it moves first.
    struct Chances {
        bool wins = false;
        std::vector<WinningMove> moves;
        bool hasMore = false;
        /// Time ran out before every move was tried.
        bool isUnfinished = false;
        std::optional<Move> best;
    };

    /// The mover's best move in one part.
    struct Try {
        Move move;
        std::string to;
        std::string total;
        bool wins = false;
    };

    /// One of the first few parts.
    struct Part {
        std::string value;
        std::optional<Try> best;
    };

    static constexpr std::size_t mostParts = 8;

    const Chances& of(Hand hand) const { return chances[indexOf(hand)]; }
    /// Its place among the outcome classes.
    std::size_t outcome() const
    {
        return chances[0].wins == chances[1].wins ? (chances[0].wins ? 2 : 3) : chances[0].wins ? 0 : 1;
    }

    std::array<Chances, 2> chances;
    /// In the notation.
    std::optional<std::string> value;
    /// Empty if the outcome comes from a search.
    std::vector<Part> parts;
};

/// The valuations are those of the impartial terms, and null for the others.
Result<PartizanSolution> solvePartizan(const Sum& sum, const Valuations& valuations, std::size_t mostMoves,
                                       Workshop& workshop, Budget& budget);

} // namespace nimbridge
