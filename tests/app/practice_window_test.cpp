#include "app/files/disk.h"
#include "app/shell/learn/progress_store.h"
#include "tests/support/helpers.h"
#include "tests/support/student.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

void practise(Student& user, Topic topic)
{
    user.trigger("practise");
    user.choose("practiceTopic", static_cast<int>(topic.index()));
}

void writeProgress(const QByteArray& bytes)
{
    QVERIFY(QDir().mkpath(QFileInfo(ProgressStore::usualPath()).path()));
    QVERIFY(writeBytes(ProgressStore::usualPath(), bytes));
}

} // namespace

class PracticeWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static void loseAndAskWhy(Student& user)
    {
        user.trigger("hideAnswers");
        QApplication::clipboard()->setText("3\n1 3 4\n");
        user.trigger("paste");
        if (user.sees("importText"))
            user.press("Open");
        user.window().activateWindow();
        waitFor([&] { return user.window().isActiveWindow(); });
        QCOMPARE(user.position(), "nim 1 3 4");
        QCOMPARE(user.label("headline"), "Your move (Player 1)");
        user.trigger("revealMore");
        QCOMPARE(user.label("headline"), "The player to move wins");
        user.leave(2, 0);
        user.leave(0, 0);
        QCOMPARE(user.label("status"), "The computer has won");
        QVERIFY(user.find<QListWidget>("moves").item(1)->text().endsWith("loses the win"));
        user.press("First mistake");
        QCOMPARE(user.position(), "nim 1 3 4");
        user.trigger("revealMore");
        QVERIFY(!user.sees("why"));
        user.press("Reveal the reason");
        QCOMPARE(user.label("summary"), "1 ⊕ 3 ⊕ 4 = 6, which is not 0");
        QVERIFY(!user.sees("winningMoves"));
        user.press("Reveal the move");
        QVERIFY(user.find<QListWidget>("winningMoves").item(0)->text().startsWith("heap 3: 4 → 2"));
        user.trigger("hideAnswers");
    }

    static void chartAndGuess(Student& user)
    {
        user.trigger("newTable");
        QWidget& values = user.window().currentTab();
        user.type("family", "take(2..4)");
        QCOMPARE(user.label("summary"), "period 6 from heap 0, proved");
        user.type("range", "10^9");
        QCOMPARE(user.label("headline"), "sg(1000000000) = 2");
        user.type("range", "0..30");
        user.type("guess", "n / 2");
        user.press("Play it");
        QCOMPARE(user.position(), "take(2..4) 6");
        user.window().findChild<QTabWidget*>()->setCurrentWidget(&values);
        user.press("Table");
        QApplication::clipboard()->setText("0\n0\n1\n1\n2\n2\n0\n1\n");
        user.press("Check copied values");
        QCOMPARE(user.label("valuesNote"),
                 "The first difference is at heap 7: the pasted value is 1, and the true one is 0.");
    }

private slots:
    void init()
    {
        m_folder.emplace();
        Student::keepProgressIn(m_folder->path());
        writeProgress("{\"format\": 1, \"practice\": {\"seed\": 7}}");
    }

    void anEveningsStudy()
    {
        QString unanswered;
        {
            Student user;
            loseAndAskWhy(user);
            chartAndGuess(user);
            practise(user, topicOfKey("nim").value());
            std::set<QString> positions;
            for (int solved = 0; solved < 5; ++solved) {
                QVERIFY(positions.insert(user.position()).second);
                user.solveNim();
                QCOMPARE(user.label("mark"), "✓ Right");
                QVERIFY(!user.label("why").isEmpty());
                QCOMPARE(user.label("score").endsWith("The next exercise is at level 2."), solved == 4);
                user.press("Next exercise");
            }
            unanswered = user.label("question") + user.position();
        }
        Student tomorrow;
        QVERIFY(tomorrow.find<QWidget>("practiceCard").accessibleDescription().startsWith("Nim, level 2"));
        tomorrow.press("Practise");
        QCOMPARE(tomorrow.label("question") + tomorrow.position(), unanswered);
        QVERIFY(tomorrow.label("score").startsWith("Right at the first try: 5 of 5."));
    }

    void onlyTheFirstTryIsScored()
    {
        Student user;
        practise(user, topicOfKey("nim").value());
        user.press("Skip this exercise");
        user.press("Skip this exercise");
        QVERIFY(user.label("score").startsWith("Right at the first try: 0 of 0."));
        user.type("answerNumber", "99");
        user.solveNim();
        QCOMPARE(user.label("mark"), "✓ Right");
        QVERIFY(user.label("score").startsWith("Right at the first try: 0 of 1."));
        user.press("Next exercise");
        user.press("Show the answer");
        QVERIFY(user.label("score").startsWith("Right at the first try: 0 of 2."));
    }

    void everyTopicGivesHintsAndThenItsAnswer()
    {
        Student user;
        for (int topic = 0; topic < std::ssize(practiceTopics()); ++topic) {
            practise(user, Topic(topic));
            user.press(QString::number(topic % hardestLevel + 1));
            int hints = -1;
            for (; !user.window().currentPage(); ++hints)
                user.trigger("revealMore");
            QVERIFY(hints >= 2);
            QCOMPARE(user.label("mark"), "The answer");
            QVERIFY(!user.label("why").isEmpty());
        }
    }

    void resettingAsksFirstAndForgetsAll()
    {
        {
            Student user;
            practise(user, topicOfKey("nim").value());
            user.solveNim();
            user.trigger("resetProgress");
            user.press("Cancel");
            QVERIFY(user.label("score").contains("1 of 1"));
            user.trigger("resetProgress");
            user.press("Reset");
            QVERIFY(user.label("score").contains("0 of 0"));
        }
        QCOMPARE(loadRecord(ProgressStore::usualPath())->record.of(topicOfKey("nim").value()).answered, 0);
    }

    void troubleWithTheFileIsSaid()
    {
        writeProgress("{\"format\": 1, \"prac");
        QVERIFY(Student().label("notice").contains("progress.json.damaged"));
        writeProgress("{\"format\": 2}");
        {
            Student user;
            QVERIFY(user.label("notice").startsWith("Your progress is not being saved."));
            practise(user, topicOfKey("nim").value());
            user.solveNim();
            QVERIFY(user.label("score").contains("1 of 1"));
        }
        QCOMPARE(readBytes(ProgressStore::usualPath()).value(), "{\"format\": 2}");
    }

    void aLoadedGameIsReviewedWithoutBeingReplayed()
    {
        Study game(position("take(1..3) 9"), {});
        for (const Number stones : {8, 7, 6, 4, 3, 0})
            QVERIFY(applyNow(game, Play{{PartId(), {stones}}}));
        Session session(game.document());
        waitFor([&] { return !session.mistakes().empty(); });
        QCOMPARE(session.mistakes(), std::vector<std::size_t>{2});
    }
};

QTEST_MAIN(PracticeWindowTest)
#include "practice_window_test.moc"
