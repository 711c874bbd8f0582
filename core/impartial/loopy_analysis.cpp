#include "core/base/limits.h"
#include "core/impartial/methods.h"
#include "core/model/phrases.h"

#include <algorithm>
#include <map>

namespace nimbridge {
namespace {

/// A part that can cycle, and each of its options. A value that is missing is infinite.
struct LoopyPart {
    struct Option {
        State state;
        std::optional<Grundy> value;
        Number rank = 0;
    };

    Option own;
    std::vector<Option> options;
    MexRow finite;
};

Result<LoopyPart> labelPart(const Sum& sum, PartId id, Budget& budget)
{
    const Sum::Part part = sum.part(id);
    const Sum alone({{sum.terms()[part.term].rule, State(part.state.begin(), part.state.end())}});
    TRY_VALUE(space, StateSpace::explore(alone, Reordering::Distinct, fullSearch, budget));
    const Adjacency successors(space.size(), space.edges(), Follow::Forward);
    TRY_VALUE(labels, labelLoopyValues(successors, Adjacency(space.size(), space.edges(), Follow::Backward), budget));
    const auto optionAt = [&](VertexId vertex) {
        return LoopyPart::Option{space.termsAt(vertex).front().numbers, labels.value[vertex], labels.rank[vertex]};
    };
    LoopyPart labelled{optionAt({})};
    std::vector<Grundy> values;
    for (const Link link : successors[VertexId()]) {
        if (const auto value = labelled.options.emplace_back(optionAt(link.vertex)).value)
            values.push_back(*value);
    }
    labelled.finite = MexRow::of(std::move(values));
    return labelled;
}

class LoopyAnalysis : public SumAnalysis {
public:
    LoopyAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    Verdict verdict() const override
    {
        return {headline(),
                outcome == Outcome::Draw ? Message(TheoryPhrase::EndlessPlay)
                                         : Message(TheoryPhrase::FiniteXor, m_total),
                {{TheoryPhrase::LoopyTheorem, rule()}}};
    }

    Result<Move> perfectMove(Budget& budget) const override { return m_best ? *m_best : smallestMove(budget); }

private:
    std::optional<Message> methodHint() const override { return TheoryPhrase::LoopyTheorem; }
    Message rule() const
    {
        return m_infinite.empty()       ? TheoryPhrase::LoopyAllFinite
               : m_infinite.size() == 1 ? TheoryPhrase::LoopyOneInfinite
                                        : TheoryPhrase::LoopyTwoInfinite;
    }

    /// Visits the moves in a finite part that make the xor `wanted`, each with how far it sets the winner back.
    Status forEachMoveTo(PartId id, Grundy wanted, Budget& budget,
                         const std::function<Flow(const Move&, Number)>& visit) const
    {
        if (const auto value = valueOf(id)) {
            // Such a part can be moved in only so often, so any move there is progress.
            return valuationOf(id).forEachOptionWith(
                position().part(id).state, *value ^ m_total ^ wanted, budget,
                [&](StateView option) { return visit({id, State(option.begin(), option.end())}, -limits::stones); });
        }
        const LoopyPart& part = m_loopy.at(id);
        for (const LoopyPart::Option& option : part.options) {
            if (option.value == (part.own.value.value_or(Grundy{}) ^ m_total ^ wanted) &&
                visit({id, option.state}, option.rank - part.own.rank) == Flow::Stop)
                break;
        }
        return {};
    }

    Status listWins(std::size_t most, Budget& budget)
    {
        std::vector<std::pair<Number, Move>> wins;
        for (const PartId id : position().parts()) {
            const std::size_t enough = m_loopy.contains(id) ? SIZE_MAX : most + 1;
            if (wins.size() < enough && (m_infinite.empty() || id == m_infinite.front())) {
                RETURN_IF_FAILED(forEachMoveTo(id, {}, budget, [&](const Move& move, Number delay) {
                    wins.emplace_back(delay, move);
                    return wins.size() < enough ? Flow::Continue : Flow::Stop;
                }));
            }
        }
        std::ranges::stable_sort(wins, {}, [](const auto& win) { return win.first; });
        m_best = wins.front().second;
        moreMoves = wins.size() > most;
        for (const auto& [delay, move] : std::span(wins).first(std::min(wins.size(), most)))
            winningMoves.push_back({move});
        return {};
    }

    /// The infinite part has an infinite option with no move to its mex. So either that or making the xor the mex
    /// draws.
    Status findDraw(Budget& budget)
    {
        const PartId id = m_infinite.front();
        const LoopyPart& part = m_loopy.at(id);

        for (const LoopyPart::Option& option : part.options) {
            if (option.value)
                continue;
            TRY_VALUE(next, labelPart(position().after({id, option.state}), id, budget));
            if (m_infinite.size() > 1 || !std::ranges::binary_search(next.finite.present, m_total)) {
                m_best = Move(id, option.state);
                return {};
            }
        }
        for (const PartId other : position().parts()) {
            if (other == id || m_best)
                continue;
            RETURN_IF_FAILED(forEachMoveTo(other, part.finite.mex, budget, [&](const Move& move, Number) {
                m_best = move;
                return Flow::Stop;
            }));
        }
        return {};
    }

    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        for (const PartId id : position().parts()) {
            auto value = valueOf(id);
            if (!value) {
                TRY_VALUE(part, labelPart(position(), id, budget));
                value = (m_loopy[id] = std::move(part)).own.value;
            }
            m_total = m_total ^ value.value_or(Grundy{});
            if (!value)
                m_infinite.push_back(id);
        }
        if (m_infinite.empty())
            outcome = m_total == Grundy{0} ? Outcome::Loss : Outcome::Win;
        else
            outcome = m_infinite.size() == 1 &&
                              std::ranges::binary_search(m_loopy.at(m_infinite.front()).finite.present, m_total)
                          ? Outcome::Win
                          : Outcome::Draw;
        return outcome == Outcome::Loss  ? Status()
               : outcome == Outcome::Win ? listWins(std::min(request.mostMoves, limits::parts), budget)
                                         : findDraw(budget);
    }

    void conclude(Explanation& explanation) const override
    {
        explanation.add(Passage::single({{TheoryPhrase::LoopyTheorem}}));
        for (const auto& [id, part] : m_loopy)
            explanation.add(Passage::single(
                {{part.own.value ? Message(TheoryPhrase::LoopyFinite, id, *part.own.value)
                                 : Message(TheoryPhrase::LoopyInfinite, id, brief(part.finite.present))}}));
        explanation.add(Passage::single({{{TheoryPhrase::FiniteXorStep, m_total}, rule()}}));
    }

    std::map<PartId, LoopyPart> m_loopy;
    std::vector<PartId> m_infinite;
    /// Of the finite parts.
    Grundy m_total{};
    std::optional<Move> m_best;
};

} // namespace

MethodPtr loopyAnalysis(SumPtr sum, Valuations valuations)
{
    return std::make_shared<LoopyAnalysis>(std::move(sum), std::move(valuations));
}

} // namespace nimbridge
