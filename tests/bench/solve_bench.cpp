#include "core/games/shannon/shannon_analysis.h"
#include "tests/bench/figures.h"
#include "tests/bench/inputs.h"
#include "tests/support/helpers.h"

#include <QElapsedTimer>

#include <random>

namespace nimbridge::bench {
namespace {

void addSolve(const std::string& name, const std::function<QString()>& input, const QStringList& options,
              const QByteArray& expected, const Figure& figure)
{
    addOnce("solve/" + name, [=](benchmark::State& state) {
        Figure inUnits = figure;
        inUnits.unit = unitSeconds("0.6");
        timeProgram(state, QStringList{"solve", "--json", "--file", input()} + options, expected, inUnits);
    });
}

/// The slowest of the computer's replies in a game against random moves. A reply is the analysis and the choice.
void timeReplies(benchmark::State& state, const QString& start, int randomMoves, Side computer, Figure figure)
{
    constexpr int replies = 20;
    std::mt19937_64 random(1);
    Budget unlimited;
    while (state.KeepRunning()) {
        PositionPtr position = test::position(start);
        for (int move = 0; move < randomMoves; ++move) {
            const auto& shannon = static_cast<const ShannonPosition&>(*position);
            const std::vector<EdgeId> edges = shannon.freeEdges();
            position = position->play(shannon.moveOn(edges[random() % edges.size()])).value();
        }
        AnalysisPtr analysis;
        for (int move = 0; move < 2 * replies; ++move) {
            const auto& shannon = static_cast<const ShannonPosition&>(*position);
            QElapsedTimer clock;
            clock.start();
            analysis = test::analysisOf(position, analysis);
            if (shannon.turn() == computer) {
                position = position->play(analysis->perfectMove(unlimited).value()).value();
                figure.seconds = std::max(figure.seconds, static_cast<double>(clock.nsecsElapsed()) / 1e9);
            } else {
                // The other side keeps a win that it has, so that the computer stays in a lost position.
                const bool isWinning = analysis->outcome == Outcome::Win;
                const std::vector<EdgeId> edges =
                    isWinning
                        ? static_cast<const ShannonAnalysis&>(*analysis).solution().of(shannon.turn()).winningEdges
                        : shannon.freeEdges();
                position = position->play(shannon.moveOn(edges[random() % edges.size()])).value();
            }
        }
        state.SetIterationTime(figure.seconds);
        record(figure);
    }
}

void addShannonGames()
{
    const QStringList options{"--as", "shannon", "--moves", "all"};
    const QByteArray expected = R"("certificate":{"a":[)";
    addSolve("shannon/random", [] { return randomNetwork(100'000); }, options, expected,
             {.work = "Shannon, a random graph of 10^5 vertices and 2×10^5 edges", .target = 0.3});
    addSolve("shannon/shuffled", [] { return shuffledBridgit(500); }, options, R"("outcome":"first")",
             {.work = "Shannon, shuffled Bridg-it 500 from a file", .target = 0.6});
    addSolve("shannon/played", [] { return playedBridgit(500); }, {"--moves", "all"}, expected,
             {.work = "`bridgit 500` with 0.5% of its edges played", .target = 4});
}

void addReplies(const std::string& name, const QString& start, int randomMoves, Side computer, const QString& when)
{
    addOnce("reply/" + name, [=](benchmark::State& state) {
        timeReplies(state, start, randomMoves, computer,
                    {.work = "The slowest of 20 replies on `bridgit 100`, " + when, .target = 0.05});
    });
}

void addPerfectPlay()
{
    addReplies("short/won", "bridgit 100", 0, Side::Short, "as Short, winning");
    addReplies("short/lost", "bridgit 100 turn(cut)", 0, Side::Short, "as Short, losing");
    addReplies("cut/won", "bridgit 100 turn(cut)", 0, Side::Cut, "as Cut, winning");
    addReplies("cut/lost", "bridgit 100", 0, Side::Cut, "as Cut, losing");
    addReplies("middle", "bridgit 100", 400, Side::Short, "after 400 random moves");
}

void addImpartialGames()
{
    const QByteArray labelled = R"("vertices":[{)";
    addSolve("dag/list/1e6", [] { return randomDag(1'000'000, GraphFormat::EdgeList); }, {}, labelled,
             {.work = "A DAG of 10^6 vertices and 3×10^6 edges, as an edge list", .target = 1, .targetMegabytes = 400});
    addSolve("dag/list/1e5", [] { return randomDag(100'000, GraphFormat::EdgeList); }, {}, labelled,
             {.work = "A DAG of 10^5 vertices and 3×10^5 edges, as an edge list"});
    addSolve("dag/dot/1e6", [] { return randomDag(1'000'000, GraphFormat::Dot); }, {}, labelled,
             {.work = "A DAG of 10^6 vertices and 3×10^6 edges, in DOT", .target = 1, .targetMegabytes = 400});
    addSolve("dag/dot/1e5", [] { return randomDag(100'000, GraphFormat::Dot); }, {}, labelled,
             {.work = "A DAG of 10^5 vertices and 3×10^5 edges, in DOT"});
    addSolve("heaps", [] { return randomHeaps(200'000); }, {}, R"("outcome":"first")",
             {.work = "200,000 heaps of up to 10^9, from a file", .target = 0.1});
}

void addSearch(const std::string& name, const QString& position, const QByteArray& expected, Figure figure)
{
    addOnce("search/" + name, [=](benchmark::State& state) mutable {
        figure.unit = unitSeconds("0.6");
        timeProgram(state, {"solve", "--json", position}, expected, figure);
    });
}

void addSearches()
{
    addSearch("typed",
              "game(a, b){ (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; (a-k, b-k) for k in 1..min(a, b) } 300 300",
              R"("grundy":440)",
              {.work = "Wythoff's game as a typed rule, at (300, 300)", .target = 1, .targetMegabytes = 500});
    addSearch("chomp", "chomp" + QString(" 12").repeated(10), R"("grundy":75)",
              {.work = "Chomp, 10 rows of 12", .target = 0.5, .targetMegabytes = 500});
    addSearch("cram", "cram 5 7", R"("grundy":1)", {.work = "`cram 5 7`", .target = 2, .targetMegabytes = 500});
    addSearch("domineering/5x5", "domineering 5 5", R"("value":"0")",
              {.work = "The value of `domineering 5 5`", .target = 0.3});
    addSearch("domineering/5x6", "domineering 5 6", R"("value":"-3/2")",
              {.work = "The value of `domineering 5 6`", .target = 3, .targetMegabytes = 1000});
}

[[maybe_unused]] const bool isRegistered =
    (addShannonGames(), addSearches(), addImpartialGames(), addPerfectPlay(), true);

} // namespace
} // namespace nimbridge::bench
