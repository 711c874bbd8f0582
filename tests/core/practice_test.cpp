#include "core/games/shannon/shannon_position.h"
#include "core/impartial/state_space.h"
#include "core/play/opponent.h"
#include "core/teach/exercise.h"
#include "core/teach/practice.h"
#include "tests/support/helpers.h"
#include "ui/text/words.h"

#include <QTest>

#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Budget unlimited;

Exercise drawn(Topic topic, int level, Ask ask, std::uint64_t seed)
{
    // A question that no position suits would be drawn for ever.
    Budget patience(Budget::Seconds(20));
    return practiceExercise(topic, level, ask, seed, patience).value();
}

/// The moves left when the winner hurries and the loser stalls, by search. A game with sides is played
/// out between perfect players.
Number depthOf(const PositionPtr& start)
{
    if (const Sum* sum = start->sum(); sum && !sum->sides()) {
        const auto space = StateSpace::explore(*sum, Reordering::Merged, {1'000'000, 50'000'000}, unlimited).value();
        return labelOutcomes(Adjacency(space.size(), space.edges(), Follow::Forward),
                             Adjacency(space.size(), space.edges(), Follow::Backward), unlimited)
            ->movesLeft.front();
    }
    Number plies = 0;
    for (AnalysisPtr game = analysisOf(start); !game->isOver; ++plies)
        game = analysisOf(game->position().play(game->perfectMove(unlimited).value()).value(), game);
    return plies;
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

    static void addTopics()
    {
        QTest::addColumn<int>("number");
        for (int topic = 0; topic < std::ssize(practiceTopics()); ++topic)
            QTest::addRow("topic %d", topic + 1) << topic;
    }

private slots:
    void eachLevelIsHarderThanTheLast_data() { addTopics(); }
    void eachLevelIsHarderThanTheLast()
    {
        QFETCH(const int, number);
        constexpr int samples = 20;
        std::vector<double> shares;
        std::vector<double> depths;
        QString figures;
        for (int level = 1; level <= hardestLevel; ++level) {
            double share = 0;
            double depth = 0;
            for (int seed = 0; seed < samples; ++seed) {
                const Exercise exercise = drawn(Topic(number), level, Ask::Move, seed);
                share += static_cast<double>(exercise.analysis().winningMoves.size()) /
                         static_cast<double>(movesOf(*exercise.position()).size());
                depth += static_cast<double>(depthOf(exercise.position()));
            }
            shares.push_back(share / samples);
            depths.push_back(depth / samples);
            figures += QString::asprintf(" | %.0f%%, %.1f", 100 * shares.back(), depths.back());
        }
        qInfo().noquote() << figures;
        QVERIFY(std::ranges::adjacent_find(shares, std::less_equal()) == shares.end());
        QVERIFY(std::ranges::adjacent_find(depths, std::greater_equal()) == depths.end());
    }

    void everyKindCanBeAskedAtEveryLevel_data() { addTopics(); }
    void everyKindCanBeAskedAtEveryLevel()
    {
        QFETCH(const int, number);
        const auto topic = Topic(number);
        for (int level = 1; level <= hardestLevel; ++level) {
            for (const Ask ask : practiceTopics()[topic].asks) {
                std::set<QString> positions;
                std::set<QString> answers;
                for (int seed = 0; seed < 12; ++seed) {
                    const Exercise exercise = drawn(topic, level, ask, seed);
                    positions.insert(textOf(exercise.position()));
                    answers.insert(say(exercise.solution()));
                    QVERIFY(!winInOne(exercise.analysis(), unlimited).value());
                    QVERIFY2(hintsFor(ask, exercise.analysis()).size() > 1, qPrintable(textOf(exercise.position())));
                }
                QVERIFY2(positions.size() >= 6, qPrintable(QString("level %1, kind %2").arg(level).arg(int(ask))));
                QVERIFY(answers.size() >= (ask == Ask::Class ? 3U : ask == Ask::Winner || ask == Ask::Value ? 2U : 1U));
            }
        }
    }

    // A change here changes the exercise that every student resumes at.
    void aSeedGivesTheSameExerciseEverywhere()
    {
        QStringList texts;
        for (const Topic topic : {topicOfKey("graphs").value(), topicOfKey("nim").value(), topicOfKey("sums").value(),
                                  topicOfKey("bridgit").value()})
            texts += textOf(drawn(topic, 2, Ask::Move, 7).position());
        QCOMPARE(texts.join(" | "),
                 "digraph{a->b; a->c; a->d; b->d; b->e; c->d; c->f; d->f; d->g; e->f; f->g; f->h; g->i} a | nim 8 3 6 "
                 "| take(2,3,5) 9 + nim 3 | bridgit 4 claimed(10,17,20,22,24,25) deleted(1,3,5,8,13) turn(cut)");
    }

    void noTerminalHangsByOneEdge()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Exercise exercise = drawn(topicOfKey("short").value(), 1 + seed % hardestLevel, Ask::Move, seed);
            const auto& game = dynamic_cast<const ShannonPosition&>(*exercise.position());
            for (const VertexId terminal : {game.terminals().from, game.terminals().to})
                QVERIFY(std::ranges::count_if(game.graph().edges(), [&](Edge edge) {
                            return edge.from == terminal || edge.to == terminal;
                        }) > 1);
        }
    }

    void aCancelledDrawStops()
    {
        Budget none(Budget::Seconds(0));
        QCOMPARE(practiceExercise(topicOfKey("moore").value(), 4, Ask::Winner, 0, none).error().failure,
                 Failure::OutOfBudget);
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practice_test.moc"
