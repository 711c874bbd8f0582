#include "core/games/hackenbush/coloured.h"
#include "core/partizan/simplifying.h"
#include "core/partizan/written_game.h"

#include <ranges>

namespace nimbridge {
namespace {

using Branches = std::vector<ColouredRule::Branch>;

class PlantTeller {
public:
    PlantTeller(const Garden& garden, TermId term, Games& games, std::vector<Passage>& passages)
        : m_garden(garden), m_term(term), m_games(games), m_passages(passages)
    {}

    /// From the ground up, with what each edge counts.
    void tellStalk(const Branches& branches)
    {
        std::vector<Game> counts;
        const Colour first = colourOf(branches.back().edge);
        Number halvings = 0;
        for (const auto& branch : std::views::reverse(branches)) {
            halvings += halvings > 0 || colourOf(branch.edge) != first ? 1 : 0;
            counts.push_back(m_games.number(Dyadic::of(colourOf(branch.edge) == Colour::Blue ? 1 : -1, halvings)));
            add(branch.edge, counts.back(),
                {{{halvings == 0 ? HackenbushPhrase::WholeEdge : HackenbushPhrase::HalvedEdge, branch.edge,
                   shown(counts.back())}}});
        }
        if (counts.size() > 1)
            m_passages.push_back(Passage::single(
                {{{HackenbushPhrase::StalkIs, shownSum(m_games, counts), shown(branches.back().value)}}}));
    }

    /// From the top down, with what each edge is worth together with all that it carries. Its stage is how many
    /// branches that is.
    void tellTree(const Branches& branches)
    {
        using enum HackenbushPhrase;
        for (const auto& [edge, loads, load, value] : branches) {
            Step step;
            if (loads.size() > 1)
                step.sentences.emplace_back(BranchesAdd, edge, shownSum(m_games, loads), shown(load));
            const auto plain = m_games.atomOf(load);
            const bool hasFormula = plain && plain->star == 0 && colourOf(edge) != Colour::Green;
            const HackenbushPhrase phrase = !hasFormula                      ? Carries
                                            : colourOf(edge) == Colour::Blue ? BlueCarries
                                                                             : RedCarries;
            step.sentences.push_back(loads.empty() ? Message(BareEdge, edge, shown(value))
                                                   : Message(phrase, edge, shown(load), shown(value)));
            add(edge, value, step);
            const Subject subject = Subject::of(Garden::idOf(edge), m_term);
            endWith([subject, count = std::ssize(loads)](Marks& marks) { marks.set(subject, Trait::Stage, count); },
                    m_passages);
        }
    }

private:
    Colour colourOf(Number edge) const { return m_garden.colours[Garden::idOf(edge)]; }
    std::string shown(Game value) const { return shownValue(m_games, value, 30); }

    void add(Number edge, Game value, const Step& step)
    {
        const Subject subject = Subject::of(Garden::idOf(edge), m_term);
        m_passages.push_back(Passage::single(step, [subject](Marks& marks) { marks.set(subject, Trait::Focus); }));
        endWith(labelling(subject, value, m_games), m_passages);
    }

    const Garden& m_garden;
    TermId m_term;
    Games& m_games;
    std::vector<Passage>& m_passages;
};

} // namespace

std::vector<Passage> ColouredRule::reasons(const PlacedTerm& term, ValueSearch& search) const
{
    constexpr std::size_t mostTold = 60;
    Games& games = search.games();
    std::vector<Passage> passages;
    std::vector<Game> values;
    PlantTeller teller(garden(), term.id, games, passages);
    for (const State& plant : plantsOf(term.numbers)) {
        const Subject whole = Subject::of(VertexId(plant.front()), term.id);
        values.push_back(search.valueOf(plant));
        const Branches branches = term.numbers.size() > mostTold ? Branches() : branchesOf(plant, games);
        const auto cutOf = [&](StateView option) {
            return Subject::of(Garden::idOf(*cutBetween(plant, option)), term.id);
        };
        if (term.numbers.size() > mostTold)
            passages.push_back(
                Passage::single({{{HackenbushPhrase::PlantIs, plant.front(), shownValue(games, values.back())}}}));
        else if (branches.empty())
            std::ranges::move(reasonsByOptions(plant, whole, cutOf, search), std::back_inserter(passages));
        else if (countOf(Colour::Green, plant) == 0 &&
                 std::ranges::all_of(branches, [](const Branch& branch) { return branch.loads.size() < 2; }))
            teller.tellStalk(branches);
        else
            teller.tellTree(branches);
        endWith(labelling(whole, values.back(), games), passages);
    }
    addTotal(term, values, search, passages);
    return passages;
}

} // namespace nimbridge
