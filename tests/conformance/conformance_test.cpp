#include "core/formats/json_writer.h"
#include "core/play/opponent.h"
#include "core/teach/exercise.h"
#include "tests/conformance/games.h"
#include "tests/support/helpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// Every position that play can reach from a start, by its text.
struct Reachable {
    struct Node {
        PositionPtr position;
        std::map<Move, std::string> after;
        AnalysisPtr analysis;
    };

    std::map<std::string, Node> nodes;

    explicit Reachable(const PositionPtr& start) { add(start, nullptr); }

    std::string add(const PositionPtr& next, const AnalysisPtr& previous)
    {
        std::string text = next->text();
        if (!nodes.contains(text)) {
            nodes[text] = {next, {}, analysisOf(next, previous)};
            for (const Move& move : movesOf(*next))
                nodes[text].after[move] = add(next->play(move).value(), nodes[text].analysis);
        }
        return text;
    }

    /// Plain backward induction over the moves. Only the result of a finished game is taken from the analysis.
    std::map<std::string, Outcome> search() const
    {
        std::map<std::string, Outcome> known;
        for (const auto& [text, node] : nodes)
            known[text] = node.after.empty() ? node.analysis->outcome : Outcome::Draw;
        for (bool changed = true; std::exchange(changed, false);) {
            for (const auto& [text, node] : nodes) {
                std::set<Outcome> options;
                for (const auto& [move, result] : node.after)
                    options.insert(known[result]);
                if (known[text] == Outcome::Draw &&
                    (options.contains(Outcome::Loss) || !options.contains(Outcome::Draw))) {
                    known[text] = options.contains(Outcome::Loss) ? Outcome::Win : Outcome::Loss;
                    changed = true;
                }
            }
        }
        return known;
    }

    /// Whether the perfect player, moving here, wins against every defence without ever repeating a position.
    bool perfectPlayWins(const std::string& text, std::map<std::string, bool>& wins) const
    {
        if (const auto [entry, isNew] = wins.try_emplace(text, false); !isNew)
            return entry->second;
        const Node& node = nodes.at(text);
        if (node.after.empty())
            return wins[text] = node.analysis->outcome == Outcome::Win;
        Budget unlimited;
        const Node& reply = nodes.at(node.after.at(node.analysis->perfectMove(unlimited).value()));
        if (reply.after.empty())
            return wins[text] = reply.analysis->outcome == Outcome::Loss;
        return wins[text] = std::ranges::all_of(
                   reply.after, [&](const auto& defence) { return perfectPlayWins(defence.second, wins); });
    }
};

QJsonObject jsonOf(const Analysis& analysis)
{
    QByteArray bytes;
    JsonWriter json([&](std::string_view text) { bytes.append(text.data(), std::ssize(text)); });
    json.object([&] {
        for (const auto& [key, write] : analysis.facts())
            write(json.key(key));
    });
    json.finish();
    return QJsonDocument::fromJson(bytes).object();
}

} // namespace

/// What must hold of the play of every game.
class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addEveryGame(); }

    void printingAndParsingAgree()
    {
        QFETCH_GLOBAL(QString, game);
        for (const auto& [text, node] : Reachable(startOf(game)).nodes) {
            const PositionPtr again = positionOfAnyGame(text);
            QCOMPARE(again->text(), text);
            QVERIFY(movesOf(*again) == movesOf(*node.position));
        }
    }

    void exactlyTheListedMovesAreLegal()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        std::set<Move> tried{Move(), Move(PartId(999), {0}), Move(PartId(), {-1}), Move(PartId(), {}),
                             Move(PartId(), {1'000'000})};
        for (const auto& [text, node] : reachable.nodes) {
            QCOMPARE(movesOf(*node.position).size(), node.after.size());
            for (const auto& [move, result] : node.after)
                tried.insert(move);
        }
        for (const auto& [text, node] : reachable.nodes) {
            QCOMPARE(node.analysis->isOver, node.after.empty());
            for (const Move& move : tried)
                QVERIFY2(node.position->play(move).has_value() == node.after.contains(move), text.c_str());
        }
    }

    void verdictsAndWinningMovesMatchSearch()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        const auto known = reachable.search();
        for (const auto& [text, node] : reachable.nodes) {
            QVERIFY2(node.analysis->outcome == known.at(text), text.c_str());
            for (const auto& [move, result] : node.after)
                QVERIFY2(std::ranges::count(node.analysis->winningMoves, move, &WinningMove::move) ==
                             (known.at(result) == Outcome::Loss ? 1 : 0),
                         text.c_str());
        }
    }

    void thePerfectOpponentNeverLosesAWonOrDrawnGame()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        std::map<std::string, bool> wins;
        Budget unlimited;
        for (const auto& [text, outcome] : reachable.search()) {
            const auto& node = reachable.nodes.at(text);
            QVERIFY2(outcome != Outcome::Win || reachable.perfectPlayWins(text, wins), text.c_str());
            if (!node.after.empty()) {
                const std::string& next = node.after.at(node.analysis->perfectMove(unlimited).value());
                QVERIFY(outcome != Outcome::Draw || reachable.nodes.at(next).analysis->outcome == Outcome::Draw);
            }
        }
    }

    void everyOpponentPlaysLegallyAndOnlyOneThatCanErrDoes()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        const auto known = reachable.search();
        Budget unlimited;
        std::uint64_t seed = 0;
        for (const auto& [text, node] : reachable.nodes) {
            // One position in seven, since a stubborn defence weighs every move.
            if (node.after.empty() || ++seed % 7 != 1)
                continue;
            for (const Opponent& opponent : opponentsFor(*node.position)) {
                const Move move = opponent.choose(*node.analysis, seed, unlimited).value();
                QVERIFY2(node.after.contains(move), text.c_str());
                QVERIFY2(opponent.canErr || known.at(text) != Outcome::Win ||
                             known.at(node.after.at(move)) == Outcome::Loss,
                         text.c_str());
            }
        }
    }

    void jsonSaysWhatSearchFinds()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        const auto known = reachable.search();
        for (const auto& [text, node] : reachable.nodes) {
            const QJsonObject json = jsonOf(*node.analysis);
            QCOMPARE(json["position"].toString().toStdString(), text);
            if (const auto sides = node.position->sides()) {
                QCOMPARE(json["winner"].toString().toStdString(),
                         (known.at(text) == Outcome::Win ? sides->mover : sides->other).key);
                continue;
            }
            const QStringList names{"second", "first", "draw"};
            QCOMPARE(json["outcome"].toString(), names[static_cast<int>(known.at(text))]);
            std::multiset<std::string> listed;
            for (const QJsonValue move : json["winning_moves"].toArray())
                listed.insert(move["to"].toString().toStdString());
            std::multiset<std::string> winning;
            for (const auto& [move, result] : node.after) {
                if (known.at(result) == Outcome::Loss)
                    winning.insert(result);
            }
            QVERIFY2(listed == winning, text.c_str());
        }
    }

    void anExerciseAcceptsExactlyTheWinningMoves()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(startOf(game));
        const auto known = reachable.search();
        Budget unlimited;
        for (const auto& [text, node] : reachable.nodes) {
            const auto exercise = Exercise::pose(Ask::Move, node.position, unlimited);
            QCOMPARE(exercise.has_value(), known.at(text) == Outcome::Win && !node.after.empty());
            if (!exercise)
                continue;
            for (const auto& [move, result] : node.after)
                QCOMPARE(exercise->judge(move, unlimited)->mark == Judgement::Mark::Right,
                         known.at(result) == Outcome::Loss);
        }
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
