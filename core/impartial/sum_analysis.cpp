#include "core/impartial/sum_analysis.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/json_writer.h"
#include "core/impartial/state_space.h"
#include "core/model/phrases.h"
#include "core/model/search.h"

namespace nimbridge {

SumAnalysis::SumAnalysis(SumPtr sum, Valuations valuations) : m_sum(std::move(sum)), m_valuations(std::move(valuations))
{
    for (const ValuationPtr& valuation : m_valuations)
        m_narrators.add(valuation->rule().narrate(*valuation));
}

Result<std::optional<Grundy>> SumAnalysis::searchValue(ValueEffort effort, Budget& budget) const
{

    constexpr std::size_t mostQuickParts = 40;
    if (effort == ValueEffort::None || m_sum->convention().isMisere ||
        (effort == ValueEffort::IfQuick && m_sum->partCount() > mostQuickParts))
        return std::nullopt;
    const auto space = StateSpace::explore(*m_sum, Reordering::Merged,
                                           effort == ValueEffort::Always ? fullSearch : quickSearch, budget);
    if (!space)
        return effort == ValueEffort::Always ? Result<std::optional<Grundy>>(Failed(space.error())) : std::nullopt;
    TRY_VALUE(labels, labelValues(Adjacency(space->size(), space->edges(), Follow::Forward),
                                  Adjacency(space->size(), space->edges(), Follow::Backward), budget));
    return labels.value.front();
}

Result<Move> SumAnalysis::smallestMove(Budget& budget) const
{
    // The part with the most left to play is the one to nibble at.
    PartId longest;
    const auto lengthOf = [this](PartId id) { return valuationOf(id).length(m_sum->part(id).state); };
    for (const PartId id : m_sum->parts())
        longest = lengthOf(id) > lengthOf(longest) ? id : longest;
    Move move;
    RETURN_IF_FAILED(m_sum->part(longest).rule.forEachOption(m_sum->part(longest).state, budget, [&](StateView option) {
        move = {longest, State(option.begin(), option.end())};
        return Flow::Stop;
    }));
    if (!move.changes.empty())
        return move;
    return m_sum->firstMoves(1, budget).map([](const std::vector<Move>& any) { return any.front(); });
}

Status SumAnalysis::run(const AnalysisRequest& request, Budget& budget)
{
    m_isElementary = request.isElementary;
    const Sum* before =
        request.previous && request.previous->outcome == Outcome::Loss ? request.previous->position().sum() : nullptr;
    if (before && before->partCount() == m_sum->partCount() && m_sum->convention().isOrdinary()) {
        for (const PartId id : m_sum->parts()) {
            const Sum::Part part = m_sum->part(id);
            if (auto option = part.rule.mirror(before->part(id).state, part.state))
                mirror = Move(id, std::move(*option));
        }
    }
    RETURN_IF_FAILED(solve(request, budget));

    moreMoves = moreMoves || unlisted;
    if (outcome == (m_sum->isMisere() ? Outcome::Win : Outcome::Loss)) {
        TRY_VALUE(goesOn, m_sum->hasMove(budget));
        isOver = !goesOn;
    }
    hasCycle = std::ranges::any_of(m_valuations, &Valuation::hasCycle);
    explain();
    return {};
}

std::size_t SumAnalysis::weight() const
{
    std::size_t bytes = 0;
    for (const ValuationPtr& valuation : m_valuations)
        bytes += valuation->tableSize() * (valuation->heaps() ? sizeof(Number) : bytesOfSearch(1, 1, 0));
    return bytes;
}

std::optional<Grundy> SumAnalysis::valueOf(PartId id) const
{
    const Sum::Part part = m_sum->part(id);
    return m_valuations[part.term]->value(part.state);
}

bool SumAnalysis::hasValue() const
{
    for (const PartId id : m_sum->parts()) {
        if (!valueOf(id) && !valuationOf(id).isLoss(m_sum->part(id).state).has_value())
            return false;
    }
    return !m_sum->isMisere();
}

Status SumAnalysis::keepUnlisted(const Status& listing)
{
    if (listing || listing.error().failure != Failure::Limit)
        return listing;
    unlisted = listing.error().message;
    return {};
}

XorTable SumAnalysis::tableOf(StateView values) const
{
    constexpr std::size_t mostRows = 8;
    XorTable table{.hasMoreRows = values.size() > mostRows};
    for (const PartId id : IdRange<PartId>(std::min(values.size(), mostRows))) {
        const Sum::Part part = m_sum->part(id);
        const std::vector<Addend> addends = narrator(part.term).addends(id, part.state);
        const Grundy value{values[id.index()]};
        table.rows.push_back({addends.size() == 1 ? addends.front().label : Message(TheoryPhrase::PartLabel, id), value,
                              value != valueOf(id)});
    }
    for (const Number value : values)
        table.total = table.total ^ Grundy { value };
    return table;
}

void SumAnalysis::explain()
{
    constexpr std::size_t mostCharts = 8;
    for (const TermId id : m_valuations.ids()) {
        if (charts.size() == mostCharts || m_isElementary)
            break;
        if (auto chart = narrator(id).chart(m_sum->terms()[id].numbers)) {
            chart->isOfOtherPlay = m_sum->isMisere();
            chart->isAside = !usesValues();
            charts.push_back(recast(std::move(*chart)));
        }
    }

    if (m_sum->terms().size() == 1 && m_sum->partCount() <= 1 && !m_sum->convention().isMisere)
        explanations = m_narrators.front()->loneExplanations(m_sum->placed(TermId()));
    if (!explanations.empty())
        return;

    Explanation main(TheoryPhrase::WhyTitle, "explain");
    const Convention& convention = m_sum->convention();
    Step opening;
    if (convention.atOnce > 1)
        opening.sentences.push_back(m_sum->partCount() > 1 ? Message(TheoryPhrase::UptoIntroduction, convention.atOnce)
                                                           : TheoryPhrase::OnlyOnePart);
    if (convention.isMisere)
        opening.sentences.emplace_back(TheoryPhrase::MisereIntroduction);
    if (const auto method = introduction())
        opening.sentences.push_back(*method);
    if (!opening.sentences.empty())
        main.add(Passage::single(opening));
    for (const TermId id : m_valuations.ids()) {
        if (!usesValues())
            main.add(Passage::single({{m_sum->terms()[id].rule->statement()}}));
        // Labels that are true of each part alone stay on the board, even where the argument does without them.
        for (Passage& passage : usesValues() || (!convention.isMisere && !m_isElementary)
                                    ? narrator(id).derivation(m_sum->placed(id))
                                    : std::vector<Passage>()) {
            passage.length = usesValues() ? passage.length : 0;
            main.add(std::move(passage));
        }
    }
    conclude(main);
    explanations.push_back(std::move(main));
}

Verdict SumAnalysis::verdictAt(std::size_t explanation) const
{
    const auto& ending = explanations[explanation].ending;
    return ending && !isOver ? Verdict{headline(), ending->summary, {{ending->reason}}} : verdict();
}

Marks SumAnalysis::verdictMarks(std::size_t explanation) const
{
    Marks marks = Analysis::verdictMarks(explanation);
    // Moves in several parts could not be told apart if they were drawn together.
    if (m_sum->convention().atOnce > 1 && marks.moves.size() > 1)
        marks.moves.resize(1);
    return marks;
}

std::vector<Layer> SumAnalysis::layers() const
{
    std::vector layers{Layer::WinningMoves};
    if (usesValues() || (!m_sum->isMisere() && !m_isElementary))
        layers.push_back(Layer::Values);
    if (std::ranges::count(explanations, Trait::Outcome, &Explanation::labels) > 0)
        layers.push_back(Layer::MovesLeft);
    if (!charts.empty())
        layers.push_back(Layer::Chart);
    return layers;
}

std::optional<ChartData::Focus> SumAnalysis::storyOfBar(const std::string& family, Number heap) const
{
    const auto chart = std::ranges::find(charts, family, &ChartData::family);
    for (const TermId id : m_valuations.ids()) {
        if (chart != charts.end() && chart->outcomes.empty() && m_sum->terms()[id].rule->print({}) + "n" == family)
            return narrator(id).storyOf({}, std::array{heap}).focusOn(heap);
    }
    return std::nullopt;
}

std::optional<MarkedStep> SumAnalysis::derive(Subject subject, std::size_t explanation) const
{
    if (!m_valuations.has(subject.term) || m_sum->convention().isMisere)
        return std::nullopt;
    Marks marks;
    explanations[explanation].settle(marks);
    auto step = narrator(subject.term).derive(subject, marks);
    if (!step)
        return std::nullopt;
    return MarkedStep{std::move(*step), std::move(marks)};
}

Verdict SumAnalysis::verdictAtEnd() const
{
    if (m_sum->partCount() == 0 && !m_sum->graphs().empty())
        return {TheoryPhrase::WhoWins, TheoryPhrase::NoToken, {{TheoryPhrase::NoTokenReason}}};
    return Analysis::verdictAtEnd();
}

Result<std::vector<Move>> SumAnalysis::plausibleMoves(Budget& budget) const
{
    // Trying a move is linear in the position, so a large one gets fewer.
    const std::size_t most = std::clamp<std::size_t>(1'000'000 / (1 + m_sum->numberCount()), 1, 500);
    TRY_VALUE(moves, m_sum->firstMoves(most + 1, budget));
    return moves.size() <= most ? moves : m_sum->smallestMoves(most, budget);
}

MarkedStep SumAnalysis::checkLabels(const Guesses& guesses) const
{
    for (const NarratorPtr& each : m_narrators) {
        if (auto checked = each->checkLabels(*this, guesses))
            return std::move(*checked);
    }
    return {};
}

Facts SumAnalysis::facts() const
{
    Facts facts = Analysis::facts();
    facts["grundy"] = [this](JsonWriter& json) { json.value(grundy()); };
    facts["grundy_exists"] = [this](JsonWriter& json) { json.boolean(grundy() || hasValue()); };
    for (const NarratorPtr& each : m_narrators)
        facts.merge(each->facts(*this));
    return facts;
}

} // namespace nimbridge
