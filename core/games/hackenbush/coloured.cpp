#include "core/games/hackenbush/coloured.h"

#include "core/graph/adjacency.h"
#include "core/graph/union_find.h"

#include <map>
#include <ranges>

namespace nimbridge {

std::vector<State> ColouredRule::plantsOf(StateView edges) const
{
    UnionFind joined(garden().graph.vertexCount());
    for (const Number edge : edges) {
        if (!garden().endsOf(edge).touches(garden().ground))
            joined.unite(garden().endsOf(edge));
    }
    std::vector<State> plants;
    std::map<VertexId, std::size_t> places;
    for (const Number edge : edges) {
        const auto [from, to] = garden().endsOf(edge);
        const VertexId top = joined.find(from == garden().ground ? to : from);
        const std::size_t place =
            top == garden().ground ? plants.size() : places.try_emplace(top, plants.size()).first->second;
        (place == plants.size() ? plants.emplace_back() : plants[place]).push_back(edge);
    }
    return plants;
}

bool ColouredRule::isTree(StateView plant) const
{
    UnionFind joined(garden().graph.vertexCount());
    return std::ranges::all_of(plant, [&](Number edge) { return joined.unite(garden().endsOf(edge)); });
}

Number ColouredRule::countOf(Colour colour, StateView edges) const
{
    return std::ranges::count(edges, colour, [this](Number edge) { return garden().colours[Garden::idOf(edge)]; });
}

std::vector<ColouredRule::Branch> ColouredRule::branchesOf(StateView plant, Games& games) const
{
    if (!isTree(plant))
        return {};
    Edges ends;
    for (const Number edge : plant)
        ends.add(garden().endsOf(edge));
    const Adjacency links(garden().graph.vertexCount(), ends, Follow::BothWays);
    // Depth first, so that backward each branch is finished before the next is begun.
    std::vector<std::pair<Link, VertexId>> order;
    for (std::vector<std::pair<Link, VertexId>> waiting{{links[garden().ground].front(), garden().ground}};
         !waiting.empty();) {
        const auto [link, below] = order.emplace_back(waiting.back());
        waiting.pop_back();
        for (const Link next : links[link.vertex]) {
            if (next.edge != link.edge)
                waiting.emplace_back(next, link.vertex);
        }
    }
    const std::array alone{games.atom({{}, 1}), games.number(Dyadic::of(1)), games.number(Dyadic::of(-1))};
    std::map<VertexId, std::vector<Game>> loads;
    std::vector<Branch> branches;
    for (const auto& [link, below] : std::views::reverse(order)) {
        Branch branch{plant[link.edge.index()], std::move(loads[link.vertex])};
        for (const Game load : branch.loads)
            branch.load = games.sum(branch.load, load);
        branch.value =
            games.carrying(alone[static_cast<int>(garden().colours[Garden::idOf(branch.edge)])], branch.load);
        loads[below].push_back(branch.value);
        branches.push_back(std::move(branch));
    }
    return branches;
}

void ColouredRule::forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const
{
    for (const State& plant : plantsOf(numbers))
        visit(plant);
}

bool ColouredRule::isMoveOf(Hand hand, StateView from, StateView to) const
{
    return garden().colours[Garden::idOf(cutBetween(from, to).value())] !=
           (hand == Hand::Left ? Colour::Red : Colour::Blue);
}

Term ColouredRule::negative(const Term& term) const
{
    Garden swapped = garden();
    for (Colour& colour : swapped.colours)
        colour = colour == Colour::Blue ? Colour::Red : colour == Colour::Red ? Colour::Blue : colour;
    if (swapped.text.starts_with('{'))
        swapped.writeInBraces();
    else
        std::ranges::transform(swapped.text, swapped.text.begin(), [](char letter) {
            return letter == 'B' ? 'R' : letter == 'R' ? 'B' : letter;
        });
    return {std::make_shared<ColouredRule>(std::move(swapped)), term.numbers};
}

std::optional<Game> ColouredRule::valueAtOnce(StateView piece, Games& games) const
{
    if (countOf(Colour::Green, piece) == std::ssize(piece))
        return games.atom({{}, toNumber(garden().greenValue(piece))});
    if (const Number blue = countOf(Colour::Blue, piece);
        blue == std::ssize(piece) || countOf(Colour::Red, piece) == std::ssize(piece))
        return games.number(Dyadic::of(2 * blue - std::ssize(piece)));
    const std::vector<Branch> branches = branchesOf(piece, games);
    return branches.empty() ? std::nullopt : std::optional(branches.back().value);
}

// Neither side has more moves than edges that it may cut.
PartizanPlay::Bounds ColouredRule::boundsOf(StateView piece) const
{
    if (isTree(piece) || countOf(Colour::Green, piece) == std::ssize(piece))
        return {};
    return {countOf(Colour::Blue, piece) - std::ssize(piece), std::ssize(piece) - countOf(Colour::Red, piece)};
}

} // namespace nimbridge
