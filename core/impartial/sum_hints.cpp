#include "core/impartial/sum_analysis.h"
#include "core/model/phrases.h"

namespace nimbridge {
namespace {

/// How each rule's values come about, in the words that its explanation opens with.
void addRules(const SumAnalysis& analysis, Hints& hints)
{
    constexpr std::size_t mostRules = 3;
    Step step;
    for (const TermId term : IdRange<TermId>(std::min(mostRules, analysis.valuations().size()))) {
        const Narrator& narrator = analysis.narrator(term);
        std::optional<Message> rule = narrator.preamble(analysis.position().placed(term));
        const auto passages = rule ? std::vector<Passage>() : narrator.derivation(analysis.position().placed(term));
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
        if (!analysis.valuationOf(id).value(sum.part(id).state))
            return;
        for (const Addend& addend : analysis.narrator(sum.part(id).term).addends(id, sum.part(id).state))
            values.push_back(addend.value);
    }
    if (values.size() > 1) {
        hints.push_back(MarkedStep::saying({HintPhrase::ValuesAre, brief(values)}));
        return;
    }
    const HeapValuation* heaps = values.empty() ? nullptr : analysis.valuationOf({}).heaps();
    if (!heaps)
        return;
    values.clear();
    for (Number heap = 0; heap < sum.part({}).state.front() && values.size() + 1 < mostListed; ++heap)
        values.push_back(heaps->valueOf(heap));
    if (!values.empty())
        hints.push_back(MarkedStep::saying({HintPhrase::FirstValuesAre, brief(values)}));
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
        if (const Sum::Part part = sum.part(change.part);
            part.rule.grouping() == Grouping::Parts || part.state.size() == 1)
            marks.set(Subject::item(part.term, part.offset), Trait::Focus);
    }
    const std::string parts = brief(changes, ", ", [](const Change& change) { return toText(change.part); });
    hints.push_back(MarkedStep::saying({changes.size() == 1 ? HintPhrase::MoveInPart : HintPhrase::MoveInParts, parts},
                                       std::move(marks)));
}

} // namespace

Hints SumAnalysis::hints(Ask ask) const
{
    for (const NarratorPtr& each : m_narrators) {
        if (Hints own = each->hints(*this, ask); !own.empty())
            return own;
    }
    const Sum& sum = position();
    const Convention& convention = sum.convention();
    Hints hints;
    const bool hasXor = convention.isOrdinary() && hasValue();
    // Where the xor does not hold, no method gives the value of the whole.
    const auto method = ask == Ask::Value && !hasXor ? std::nullopt : methodHint();
    hints.push_back(MarkedStep::saying(
        method.value_or(ask == Ask::Value ? HintPhrase::SearchForValue : HintPhrase::SearchBackward)));
    if (method && usesValues()) {
        addRules(*this, hints);
        addValues(*this, hints);
    }
    if (hasXor && !m_isElementary && grundy() && (asksForMove(ask) || ask == Ask::Count))
        hints.push_back(MarkedStep::saying({HintPhrase::TotalIs, *grundy()}));
    if (asksForMove(ask))
        addWhereToMove(*this, hints);
    return hints;
}

} // namespace nimbridge
