#include "core/games/fibonacci/fibonacci.h"
#include "core/impartial/sum_analysis.h"

namespace nimbridge {
namespace {

/// On the heap, a Stage is how many groups have been formed, and Counts picks out the smallest.
class FibonacciNarrator : public Narrator {
public:
    using Narrator::Narrator;

    std::optional<Message> preamble(const PlacedTerm& term) const override
    {
        return term.setting == PlacedTerm::Setting::Alone ? std::optional<Message>(FibonacciPhrase::Theorem)
                                                          : std::nullopt;
    }

    std::vector<Explanation> loneExplanations(const PlacedTerm& term) const override
    {
        if (term.numbers[0] == 0 || term.numbers[1] == 0)
            return {};
        const State terms = zeckendorfTerms(term.numbers[0]);
        const auto grouped = [heap = Subject::item(term.id, 0)](Marks& marks) { markAll(heap, marks); };
        Explanation explanation(TheoryPhrase::WhyTitle, "explain");
        explanation.add(Passage::single({{FibonacciPhrase::Rules}}));
        explanation.add(groups(term, terms));
        explanation.add(Passage::single({{sumOf(term.numbers[0])}}, grouped, grouped));
        explanation.add(Passage::single({{FibonacciPhrase::Theorem}}));
        explanation.add(Passage::single(lastStep(term, terms)));
        explanation.ending = {{terms.back() <= term.numbers[1] ? FibonacciPhrase::InReach : FibonacciPhrase::OutOfReach,
                               terms.back(), term.numbers[1]},
                              FibonacciPhrase::Theorem};
        return {explanation};
    }

    Story storyOf(PartId id, StateView part) const override
    {
        Story story = Narrator::storyOf(id, part);
        story.step.sentences.emplace(story.step.sentences.begin(), FibonacciPhrase::TableValue,
                                     *valuation().value(part));
        return story;
    }

    Hints hints(const SumAnalysis& whole, Ask ask) const override
    {
        const Sum& sum = whole.position();
        if (sum.terms().size() > 1 || !sum.convention().isOrdinary() || ask == Ask::Value || whole.isOver)
            return {};
        Marks marks;
        markAll(Subject::item({}, 0), marks);
        return {MarkedStep::saying(FibonacciPhrase::HintSum), MarkedStep::saying(FibonacciPhrase::Theorem),
                MarkedStep::saying(sumOf(sum.part({}).state[0]), marks)};
    }

private:
    static void markAll(Subject heap, Marks& marks)
    {
        marks.set(heap, Trait::Stage, std::numeric_limits<Number>::max());
        marks.set(heap, Trait::Counts);
    }

    static Message sumOf(Number stones)
    {
        const State terms = zeckendorfTerms(stones);
        return terms.size() == 1 ? Message(FibonacciPhrase::OneGroup, stones)
                                 : Message(FibonacciPhrase::Sum, stones, brief(terms, " + "));
    }

    static Passage groups(const PlacedTerm& term, const State& terms)
    {
        const auto words = [terms](std::size_t index) {
            const Number left = std::accumulate(terms.begin() + static_cast<Number>(index), terms.end(), Number{0});
            return Step{{{FibonacciPhrase::Group, left, terms[index]}}};
        };
        return {terms.size(), words, [heap = Subject::item(term.id, 0)](std::size_t index, Marks& marks) {
                    marks.set(heap, Trait::Stage, static_cast<Number>(index) + 1);
                }};
    }

    static Step lastStep(const PlacedTerm& term, const State& terms)
    {
        const Number take = std::min(terms.back(), term.numbers[1]);
        const std::vector<Move> shown{{term.firstPart, afterTaking(term.numbers, take)}};
        if (take < terms.back())
            return {{{FibonacciPhrase::MustBreak, take, zeckendorfTerms(terms.back() - take).back()}}, {}, {}, shown};
        if (terms.size() == 1)
            return {{{FibonacciPhrase::TakeAll, take}}};
        return {{{FibonacciPhrase::TakeSmallest, take, 2 * take, terms[terms.size() - 2]}}, {}, {}, shown};
    }
};

} // namespace

NarratorPtr FibonacciRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<FibonacciNarrator>(valuation);
}

} // namespace nimbridge
