#include "core/teach/hints.h"

#include "core/games/dag/graph_valuation.h"
#include "core/games/shannon/explanations.h"
#include "core/impartial/column_analysis.h"
#include "core/teach/phrases.h"

namespace nimbridge {
namespace {

using enum HintPhrase;
using Hints = std::vector<MarkedStep>;

bool asksForMove(Ask ask)
{
    return ask == Ask::Move || ask == Ask::Beat;
}

bool asksForLabels(Ask ask)
{
    return ask == Ask::Labels || ask == Ask::Values;
}

MarkedStep saying(Message sentence, Marks marks = {})
{
    return {{{std::move(sentence)}}, std::move(marks)};
}

/// A winning edge among two that lose, if two do.
void addShortlist(const ShannonAnalysis& analysis, Hints& hints)
{
    const auto& winning = analysis.solution().of(analysis.position().turn()).winningEdges;
    std::vector<EdgeId> losing;
    std::ranges::set_difference(analysis.position().freeEdges(), winning, std::back_inserter(losing));
    if (winning.empty() || losing.size() < 2)
        return;
    std::vector shortlist{winning[winning.size() / 2], losing[losing.size() / 3], losing[2 * losing.size() / 3]};
    std::ranges::sort(shortlist);
    Marks marks = hints.back().marks;
    markAll(shortlist, Trait::Focus, marks);
    hints.push_back(saying({OneOfTheseEdges, brief(shortlist)}, std::move(marks)));
}

Hints shannonHints(Ask ask, const ShannonAnalysis& analysis)
{
    const bool isShort = analysis.position().turn() == Side::Short;
    const bool isAboutMoves = asksForMove(ask) || ask == Ask::Count;
    Hints hints{saying(!isAboutMoves ? CountTrees : isShort ? CompleteTrees : SpoilTrees)};
    const Certificate& sets = asksForMove(ask) ? analysis.strategy().sets : analysis.solution().packing;
    Marks marks;
    markSets(sets, marks);
    if (!sets.a.empty() || !sets.b.empty())
        hints.push_back(saying(!asksForMove(ask) ? ForestsShown : isShort ? TreesShown : SetsShown, std::move(marks)));
    if (asksForMove(ask))
        addShortlist(analysis, hints);
    return hints;
}

/// Labels the given share of the vertices nearest the end of play, but never those from a token on.
Marks labelsNearEnd(const SumAnalysis& analysis, Ask ask, std::size_t thirds, std::size_t& labelled)
{
    const bool wantsValues = ask == Ask::Value || ask == Ask::Values;
    Marks marks;
    for (const TermId term : analysis.valuations().ids()) {
        const auto* graph = dynamic_cast<const GraphValuation*>(analysis.valuations()[term].get());
        if (!graph)
            continue;
        const auto& order = wantsValues ? graph->values().order : graph->outcomes().order;
        const State& tokens = analysis.position().terms()[term].numbers;
        const auto end = asksForLabels(ask) ? order.end() : std::ranges::find(order, VertexId(tokens.front()));
        for (const VertexId vertex : std::span(order).first((thirds * (end - order.begin()) + 1) / 3)) {
            if (wantsValues)
                marks.set(Subject::of(vertex, term), *graph->values().value[vertex]);
            else
                marks.set(Subject::of(vertex, term), graph->outcomes().outcome[vertex]);
            ++labelled;
        }
    }
    return marks;
}

Hints graphHints(Ask ask, const SumAnalysis& analysis)
{
    Hints hints{saying(ask == Ask::Value || ask == Ask::Values ? MexBackward : LabelBackward)};
    std::size_t before = 0;
    for (const std::size_t thirds : {1, 2}) {
        std::size_t labelled = 0;
        Marks marks = labelsNearEnd(analysis, ask, thirds, labelled);
        if (labelled > std::exchange(before, labelled))
            hints.push_back(saying(hints.size() == 1 ? FirstLabels : MoreLabels, std::move(marks)));
    }
    return hints;
}

/// How each rule's values come about, in the words that its explanation opens with.
void addRules(const SumAnalysis& analysis, Hints& hints)
{
    constexpr std::size_t mostRules = 3;
    Step step;
    for (const TermId term : IdRange<TermId>(std::min(mostRules, analysis.valuations().size()))) {
        const Valuation& valuation = *analysis.valuations()[term];
        std::optional<Message> rule = valuation.preamble();
        const auto passages = rule ? std::vector<Passage>() : valuation.derivation(analysis.position().placed(term));
        if (!passages.empty() && passages.front().length > 0) {
            if (const Step opening = passages.front().words(0); !opening.sentences.empty())
                rule = opening.sentences.front();
        }
        if (rule && std::ranges::count(step.sentences, *rule) == 0)
            step.sentences.push_back(std::move(*rule));
    }
    if (!step.sentences.empty())
        hints.push_back({std::move(step)});
}

void addValues(const SumAnalysis& analysis, Hints& hints)
{
    constexpr std::size_t mostListed = 13;
    const Sum& sum = analysis.position();
    std::vector<Grundy> values;
    for (const PartId id : IdRange<PartId>(std::min(mostListed, sum.partCount()))) {
        const Valuation& valuation = *analysis.valuations()[sum.part(id).term];
        if (!valuation.value(sum.part(id).state))
            return;
        for (const Addend& addend : valuation.addends(id, sum.part(id).state))
            values.push_back(addend.value);
    }
    if (values.size() > 1) {
        hints.push_back(saying({ValuesAre, brief(values)}));
        return;
    }
    if (values.empty() || sum.part({}).rule.grouping() != Grouping::EachNumber ||
        sum.part({}).rule.nameFor(sum.part({}).state.front()))
        return;
    values.clear();
    const Valuation& valuation = *analysis.valuations()[sum.part({}).term];
    for (Number heap = 0; heap < sum.part({}).state.front() && values.size() + 1 < mostListed; ++heap)
        values.push_back(valuation.value(std::array{heap}).value());
    if (!values.empty())
        hints.push_back(saying({FirstValuesAre, brief(values)}));
}

/// Points at the first number that a winning move changes in each of its parts.
void addWhereToMove(const SumAnalysis& analysis, Hints& hints)
{
    const Sum& sum = analysis.position();
    if (analysis.winningMoves.empty() || sum.partCount() < 2)
        return;
    const auto& changes = analysis.winningMoves.front().move.changes;
    Marks marks;
    for (const Change& change : changes) {
        if (const Sum::Part part = sum.part(change.part); part.state.size() == 1)
            marks.set(Subject::item(part.term, part.offset), Trait::Focus);
    }
    const std::string parts = brief(changes, ", ", [](const Change& change) { return toText(change.part); });
    hints.push_back(saying({changes.size() == 1 ? MoveInPart : MoveInParts, parts}, std::move(marks)));
}

Hints sumHints(Ask ask, const SumAnalysis& analysis)
{
    const Sum& sum = analysis.position();
    const Convention& convention = sum.convention();
    const bool isLoneToken = sum.partCount() == 1 && sum.terms().size() == 1 && !convention.isMisere &&
                             dynamic_cast<const GraphValuation*>(analysis.valuations().front().get());
    if (asksForLabels(ask) || isLoneToken)
        return graphHints(ask, analysis);

    Hints hints;
    const bool hasColumnRule = ask != Ask::Value && dynamic_cast<const ColumnAnalysis*>(&analysis);
    const bool hasXor = convention.isOrdinary() && hasValue(sum);
    if (hasColumnRule)
        hints.push_back(saying({convention.isMisere ? MisereColumns : CountColumns, convention.atOnce + 1}));
    else if (hasXor)
        hints.push_back(saying(sum.partCount() > 1 ? XorTheParts : FindTheValue));
    else
        hints.push_back(saying(ask == Ask::Value ? SearchForValue : SearchBackward));
    if (hasXor || hasColumnRule) {
        addRules(analysis, hints);
        addValues(analysis, hints);
    }
    if (hasXor && analysis.grundy() && (asksForMove(ask) || ask == Ask::Count))
        hints.push_back(saying({TotalIs, *analysis.grundy()}));
    if (asksForMove(ask))
        addWhereToMove(analysis, hints);
    return hints;
}

} // namespace

Hints hintsFor(Ask ask, const Analysis& analysis)
{
    if (asksForMove(ask) && analysis.outcome != Outcome::Win)
        return {saying(WinIsGone)};
    if (const auto* shannon = dynamic_cast<const ShannonAnalysis*>(&analysis))
        return shannonHints(ask, *shannon);
    return sumHints(ask, static_cast<const SumAnalysis&>(analysis));
}

} // namespace nimbridge
