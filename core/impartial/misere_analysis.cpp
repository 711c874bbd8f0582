#include "core/base/limits.h"
#include "core/impartial/methods.h"
#include "core/model/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

class MisereAnalysis : public SumAnalysis {
public:
    MisereAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    Verdict verdict() const override
    {
        if (isOver)
            return verdictAtEnd();
        if (m_values.size() == 1)
            return {headline(), {TheoryPhrase::NormalValueIs, m_total}, {{TheoryPhrase::LoneMisereRule}}};
        return {headline(),
                {m_large > 0 ? TheoryPhrase::LargeValuesXor : TheoryPhrase::SmallValuesXor, m_total},
                {{TheoryPhrase::MisereRule}, tableOf(m_values)}};
    }

    Result<Move> perfectMove(Budget& budget) const override { return m_best ? *m_best : smallestMove(budget); }

private:
    std::optional<Message> introduction() const override { return TheoryPhrase::NormalValuesFollow; }
    std::optional<Message> methodHint() const override { return TheoryPhrase::MisereRule; }

    /// The one value that the part can win by going to. It may be more than its own.
    Grundy targetOf(PartId id) const
    {
        const Number value = m_values[id.index()];
        return Grundy{m_total ^ value ^ (m_large == (value > 1 ? 1 : 0) ? 1 : 0)};
    }

    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        for (const PartId id : position().parts()) {
            m_values.push_back(toNumber(*valueOf(id)));
            m_total ^= m_values.back();
            m_large += m_values.back() > 1 ? 1 : 0;
        }
        outcome = m_total == (m_large > 0 ? 0 : 1) ? Outcome::Loss : Outcome::Win;
        for (const PartId id : position().parts()) {
            if (outcome == Outcome::Loss || moreMoves)
                break;
            RETURN_IF_FAILED(valuationOf(id).forEachOptionWith(
                position().part(id).state, targetOf(id), budget, [&](StateView option) {
                    const Move move(id, State(option.begin(), option.end()));
                    m_best = m_best.value_or(move);
                    moreMoves = winningMoves.size() == std::min(request.mostMoves, limits::parts);
                    if (!moreMoves)
                        winningMoves.push_back({move});
                    return moreMoves ? Flow::Stop : Flow::Continue;
                }));
        }
        return {};
    }

    void conclude(Explanation& explanation) const override
    {
        explanation.add(Passage::single({{TheoryPhrase::ZeroCanRise}}));
        const auto stepOn = [](Message words, StateView values, const XorTable& table) {
            return values.size() > 1 ? Step{{std::move(words)}, table} : Step{{std::move(words)}};
        };
        explanation.add(
            Passage::single(stepOn(m_values.size() > 1 ? TheoryPhrase::MisereRule : TheoryPhrase::LoneMisereRule,
                                   m_values, tableOf(m_values))));
        if (!m_best)
            return;
        const PartId id = m_best->changes.front().part;
        State after = m_values;
        after[id.index()] = toNumber(targetOf(id));
        explanation.add(
            Passage::single(stepOn({TheoryPhrase::MisereTarget, id, *valueOf(id), targetOf(id)}, after, tableOf(after)),
                            [this](Marks& marks) { marks.moves = {*m_best}; }));
    }

    // One heap has an outcome to chart, where several have only values to combine.
    ChartData recast(ChartData chart) const override
    {
        if (m_values.size() > 1 || !position().terms().front().rule->subtracts())
            return chart;
        for (ChartData::Bar& bar : chart.bars)
            bar.value = Grundy{bar.value == Grundy{1} ? 0 : 1};
        return {.family = "misere " + chart.family,
                .bars = std::move(chart.bars),
                .outcomes = {keyOf(Outcome::Loss), keyOf(Outcome::Win)}};
    }

    State m_values;
    Number m_total = 0;
    /// How many values exceed 1.
    Number m_large = 0;
    std::optional<Move> m_best;
};

} // namespace

MethodPtr misereAnalysis(SumPtr sum, Valuations valuations)
{
    return std::make_shared<MisereAnalysis>(std::move(sum), std::move(valuations));
}

} // namespace nimbridge
