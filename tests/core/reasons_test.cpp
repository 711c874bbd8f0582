#include "core/model/phrases.h"
#include "core/notation/catalogue.h"
#include "core/notation/notation.h"
#include "tests/support/claims.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/random_case.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

AnalysisPtr solved(const QString& game, ValueEffort effort)
{
    Budget unlimited;
    return position(game)->analyse({.valueEffort = effort}, unlimited).value();
}

/// Every step of every explanation, and each verdict as one more.
std::vector<Step> stepsOf(const Analysis& analysis)
{
    std::vector<Step> steps;
    for (std::size_t i = 0; i < analysis.explanations.size(); ++i) {
        for (std::size_t index = 0; index < analysis.explanations[i].length(); ++index)
            steps.push_back(analysis.explanations[i].step(index));
        const Verdict verdict = analysis.verdictAt(i);
        steps.push_back(verdict.reason);
        steps.push_back({{verdict.headline, verdict.summary}});
    }
    return steps;
}

Number countOf(const Analysis& analysis, TheoryPhrase phrase)
{
    return std::ranges::count_if(stepsOf(analysis), [&](const Step& step) {
        return std::ranges::any_of(step.sentences, [&](const Message& sentence) { return sentence.is(phrase); });
    });
}

void forEachPartition(State rows, Number left, Number longest, const std::function<void(const State&)>& visit)
{
    if (left == 0)
        visit(rows);
    rows.push_back(0);
    while (++rows.back() <= std::min(left, longest))
        forEachPartition(rows, left - rows.back(), rows.back(), visit);
}

bool losesAtMisereKayles(State rows, std::map<State, bool>& known)
{
    std::erase(rows, 0);
    std::ranges::sort(rows);
    const auto [found, isNew] = known.try_emplace(rows, !rows.empty());
    for (std::size_t row = 0; isNew && row < rows.size(); ++row) {
        for (const Number taken : {1, 2}) {
            for (Number left = 0; found->second && 2 * left <= rows[row] - taken; ++left) {
                State next = rows;
                next[row] -= taken + left;
                next.push_back(left);
                found->second = !losesAtMisereKayles(next, known);
            }
        }
    }
    return found->second;
}

/// Whether the theorem's winner, against any replies, never comes back to a position of the same line.
bool alwaysEnds(const PositionPtr& start, std::set<std::string>& line, std::set<std::string>& done)
{
    Budget unlimited;
    const AnalysisPtr analysis = start->analyse({.valueEffort = ValueEffort::None}, unlimited).value();
    if (analysis->outcome != Outcome::Win || done.contains(start->text()))
        return true;
    if (!line.insert(start->text()).second)
        return false;
    const PositionPtr lost = start->play(analysis->perfectMove(unlimited).value()).value();
    const bool ends = std::ranges::all_of(
        movesOf(*lost), [&](const Move& reply) { return alwaysEnds(lost->play(reply).value(), line, done); });
    done.insert(start->text());
    return ends;
}

} // namespace

/// The words of an answer, and the theorems that stand in for a search, against search.
class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void everySentenceIsBorneOutBySearch_data()
    {
        QTest::addColumn<QString>("game");
        QStringList terms{"nim 1 1",
                          "nim 2 3 1",
                          "take(1..3) 5",
                          "take(1..3) 21",
                          "take(2..3) 5 6",
                          "take(1) 1 1 1 2",
                          "take(powers) 7",
                          "take(1,3,4) 7 2",
                          "take(if 2*k >= n) 4 3",
                          "take(if k == 2 or n == 5) 5",
                          "kayles 4 1",
                          "kayles 2",
                          "stairs 2 1 2",
                          "stairs 0 1",
                          "wythoff 1 2",
                          "wythoff 2 2",
                          "fibnim 8 4",
                          "fibnim 5 5",
                          "turtles(1) 1 3",
                          "turtles(3) 2 4",
                          "turtles(4) 5",
                          "cram 2 3",
                          "cram 2 4",
                          "chomp 3 3 3",
                          "chomp 3 3",
                          "game(n){ (n-2) } 1",
                          "digraph{a->b->c; a->c} a b",
                          "digraph{a->b->a; b->c} a",
                          "digraph{a->b->a; b->c} b",
                          "digraph{a->a->b} a",
                          "digraph{a->a} a",
                          "digraph{a->b->c; x->x} a"};
        for (const GameKind& kind : gameKinds()) {
            for (const Keyword& keyword : kind.keywords) {
                // Sentences about values that are no nimbers are checked with the partizan games.
                if (keyword.parseTerm && !parsePosition(keyword.sample).value()->sides())
                    terms += QString::fromStdString(std::string(keyword.sample));
            }
        }
        terms.removeDuplicates();
        for (const QString& term : terms) {
            for (const char* modifier : {"", "misere ", "upto(2) ", "misere upto(2) "}) {
                for (const char* rest : {"", " + nim 2"}) {
                    if (const QString game = modifier + term + rest; parsePosition(game.toStdString()))
                        QTest::newRow(qPrintable(game)) << game;
                }
            }
        }
        for (const char* game : {"moore(2) 1 2 3 4", "moore(2) 3 5 6", "misere moore(2) 2 2 3 1", "wythoff 1 2 + nim 3",
                                 "misere kayles 4 5", "digraph{a->a->b} a a + nim 1"})
            QTest::newRow(game) << game;
    }

    void everySentenceIsBorneOutBySearch()
    {
        QFETCH(QString, game);
        const Truth truth(position(game));
        // With no effort to spare, the theorems stand in for a small search.
        for (const ValueEffort effort : {ValueEffort::IfQuick, ValueEffort::None}) {
            const AnalysisPtr analysis = solved(game, effort);
            for (const Step& step : stepsOf(*analysis)) {
                for (const Message& sentence : step.sentences) {
                    const auto verdict = holds({*analysis, truth, step, sentence});
                    QVERIFY2(verdict == true,
                             qPrintable(QString("%1: %2 %3 (%4)")
                                            .arg(verdict ? "false" : "no check", sentence.topic().name())
                                            .arg(sentence.phrase())
                                            .arg(join(sentence.arguments(), "; ").c_str())));
                }
            }
            const Explanation& main = analysis->explanations.front();
            for (std::size_t index = 0; index < main.length(); ++index) {
                for (const Move& move : main.marks(index).moves)
                    QCOMPARE(truth.after({move}).outcome, Outcome::Loss);
            }
        }
    }

    void aSearchShowsItsLinesAndNoValues()
    {
        const AnalysisPtr won = analysisOf("misere kayles 3 2");
        QCOMPARE(countOf(*won, TheoryPhrase::WinningMove), 1);
        QCOMPARE(countOf(*won, TheoryPhrase::ReplyIsMet),
                 std::ssize(movesOf(*won->position().play(won->perfectMove(m_unlimited).value()).value())));
        QCOMPARE(countOf(*won, TheoryPhrase::MexResult), 0);
        QVERIFY(won->charts.front().isAside);
        const AnalysisPtr lost = analysisOf("misere kayles 4");
        QCOMPARE(countOf(*lost, TheoryPhrase::MoveIsRefuted), 4);
        QCOMPARE(countOf(*analysisOf("digraph{a->b->a; b->c} a + nim 1"), TheoryPhrase::SumIntroduction), 0);
    }

    void misereSubtractionGamesNeedNoSearch()
    {
        QCOMPARE(analysisOf("misere take(1..3) 21")->outcome, Outcome::Loss);
        QCOMPARE(winningPositions("misere take(1..3) 10^18"), QStringList{"misere take(1..3) 999999999999999997"});
        // 10^18 has the value 1 under both rules.
        QCOMPARE(analysisOf("misere take(1,3,4) 10^18 + take(powers) 10^18 + nim 1")->outcome, Outcome::Loss);
        const ChartData chart = analysisOf("misere take(1..3) 21")->charts.front();
        QCOMPARE(chart.family, "misere take(1..3) n");
        for (const ChartData::Bar& bar : chart.bars)
            QCOMPARE(chart.outcomes[toNumber(bar.value)], bar.heap % 4 == 1 ? "second" : "first");
    }

    void theTheoremOnMisereKaylesMatchesSearch()
    {
        // Each list of rows with at most this many pins, lost or not, from the shorter ones up.
        const Number mostPins =
            qEnvironmentVariableIsSet("KAYLES_PINS") ? qEnvironmentVariableIntValue("KAYLES_PINS") : 26;
        std::map<State, bool> isLost;
        const RulePtr kayles = position("kayles 1")->sum()->terms().front().rule;
        const auto exceptions = kayles->misereExceptions().value();
        const ValuationPtr values = kayles->evaluate(State{mostPins}, m_unlimited).value();
        for (Number pins = 1; pins <= mostPins; ++pins)
            forEachPartition({}, pins, pins, [&](const State& rows) {
                Grundy total{};
                for (const Number row : rows)
                    total = total ^ values->heaps()->valueOf(row);
                QVERIFY2(losesAtMisereKayles(rows, isLost) == ((total == Grundy{0}) != exceptions.include(rows)),
                         join(rows, " ").c_str());
            });
        QCOMPARE(analysisOf("misere kayles 30 40")->outcome, Outcome::Win);
        for (const char* game :
             {"misere kayles 30 40", "misere kayles 10^18 26", "misere wythoff 10^18 2", "misere wythoff 5000 5000"}) {
            QVERIFY(!winningPositions(game).empty());
            for (const QString& next : winningPositions(game))
                QCOMPARE(analysisOf(next)->outcome, Outcome::Loss);
        }
    }

    void theoremsListTheWinningMovesThatSearchFinds()
    {
        QVERIFY(holdsForAll(120, [] {
            Case loopy;
            loopy.addGraph(pick(2, 6), pick(1, 2), true);
            loopy.addRandomHeaps(1, 5);
            const std::array games{loopy.terms.join(" + "),
                                   QString("misere wythoff %1 %2").arg(pick(0, 7)).arg(pick(0, 7)),
                                   QString("misere kayles %1 %2").arg(pick(0, 5)).arg(pick(0, 3))};
            for (const QString& game : games) {
                const Truth truth(position(game));
                const AnalysisPtr analysis = solved(game, ValueEffort::None);
                require(analysis->outcome == truth.start().outcome &&
                            std::ssize(analysis->winningMoves) ==
                                std::ranges::count(truth.start().options, Outcome::Loss, &Truth::Node::outcome),
                        game.toStdString());
                for (const WinningMove& winning : analysis->winningMoves)
                    require(truth.after({winning.move}).outcome == Outcome::Loss, game.toStdString());
                Budget unlimited;
                require(analysis->outcome != Outcome::Draw ||
                            truth.after({analysis->perfectMove(unlimited).value()}).outcome == Outcome::Draw,
                        "draw in " + game.toStdString());
            }
        }));
    }

    void aWinByExtendedValuesCannotBeDraggedOut()
    {
        QVERIFY(holdsForAll(150, [] {
            Case loopy;
            loopy.addGraph(pick(3, 6), 2, true);
            std::set<std::string> line;
            std::set<std::string> done;
            require(alwaysEnds(position(loopy.terms.front() + " + nim 1"), line, done),
                    loopy.terms.front().toStdString());
        }));
        QCOMPARE(winningPositions("digraph{a->b->a; b->c} b + nim 100000"),
                 QStringList{"digraph{a->b; b->a; b->c} b + nim 1"});
        QCOMPARE(analysisOf("digraph{a->a->b} a + nim 10^18")->outcome, Outcome::Draw);
    }

    void explanationsAreKnownByNameAndKeepTheirNumbers()
    {
        const AnalysisPtr cyclic = analysisOf("digraph{a->b->a; b->c} a");
        QCOMPARE(cyclic->explanationNamed("Win / lose").value(), 0U);
        QCOMPARE(cyclic->explanationNamed("mex").value(), 1U);
        QCOMPARE(analysisOf("digraph{a->b} a")->explanationNamed("win-lose").value(), 1U);
        QCOMPARE(cyclic->explanationNamed("trees").error().message.arguments().back(), "win-lose, mex, proof");
    }

private:
    Budget m_unlimited;
};

QTEST_APPLESS_MAIN(ReasonsTest)
#include "reasons_test.moc"
