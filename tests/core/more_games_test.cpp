#include "core/games/cram/cram.h"
#include "core/games/hackenbush/hackenbush.h"
#include "core/games/hackenbush/reduction.h"
#include "core/impartial/sum.h"
#include "core/impartial/valuation.h"
#include "core/impartial/value_probe.h"
#include "core/notation/notation.h"
#include "core/notation/reading.h"
#include "tests/support/helpers.h"
#include "tests/support/plain_mex.h"
#include "tests/support/plain_pictures.h"
#include "tests/support/property.h"

#include <QTest>

#include <bit>
#include <numeric>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// The value, and beside a Nim heap as many winning moves as search finds, each of which is legal and wins.
template <class Board>
void requireAgreement(const QString& text, const Board& board, PlainMex<Board>& search, bool movesDiffer = true)
{
    const int value = search.valueOf(board);
    require(grundyOf(text) == value, text.toStdString());
    const int heap = pick(0, 6);
    const PositionPtr sum = position(text + " + nim " + QString::number(heap));
    Budget unlimited;
    const AnalysisPtr analysis = sum->analyse({.mostMoves = SIZE_MAX}, unlimited).value();
    const std::size_t expected = search.optionsWith(board, heap) + (heap > value ? 1 : 0);
    require(movesDiffer ? analysis->winningMoves.size() == expected : analysis->winningMoves.size() >= expected,
            sum->text());
    for (const WinningMove& winning : analysis->winningMoves)
        require(analysisOf(sum->play(winning.move).value())->outcome == Outcome::Loss, sum->text());
}

/// A row is a bit for each head. With no most, a move turns a run.
PlainMex<unsigned> coinSearch(int mostCoins)
{
    return PlainMex<unsigned>([mostCoins](unsigned heads) {
        std::vector<unsigned> options;
        for (unsigned coins = 1; coins < 2 * std::bit_floor(heads); ++coins) {
            const bool isRun = std::has_single_bit(coins + (coins & (0 - coins)));
            if ((std::bit_floor(coins) & heads) != 0 && (mostCoins == 0 ? isRun : std::popcount(coins) <= mostCoins))
                options.push_back(heads ^ coins);
        }
        return options;
    });
}

PlainMex<PlainField> cramSearch()
{
    return PlainMex<PlainField>([](const PlainField& field) { return dominoesIn(field, true, true); });
}

} // namespace

class MoreGamesTest : public QObject {
    Q_OBJECT

private slots:
    void fibonacciNimMatchesSearch()
    {
        using Heap = std::pair<int, int>;
        PlainMex<Heap> search([](const Heap& heap) {
            std::vector<Heap> options;
            for (int take = 1; take <= std::min(heap.first, heap.second); ++take)
                options.emplace_back(heap.first - take, 2 * take);
            return options;
        });
        QVERIFY(holdsForAll(300, [&] {
            const Heap heap{pick(0, 150), pick(0, 60)};
            requireAgreement(QString("fibnim %1 %2").arg(heap.first).arg(heap.second), heap, search);
        }));
    }

    void fibonacciNimNeedsNoTableAlone()
    {
        QCOMPARE(textOf(position("fibnim 43")), "fibnim 43 42");
        QCOMPARE(analysisOf("fibnim 679891637638612258")->outcome, Outcome::Loss);
        QCOMPARE(winningPositions("fibnim 679891637638612262 5"),
                 (QStringList{"fibnim 679891637638612258 8", "fibnim 679891637638612261 2"}));
    }

    void coinTurningMatchesSearch()
    {
        for (int most = 0; most <= 6; ++most) {
            PlainMex<unsigned> search = coinSearch(most);
            QVERIFY(holdsForAll(60, [&] {
                const auto heads = static_cast<unsigned>(pick(1, 511));
                QString text = most == 0 ? "ruler" : QString("turtles(%1)").arg(most);
                for (int cell = 9; cell > 0; --cell)
                    text += (heads >> (cell - 1) & 1) != 0 ? " " + QString::number(cell) : "";
                requireAgreement(text, heads, search);
            }));
        }
    }

    void farHeadsAreSolved()
    {
        QCOMPARE(winningPositions("turtles(2) 5 1e18"), QStringList{"turtles(2) ()"});
        QCOMPARE(winningPositions("ruler 1e18").first(), "ruler ()");
        const AnalysisPtr many = analysisOf("turtles(3) 1e18 + nim 3");
        QVERIFY(many->moreMoves && many->winningMoves.size() == 1000);
        QCOMPARE(analysisOf(many->position().play(many->winningMoves.back().move).value())->outcome, Outcome::Loss);
        const AnalysisPtr unwritten = analysisOf("ruler 2^58 2^59");
        QVERIFY(unwritten->outcome == Outcome::Win && unwritten->winningMoves.empty() && unwritten->unlisted);
    }

    void greenHackenbushAndEachReductionMatchSearch()
    {
        PlainMex<PlainPicture> search([](const PlainPicture& picture) { return cutsOf(picture); });
        QVERIFY(holdsForAll(200, [&] {
            const PlainPicture picture = randomPicture(9, false);
            requireAgreement(notationOf(picture), picture, search, false);
            const PositionPtr start = position(notationOf(picture));
            const Term& term = start->sum()->terms().front();
            const Garden& garden = static_cast<const HackenbushRule&>(*term.rule).garden();
            const Reductions all = Reductions::of(garden, term.numbers);
            const auto number = [&](VertexId vertex) {
                return vertex == garden.ground ? 0 : static_cast<int>(vertex.number());
            };
            for (const Reduction& step : all.steps) {
                PlainPicture reduced;
                for (const auto& edge : step.after.edges) {
                    if (edge)
                        reduced.push_back({number(edge->from), number(edge->to), 0});
                }
                require(search.valueOf(reduced) == search.valueOf(picture), start->text());
            }
            require(std::accumulate(all.stalks.begin(), all.stalks.end(), Number{0}, std::bit_xor()) ==
                        search.valueOf(picture),
                    start->text());
        }));
    }

    void whatDoesNotReachTheGroundFalls()
    {
        QCOMPARE(textOf(position("hackenbush{ground--a--b; a--c} deleted(1)")),
                 "hackenbush{ground--a--b; a--c} deleted(1,2,3)");
        Notices notices;
        QCOMPARE(parsePosition("hackenbush{ground--a; x--y}", notices).value()->sum()->terms().front().numbers,
                 State{1});
        QVERIFY(notices.at(0).is(HackenbushPhrase::Floating));
        QVERIFY(parsePosition("hackenbush{a--b}").error().message.is(HackenbushPhrase::NeedsGround));
        QVERIFY(parsePosition("hackenbush{ground--b[color=pink]}").error().message.is(HackenbushPhrase::BadColour));
    }

    void aKeywordInATitleOrAHeadingIsStillOnlyThat()
    {
        const auto read = [](std::string_view file) { return readText(file, {}).value().position->text(); };
        QCOMPARE(read("Game 1\ndigraph{a->b}"), "digraph{a->b} a");
        QCOMPARE(read("value (stones)\n3\n5\n"), "nim 3 5");
        QCOMPARE(read("ruler\n3\n5\n"), "nim 3 5");
        QCOMPARE(read("game(n){\n (n-1)\n} 4\n"), "game(n){ (n-1) } 4");
        QCOMPARE(read("ruler 3 5\n"), "ruler 3 5");
    }

    void cramMatchesSearchByEitherMethod()
    {
        PlainMex<PlainField> search = cramSearch();
        QVERIFY(holdsForAll(120, [&] {
            const PlainField field = pick(0, 3) == 0 ? randomField(2, 9) : randomField(4, 4);
            requireAgreement("cram" + notationOf(field), field, search);
            const PositionPtr start = position("cram" + notationOf(field));
            const Term& term = start->sum()->terms().front();
            Budget unlimited;
            const int guess = pick(0, 4);
            require(ValueProbe(*term.rule).hasValue(term.numbers, Grundy{guess}, unlimited) ==
                        (guess == search.valueOf(field)),
                    start->text());
            require(ValueProbe(*term.rule).valueOf(term.numbers, unlimited) == Grundy{search.valueOf(field)},
                    start->text());
        }));
    }

    void everyOptionOfASmallBoardHasAValue()
    {
        const auto requireValues = [](const QString& text) {
            const PositionPtr start = position(text);
            const Term& term = start->sum()->terms().front();
            Budget unlimited;
            const ValuationPtr values = term.rule->evaluate(term.numbers, unlimited).value();
            for (const Move& move : movesOf(*start))
                require(values->value(move.changes.front().to).has_value(), text.toStdString());
        };
        QVERIFY(holdsForAll(300, [&] { requireValues("cram" + notationOf(randomField(4, 5))); }));
        QVERIFY(holdsForAll(
            1, [&] { requireValues("cram{" + QString(".#########|").repeated(6) + "..########|..........}"); }));
    }

    void theMirrorStrategyMatchesSearch()
    {
        PlainMex<PlainField> search = cramSearch();
        const Field field{3, 4};
        int mirrored = 0;
        for (const Field& shape : {field, Field{3, 3}, Field{2, 4}}) {
            for (unsigned cells = 0; cells < 1U << shape.rows * shape.columns; ++cells) {
                State free;
                PlainField plain(shape.rows);
                for (Number cell = 1; cell <= shape.rows * shape.columns; ++cell) {
                    plain[shape.rowOf(cell)] += (cells >> (cell - 1) & 1) != 0 ? '.' : '#';
                    if (plain[shape.rowOf(cell)].back() == '.')
                        free.push_back(cell);
                }
                mirrored += shape.isMirrored(free) ? 1 : 0;
                QVERIFY(!shape.isMirrored(free) || search.valueOf(plain) == 0);
                QVERIFY(!shape.moveToMirror(free) || search.valueOf(plain) != 0);
            }
        }
        QVERIFY(mirrored > 50);
    }

    void aLargeBoardIsMirroredAndSaysWhatItHasNotTried()
    {
        const AnalysisPtr lost = analysisOf("cram 20 30");
        QVERIFY(lost->grundy() == Grundy{0});
        const PositionPtr next = lost->position().play(movesOf(lost->position()).front()).value();
        const AnalysisPtr won = analysisOf(next, lost);
        QVERIFY(won->mirror == won->winningMoves.at(0).move && won->moreMoves && won->unlisted);
        QCOMPARE(analysisOf("cram 8 9")->outcome, Outcome::Win);
    }

    // From the tests of CGSuite (Aaron Siegel) and of MCGS (Folkersen, Müller and Du), and from Winning Ways.
    void publishedValuesHold()
    {
        QCOMPARE(grundyOf("turtles(3) 1 3 5 8 9"), 1 ^ 4 ^ 8 ^ 14 ^ 16);
        QCOMPARE(grundyOf("turtles(5) 18"), 494);
        QCOMPARE(grundyOf("cram{.........|##.######}"), 4);
        QCOMPARE(grundyOf("cram 1 33"), 7);
        QCOMPARE(grundyOf("cram 5 6"), 2);
        QCOMPARE(grundyOf("cram 3 9"), 1);
    }
};

QTEST_GUILESS_MAIN(MoreGamesTest)
#include "more_games_test.moc"
