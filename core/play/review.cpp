#include "core/play/review.h"

#include "core/model/analysis.h"

namespace nimbridge {

void Review::record(const PositionPtr& position, std::optional<Outcome> outcome)
{
    std::erase_if(m_outcomes, [](const auto& entry) { return entry.first.expired(); });
    if (auto& known = m_outcomes[position]; !known)
        known = outcome;
}

void Review::merge(const Review& other)
{
    m_outcomes.insert(other.m_outcomes.begin(), other.m_outcomes.end());
}

std::optional<Outcome> Review::outcomeOf(const PositionPtr& position) const
{
    const auto found = m_outcomes.find(position);
    return found == m_outcomes.end() ? std::nullopt : found->second;
}

std::vector<PositionPtr> Review::untried(const Document& document) const
{
    std::vector<PositionPtr> positions;
    for (std::size_t moves = 0; moves <= document.plies.size(); ++moves) {
        if (!m_outcomes.contains(document.positionAfter(moves)))
            positions.push_back(document.positionAfter(moves));
    }
    return positions;
}

std::vector<std::size_t> Review::mistakes(const Document& document) const
{
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < document.plies.size(); ++ply) {
        if (outcomeOf(document.positionAfter(ply)) == Outcome::Win &&
            outcomeOf(document.positionAfter(ply + 1)).value_or(Outcome::Loss) != Outcome::Loss)
            plies.push_back(ply);
    }
    return plies;
}

Review Review::of(const std::vector<PositionPtr>& positions, Budget& budget, Budget::Seconds slice)
{
    const auto start = std::chrono::steady_clock::now();
    Review review;
    AnalysisRequest request{.mostMoves = 0, .valueEffort = ValueEffort::None};
    for (const PositionPtr& position : positions) {
        request.previous = position->analyse(request, budget).value_or(nullptr);
        review.m_outcomes[position] = request.previous ? std::optional(request.previous->outcome) : std::nullopt;
        if (std::chrono::steady_clock::now() - start > slice)
            break;
    }
    return review;
}

} // namespace nimbridge
