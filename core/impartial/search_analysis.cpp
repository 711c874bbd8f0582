#include "core/impartial/methods.h"
#include "core/model/search.h"

#include <algorithm>

namespace nimbridge {
namespace {

class SearchAnalysis : public SumAnalysis {
public:
    SearchAnalysis(SumPtr sum, Valuations valuations, Message obstacle, SearchLimits most)
        : SumAnalysis(std::move(sum), std::move(valuations)), m_search(std::move(obstacle)), m_most(most)
    {}

    std::optional<Grundy> grundy() const override { return m_search.value(); }
    Verdict verdict() const override { return isOver ? verdictAtEnd() : m_search.verdict(headline()); }
    Result<Move> perfectMove(Budget& /*budget*/) const override { return m_search.best(); }

private:
    bool usesValues() const override { return false; }
    std::optional<Message> methodHint() const override { return std::nullopt; }
    void conclude(Explanation& explanation) const override { m_search.conclude(explanation); }

    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        const Sum& sum = position();
        TRY_VALUE(space, StateSpace::explore(sum, Reordering::Reduced, m_most, budget));
        TRY_VALUE(moves, sum.firstMoves(SIZE_MAX, budget));
        std::ranges::sort(moves, [&](const Move& a, const Move& b) { return sum.precedes(a, b); });
        const auto locate = [&](const Position& from, const Move& move) {
            return *space.find(from.sum()->after(move).terms());
        };
        return m_search.run({space.size(), std::move(space.edges()), std::move(moves), locate}, request.mostMoves,
                            *this, budget);
    }

    Search m_search;
    SearchLimits m_most;
};

} // namespace

MethodPtr searchAnalysis(SumPtr sum, Valuations valuations, Message obstacle, SearchLimits most)
{
    return std::make_shared<SearchAnalysis>(std::move(sum), std::move(valuations), std::move(obstacle), most);
}

} // namespace nimbridge
