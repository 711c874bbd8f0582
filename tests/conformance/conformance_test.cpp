#include "core/play/reveal.h"
#include "tests/support/helpers.h"
#include "tests/support/scenes.h"
#include "ui/games/boards.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

#include <QRegularExpression>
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

} // namespace

/// What must hold of every game. A new game adds a row.
class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"nim 2 3 4",
                                 "take(1..3) 9",
                                 "take(2..4) 6 7",
                                 "take(1,3,4) 14",
                                 "take(squares) 9 5",
                                 "take(if 2*k >= n) 7 4",
                                 "stairs 2 1 2",
                                 "stairs 0 2",
                                 "digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; d->f; e->f} a b",
                                 "digraph{a->b->c->a; c->d->e; f->{a e}} f",
                                 "digraph{a->b; b->a; a->c; c->d; b->d} a c",
                                 "digraph{\"a b\"->\"<&>\"->终; a[label=\"50%2\"]; a->终} \"a b\"",
                                 "nim 2 + stairs 1 1 + digraph{a->b->c; a->c} a",
                                 "kayles 5",
                                 "grundy 7",
                                 "lasker 2 3",
                                 "octal(0.33) 5",
                                 "split(if a+b == n and a > 0) 5",
                                 "coins 2 5 6",
                                 "wythoff 3 4",
                                 "moore(2) 1 2 3",
                                 "misere nim 1 2 3",
                                 "misere moore(2) 1 2 2 3",
                                 "misere kayles 5",
                                 "upto(2) take(1) 1 1 1 2",
                                 "bridgit 2",
                                 "bridgit 3 claimed(1,7) deleted(2,9,13) turn(cut)",
                                 "shannon{s--{t a b}; t--{a b}; a--b} s t turn(cut)",
                                 "shannon{s--a--t; s--b--t; a--a} s t",
                                 "shannon{s--a; s--a; a--t; x} s t"})
            QTest::newRow(game) << QString(game);
    }

    void printingAndParsingAgree()
    {
        QFETCH_GLOBAL(QString, game);
        for (const auto& [text, node] : Reachable(position(game)).nodes) {
            const PositionPtr again = position(QString::fromStdString(text));
            QCOMPARE(again->text(), text);
            QVERIFY(movesOf(*again) == movesOf(*node.position));
        }
    }

    void exactlyTheListedMovesAreLegal()
    {
        QFETCH_GLOBAL(QString, game);
        const Reachable reachable(position(game));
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
        const Reachable reachable(position(game));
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
        const Reachable reachable(position(game));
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

    void everyStepHasWordsAndAPictureWithDistinctKeys()
    {
        QFETCH_GLOBAL(QString, game);
        Scene scene = sceneOf(game);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        for (std::size_t chosen = 0; chosen < analysis->explanations.size(); ++chosen) {
            for (std::size_t step = 0; step <= analysis->explanations[chosen].length(); ++step) {
                const Shown shown = reveal(*analysis, {chosen, step});
                const QString words = say(shown.step.sentences);
                QVERIFY2(!words.isEmpty() && !words.contains(QRegularExpression(R"((?<!50)%\d)")), qPrintable(words));
                QCOMPARE(figureOf(shown.step).items.empty(), shown.step.figure.index() == 0);
                QVERIFY(step == analysis->explanations[chosen].length() || shown.winningMoves.empty());
                scene.marks = std::make_shared<const Marks>(shown.marks);
                const Picture picture = drawBoard(scene);
                std::set<std::uint64_t> keys;
                for (const Item& item : picture.items)
                    keys.insert(item.key.hash());
                QCOMPARE(keys.size(), picture.items.size());
                QVERIFY(std::isfinite(picture.frame.width() * picture.frame.height()));
            }
        }
    }

    void everySingleChangeCanBeMadeByOneGesture()
    {
        QFETCH_GLOBAL(QString, game);
        const Scene scene = sceneOf(game);
        std::set<std::string> made;
        const Picture picture = drawBoard(scene);
        const auto attempt = [&](const Gesture& gesture) {
            if (const auto command = respond(scene, gesture).command; command && std::holds_alternative<Play>(*command))
                made.insert(scene.document.start->play(std::get<Play>(*command).move).value()->text());
        };
        for (const Item& item : picture.items) {
            for (const Item& origin : picture.items) {
                if (item.target && origin.target)
                    attempt(&item == &origin ? Gesture{.target = item.target}
                                             : Gesture{Gesture::Kind::Drop, item.target, centreOf(item), origin.target,
                                                       centreOf(origin)});
            }
        }
        std::set<std::string> legal;
        for (const Move& move : movesOf(*scene.document.start)) {
            if (move.changes.size() == 1)
                legal.insert(scene.document.start->play(move).value()->text());
        }
        QVERIFY(made == legal);
    }
};

QTEST_MAIN(ConformanceTest)
#include "conformance_test.moc"
