#include "core/impartial/narrator.h"

#include "core/games/cram/cram.h"

namespace nimbridge {
namespace {

/// Marks each free cell with its region as its Partner, a region's first cell with its value, and the board with the
/// centre of its symmetry as Imagined.
class CramNarrator : public Narrator {
public:
    CramNarrator(const Field& field, const Valuation& valuation) : Narrator(valuation), m_field(field) {}

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        const std::vector<State> regions = valuedRegions(part);
        if (regions.size() < 2)
            return {{0, CramPhrase::BoardLabel, *valuation().value(part)}};
        std::vector<Addend> rows;
        rows.reserve(regions.size());
        for (const State& region : regions)
            rows.push_back(
                {indexOf(region.front(), part), {CramPhrase::RegionLabel, region.front()}, *valuation().value(region)});
        return rows;
    }

    Result<State> lower(StateView part, std::size_t item, Grundy value, Budget& budget) const override
    {
        for (const State& region : valuedRegions(part)) {
            if (region.front() == part[item])
                return Narrator::lower(region, item, value, budget).map([&](const State& left) {
                    return afterLaying(part, *m_field.dominoBetween(region, left));
                });
        }
        return Narrator::lower(part, item, value, budget);
    }

    std::optional<Message> preamble(const PlacedTerm& /*term*/) const override
    {
        return valuation().tableSize() == 0 ? std::optional<Message>(CramPhrase::MirrorTheorem) : std::nullopt;
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        const std::vector<State> regions = valuedRegions(term.numbers);
        std::vector passages{Passage::single({{CramPhrase::Rules}})};
        if (regions.empty()) {
            if (!m_field.dominoesOn(term.numbers).empty())
                passages.push_back(Passage::single({{CramPhrase::MirrorTheorem}}, centreOf(term)));
            return passages;
        }

        const auto shade = [=](Marks& marks) { markRegions(term, regions, marks); };
        if (regions.size() > 1)
            passages.push_back(Passage::single({{CramPhrase::RegionsAdd}}, shade, shade));
        for (const State& region : regions) {
            const Subject first = Subject::item(term.id, indexOf(region.front(), term.numbers));
            const auto label = [first, value = *valuation().value(region)](Marks& marks) { marks.set(first, value); };
            passages.push_back({1, [this, region](std::size_t) { return stepFor(region); },
                                [label, first](std::size_t, Marks& marks) {
                                    label(marks);
                                    marks.set(first, Trait::Focus);
                                },
                                label});
        }
        return passages;
    }

    std::vector<Explanation> loneExplanations(const PlacedTerm& term) const override
    {
        const auto opening = m_field.moveToMirror(term.numbers);
        if ((!opening && !m_field.isMirrored(term.numbers)) || m_field.dominoesOn(term.numbers).empty())
            return {};
        // Several regions teach more by their values.
        if (valuedRegions(term.numbers).size() > 1)
            return {};
        Explanation mirror(TheoryPhrase::WhyTitle, "explain");
        mirror.add(Passage::single({{CramPhrase::Rules}}));
        State free(term.numbers.begin(), term.numbers.end());
        std::vector<Move> line;
        const auto show = [&](const Message& words, std::optional<Domino> domino) {
            if (domino)
                line.emplace_back(term.firstPart, free = afterLaying(free, *domino));
            mirror.add(Passage::single({{words}, {}, {}, line}, centreOf(term)));
        };
        show(opening ? Message(CramPhrase::MakeSymmetric, (*opening)[0], (*opening)[1]) : CramPhrase::Symmetric,
             opening);
        if (const auto dominoes = m_field.dominoesOn(free); !dominoes.empty()) {
            const Domino tried = dominoes[dominoes.size() / 5];
            show(CramPhrase::SomeMove, tried);
            show(CramPhrase::Image, Domino{m_field.imageOf(tried[1]), m_field.imageOf(tried[0])});
        }
        mirror.ending = {opening ? CramPhrase::MirrorWins : CramPhrase::MirrorLoses, CramPhrase::MirrorTheorem};
        return {mirror};
    }

private:
    static std::size_t indexOf(Number cell, StateView free)
    {
        return std::ranges::lower_bound(free, cell) - free.begin();
    }

    static std::function<void(Marks&)> centreOf(const PlacedTerm& term)
    {
        return [board = Subject::item(term.id, 0)](Marks& marks) { marks.set(board, Trait::Imagined); };
    }

    /// None if only a mirror strategy is known.
    std::vector<State> valuedRegions(StateView free) const
    {
        return valuation().tableSize() > 0 ? m_field.regionsOf(free) : std::vector<State>();
    }

    Step stepFor(const State& region) const
    {
        const auto options = optionsOf(region);
        if (!options)
            return {{{CramPhrase::RegionValue, region.front(), *valuation().value(region)}}};
        const MexRow row = MexRow::of(options->values);
        return {{{CramPhrase::RegionOptions, region.front(), brief(row.present)}, {TheoryPhrase::MexResult, row.mex}},
                row};
    }

    Field m_field;
};

} // namespace

NarratorPtr CramRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<CramNarrator>(field(), valuation);
}

} // namespace nimbridge
