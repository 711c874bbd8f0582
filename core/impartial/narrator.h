#pragma once

#include "core/impartial/valuation.h"
#include "core/model/analysis.h"
#include "core/model/phrases.h"

namespace nimbridge {

class SumAnalysis;

/// One row of the xor table. A part's value is the xor of its rows; most parts have one.
struct Addend {
    std::size_t item; ///< Which of the part's numbers it comes from.
    Message label;
    Grundy value;
};

/// Tells how the values under one rule come about. As it stands it states the rule, and takes each part's mex.
class Narrator {
public:
    /// What a part can become, and the mex that follows.
    struct Story {
        Step step;
        /// Those in its options, ascending.
        State numbers;

        /// For the bar of the heap whose story it is.
        ChartData::Focus focusOn(Number heap) const
        {
            const auto* row = std::get_if<MexRow>(&step.figure);
            return {heap, numbers,
                    row ? std::optional<Message>({TheoryPhrase::MexOf, brief(row->present), row->mex}) : std::nullopt};
        }
    };

    explicit Narrator(const Valuation& valuation) : m_valuation(valuation) {}
    virtual ~Narrator() = default;

    virtual std::vector<Addend> addends(PartId id, StateView part) const;
    /// The option that lowers one addend to `value` and leaves the others alone. By default, the first that gives
    /// the whole part that value.
    virtual Result<State> lower(StateView part, std::size_t item, Grundy value, Budget& budget) const;

    /// The steps that arrive at the values of the term's parts.
    virtual std::vector<Passage> derivation(const PlacedTerm& term) const;
    /// Whole arguments for a position that is one term of at most one part, which need no values. They replace the
    /// usual one.
    virtual std::vector<Explanation> loneExplanations(const PlacedTerm& /*term*/) const { return {}; }
    /// Adds why one thing has the label that `marks` gives it, and says it.
    virtual std::optional<Step> derive(Subject /*subject*/, Marks& /*marks*/) const { return std::nullopt; }
    /// A sentence that the verdict's reason needs before it speaks of values.
    virtual std::optional<Message> preamble(const PlacedTerm& /*term*/) const { return std::nullopt; }
    virtual std::optional<ChartData> chart(StateView /*numbers*/) const { return std::nullopt; }
    /// Quick even for a huge part, whose story is then just its value. The part must have one.
    virtual Story storyOf(PartId id, StateView part) const;

    // Each of these speaks for the whole sum, which takes the first answer that one of its terms gives.

    virtual Hints hints(const SumAnalysis& /*whole*/, Ask /*ask*/) const { return {}; }
    virtual std::optional<MarkedStep> checkLabels(const SumAnalysis& /*whole*/, const Guesses& /*guesses*/) const
    {
        return std::nullopt;
    }
    virtual Facts facts(const SumAnalysis& /*whole*/) const { return {}; }

protected:
    struct Options {
        std::vector<State> states;
        std::vector<Grundy> values;
    };

    const Valuation& valuation() const { return m_valuation; }
    /// Nothing if they are too many to list while a window waits, or if some value is not known.
    std::optional<Options> optionsOf(StateView part) const;
    /// A step for each part of the term, which marks its value.
    Passage partByPart(const PlacedTerm& term, const std::function<Step(PartId, StateView)>& words) const;

private:
    const Valuation& m_valuation;
};

} // namespace nimbridge
