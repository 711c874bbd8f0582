#include "core/games/hackenbush/hackenbush.h"

#include "core/impartial/valuation.h"

#include <ranges>

namespace nimbridge {
namespace {

class GreenValuation : public Valuation {
public:
    explicit GreenValuation(const HackenbushRule& rule) : Valuation(rule), m_garden(rule.garden()) {}

    std::optional<Grundy> value(StateView part) const override { return m_garden.greenValue(part); }
    Number length(StateView part) const override { return std::ssize(part); }

private:
    const Garden& m_garden;
};

} // namespace

std::optional<Number> HackenbushRule::cutBetween(StateView from, StateView to) const
{
    // Of the edges that go, only the one that is cut still touches what stands.
    IdVector<VertexId, bool> stands(m_garden.graph.vertexCount());
    stands[m_garden.ground] = true;
    if (!std::ranges::is_sorted(to) || !std::ranges::includes(from, to))
        return std::nullopt;
    for (const Number edge : to)
        stands[m_garden.endsOf(edge).from] = stands[m_garden.endsOf(edge).to] = true;
    const auto cut = std::ranges::find_if(from, [&](Number edge) {
        return !std::ranges::binary_search(to, edge) &&
               (stands[m_garden.endsOf(edge).from] || stands[m_garden.endsOf(edge).to]);
    });
    return cut != from.end() && std::ranges::equal(m_garden.standing(from, *cut), to) ? std::optional(*cut)
                                                                                      : std::nullopt;
}

std::string HackenbushRule::print(StateView numbers) const
{
    State gone;
    for (const EdgeId edge : m_garden.graph.edges().ids()) {
        if (!std::ranges::binary_search(numbers, edge.number()))
            gone.push_back(edge.number());
    }
    return "hackenbush" + m_garden.text + (gone.empty() ? "" : " deleted(" + join(gone, ",") + ")");
}

Status HackenbushRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    for (const Number edge : std::views::reverse(part)) {
        if (!budget.spend(4 * (part.size() + m_garden.graph.vertexCount())))
            return budget.exhausted();
        if (visit(m_garden.standing(part, edge)) == Flow::Stop)
            break;
    }
    return {};
}

Status HackenbushRule::check(StateView from, StateView to) const
{
    return cutBetween(from, to) ? Status() : badInput(HackenbushPhrase::NotACut);
}

Message HackenbushRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    return {HackenbushPhrase::Cut, cutBetween(from, to).value()};
}

Result<ValuationPtr> HackenbushRule::evaluate(StateView /*numbers*/, Budget& /*budget*/) const
{
    return std::make_shared<GreenValuation>(*this);
}

} // namespace nimbridge
