#include "core/formats/json_writer.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/partizan/comparison.h"
#include "core/partizan/outcome_search.h"
#include "core/partizan/phrases.h"
#include "core/partizan/simplifying.h"
#include "core/partizan/written_game.h"
#include "core/teach/exercise.h"
#include "tests/support/helpers.h"
#include "tests/support/plain_pictures.h"
#include "tests/support/property.h"

#include <QTest>

#include <map>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// A game by its options alone. It knows no values.
struct Tree {
    std::array<std::vector<Tree>, 2> options;

    QString text() const
    {
        std::array<QStringList, 2> sides;
        for (const int side : {0, 1}) {
            for (const Tree& option : options[side])
                sides[side] += option.text();
        }
        return "{" + sides[0].join(',') + "|" + sides[1].join(',') + "}";
    }
};

Tree randomTree(int depth)
{
    Tree tree;
    for (auto& side : tree.options) {
        for (int count = depth == 0 ? 0 : pick(0, 2); count > 0; --count)
            side.push_back(randomTree(pick(0, 3) == 0 ? 0 : depth - 1));
    }
    return tree;
}

/// Who wins by trying every move. `moves` gives the options of a side, which is 0 for Left.
template <class Board>
class PlainPlay {
public:
    explicit PlainPlay(std::function<std::vector<Board>(const Board&, int)> moves) : m_moves(std::move(moves)) {}

    bool wins(const Board& board, int side)
    {
        if (const auto known = m_known.find({board, side}); known != m_known.end())
            return known->second;
        return m_known[{board, side}] =
                   std::ranges::any_of(m_moves(board, side), [&](const Board& next) { return !wins(next, 1 - side); });
    }
    std::size_t winningMoves(const Board& board, int side)
    {
        return std::ranges::count_if(m_moves(board, side), [&](const Board& next) { return !wins(next, 1 - side); });
    }
    std::string_view outcomeOf(const Board& board)
    {
        return wins(board, 0) ? (wins(board, 1) ? "first" : "left") : wins(board, 1) ? "right" : "second";
    }

private:
    std::function<std::vector<Board>(const Board&, int)> m_moves;
    std::map<std::pair<Board, int>, bool> m_known;
};

/// Each tree with 1 if its sides are swapped.
using Trees = std::vector<std::pair<const Tree*, int>>;

std::string_view outcomeOf(const Trees& sum)
{
    const auto moves = [](const Trees& trees, int side) {
        std::vector<Trees> options;
        for (std::size_t part = 0; part < trees.size(); ++part) {
            for (const Tree& option : trees[part].first->options[side ^ trees[part].second])
                options.emplace_back(trees)[part].first = &option;
        }
        return options;
    };
    return PlainPlay<Trees>(moves).outcomeOf(sum);
}

std::string valueIn(const QString& text)
{
    return analysisOf(text)->worth().value();
}

std::string_view relationOf(const QString& first, const QString& second)
{
    Budget unlimited;
    return compareGames(*position(first), *position(second), unlimited).value().relation;
}

/// A step that plays a part's best move says rightly whether it wins, and calls it a loss only if no move there wins.
void requireTriesAreTrue(const Analysis& analysis)
{
    const Explanation& explanation = analysis.explanations.front();
    for (std::size_t index = 0; index < explanation.length(); ++index) {
        const Step step = explanation.step(index);
        for (const Move& shown : step.demonstration) {
            const auto isThere = [&](const WinningMove& winning) {
                return winning.move.changes[0].part == shown.changes[0].part;
            };
            const bool saysItWins = step.sentences.back().is(PartizanPhrase::TryWins);
            require(saysItWins == (std::ranges::count(analysis.winningMoves, shown, &WinningMove::move) > 0) &&
                        saysItWins == std::ranges::any_of(analysis.winningMoves, isThere),
                    analysis.position().text());
        }
    }
}

/// Beside a Nim heap: the class and each side's winning moves, and then the class by the search that needs no values.
template <class Board>
void requireAgreement(const QString& text, const Board& board,
                      std::function<std::vector<Board>(const Board&, int)> moves)
{
    using Both = std::pair<Board, int>;
    PlainPlay<Both> play([&](const Both& both, int side) {
        std::vector<Both> options;
        for (const Board& next : moves(both.first, side))
            options.emplace_back(next, both.second);
        for (int heap = 0; heap < both.second; ++heap)
            options.emplace_back(both.first, heap);
        return options;
    });
    const Both start{board, pick(0, 3)};
    Budget unlimited;
    for (const int side : {0, 1}) {
        const QString sum = text + " + nim " + QString::number(start.second) + (side == 0 ? "" : " turn(right)");
        const AnalysisPtr analysis = analysisOf(sum);
        require(analysis->outcomeClass() == play.outcomeOf(start), sum.toStdString());
        require(analysis->winningMoves.size() == play.winningMoves(start, side), sum.toStdString());

        requireTriesAreTrue(*analysis);

        const Term& term = analysis->position().sum()->terms().front();
        Games games;
        games.spendFrom(unlimited);
        ValueSearch values(*term.rule, games);
        OutcomeSearch search(games);
        OutcomeSearch::Board searched{.small = games.atom({{}, start.second})};
        search.add(searched, values, values.piecesOf(term.numbers));
        require(search.wins(static_cast<Hand>(side), searched) == play.wins(start, side), sum.toStdString());
    }
    require(relationOf(text, text) == "=", text.toStdString());
}

} // namespace

class PartizanTest : public QObject {
    Q_OBJECT

private slots:
    void sumsAndTheOrderAgreeWithPlay()
    {
        QVERIFY(holdsForAll(400, [] {
            const Tree g = randomTree(4);
            const Tree h = randomTree(3);
            const QString first = "value(" + g.text() + ")";
            const QString second = "value(" + h.text() + ")";
            const std::string both = (first + " + " + second).toStdString();
            require(analysisOf(first + " + " + second)->outcomeClass() == outcomeOf({{&g, 0}, {&h, 0}}), both);
            const std::map<std::string_view, std::string_view> relations{
                {"left", ">"}, {"right", "<"}, {"second", "="}, {"first", "||"}};
            const std::string_view relation = relations.at(outcomeOf({{&g, 0}, {&h, 1}}));
            require(relationOf(first, second) == relation, both);
            require((valueIn(first) == valueIn(second)) == (relation == "="), both);
            require(relationOf(first, first) == "=", both);
        }));
    }

    void aValueReadsBackAsItselfAndEqualsItsGame()
    {
        QVERIFY(holdsForAll(300, [] {
            const QString first = "value(" + randomTree(4).text() + ")";
            const QString game = first + " + value(" + randomTree(3).text() + ")";
            const QString value = "value(" + QString::fromStdString(valueIn(game)) + ")";
            require(textOf(position(value)) == value && valueIn(value) == valueIn(game), game.toStdString());
            require(relationOf(game, value) == "=", game.toStdString());
        }));
    }

    void everyStepOfSimplifyingKeepsTheValue()
    {
        QVERIFY(holdsForAll(300, [] {
            const Tree tree = randomTree(4);
            const std::string value = valueIn("value(" + tree.text() + ")");
            Budget unlimited;
            Games games;
            games.spendFrom(unlimited);
            Form form;
            for (const int side : {0, 1}) {
                for (const Tree& option : tree.options[side]) {
                    const Game next =
                        WrittenGame(WrittenGame::parseAll(option.text().toStdString()).value()).value(games);
                    if (std::ranges::count(form[side], next) == 0)
                        form[side].push_back(next);
                }
            }
            for (const Simplification& step : simplify(form, games))
                require(valueIn("value(" + QString::fromStdString(step.text) + ")") == value, step.text);
        }));
    }

    void hackenbushAgreesWithPlay()
    {
        QVERIFY(holdsForAll(200, [] {
            const PlainPicture picture = randomPicture(9, true);
            requireAgreement<PlainPicture>(notationOf(picture), picture,
                                           [](const PlainPicture& left, int side) { return cutsOf(left, 2 - side); });
        }));
    }

    void domineeringAgreesWithPlay()
    {
        QVERIFY(holdsForAll(100, [] {
            const PlainField field = pick(0, 3) == 0 ? randomField(2, 9) : randomField(4, 4);
            requireAgreement<PlainField>(
                "domineering" + notationOf(field), field,
                [](const PlainField& left, int side) { return dominoesIn(left, side == 0, side == 1); });
        }));
    }

    void impartialGamesGiveTheirNimbers()
    {
        for (const QString game :
             {"nim 3 4", "kayles 11", "chomp 4 4 4", "turtles(3) 2 5", "cram 3 5", "digraph{a->b->c; a->c} a"})
            QCOMPARE(valueIn("value(0) + " + game), grundyOf(game) == 1 ? "*" : "*" + toText(grundyOf(game)));
        QCOMPARE(valueIn("hackenbush GGGGGGG"), "*7");
        QCOMPARE(relationOf("nim 1 2", "nim 3"), "=");
        QCOMPARE(relationOf("nim 1", "nim 3"), "||");
    }

    // From the tests of CGSuite (Aaron Siegel) and cgt-tools (t4ccer), and the README of sen-ltd/hackenbush.
    void publishedValuesHold()
    {
        const std::vector<std::pair<QString, std::string>> values{{"hackenbush BRBRRBBR", "77/128"},
                                                                  {"hackenbush GB", "^*"},
                                                                  {"hackenbush GBB", "{0,^*|0}"},
                                                                  {"hackenbush GBR", "{0,*|0,^*}"},
                                                                  {"hackenbush GGB", "{0,*,*2|0,*}"},
                                                                  {"domineering 3 3", "{1|-1}"},
                                                                  {"domineering{..#|..#|...}", "{1/2|-2}"},
                                                                  {"domineering{.#.#|.#..}", "1*"},
                                                                  {"domineering{#...|....|....|....}", "{1*|-1*}"}};
        for (const auto& [game, value] : values)
            QCOMPARE(valueIn(game), value);
        QCOMPARE(relationOf("domineering 4 4",
                            "value({0,{{2|0},{2|{2|0}}|{2|0},{{2|0}|0}}|0,{{0|-2},{0|{0|-2}}|{0|-2},{{0|-2}|-2}}})"),
                 "=");
    }

    void numbersAreExactOrRefused()
    {
        QCOMPARE(valueIn("value({999999999999999998|}) + value(-1e18)"), "-1");
        QCOMPARE(valueIn("value({-6/8|-5/8})"), "-11/16");
        QCOMPARE(valueIn("value({0|1/288230376151711744})"), "1/576460752303423488");
        QCOMPARE(relationOf("value(1/576460752303423488)", "value(1/288230376151711744)"), "<");
        QCOMPARE(relationOf("value({999999999999999999|3})", "value({999999999999999998|3})"), ">");
        Budget unlimited;
        for (const QString& game : {QString("value({0|1/576460752303423488})"), QString("value(1e18) + value(1)"),
                                    "hackenbush " + QString("BR").repeated(40)})
            QVERIFY(position(game)->analyse({}, unlimited).error().message.is(PartizanPhrase::DoesNotFit));
    }

    void aDeepValueNeedsNoStack()
    {
        constexpr int depth = 30'000;
        QCOMPARE(valueIn("value(" + QString("{").repeated(depth) + "0" + QString("|}").repeated(depth) + ")"),
                 toText(depth));
        const QString ups = "value(" + QString("{0|").repeated(depth) + "*" + QString("}").repeated(depth) + ")";
        QCOMPARE(relationOf(ups, "value(0)"), ">");
    }

    void aHugeNimberGivesTheOutcomeAndItsMoves()
    {
        const AnalysisPtr analysis = analysisOf("value(^) + nim 1e18 turn(right)");
        QVERIFY(analysis->outcomeClass() == "left" && !analysis->worth());
        QCOMPARE(winningPositions("value(*1e18) + nim 5"), QStringList{"value(*5) + nim 5 turn(right)"});
        QCOMPARE(winningPositions("value(*3) + nim 1e18"), QStringList{"value(*3) + nim 3 turn(right)"});
    }

    void whatHasNoValueIsRefusedWithTheReason()
    {
        using enum PartizanPhrase;
        const std::vector<std::pair<const char*, PartizanPhrase>> faults{{"misere domineering 2 2", NoConvention},
                                                                         {"upto(2) nim 1 + hackenbush B", NoConvention},
                                                                         {"nim 3 turn(left)", TurnNeedsSides},
                                                                         {"value(1/3)", NotDyadic},
                                                                         {"value({1})", OneBar},
                                                                         {"value({1|2|3})", OneBar},
                                                                         {"value({1,|2})", ExpectedValue}};
        for (const auto& [text, cause] : faults)
            QVERIFY2(parsePosition(text).error().message.is(cause) && parsePosition(text).error().place, text);
        Budget unlimited;
        QVERIFY(position("value(1) + digraph{a->b->a} a")->analyse({}, unlimited).error().message.is(PartCycles));
        QVERIFY(
            compareGames(*position("misere nim 1"), *position("nim 1"), unlimited).error().message.is(NotComparable));
        QCOMPARE(textOf(position("value(1) + digraph{a->b} TURN ( Right )")), "value(1) + digraph{a->b} a turn(right)");
    }

    void jsonGivesBothSidesAndCanonicalForms()
    {
        std::string text;
        JsonWriter json([&](std::string_view more) { text += more; });
        const AnalysisPtr analysis = analysisOf("value({{0|},0|-1}) turn(right)");
        json.object([&] {
            for (const auto& [key, write] : analysis->facts())
                write(json.key(key));
        });
        json.finish();
        QCOMPARE(
            QString::fromStdString(text).trimmed(),
            R"j({"left":{"more_moves":false,"winning_moves":[{"changes":[{"from":["{1|-1}"],"part":1,"to":["0"]}],"to":"value(0) turn(right)"},)j"
            R"j({"changes":[{"from":["{1|-1}"],"part":1,"to":["1"]}],"to":"value({0|}) turn(right)"}]},"outcome":"first",)j"
            R"j("position":"value({{0|},0|-1}) turn(right)","right":{"more_moves":false,"winning_moves":[{"changes":)j"
            R"j([{"from":["{1|-1}"],"part":1,"to":["-1"]}],"to":"value(-1)"}]},"value":"{1|-1}","winner":"right"})j");
    }

    void aValueTooLongForTheSummaryIsWrittenOutInTheReason()
    {
        const Message last = analysisOf("domineering 4 4")->verdict().reason.sentences.back();
        QVERIFY(last.is(PartizanPhrase::WholeValue));
        QCOMPARE(last.arguments().front(), shownValue("{0,{{2|0},{2|{2|0}}|{2|0},{{2|0}|0}}|"
                                                      "0,{{0|-2},{0|{0|-2}}|{0|-2},{{0|-2}|-2}}}",
                                                      100));
        QVERIFY(!analysisOf("domineering 3 3")->verdict().reason.sentences.back().is(PartizanPhrase::WholeValue));
    }

    void anImpartialPartIsLabelledWithItsNimber()
    {
        const Marks marks = analysisOf("kayles 5 1 0 + value(1/2)")->reasonWithoutMoves()->marks;
        std::vector<std::string> labels;
        for (const int heap : {0, 1, 2}) {
            if (const std::string* worth = marks.text(Subject::item(TermId(0), heap), Trait::Worth))
                labels.push_back(*worth);
        }
        QVERIFY((labels == std::vector<std::string>{"∗4", "∗", "0"}));
    }

    void theVerdictOfASumAddsUpItsParts()
    {
        QVERIFY(analysisOf("value(1/2) + cram 2 3 + stairs 2 1")->verdict().reason.sentences.front() ==
                Message(PartizanPhrase::PartsAdd, "1/2 + ∗ + ∗2", "1/2∗3"));
    }

    void anExerciseTakesTheValueInItsSimplestForm()
    {
        Budget unlimited;
        const Exercise exercise = Exercise::pose(Ask::Worth, position("hackenbush BR"), unlimited).value();
        for (const std::string typed : {"1/2", "2/4", "{0|1}", "1/4"})
            QCOMPARE(exercise.judge(typed, unlimited)->mark == Judgement::Mark::Right,
                     typed == "1/2" || typed == "2/4");
        QVERIFY(!exercise.judge(std::string("half"), unlimited));
    }
};

QTEST_GUILESS_MAIN(PartizanTest)
#include "partizan_test.moc"
