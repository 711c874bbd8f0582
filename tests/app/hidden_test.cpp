#include "core/play/reveal.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/window_words.h"
#include "ui/games/boards.h"
#include "ui/render/drawing.h"
#include "ui/text/words.h"

#include <QClipboard>
#include <QListWidget>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

bool mentions(const QStringList& words, const QString& text)
{
    return !words.filter(text).empty();
}

/// What differs from one item to another, but for its place.
QStringList looksOf(const Picture& picture)
{
    QStringList looks;
    for (const Item& item : picture.items) {
        const auto* label = std::get_if<Label>(&item.shape);
        looks +=
            QString("%1 %2 %3").arg(item.key.hash()).arg(static_cast<int>(item.role)).arg(label ? label->text : "");
    }
    return looks;
}

void addGames()
{
    QTest::addColumn<QString>("game");
    for (const char* game :
         {"nim 3 4 5", "nim 1 2 3", "take(1,3,4) 15", "kayles 7", "stairs 2 1 3", "coins 1 5 6 7", "wythoff 4 5",
          "moore(2) 3 4 5 6", "misere nim 1 1 2", "upto(2) take(1) 1 1 1 2", "digraph{a->b->c; a->c} a",
          "digraph{a->b->a; b->c->d} a", "take(1..3) 9 + digraph{a->b->c; a->c} a", "bridgit 3",
          "shannon{s--a; s--a; a--t} s t", "shannon{s--a; s--a; a--t; t--b} s t turn(cut)"})
        QTest::newRow(game) << game;
}

} // namespace

class HiddenTest : public QObject {
    Q_OBJECT
private slots:
    void aHiddenAnswerLeaksNowhere_data() { addGames(); }

    void aHiddenAnswerLeaksNowhere()
    {
        QFETCH(QString, game);
        Driver user;
        user.key(Qt::Key_H);
        user.enter(game);
        const Analysis& analysis = *user.page().session().analysis();
        const Verdict verdict = analysis.verdict();
        // A board that has never been given an analysis cannot know the answer.
        const auto innocentOf = [&] {
            Marks none;
            none.numbering = Numbering::Named;
            return drawBoard({.document = user.page().session().document(),
                              .marks = std::make_shared<const Marks>(none),
                              .panes = user.board().scene()->panes});
        };
        const Picture innocent = innocentOf();
        QCOMPARE(looksOf(user.board().picture()), looksOf(innocent));
        QVERIFY(user.board().picture().legend == innocent.legend);
        QVERIFY(!user.page().chart() || user.page().chart()->isBlank);
        QVERIFY(!user.page().chart() || !user.page().chart()->period);

        // Neither may choosing an explanation, or clicking a vertex in it.
        for (const Explanation& explanation : analysis.explanations) {
            if (explanation.isNeutral)
                continue;
            user.press(say(explanation.title()));
            if (game.startsWith("digraph"))
                user.click(user.vertex("b"));
            QTest::mouseMove(user.window().windowHandle(), QPoint(1, 1));
            const Slide slide = user.page().slide();
            QStringList words = wordsOf(user.window()) << slide.headline << slide.text;
            words.removeAll(user.label("rules"));
            for (const QString& secret :
                 {say(verdict.headline), say(verdict.summary), say(verdict.reason.sentences), QString("winning move"),
                  QString("(P)"), QString("Step 1 of"), QString("in set")})
                QVERIFY2(!mentions(words, secret), qPrintable(secret));
            QCOMPARE(looksOf(user.board().picture()), looksOf(innocentOf()));
            QVERIFY(slide.figure.items.empty());
        }
    }

    void everyMoveIsOfferedAlike()
    {
        Driver user("nim 3 4 5");
        user.key(Qt::Key_H);
        const QStringList moves = wordsOf(user.window()).filter("→");
        QCOMPARE(moves.size(), 3 + 4 + 5);
        QCOMPARE(moves.mid(0, 3),
                 (QStringList{"Heap 1 of size 3, plays heap 1: 3 → 0", "Heap 1 of size 3, plays heap 1: 3 → 1",
                              "Heap 1 of size 3, plays heap 1: 3 → 2"}));
    }

    void pointingAtTheWinningMoveSaysNoMoreThanAtAnother()
    {
        Driver user("nim 3 4 5");
        user.key(Qt::Key_H);
        const auto wordsAt = [&](std::size_t heap, Number leaving) {
            const Target stone{Subject::item(TermId(), heap), leaving};
            QTest::mouseMove(user.window().windowHandle(), user.board().mapTo(&user.window(), user.pixelOf(stone)));
            waitFor([&] { return user.board().scene()->hover == stone; });
            user.settle();
            QStringList words = wordsOf(user.window());
            for (const Item& item : user.board().picture().items)
                words += "role " + styleName(item.role);
            words.replaceInStrings(QRegularExpression("\\d"), "#").sort();
            words.removeDuplicates();
            return words;
        };
        const QStringList winning = wordsAt(0, 1);
        QCOMPARE(wordsAt(0, 2), winning);
        QCOMPARE(wordsAt(1, 2), winning);
        QCOMPARE(wordsAt(2, 1), winning);
    }

    void itComesOutInStages_data() { addGames(); }

    void itComesOutInStages()
    {
        QFETCH(QString, game);
        Driver user(game);
        const QStringList whole = looksOf(user.board().picture());
        const Verdict verdict = user.page().session().analysis()->verdict();
        user.key(Qt::Key_H);
        const QStringList blank = looksOf(user.board().picture());

        user.key(Qt::Key_R);
        QCOMPARE(user.label("headline"), say(verdict.headline));
        QVERIFY(!mentions(wordsOf(user.window()), say(verdict.summary)));
        QCOMPARE(looksOf(user.board().picture()), blank);

        user.key(Qt::Key_R);
        QCOMPARE(user.label("summary"), say(verdict.summary));
        QVERIFY(!user.label("why").isEmpty());
        if (user.page().session().analysis()->outcome != Outcome::Win) {
            QVERIFY(!mentions(wordsOf(user.window()), "Reveal the move"));
            QCOMPARE(looksOf(user.board().picture()), whole);
            return;
        }
        QVERIFY(!mentions(wordsOf(user.window()), "winning move"));
        QVERIFY(!mentions(wordsOf(user.window()), "WINS"));
        QVERIFY(!user.label("why").contains(QRegularExpression("(Claim|Delete) an edge")));
        for (const WinningMove& winning : user.page().session().analysis()->winningMoves)
            QVERIFY(!user.label("why").contains(say(position(game)->describe(winning.move))));
        for (const Item& item : user.board().picture().items)
            QVERIFY(item.role != Role::WinningEdge && item.role != Role::WinningStone &&
                    item.role != Role::WinningDot && item.role != Role::EdgeHalo);

        user.press("Reveal the move");
        QCOMPARE(looksOf(user.board().picture()), whole);
    }

    void aMoveHidesItAgainAndMistakesWaitForTheEnd()
    {
        Driver user("take(1..3) 9");
        user.key(Qt::Key_H);
        user.key(Qt::Key_R);
        user.click(Target{Subject::item(TermId(), 0), 7});
        QCOMPARE(user.position(), "take(1..3) 4");
        QCOMPARE(user.label("headline"), "Your move (Player 1)");
        QVERIFY(!mentions(wordsOf(user.window()), "loses the win"));
        user.click(Target{Subject::item(TermId(), 0), 3});
        QCOMPARE(user.label("status"), "The computer has won");
        QVERIFY(user.find<QListWidget>("moves").item(1)->text().contains("loses the win"));
    }

    void aTableIsHiddenTooAndFillsInBarByBar()
    {
        Driver user("take(1,3,4) 14");
        user.key(Qt::Key_H);
        user.press("Chart");
        const auto chart = [&] { return user.window().currentTab().slide().charts.at(0); };
        QVERIFY(chart().isBlank);
        QVERIFY(!mentions(wordsOf(user.window()), "period 7"));
        QGuiApplication::clipboard()->setText("mine");
        user.press("Copy as CSV");
        QCOMPARE(QGuiApplication::clipboard()->text(), "mine");
        for (int press = 0; press < 3; ++press)
            user.choose("nextStep");
        QCOMPARE(user.label("headline"), "sg(2) = 0");
        QVERIFY(chart().focus->hidesLaterBars && !chart().period);
        user.press("Reveal the values");
        QCOMPARE(chart().period->period.length, 7);
    }

    void theStartPageKeepsItsThumbnailsBlank()
    {
        Driver user;
        user.settle();
        const auto tellingItems = [&] {
            std::ptrdiff_t count = 0;
            for (const PictureView* view : user.window().findChildren<PictureView*>())
                count += std::ranges::count(view->picture().items, Role::Loss, &Item::role) +
                         std::ranges::count(view->picture().items, Role::Bar, &Item::role);
            return count;
        };
        QVERIFY(tellingItems() > 0);
        user.key(Qt::Key_H);
        QCOMPARE(tellingItems(), 0);
    }
};

QTEST_MAIN(HiddenTest)
#include "hidden_test.moc"
