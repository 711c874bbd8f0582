#include "core/impartial/column_rule.h"
#include "core/impartial/methods.h"
#include "core/model/phrases.h"

namespace nimbridge {
namespace {

/// Moore's rule and its misère form, applied to the values of parts that play like Nim heaps.
class ColumnAnalysis : public SumAnalysis {
public:
    ColumnAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    std::optional<Grundy> grundy() const override { return m_value; }

    Verdict verdict() const override
    {
        if (isOver)
            return verdictAtEnd();
        const bool isMisere = position().convention().isMisere;
        const Number large = std::ranges::count_if(m_values, [](Number value) { return value > 1; });
        const Message endgame(TheoryPhrase::MisereEndgame, modulus());
        if (isMisere && large == 0)
            return {headline(), {TheoryPhrase::OnesLeft, std::ranges::count(m_values, 1)}, {{endgame}}};
        if (isMisere && large < modulus())
            return {headline(), {TheoryPhrase::FewLarge, large}, {{endgame, TheoryPhrase::MisereAim}}};

        const bool wins = outcome == Outcome::Win;
        XorTable table = columnsOf(m_values);
        if (wins)
            table.bit = m_built->steps.front().bit;
        Step reason{{wins ? Message(TheoryPhrase::ColumnWinReason, modulus())
                          : Message(TheoryPhrase::ColumnLossReason, modulus() - 1)},
                    std::move(table)};
        if (isMisere)
            reason.sentences.emplace(reason.sentences.begin(), TheoryPhrase::MisereAsNormal, modulus() - 1);
        return {headline(),
                {wins ? TheoryPhrase::ColumnsNotZero : TheoryPhrase::ColumnsZero, modulus()},
                std::move(reason)};
    }

    Result<Move> perfectMove(Budget& budget) const override { return m_built ? m_best : smallestMove(budget); }

private:
    std::optional<Message> introduction() const override
    {
        return position().isMisere() ? std::optional<Message>(TheoryPhrase::NormalValuesFollow) : std::nullopt;
    }

    std::optional<Message> methodHint() const override
    {
        return Message(position().isMisere() ? HintPhrase::MisereColumns : HintPhrase::CountColumns, modulus());
    }

    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        const Sum& sum = position();
        for (const PartId id : sum.parts())
            m_values.push_back(toNumber(*valueOf(id)));
        if (isLost(m_values, sum.convention())) {
            m_value = sum.convention().isMisere ? std::nullopt : std::optional(Grundy{0});
            return {};
        }
        outcome = Outcome::Win;
        if (std::ranges::count(m_values, 0) == std::ssize(m_values))
            return {};

        m_built = buildWinningMove(m_values, sum.convention());
        for (const PartId id : sum.parts()) {
            if (m_built->heaps[id.index()] == m_values[id.index()])
                continue;
            const auto take = [&](StateView option) {
                m_best.changes.push_back({id, State(option.begin(), option.end())});
                return Flow::Stop;
            };
            RETURN_IF_FAILED(valuationOf(id).forEachOptionWith(sum.part(id).state, Grundy{m_built->heaps[id.index()]},
                                                               budget, take));
        }
        TRY_VALUE(value, searchValue(request.valueEffort, budget));
        m_value = value;
        moreMoves = request.mostMoves == 0;
        return moreMoves ? Status() : listJointMoves(request.mostMoves, budget);
    }

    void conclude(Explanation& explanation) const override
    {
        explanation.add(Passage::single({{{TheoryPhrase::ColumnRule, modulus()}}, columnsOf(m_values)}));
        if (position().convention().isMisere)
            explanation.add(Passage::single(
                {{{TheoryPhrase::MisereAsNormal, modulus() - 1}, {TheoryPhrase::MisereEndgame, modulus()}}}));
        if (!m_built || m_built->steps.empty())
            return;
        explanation.add({m_built->steps.size(), [this](std::size_t index) { return columnStep(index); }});
        explanation.add(Passage::single({{TheoryPhrase::MoveBuilt}, columnsOf(m_built->heaps)},
                                        [this](Marks& marks) { marks.moves = {m_best}; }));
    }

    // Tries every move if they are few enough, and otherwise gives the one that was built.
    Status listJointMoves(std::size_t mostMoves, Budget& budget)
    {
        constexpr std::size_t mostWork = 4'000'000;
        const Sum& sum = position();
        std::size_t work = 0;
        Status tried = sum.forEachMove(budget, [&](const Move& move) {
            State values = m_values;
            for (const auto& [id, to] : move.changes)
                values[id.index()] = toNumber(*valuationOf(id).value(to));
            if (isLost(values, sum.convention()))
                winningMoves.push_back({move});
            work += values.size() + 8;
            return work > mostWork ? Flow::Stop : Flow::Continue;
        });
        if (!tried && tried.error().failure != Failure::Limit)
            return tried;
        const bool isComplete = tried && work <= mostWork;
        if (!isComplete)
            winningMoves = {{m_best}};
        std::ranges::sort(winningMoves,
                          [&](const WinningMove& a, const WinningMove& b) { return sum.precedes(a.move, b.move); });
        moreMoves = !isComplete || winningMoves.size() > mostMoves;
        winningMoves.resize(std::min(winningMoves.size(), mostMoves));
        return {};
    }

    XorTable columnsOf(StateView values) const
    {
        XorTable table = tableOf(values);
        table.total = {};
        table.modulus = modulus();
        table.columnSums = columnSums(values, position().convention());
        return table;
    }

    Step columnStep(std::size_t index) const
    {
        State values = m_values;
        for (const ColumnStep& step : std::span(m_built->steps).first(index + 1)) {
            for (const auto& [part, value] : step.changes)
                values[part] = value;
        }
        const ColumnStep& step = m_built->steps[index];
        XorTable table = columnsOf(values);
        table.bit = step.bit;
        const Message words = step.zerosSet > 0
                                  ? Message(TheoryPhrase::SetZeros, worthOf(step.bit), step.sum, step.zerosSet)
                                  : Message(TheoryPhrase::ClearOnes, worthOf(step.bit), step.sum);
        return {{words}, std::move(table)};
    }

    Number modulus() const { return position().convention().atOnce + 1; }

    State m_values;
    std::optional<BuiltMove> m_built;
    Move m_best;
    std::optional<Grundy> m_value;
};

} // namespace

MethodPtr columnAnalysis(SumPtr sum, Valuations valuations)
{
    return std::make_shared<ColumnAnalysis>(std::move(sum), std::move(valuations));
}

} // namespace nimbridge
