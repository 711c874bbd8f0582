#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/effort.h"
#include "core/games/shannon/families.h"
#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/play/opponent.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/shannon_oracle.h"

#include <QTest>

#include <numeric>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

using Solved = std::shared_ptr<const ShannonAnalysis>;

Solved solved(const std::string& text)
{
    return std::static_pointer_cast<const ShannonAnalysis>(analysisOf(QString::fromStdString(text)));
}

Solved after(const Solved& game, EdgeId edge)
{
    return std::static_pointer_cast<const ShannonAnalysis>(
        analysisOf(game->position().play(game->position().moveOn(edge)).value(), game));
}

EdgeId choiceOf(const Opponent& opponent, const Solved& game, std::uint64_t seed = 0)
{
    Budget unlimited;
    return ShannonPosition::edgeOf(opponentFor(game->position(), opponent).choose(*game, seed, unlimited).value());
}

const Explanation& topicOf(const Solved& game, ShannonTopic topic)
{
    return game->explanations.at(static_cast<std::size_t>(topic));
}

oracle::Shannon oracleOf(const ShannonPosition& game)
{
    std::vector<int> number(game.graph().vertexCount());
    int next = 2;
    for (const VertexId vertex : game.graph().vertices())
        number[vertex.index()] = vertex == game.terminals().from ? 0 : vertex == game.terminals().to ? 1 : next++;
    std::vector<std::pair<int, int>> edges;
    for (const auto [from, to] : game.graph().edges())
        edges.emplace_back(number[from.index()], number[to.index()]);
    return {next, edges};
}

oracle::Shannon::EdgeSet marked(const Marks& marks, Trait trait)
{
    oracle::Shannon::EdgeSet set = 0;
    for (const EdgeId edge : IdRange<EdgeId>(64))
        set |= marks.has(Subject::of(edge), trait) ? 1ULL << edge.index() : 0;
    return set;
}

/// How many edges have the trait, or nothing if they hold a cycle.
std::optional<int> forestSize(const Graph& graph, const Marks& marks, Trait trait)
{
    std::vector<int> tree(graph.vertexCount());
    std::iota(tree.begin(), tree.end(), 0);
    int size = 0;
    for (const EdgeId edge : graph.edges().ids()) {
        const int from = tree[graph.edges()[edge].from.index()];
        const int to = tree[graph.edges()[edge].to.index()];
        if (!marks.has(Subject::of(edge), trait))
            continue;
        if (from == to)
            return std::nullopt;
        std::ranges::replace(tree, from, to);
        ++size;
    }
    return size;
}

Solved randomSolved(int leastVertices, int mostVertices)
{
    Budget unlimited;
    const int vertices = pick(leastVertices, mostVertices);
    const auto kind = static_cast<ShannonClass>(pick(0, 2));
    const std::string turn = pick(0, 1) == 0 ? "" : " turn(cut)";
    return solved(randomGame(vertices, kind, pick(0, 1'000'000), unlimited).value() + turn);
}

} // namespace

class ShannonPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theMachineErrsOnItsFourthMoveAtOrderFour()
    {
        Solved game = solved("bridgit 4 turn(cut)");
        for (const Cell cell : {Cell{7, 7}, {1, 1}, {5, 7}, {3, 7}, {3, 5}, {5, 3}, {4, 6}}) {
            QCOMPARE(game->winner(), Side::Cut);
            QVERIFY(!game->mistake());
            if (game->position().turn() == Side::Cut)
                QCOMPARE(cellOf(choiceOf(Opponent{ShannonPhrase::MachineName}, game), 4), cell);
            game = after(game, moveAt(cell, 4));
        }
        QCOMPARE(game->mistake(), moveAt({4, 6}, 4));
        while (!game->isOver)
            game = after(game, choiceOf(game->position().turn() == Side::Cut ? Opponent{ShannonPhrase::MachineName}
                                                                             : perfectOpponent(),
                                        game));
        QCOMPARE(game->position().winner(), Side::Short);
    }

    void perfectDefendsAsTheMachineAndTakesOverAfterAMistake()
    {
        QVERIFY(holdsForAll(200, [] {
            Solved game = randomSolved(5, 12);
            const Side perfect = opponentOf(game->winner());
            bool hasTakenOver = false;
            while (!game->isOver) {
                const bool isPerfect = game->position().turn() == perfect;
                const EdgeId edge = choiceOf(isPerfect ? perfectOpponent() : casualOpponent(), game, pick(0, 1000));
                require(!isPerfect || hasTakenOver || edge == choiceOf(Opponent{ShannonPhrase::MachineName}, game),
                        game->position().text());
                game = after(game, edge);
                hasTakenOver = hasTakenOver || game->mistake();
                require(hasTakenOver == (game->winner() == perfect), game->position().text());
            }
        }));
    }

    void eitherEdgeOfEachPairJoinsTheSides()
    {
        for (Number order = 1; order <= 4; ++order) {
            const auto pairs = bridgitPairs(order);
            oracle::Shannon game = oracleOf(solved("bridgit " + toText(order))->position());
            const auto all = game.free();
            QCOMPARE(2 * std::ssize(pairs) + 1, std::popcount(all));
            for (unsigned choice = 0; choice < 1U << pairs.size(); ++choice) {
                game.claimed = 1;
                for (std::size_t i = 0; i < pairs.size(); ++i)
                    game.claimed |= 1ULL << ((choice >> i & 1) == 0 ? pairs[i].first : pairs[i].second).index();
                game.deleted = all & ~game.claimed;
                QCOMPARE(std::popcount(game.claimed), std::ssize(pairs) + 1);
                QVERIFY(game.shortWins(false));
            }
        }
    }

    void thePairingPlayerWinsWithoutLeavingThePairing()
    {
        QVERIFY(holdsForAll(60, [] {
            Solved game = solved("bridgit " + toText(pick(1, 8)));
            while (!game->isOver) {
                require(pairingState(game->position()).holds, game->position().text());
                game =
                    after(game, choiceOf(game->position().turn() == Side::Short ? Opponent{ShannonPhrase::PairingName}
                                                                                : casualOpponent(),
                                         game, pick(0, 1000)));
            }
            require(game->position().winner() == Side::Short, game->position().text());
        }));
    }

    void everyExchangeLeavesTwoForests()
    {
        std::size_t pushes = 0;
        QVERIFY(holdsForAll(150, [&] {
            const Solved game = pick(0, 9) == 0 ? solved("bridgit " + toText(pick(2, 9))) : randomSolved(5, 40);
            const Explanation& steps = topicOf(game, ShannonTopic::Packing);
            int size = 0;
            for (std::size_t step = 1; step + 1 < steps.length(); ++step) {
                const Marks marks = steps.marks(step);
                const auto a = forestSize(game->position().graph(), marks, Trait::FirstSet);
                const auto b = forestSize(game->position().graph(), marks, Trait::SecondSet);
                const Message said = steps.step(step).sentences.back();
                pushes += said.is(ShannonPhrase::PushesOut) ? 1 : 0;
                require(a && b && (step == 1 || *a + *b == size + (said.is(ShannonPhrase::ChainEnds) ? 1 : 0)),
                        game->position().text());
                size = *a + *b;
            }
        }));
        QVERIFY(pushes > 100);
    }

    void theLastStepOfAReplyShowsASoundCertificate()
    {
        int replies = 0;
        QVERIFY(holdsForAll(200, [&] {
            Solved game = randomSolved(5, 14);
            oracle::Shannon check = oracleOf(game->position());
            while (!game->isOver) {
                const Explanation& steps = topicOf(game, ShannonTopic::Trees);
                const Marks marks = steps.marks(steps.length() - 1);
                const bool isShort = game->position().turn() == Side::Short;
                const auto supposed = supposedIn(marks, game->position());
                const EdgeId edge = !supposed.empty() ? supposed.front().edge : choiceOf(perfectOpponent(), game);
                (isShort ? check.claimed : check.deleted) |= 1ULL << edge.index();
                game = after(game, edge);
                replies += supposed.empty() ? 0 : 1;
                require(supposed.empty() || game->isOver ||
                            check.accepts(isShort, false, marked(marks, Trait::FirstSet) & check.free(),
                                          marked(marks, Trait::SecondSet) & check.free()),
                        game->position().text());
            }
        }));
        QVERIFY(replies > 200);
    }

    void theLemmaStartsAndEndsWithTwoSoundTrees()
    {
        int rounds = 0;
        QVERIFY(holdsForAll(300, [&] {
            const Solved game = randomSolved(5, 14);
            const Explanation& lemma = game->explanations[game->explanationNamed("lemma").value()];
            require(lemma.length() == 1 || game->winner() == Side::Short, game->position().text());
            for (const std::size_t step :
                 lemma.length() > 1 ? std::vector<std::size_t>{0, 4} : std::vector<std::size_t>()) {
                const Marks marks = lemma.marks(step);
                oracle::Shannon check = oracleOf(game->position());
                for (const auto [edge, side] : supposedIn(marks, game->position()))
                    (side == Side::Short ? check.claimed : check.deleted) |= 1ULL << edge.index();

                const bool isOver = lemma.step(step).sentences.front().is(ShannonPhrase::JoinedReason);
                require(isOver || check.accepts(true, false, marked(marks, Trait::FirstSet) & check.free(),
                                                marked(marks, Trait::SecondSet) & check.free()),
                        game->position().text());
                ++rounds;
            }
        }));
        QVERIFY(rounds > 60);
    }

    void aFirstClaimInBridgitChangesFewEdgesOfTheTrees()
    {
        const Solved start = solved("bridgit 5");
        const auto treeOf = [](const Solved& game, EdgeId edge) {
            const Certificate& sets = game->strategy().sets;
            return std::ranges::count(sets.a, edge) + 2 * std::ranges::count(sets.b, edge);
        };
        std::ptrdiff_t most = 0;
        for (const EdgeId claimed : start->position().freeEdges()) {
            const Solved next = after(start, claimed);
            most = std::max(most, std::ranges::count_if(next->position().freeEdges(), [&](EdgeId edge) {
                                return treeOf(start, edge) != treeOf(next, edge);
                            }));
        }
        qInfo("at most %d of 40", static_cast<int>(most));
        QVERIFY(most <= 4);
    }

    void randomGamesHaveTheirClassAndShowTheirWinningEdges()
    {
        Budget unlimited;
        for (int seed = 0; seed < 60; ++seed) {
            const auto kind = static_cast<ShannonClass>(seed % 3);
            const std::string text = randomGame(5 + seed % 2, kind, seed, unlimited).value();
            QCOMPARE(randomGame(5 + seed % 2, kind, seed, unlimited).value(), text);
            const Solved game = solved(text);
            oracle::Shannon search = oracleOf(game->position());
            QCOMPARE(search.shortWins(false), kind == ShannonClass::Short);
            QCOMPARE(search.shortWins(true), kind != ShannonClass::Cut);
            const Marks marks = game->verdictMarks(static_cast<std::size_t>(ShannonTopic::WinningEdges));
            QCOMPARE(marked(marks, Trait::WinsForLeft), search.winningEdges(true));
            QCOMPARE(marked(marks, Trait::WinsForRight), search.winningEdges(false));
        }
    }

    void gridsAndCompleteGraphsHaveTheirEdges()
    {
        QCOMPARE(solved(gridGame(4, 3).value())->position().states().size(), 17U);
        QCOMPARE(solved(gridGame(2, 2).value())->solution().kind, ShannonClass::Cut);
        QCOMPARE(solved(completeGame(6).value())->position().states().size(), 15U);
        QCOMPARE(solved(completeGame(4).value())->solution().kind, ShannonClass::Short);
    }

    void bothMethodsAgreeAndSearchCanBeStopped()
    {
        Budget unlimited;
        std::uint64_t positions = 0;
        for (Number size = 1; size <= 5; ++size) {
            const Effort search = measureEffort(Method::Search, size, unlimited).value();
            QCOMPARE(search.shortWins, size % 2 == 1);
            QCOMPARE(measureEffort(Method::Trees, size, unlimited).value().shortWins, search.shortWins);
            QVERIFY(search.positions > std::exchange(positions, search.positions));
        }
        Budget brief(Budget::Seconds(0.01));
        QCOMPARE(measureEffort(Method::Search, mostSearchedSize, brief).error().failure, Failure::OutOfBudget);
    }
};

QTEST_GUILESS_MAIN(ShannonPlayTest)
#include "shannon_play_test.moc"
