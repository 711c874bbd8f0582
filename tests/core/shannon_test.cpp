#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/shannon_analysis.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/shannon_oracle.h"

#include <QTest>

#include <bit>
#include <numeric>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

using EdgeSet = oracle::Shannon::EdgeSet;
using Pairs = std::vector<std::pair<int, int>>;

EdgeSet setOf(const std::vector<EdgeId>& edges)
{
    EdgeSet set = 0;
    for (const EdgeId edge : edges)
        set |= 1ULL << edge.index();
    return set;
}

std::shared_ptr<const ShannonAnalysis> solved(const PositionPtr& game, const AnalysisPtr& previous = nullptr)
{
    return std::static_pointer_cast<const ShannonAnalysis>(analysisOf(game, previous));
}

ShannonSolution solutionOf(const std::string& text)
{
    return solved(position(QString::fromStdString(text)))->solution();
}

bool certificatesHold(const oracle::Shannon& game, const ShannonSolution& solution)
{
    return std::ranges::all_of(std::array{Side::Short, Side::Cut}, [&](Side side) {
        const auto& certificate = solution.of(side).certificate;
        const bool loses = solution.kind == (side == Side::Short ? ShannonClass::Cut : ShannonClass::Short);
        return loses ? !certificate
                     : certificate && game.accepts(side == Side::Short, solution.kind == ShannonClass::FirstPlayer,
                                                   setOf(certificate->a), setOf(certificate->b));
    });
}

bool matchesMinimax(oracle::Shannon game)
{
    const ShannonSolution solution = solutionOf(game.text());
    const ShannonClass kind = game.shortWins(false)  ? ShannonClass::Short
                              : game.shortWins(true) ? ShannonClass::FirstPlayer
                                                     : ShannonClass::Cut;
    return solution.kind == kind && setOf(solution.forShort.winningEdges) == game.winningEdges(true) &&
           setOf(solution.forCut.winningEdges) == game.winningEdges(false) && certificatesHold(game, solution);
}

oracle::Shannon randomGame(int vertices, int edgeCount)
{
    Pairs edges;
    for (int i = 0; i < edgeCount; ++i) {
        const int from = pick(0, vertices - 1);
        edges.emplace_back(from, pick(0, vertices - 1));
    }
    return {vertices, edges};
}

Pairs allPairs(int vertices)
{
    Pairs pairs;
    for (int to = 0; to < vertices; ++to) {
        for (int from = 0; from < to; ++from)
            pairs.emplace_back(from, to);
    }
    return pairs;
}

/// One of each connected simple graph on this many vertices.
std::vector<Pairs> connectedGraphs(int vertices)
{
    const Pairs pairs = allPairs(vertices);
    std::vector<bool> seen(std::size_t{1} << pairs.size());
    std::vector<Pairs> graphs;
    for (unsigned mask = 0; mask < seen.size(); ++mask) {
        if (seen[mask])
            continue;
        Pairs edges;
        std::ranges::copy_if(pairs, std::back_inserter(edges),
                             [&, bit = 0](auto) mutable { return (mask >> bit++ & 1) == 1; });
        std::vector<int> order(vertices);
        std::iota(order.begin(), order.end(), 0);
        do {
            unsigned image = 0;
            for (const auto& [from, to] : edges) {
                const auto [low, high] = std::minmax(order[from], order[to]);
                image |= 1U << (high * (high - 1) / 2 + low);
            }
            seen[image] = true;
        } while (std::ranges::next_permutation(order).found);
        unsigned reached = 1;
        for (int round = 0; round < vertices; ++round) {
            for (const auto& [from, to] : edges)
                reached |= (reached & (1U << from | 1U << to)) != 0 ? 1U << from | 1U << to : 0;
        }
        if (std::popcount(reached) == vertices)
            graphs.push_back(edges);
    }
    return graphs;
}

/// The winner plays perfectly against random moves, and its sets are checked after each of its replies.
void playOut(oracle::Shannon game, Side first)
{
    const std::string text = game.text() + (first == Side::Cut ? " turn(cut)" : "");
    auto analysis = solved(position(QString::fromStdString(text)));
    const Side winner = analysis->winner();
    Budget unlimited;
    while (!analysis->isOver) {
        const Side mover = analysis->position().turn();
        const std::vector<Move> moves = movesOf(analysis->position());
        const Move move = mover == winner ? analysis->perfectMove(unlimited).value()
                                          : moves[pick(0, static_cast<int>(moves.size()) - 1)];
        (mover == Side::Short ? game.claimed : game.deleted) |= setOf({ShannonPosition::edgeOf(move)});
        const Certificate before = analysis->strategy().sets;
        analysis = solved(analysis->position().play(move).value(), analysis);
        const Certificate& sets = analysis->strategy().sets;
        require(analysis->winner() == winner, "the win was lost in " + text);
        require((setOf(sets.a) & ~setOf(before.a)) == 0 && (setOf(sets.b) & ~setOf(before.b)) == 0,
                "an edge changed set in " + text);
        require(mover != winner || analysis->isOver ||
                    game.accepts(winner == Side::Short, false, setOf(sets.a), setOf(sets.b)),
                "broken sets in " + text);
    }
}

} // namespace

class ShannonTest : public QObject {
    Q_OBJECT

private slots:
    void allSmallMultigraphsMatchMinimax()
    {
        // Four vertices with up to two edges between each pair, and at most eight in all.
        const Pairs pairs = allPairs(4);
        for (int code = 0; code < 729; ++code) {
            Pairs edges;
            for (int i = 0, rest = code; i < 6; ++i, rest /= 3)
                edges.insert(edges.end(), rest % 3, pairs[i]);
            const oracle::Shannon game(4, edges);
            QVERIFY2(edges.size() > 8 || matchesMinimax(game), game.text().c_str());
        }
    }

    void gamesUnderWayMatchMinimax()
    {
        QVERIFY(holdsForAll(1500, [] {
            const int vertices = pick(2, 8);
            const int edges = pick(vertices, 13);
            oracle::Shannon game = randomGame(vertices, edges);
            for (int free = pick(0, 9); std::popcount(game.free()) > free;)
                (pick(0, 1) == 0 ? game.claimed : game.deleted) |= 1ULL << (std::bit_width(game.free()) - 1);
            require(matchesMinimax(game), game.text());
        }));
    }

    void largerGraphsHaveSoundCertificatesAndWinningEdges()
    {
        QVERIFY(holdsForAll(400, [] {
            const int vertices = pick(8, 28);
            oracle::Shannon game = randomGame(vertices, 2 * vertices + pick(-4, 4));
            const ShannonSolution solution = solutionOf(game.text());
            require(certificatesHold(game, solution), game.text());
            // A move wins exactly when the game after it is the mover's, which a certificate then proves.
            for (EdgeSet edge = 1; solution.kind == ShannonClass::FirstPlayer && edge <= game.free(); edge *= 2) {
                for (const Side side : {Side::Short, Side::Cut}) {
                    oracle::Shannon after = game;
                    (side == Side::Short ? after.claimed : after.deleted) = edge;
                    const ShannonSolution next = solutionOf(after.text());
                    const bool wins = next.kind != ShannonClass::FirstPlayer;
                    require(certificatesHold(after, next) &&
                                wins == ((setOf(solution.of(side).winningEdges) & edge) != 0),
                            after.text());
                }
            }
        }));
    }

    void theCheckerRejectsBrokenCertificates()
    {
        const oracle::Shannon doubled(2, {{0, 1}, {0, 1}});
        QVERIFY(doubled.accepts(true, false, 1, 2));
        QVERIFY(!doubled.accepts(true, false, 1, 1));
        QVERIFY(!doubled.accepts(true, false, 0, 2));
        QVERIFY(!doubled.accepts(false, true, 1, 2));
        const oracle::Shannon path(3, {{0, 2}, {2, 1}});
        QVERIFY(path.accepts(false, false, 1, 2));
        QVERIFY(!path.accepts(false, false, 3, 0));
        QVERIFY(!path.accepts(false, false, 0, 0));
    }

    void theWinnerMendsTheSameSetsToTheEnd()
    {
        QVERIFY(holdsForAll(2000, [] {
            const int vertices = pick(2, 14);
            const oracle::Shannon game = randomGame(vertices, std::max(1, 2 * vertices + pick(-4, 5)));
            playOut(game, pick(0, 1) == 0 ? Side::Short : Side::Cut);
        }));
    }

    void censusOfConnectedGraphs_data()
    {
        QTest::addColumn<int>("vertices");
        QTest::addColumn<QString>("shortCutFirst");
        QTest::newRow("3") << 3 << "0 1 5";
        QTest::newRow("4") << 4 << "6 10 20";
        QTest::newRow("5") << 5 << "46 61 103";
        QTest::newRow("6") << 6 << "545 432 703";
    }

    void censusOfConnectedGraphs()
    {
        QFETCH(int, vertices);
        QList<int> counts(3);
        for (const Pairs& edges : connectedGraphs(vertices)) {
            std::string graph = oracle::Shannon(vertices, edges).text();
            graph.erase(graph.find('}') + 1);
            for (const auto& [s, t] : allPairs(vertices))
                ++counts[static_cast<int>(solutionOf(graph + toText(s) + " " + toText(t)).kind)];
        }
        QTEST(QString::fromStdString(join(counts, " ")), "shortCutFirst");
    }

    void instructiveGraphs_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : tableRows("shannon.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void instructiveGraphs()
    {
        QFETCH(QStringList, row);
        const ShannonSolution solution = solutionOf(row[0].toStdString());
        const auto listed = [](const SideSolution& side) {
            return side.winningEdges.empty() ? "-" : QString::fromStdString(join(side.winningEdges, ","));
        };
        QCOMPARE((QStringList{"short", "cut", "first"}[static_cast<int>(solution.kind)]), row[1]);
        QCOMPARE(listed(solution.forShort), row[2]);
        QCOMPARE(listed(solution.forCut), row[3]);
    }

    void everyFirstMoveWinsBridgit()
    {
        for (std::size_t order = 1; order <= 12; ++order) {
            const auto analysis = solved(position(QString("bridgit %1").arg(order)));
            const std::size_t edges = order * order + (order - 1) * (order - 1);
            QCOMPARE(analysis->position().graph().vertexCount(), order * (order - 1) + 2);
            QCOMPARE(analysis->solution().kind, ShannonClass::FirstPlayer);
            QCOMPARE(analysis->solution().forShort.winningEdges.size(), edges);
            QCOMPARE(analysis->solution().forCut.winningEdges.size(), edges);
        }
    }

    void bridgitIsNumberedAlongRowsFromTheBottom()
    {
        QCOMPARE(cellOf(EdgeId(2), 3), (Cell{5, 1}));
        QCOMPARE(cellOf(EdgeId(3), 3), (Cell{2, 2}));
        QCOMPARE(cellOf(EdgeId(12), 3), (Cell{5, 5}));
        QCOMPARE(solved(position("bridgit 3 claimed(1,6,11)"))->position().winner(), Side::Short);
        QCOMPARE(solved(position("bridgit 3 deleted(6,7,8)"))->position().winner(), Side::Cut);
    }

    void aBalancedBridgeCarriesNoCurrent()
    {
        const auto flow = currents(solved(position("shannon{s--a; s--b; a--b; a--t; b--t} s t"))->position());
        QCOMPARE(flow[EdgeId(0)], 0.5);
        QVERIFY(flow[EdgeId(2)] < 1e-9);
    }
};

QTEST_GUILESS_MAIN(ShannonTest)
#include "shannon_test.moc"
