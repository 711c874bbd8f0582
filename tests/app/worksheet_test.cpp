#include "core/games/shannon/shannon_position.h"
#include "core/impartial/sum.h"
#include "core/teach/phrases.h"
#include "core/teach/worksheet.h"
#include "tests/support/helpers.h"
#include "tests/support/impartial_oracle.h"
#include "tests/support/shannon_oracle.h"
#include "tests/support/workbench.h"

#include <QRegularExpression>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Result<QStringList> problemsOf(const WorksheetRequest& request)
{
    Budget unlimited;
    TRY_VALUE(problems, makeProblems(request, unlimited));
    QStringList texts;
    for (const AnalysisPtr& problem : problems)
        texts += QString::fromStdString(problem->position().text());
    return texts;
}

/// The oracle's terminals are vertices 0 and 1.
oracle::Shannon oracleFor(const QString& text)
{
    QStringList names{"s", "t"};
    const auto indexOf = [&](const QString& name) {
        return static_cast<int>(names.contains(name) ? names.indexOf(name) : (names << name).size() - 1);
    };
    std::vector<std::pair<int, int>> edges;
    for (const QRegularExpressionMatch& edge : QRegularExpression("(\\w)--(\\w)").globalMatch(text)) {
        const int from = indexOf(edge.captured(1));
        edges.emplace_back(from, indexOf(edge.captured(2)));
    }
    return {static_cast<int>(names.size()), edges};
}

QString lineFor(const QString& side, oracle::Shannon& game)
{
    const auto winning = game.winningEdges(side == "Short");
    QStringList numbers;
    for (int edge = 0; edge < 64; ++edge) {
        if ((winning >> edge & 1) != 0)
            numbers += QString::number(edge + 1);
    }
    return side + (winning == 0             ? " has no winning edge."
                   : winning == game.free() ? " wins by any edge."
                                            : " wins by these edges only: " + numbers.join(", ") + ".");
}

/// The key's text under each of the headings.
QStringList entriesOf(const QString& key, const QStringList& headings)
{
    QStringList entries;
    qsizetype end = key.size();
    for (qsizetype i = headings.size(); i-- > 0;) {
        const qsizetype start = key.lastIndexOf(QString("%1. %2 ").arg(i + 1).arg(headings[i]), end);
        entries.prepend(start < 0 ? QString() : key.sliced(start, end - start));
        end = std::max<qsizetype>(start, 0);
    }
    return entries;
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    // A teacher regenerates a sheet from its seed, on any machine and in any later release.
    void aSeedAlwaysGivesTheSameProblems()
    {
        QCOMPARE(problemsOf({{"nim a b c", "take(l..r) n", "digraph", "shannon"}, 5, 4, 2024})->join(" | "),
                 "nim 4 1 5 | take(1..2) 5 | digraph{a->b; a->c; a->d; b->c; b->d; b->e; d->e} a | shannon{s--a; s--b; "
                 "s--t; a--b; a--t} s t");
        QVERIFY(*problemsOf({{"nim a b c"}, 20, 5, 1}) != *problemsOf({{"nim a b c"}, 20, 5, 2}));
    }

    void problemsDifferEvenUpToTheOrderOfTheirHeaps()
    {
        // Of the 16 pairs, 9 differ as multisets and are not yet over.
        std::set<std::multiset<Number>> pairs;
        const QStringList texts = *problemsOf({{"nim a b"}, 3, 9, 7});
        for (const QString& text : texts) {
            const State heaps = static_cast<const Sum&>(*position(text)).terms().front().numbers;
            pairs.emplace(heaps.begin(), heaps.end());
        }
        QCOMPARE(pairs.size(), 9);
        QVERIFY(!pairs.contains({0, 0}));
    }

    void everyProblemThatExistsCanBeHadAndNoMore()
    {
        QStringList all = *problemsOf({{"nim a b", "nim b a"}, 3, 16, 7});
        QCOMPARE(all.removeDuplicates(), 0);
        QCOMPARE(problemsOf({{"nim a b", "nim b a"}, 3, 17, 7}).error().message,
                 Message(WorksheetPhrase::TooFewExist, 17, 16));
        QCOMPARE(problemsOf({{"nim a b"}, 3, 5, 7, "second"}).error().message,
                 Message(WorksheetPhrase::TooFewExist, 5, 4));
        QVERIFY(problemsOf({{"digraph"}, 3, 50, 7}).error().message.is(WorksheetPhrase::TooFewFound));
        QVERIFY(problemsOf({{"nim a"}, 9, 1, 7, "cut"}).error().message.is(WorksheetPhrase::NoSuchOutcome));
    }

    void lostPositionsAreFoundAmongHugeNumbers()
    {
        const QStringList texts = problemsOf({{"nim a b c"}, 1'000'000'000, 25, 3, "second"}).value();
        for (const QString& text : texts) {
            const QStringList words = text.split(' ');
            QCOMPARE(words[1].toLongLong() ^ words[2].toLongLong(), words[3].toLongLong());
            QVERIFY(words[1].toLongLong() <= 1'000'000'000);
        }
    }

    void randomGraphsHaveTheOutcomeAskedFor()
    {
        for (const std::string outcome : {"first", "short", "cut"}) {
            const QStringList texts = problemsOf({{"shannon"}, 6, 25, 1, outcome}).value();
            for (const QString& text : texts) {
                oracle::Shannon game = oracleFor(text);
                QCOMPARE(game.shortWins(true), outcome != "cut");
                QCOMPARE(game.shortWins(false), outcome == "short");
                QVERIFY(static_cast<const ShannonPosition&>(*position(text)).graph().vertexCount() <= 6);
            }
        }
        const QStringList texts = problemsOf({{"digraph"}, 8, 25, 1, "second"}).value();
        for (const QString& text : texts) {
            std::vector<std::pair<long, long>> edges;
            for (const QRegularExpressionMatch& edge : QRegularExpression("([a-h])->([a-h])").globalMatch(text))
                edges.emplace_back(edge.captured(1).front().unicode() - 'a', edge.captured(2).front().unicode() - 'a');
            QCOMPARE(std::ssize(edges), text.count("->"));
            QCOMPARE(oracle::search({oracle::token(0, edges)}).outcome, oracle::Answer::Outcome::Loss);
        }
    }

    void wordsAreJoinedIntoFamilies()
    {
        QCOMPARE(familiesIn({"nim", "a", "b", "misere", "nim", "c", "kayles", "shannon", "take(1,2) n", "+", "nim m",
                             "upto(2)", "stairs a b"}),
                 (std::vector<std::string>{"nim a b", "misere nim c", "kayles", "shannon", "take(1,2) n + nim m",
                                           "upto(2) stairs a b"}));
    }

    void theKeyListsEveryWinningMove()
    {
        const Workbench bench;
        bench.run(PROGRAM, {"worksheet", "nim a b c", "shannon", "--to", "7", "--count", "24", "--seed", "5", "-o",
                            "sheet.pdf", "--key", "key.pdf"});
        const QStringList problems = *problemsOf({{"nim a b c", "shannon"}, 7, 24, 5});
        const QStringList headings =
            QStringList(problems).replaceInStrings(QRegularExpression("^shannon.*"), "Shannon game");
        const QString sheet = bench.pagesOf("sheet.pdf").join(' ');
        QCOMPARE(entriesOf(sheet, headings).count(""), 0);
        QVERIFY(!sheet.contains(QRegularExpression("Winning|→|seed|⊕|to win")));

        const QStringList entries = entriesOf(bench.pagesOf("key.pdf").join(' '), headings);
        for (qsizetype i = 0; i < problems.size(); i += 2) {
            const QStringList heaps = problems[i].split(' ').sliced(1);
            const int total = heaps[0].toInt() ^ heaps[1].toInt() ^ heaps[2].toInt();
            QStringList moves;
            for (int heap = 0; heap < 3; ++heap) {
                if (const int size = heaps[heap].toInt(); (size ^ total) < size)
                    moves += QString("heap %1: %2 → %3").arg(heap + 1).arg(size).arg(size ^ total);
            }
            QVERIFY2(entries[i].contains(moves.empty() ? "There is no winning move."
                                                       : "Winning moves: " + moves.join("; ") + "."),
                     qPrintable(entries[i]));
            oracle::Shannon game = oracleFor(problems[i + 1]);
            QVERIFY2(entries[i + 1].contains(lineFor("Short", game)) && entries[i + 1].contains(lineFor("Cut", game)),
                     qPrintable(entries[i + 1]));
        }
    }

    void theTexSheetAndKeyCompileForEveryGame()
    {
        const Workbench bench;
        const QStringList families{"nim a b",        "take(l..r) n",   "take(if k % 2 == 1 and k*k <= n) n",
                                   "kayles",         "octal(0.137)",   "grundy",
                                   "wythoff a b",    "stairs a b c",   "coins a b",
                                   "moore(2) a b c", "misere nim a b", "nim a + take(squares) b",
                                   "digraph",        "shannon",        "bridgit n"};
        const QStringList command = QStringList{"worksheet", "--to", "6",         "--count", "15",     "--seed",
                                                "1",         "-o",   "sheet.tex", "--key",   "key.tex"} +
                                    families;
        bench.run(PROGRAM, command);
        QVERIFY(bench.pagesOf(bench.compile("sheet.tex")).back().contains("15. bridgit"));
        QVERIFY(bench.pagesOf(bench.compile("key.tex")).back().contains("15. bridgit"));
        const QByteArray first = bench.read("key.tex");
        bench.run(PROGRAM, command, "ru_RU.UTF-8");
        QCOMPARE(bench.read("key.tex"), first);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("said");
        QTest::newRow("too many") << "nim a --to 3 --count 5 --seed 1 -o a.pdf --key b.pdf" << "at most 4";
        QTest::newRow("no seed") << "nim a --to 3 --count 2 -o a.pdf" << "--seed";
        QTest::newRow("no problems") << "nim a --to 3 --count 0 --seed 1 -o a.pdf" << "from 1 to";
        QTest::newRow("negative count") << "nim a --to 3 --count=-1 --seed 1 -o a.pdf" << "--count";
        QTest::newRow("one name") << "nim a --to 3 --count 2 --seed 1 -o a.pdf --key ./a.pdf" << "different names";
        QTest::newRow("key's format") << "nim a --to 3 --count 2 --seed 1 -o a.pdf --key b.txt" << ".pdf, .tex";
        QTest::newRow("no game") << "num a --to 3 --count 2 --seed 1 -o a.pdf" << "num";
        QTest::newRow("tiny graph") << "shannon --to 1 --count 1 --seed 1 -o a.pdf" << "at least 2";
    }

    void refusals()
    {
        QFETCH(QString, command);
        QFETCH(QString, said);
        const Workbench bench;
        const auto outcome = bench.attempt(PROGRAM, ("worksheet " + command).split(' '));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(said), qPrintable(outcome.err));
        QCOMPARE(bench.files(), QStringList());
    }
};

QTEST_GUILESS_MAIN(WorksheetTest)
#include "worksheet_test.moc"
