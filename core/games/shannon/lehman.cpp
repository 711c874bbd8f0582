#include "core/games/shannon/lehman.h"

#include "core/graph/clumps.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// The edges of the quotient that pass a test, by their numbers in the whole graph.
template <class Test>
std::vector<EdgeId> edgesWhere(const Quotient& quotient, Test test)
{
    std::vector<EdgeId> edges;
    for (const EdgeId edge : quotient.inOriginalOrder) {
        if (test(edge))
            edges.push_back(quotient.original[edge]);
    }

    return edges;
}

template <class Test>
Certificate forestEdgesWhere(const Quotient& quotient, const Forests& forests, Forest calledA, Test test)
{
    const Forest calledB = calledA == Forest::A ? Forest::B : Forest::A;
    return {edgesWhere(quotient, [&](EdgeId edge) { return forests[edge] == calledA && test(edge); }),
            edgesWhere(quotient, [&](EdgeId edge) { return forests[edge] == calledB && test(edge); })};
}

void beginWith(const Certificate& start, const Quotient& quotient, ForestPacking& packing)
{
    if (start.a.empty() && start.b.empty())
        return;
    for (const EdgeId edge : quotient.edges.ids()) {
        if (std::ranges::binary_search(start.a, quotient.original[edge]))
            packing.place(edge, Forest::A);
        else if (std::ranges::binary_search(start.b, quotient.original[edge]))
            packing.place(edge, Forest::B);
    }
}

/// A side that wins moving second wins by any move.
void winOutright(ShannonSolution& solution, Side side, const ShannonPosition& position, Certificate certificate)
{
    solution.kind = side == Side::Short ? ShannonClass::Short : ShannonClass::Cut;
    SideSolution& winner = side == Side::Short ? solution.forShort : solution.forCut;
    winner.certificate = std::move(certificate);
    for (const EdgeId edge : position.states().ids()) {
        if (position.isFree(edge))
            winner.winningEdges.push_back(edge);
    }
}

/// The edges whose ends share a clump with the virtual edge in the graph, and none without it.
Result<std::vector<EdgeId>> shortsWinningEdges(const Quotient& quotient, const ForestPacking& packing,
                                               EdgeId virtualEdge, Budget& budget)
{
    Clumps clumps(packing);
    RETURN_IF_FAILED(clumps.peel(budget));
    IdVector<EdgeId, bool> wins(quotient.edges.size());
    for (const EdgeId edge : wins.ids())
        wins[edge] = clumps.together(quotient.edges[edge]);
    RETURN_IF_FAILED(clumps.remove(virtualEdge, budget));
    for (const EdgeId edge : wins.ids())
        wins[edge] = wins[edge] && !clumps.together(quotient.edges[edge]);
    return edgesWhere(quotient, [&](EdgeId edge) { return bool{wins[edge]}; });
}

} // namespace

Result<ShannonSolution> solveShannon(const ShannonPosition& position, Budget& budget, const Certificate& start)
{
    ShannonSolution solution;
    if (position.winner()) {
        winOutright(solution, *position.winner(), position, {});
        return solution;
    }

    if (!budget.spend(position.states().size()))
        return budget.exhausted();
    const Quotient quotient(position);
    if (!budget.spend(quotient.edges.size()))
        return budget.exhausted();
    solution.vertexCount = quotient.vertexCount;
    solution.edgeCount = quotient.edges.size();
    Edges edges = quotient.edges;
    const EdgeId firstVirtual = edges.add(quotient.terminals);
    const EdgeId secondVirtual = edges.add(quotient.terminals);
    std::vector<EdgeId> realEdges;
    for (const EdgeId edge : quotient.edges.ids())
        realEdges.push_back(edge);

    ForestPacking packing(quotient.vertexCount, std::move(edges));
    const Forests& forests = packing.forests();
    beginWith(start, quotient, packing);
    RETURN_IF_FAILED(packing.pack(std::move(realEdges), budget));
    solution.packing = forestEdgesWhere(quotient, forests, Forest::A, [](EdgeId) { return true; });
    solution.greedyStart = forestEdgesWhere(quotient, packing.greedyStart(), Forest::A, [](EdgeId) { return true; });
    solution.exchanges = packing.exchanges();
    for (Exchange& exchange : solution.exchanges) {
        exchange.edge = quotient.original[exchange.edge];
        if (exchange.pushedOut)
            exchange.pushedOut = quotient.original[*exchange.pushedOut];
    }
    // Where edges are to spare Cut cannot hold, so Cut concedes them all.
    const IdVector<EdgeId, bool> conceded = packing.reached();
    const auto isHeld = [&](EdgeId edge) { return !conceded[edge]; };
    const auto isReached = [&](EdgeId edge) { return packing.reached()[edge]; };

    RETURN_IF_FAILED(packing.pack({firstVirtual}, budget));
    if (forests[firstVirtual] == Forest::Neither) {
        winOutright(solution, Side::Short, position, forestEdgesWhere(quotient, forests, Forest::A, isReached));
        return solution;
    }

    RETURN_IF_FAILED(packing.pack({secondVirtual}, budget));
    Certificate cuts = forestEdgesWhere(quotient, forests, forests[firstVirtual], isHeld);
    if (forests[secondVirtual] != Forest::Neither) {
        winOutright(solution, Side::Cut, position, std::move(cuts));
        return solution;
    }

    TRY_VALUE(shortsEdges, shortsWinningEdges(quotient, packing, firstVirtual, budget));
    solution.forShort = {std::move(shortsEdges), forestEdgesWhere(quotient, forests, forests[firstVirtual], isReached)};
    solution.forCut = {edgesWhere(quotient, [&](EdgeId edge) { return isReached(edge) && isHeld(edge); }),
                       std::move(cuts)};
    return solution;
}

} // namespace nimbridge
