#include "core/games/shannon/bridgit.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"

namespace nimbridge {

Cell cellOf(EdgeId move, Number order)
{
    // A row of n moves and the row of n - 1 above it make one block.
    const auto index = static_cast<Number>(move.index());
    const Number block = index / (2 * order - 1);
    const Number within = index % (2 * order - 1);
    return within < order ? Cell{2 * within + 1, 2 * block + 1} : Cell{2 * (within - order) + 2, 2 * block + 2};
}

EdgeId moveAt(Cell cell, Number order)
{
    return EdgeId((cell.y - 1) / 2 * (2 * order - 1) + (cell.y % 2 == 0 ? order : 0) + (cell.x - 1) / 2);
}

std::pair<Cell, Cell> dotsOf(Cell move, Side side)
{
    if ((move.x % 2 == 1) == (side == Side::Short))
        return {{move.x, move.y - 1}, {move.x, move.y + 1}};
    return {{move.x - 1, move.y}, {move.x + 1, move.y}};
}

VertexId vertexAt(Cell dot, Number order)
{
    if (dot.y == 0 || dot.y == 2 * order)
        return VertexId(dot.y == 0 ? 0 : 1);
    return VertexId(2 + (dot.y / 2 - 1) * order + dot.x / 2);
}

Result<NetworkPtr> bridgitNetwork(Number order)
{
    constexpr auto mostVertices = static_cast<Number>(limits::vertices);
    if (order > mostVertices || order * (order - 1) + 2 > mostVertices)
        return overLimit({BasePhrase::TooManyVertices, limits::vertices});

    Graph graph;
    TRY_VALUE(s, graph.addVertex("s"));
    TRY_VALUE(t, graph.addVertex("t"));
    for (Number y = 2; y < 2 * order; y += 2) {
        for (Number x = 1; x < 2 * order; x += 2)
            RETURN_IF_FAILED(graph.addVertex(toText(x) + "," + toText(y)));
    }
    for (const EdgeId move : IdRange<EdgeId>(order * order + (order - 1) * (order - 1))) {
        const auto [from, to] = dotsOf(cellOf(move, order), Side::Short);
        RETURN_IF_FAILED(graph.addEdge({vertexAt(from, order), vertexAt(to, order)}));
    }
    return std::make_shared<const Network>(Network{std::move(graph), {s, t}, order});
}

std::vector<std::pair<EdgeId, EdgeId>> bridgitPairs(Number order)
{
    std::vector<std::pair<EdgeId, EdgeId>> pairs;
    for (Number y = 2; y < 2 * order; y += 2) {
        for (Number x = 2; x < 2 * order; x += 2)
            pairs.emplace_back(moveAt({x, y}, order), moveAt(x >= y ? Cell{x + 1, y - 1} : Cell{x - 1, y + 1}, order));
        pairs.emplace_back(moveAt({y - 1, y + 1}, order), moveAt({y + 1, y + 1}, order));
    }
    return pairs;
}

PairingState pairingState(const ShannonPosition& position)
{
    const EdgeStates& states = position.states();
    PairingState state{.holds = states[pairingOpening] != EdgeState::Deleted};
    if (position.isFree(pairingOpening))
        state.owed.push_back(pairingOpening);
    for (const auto& [one, other] : bridgitPairs(*position.network()->bridgitOrder)) {
        if (states[one] == EdgeState::Claimed || states[other] == EdgeState::Claimed)
            continue;
        if (!position.isFree(one) && !position.isFree(other)) {
            state.holds = false;
            continue;
        }
        state.open.emplace_back(one, other);
        if (position.isFree(one) != position.isFree(other))
            state.owed.push_back(position.isFree(one) ? one : other);
    }
    state.holds = state.holds && state.owed.size() <= (position.turn() == Side::Short ? 1U : 0U);
    return state;
}

} // namespace nimbridge
