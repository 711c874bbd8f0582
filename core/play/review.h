#pragma once

#include "core/graph/labelling.h"
#include "core/play/document.h"

namespace nimbridge {

/// What is known of who wins each position of a game, and so which moves were mistakes.
class Review {
public:
    /// Nothing as the outcome means that the position was tried and could not be solved.
    void record(const PositionPtr& position, std::optional<Outcome> outcome);
    void merge(const Review& other);

    /// The positions of the game that have not been tried, in the order played.
    std::vector<PositionPtr> untried(const Document& document) const;
    /// The plies that are known to have thrown a win away, counted from 0.
    std::vector<std::size_t> mistakes(const Document& document) const;

    /// Solves the positions in turn. It stops between two once `slice` has passed, so that a long review can be
    /// done in pieces and interrupted without loss.
    static Review of(const std::vector<PositionPtr>& positions, Budget& budget,
                     Budget::Seconds slice = Budget::Seconds::max());

private:
    std::optional<Outcome> outcomeOf(const PositionPtr& position) const;

    std::map<std::weak_ptr<const Position>, std::optional<Outcome>, std::owner_less<>> m_outcomes;
};

} // namespace nimbridge
