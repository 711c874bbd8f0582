#include "core/games/shannon/lehman.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/graph/adjacency.h"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>

#include <algorithm>
#include <cmath>

namespace nimbridge {
namespace {

/// Every vertex must be reachable.
Eigen::ArrayXd distancesFrom(VertexId start, const Adjacency& adjacency)
{
    Eigen::ArrayXd distance = Eigen::ArrayXd::Constant(static_cast<Eigen::Index>(adjacency.vertexCount()), -1);
    const auto at = [&](VertexId vertex) -> double& { return distance[static_cast<Eigen::Index>(vertex.index())]; };
    at(start) = 0;
    std::vector queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Link link : adjacency[queue[i]]) {
            if (at(link.vertex) < 0) {
                at(link.vertex) = at(queue[i]) + 1;
                queue.push_back(link.vertex);
            }
        }
    }
    return distance;
}

/// Potentials that rise evenly from s to t. Starting there, a few iterations serve even a large board.
Eigen::VectorXd evenSlope(const Quotient& quotient)
{
    const Adjacency adjacency(quotient.vertexCount, quotient.edges, Follow::BothWays);
    const Eigen::ArrayXd fromS = distancesFrom(quotient.terminals.from, adjacency);
    return fromS / (fromS + distancesFrom(quotient.terminals.to, adjacency));
}

} // namespace

IdVector<EdgeId, double> currents(const ShannonPosition& position)
{
    const Quotient quotient(position);
    const auto size = static_cast<Eigen::Index>(quotient.vertexCount);
    const auto row = [](VertexId vertex) { return static_cast<int>(vertex.index()); };
    const auto isTerminal = [&](VertexId vertex) {
        return vertex == quotient.terminals.from || vertex == quotient.terminals.to;
    };

    // Kirchhoff's law at each inner vertex. The terminals' rows only fix their potentials, s at 0 and t at 1.
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd supply = Eigen::VectorXd::Zero(size);
    for (const VertexId terminal : {quotient.terminals.from, quotient.terminals.to})
        entries.emplace_back(row(terminal), row(terminal), 1);
    supply[row(quotient.terminals.to)] = 1;
    for (const Edge edge : quotient.edges) {
        for (const auto [here, there] : {edge, Edge{edge.to, edge.from}}) {
            if (isTerminal(here))
                continue;
            entries.emplace_back(row(here), row(here), 1);
            if (!isTerminal(there))
                entries.emplace_back(row(here), row(there), -1);
            else if (there == quotient.terminals.to)
                supply[row(here)] += 1;
        }
    }
    Eigen::SparseMatrix<double> conductance(size, size);
    conductance.setFromTriplets(entries.begin(), entries.end());

    constexpr Eigen::Index mostWork = 5'000'000;
    Eigen::ConjugateGradient<Eigen::SparseMatrix<double>, Eigen::Lower | Eigen::Upper> solver(conductance);
    solver.setTolerance(1e-12);
    solver.setMaxIterations(std::max<Eigen::Index>(mostWork / conductance.nonZeros(), 2));
    const Eigen::VectorXd potential = solver.solveWithGuess(supply, evenSlope(quotient));

    IdVector<EdgeId, double> result(position.states().size());
    for (const EdgeId edge : quotient.edges.ids())
        result[quotient.original[edge]] =
            std::abs(potential[row(quotient.edges[edge].from)] - potential[row(quotient.edges[edge].to)]);
    return result;
}

EdgeId busiestEdge(const IdVector<EdgeId, double>& currents, const std::vector<EdgeId>& candidates)
{
    constexpr double noise = 1e-9;
    const double most = currents[std::ranges::max(candidates, {}, [&](EdgeId edge) { return currents[edge]; })];
    return std::ranges::max(candidates, {},
                            [&](EdgeId edge) { return std::pair(currents[edge] > most - noise, edge); });
}

} // namespace nimbridge
