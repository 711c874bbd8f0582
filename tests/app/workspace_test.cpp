#include "app/files/disk.h"
#include "app/shell/common/recent_files.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "ui/export/document_json.h"
#include "ui/text/words.h"

#include <QActionGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QStringList tabsOf(Driver& user)
{
    const auto* tabs = user.window().findChild<QTabWidget*>();
    QStringList titles;
    for (int index = 1; index < tabs->count(); ++index)
        titles += tabs->tabText(index);
    return titles;
}

void takeAStone(Driver& user)
{
    user.click(Target{Subject::item(TermId(), 0), 1});
}

void saveAs(Driver& user, const QString& path)
{
    user.choose("saveAs");
    user.nameFile(path);
    waitFor([&] { return tabsOf(user).contains(QFileInfo(path).completeBaseName()); });
}

QStringList filesIn(const QString& folder, const QString& pattern = "*.json")
{
    return QDir(folder).entryList({pattern}, QDir::Files);
}

void restore(Driver& user, const QTemporaryDir& folder, qsizetype tabs, TabStore::Wanted wanted = TabStore::Wanted::All)
{
    user.window().restore(folder.path(), wanted);
    waitFor([&] { return tabsOf(user).size() == tabs && !filesIn(folder.path(), "*.lock").empty(); });
    user.settle();
}

void waitForUnsavedCopy(const QTemporaryDir& folder)
{
    waitFor([&] {
        return std::ranges::any_of(filesIn(folder.path()), [&](const QString& file) {
            return contentsOf(folder.filePath(file)).contains("unsaved\":true");
        });
    });
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void aNewTabDoesNotTakeThePlaceOfAClosedOneThatHadItsAddress()
    {
        struct Named : Page {
            explicit Named(const QString& name) { setObjectName(name); }
            QString title() const override { return objectName(); }
            QJsonObject bookmark() const override { return {{"name", title()}}; }
        };
        const QTemporaryDir folder;
        Tabs tabs;
        std::optional<Named> first("closed");
        Named second("older");
        const Documents documents(tabs);
        Workspace workspace(tabs, documents);
        workspace.start(folder.path(), TabStore::Wanted::All, {});
        tabs.addTab(&*first, {});
        tabs.addTab(&second, {});
        workspace.touch();
        QTRY_COMPARE(QDir(folder.path()).entryList({"*.json"}).size(), 2);
        tabs.addTab(&first.emplace("newer"), {});
        QVERIFY(workspace.finish());
        QStringList names;
        for (const auto& [id, tab] : TabStore(folder.path()).adopt(TabStore::Wanted::All))
            names += tab->bookmark["name"].toString();
        QCOMPARE(names, (QStringList{"older", "newer"}));
    }

    void init() { QSettings().clear(); }

    void aSavedGameOpensWithItsMovesLayoutAndNotes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D.nimbridge");
        QByteArray saved;
        {
            Driver user("digraph{a->b->c->d; a->c} a");
            user.drag(user.pixelOf(user.vertex("d")), user.pixelOf(user.vertex("d")) + QPoint(30, 60));
            user.click(user.vertex("b"));
            user.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
            QTest::keyClicks(&user.find<QPlainTextEdit>("notes"), "here be <b>hints");
            QCOMPARE(tabsOf(user), QStringList{"Graph game •"});
            user.key(Qt::Key_S, Qt::ControlModifier);
            user.nameFile(folder.filePath("R&D"));
            QTRY_COMPARE(tabsOf(user), QStringList{"R&&D"});
            saved = toJson(user.page().session().document());
            QCOMPARE(contentsOf(path), saved);
        }
        Driver user;
        user.press("R&&D.nimbridge");
        QTRY_COMPARE(tabsOf(user), QStringList{"R&&D"});
        user.settle();
        QCOMPARE(toJson(user.page().session().document()), saved);
        QCOMPARE(user.page().session().document().plies.size(), 2U);
        QCOMPARE(user.find<QPlainTextEdit>("notes").toPlainText(), "here be <b>hints");
        user.window().openFile(path);
        user.settle();
        QCOMPARE(tabsOf(user).size(), 1);
    }

    void openingAGameLetsNoComputerMoveInIt()
    {
        const QTemporaryDir folder;
        Driver user("nim 3 4 5");
        user.press("Person");
        takeAStone(user);
        saveAs(user, folder.filePath("half.nimbridge"));
        user.choose("closeTab");
        user.open(folder.filePath("half.nimbridge"));
        QCOMPARE(user.position(), "nim 1 4 5");
        QCOMPARE(tabsOf(user), QStringList{"half"});
    }

    void changesAreDiscardedOnlyAfterAsking()
    {
        const QTemporaryDir folder;
        Driver user("nim 3 4 5");
        takeAStone(user);
        user.choose("closeTab");
        QCOMPARE(user.reply(QMessageBox::Cancel), "Save the changes to “Heaps”?");
        QVERIFY(!user.window().close());
        user.reply(QMessageBox::Cancel);
        QVERIFY(user.window().isVisible());

        user.choose("undo");
        QCOMPARE(tabsOf(user), QStringList{"Heaps"});
        user.choose("redo");
        user.choose("closeTab");
        user.reply(QMessageBox::Save);
        user.nameFile(folder.filePath("kept.nimbridge"));
        QTRY_COMPARE(tabsOf(user), QStringList());
        QCOMPARE(documentFromJson(contentsOf(folder.filePath("kept.nimbridge")))->plies.size(), 2U);
        QCOMPARE(recentFiles(), QStringList{folder.filePath("kept.nimbridge")});
    }

    void aFailedSaveKeepsTheTabAndSaysWhy()
    {
        QTemporaryDir folder;
        Driver user("nim 3 4 5");
        saveAs(user, folder.filePath("gone.nimbridge"));
        takeAStone(user);
        folder.remove();
        user.choose("closeTab");
        QTest::mouseClick(static_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Save),
                          Qt::LeftButton);
        QVERIFY(user.reply(QMessageBox::Ok).startsWith("Cannot write"));
        QCOMPARE(tabsOf(user), QStringList{"gone •"});
    }

    void savingNeverWritesOverAnImportedFile()
    {
        const QTemporaryDir folder;
        QVERIFY(writeBytes(folder.filePath("game.txt"), "nim 3 4 5"));
        Driver user;
        user.open(folder.filePath("game.txt"));
        takeAStone(user);
        user.choose("save");
        user.nameFile(folder.filePath("copy"));
        QTRY_VERIFY(QFile::exists(folder.filePath("copy.nimbridge")));
        QCOMPARE(contentsOf(folder.filePath("game.txt")), "nim 3 4 5");
    }

    void aTabIsNamedAfterTheFileThatItWasReadFrom()
    {
        const QTemporaryDir folder;
        const QTemporaryDir files;
        QVERIFY(writeBytes(files.filePath("week 3.txt"), "nim 3 4 5"));
        {
            Driver user;
            restore(user, folder, 0);
            user.open(files.filePath("week 3.txt"));
            QCOMPARE(tabsOf(user), QStringList{"week 3"});
            user.window().close();
        }
        Driver user;
        restore(user, folder, 1);
        QCOMPARE(tabsOf(user), QStringList{"week 3"});
    }

    void theCurrentTabIsInSightAfterTheStartPage()
    {
        Driver user;
        for (int count = 0; count < 16; ++count) {
            user.window().openTyped("nim 1");
            user.settle();
        }
        auto* tabs = user.window().findChild<QTabWidget*>();
        for (const int index : {0, tabs->count() - 1}) {
            tabs->setCurrentIndex(index);
            user.settle();
            QVERIFY(tabs->tabBar()->rect().contains(tabs->tabBar()->tabRect(index).center()));
        }
    }

    void aGameComesBackWithItsAnswersHidden()
    {
        const QTemporaryDir folder;
        {
            Driver user;
            restore(user, folder, 0);
            user.enter("nim 3 4 5");
            user.press("Hide answers");
            user.window().close();
        }
        Driver user;
        restore(user, folder, 1);
        QVERIFY(user.window().findChild<StudyPage*>()->hidesAnswers());
    }

    void tabsAndWindowComeBackAfterAQuit()
    {
        const QTemporaryDir folder;
        const QTemporaryDir files;
        {
            Driver user;
            restore(user, folder, 0);
            user.enter("nim 3 4 5");
            saveAs(user, files.filePath("saved.nimbridge"));
            takeAStone(user);
            for (const char* game : {"stairs 2 1 3", "nim 7 7"}) {
                user.window().openTyped(game);
                user.settle();
            }
            takeAStone(user);
            user.choose("newTable");
            user.window().close();
            user.reply(QMessageBox::Discard);
            QVERIFY(!user.window().isVisible());
            QVERIFY(QSettings().contains("geometry"));
        }
        Driver user;
        restore(user, folder, 3);
        QCOMPARE(tabsOf(user), (QStringList{"saved", "Staircase", "Values"}));
        user.window().findChild<QTabWidget*>()->setCurrentIndex(1);
        QCOMPARE(user.position(), "nim 3 4 5");
    }

    void unsavedWorkSurvivesACrashAndStaysWithItsOwnWindow()
    {
        const QTemporaryDir folder;
        auto first = std::make_unique<Driver>();
        restore(*first, folder, 0);
        first->enter("nim 3 4 5");
        takeAStone(*first);
        const QString reached = first->position();
        waitForUnsavedCopy(folder);
        {
            Driver second;
            second.window().restore(folder.path(), TabStore::Wanted::All);
            QTRY_COMPARE(filesIn(folder.path(), "*.lock").size(), 2);
            QVERIFY(second.window().close());
            second.settle();
            QCOMPARE(tabsOf(second), QStringList());
        }
        // It goes without being closed, and so does the window that recovers it.
        first.reset();
        for (int crash = 0; crash < 2; ++crash) {
            Driver next;
            restore(next, folder, 1, TabStore::Wanted::Unsaved);
            QCOMPARE(tabsOf(next), QStringList{"Heaps •"});
            QCOMPARE(next.position(), reached);
            QVERIFY(next.label("notice").startsWith("Unsaved work was brought back"));
        }
    }

    void theTabsOfAKilledProgramAreTakenOverOnlyOnceItIsDead()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("Nimbridge/Nimbridge/tabs");
        QProcess program;
        program.setEnvironment(QProcess::systemEnvironment() << "XDG_DATA_HOME=" + home.path());
        program.start(PROGRAM, {"bridgit 3"});
        waitFor([&] { return filesIn(folder).size() == 1; });
        TabStore store(folder);
        QVERIFY(store.adopt(TabStore::Wanted::All).empty());
        program.kill();
        QVERIFY(program.waitForFinished());
        const auto found = store.adopt(TabStore::Wanted::All);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(textOf(found[0].tab->document->start), "bridgit 3");
    }

    void aTabThatCannotBeReadIsKeptAside()
    {
        const QTemporaryDir folder;
        QVERIFY(writeBytes(folder.filePath("old.1.json"), "{\"format\": 7}"));
        Driver user;
        restore(user, folder, 0);
        QTRY_VERIFY(user.window().findChild<QLabel*>("notice")->text().contains("has format 7"));
        QCOMPARE(contentsOf(folder.filePath("old.1.json.unread")), "{\"format\": 7}");
    }

    void aTabOfFormatOneOpens()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(TEST_DATA "/format1/tab.json", folder.filePath("old.1.json")));
        Driver user;
        restore(user, folder, 1);
        QCOMPARE(tabsOf(user), QStringList{"Heaps •"});
        QCOMPARE(user.position(), "nim 1 3 5");
    }

    void withNowhereToKeepTabsTheWindowSaysSoAndWorks()
    {
        const QTemporaryDir folder;
        QVERIFY(writeBytes(folder.filePath("file"), "not a folder"));
        Driver user;
        user.window().restore(folder.filePath("file/tabs"), TabStore::Wanted::All);
        QTRY_VERIFY(user.window().findChild<QLabel*>("notice")->text().contains("cannot be written"));
        user.enter("nim 1 2");
        QCOMPARE(user.label("headline"), "The player to move wins");
    }

    void nonsenseInTheSettingsCountsAsTheUsualChoice()
    {
        for (const char* name : {"theme", "textPercent", "language", "geometry", "currentTab", "recentFiles"})
            QSettings().setValue(name, "-9e99");
        const QTemporaryDir folder;
        Driver user;
        restore(user, folder, 0);
        QCOMPARE(user.window().findChild<QActionGroup*>("theme")->checkedAction()->text(), "&Light");
        QCOMPARE(Preferences::language(), QString());
    }

    void aTableComesBackWithItsLastWholeRule()
    {
        const QTemporaryDir folder;
        {
            Driver user;
            restore(user, folder, 0);
            user.choose("newTable");
            QTest::keyClicks(&user.find<QLineEdit>("family"), " + (");
            user.window().close();
        }
        Driver user;
        restore(user, folder, 1);
        QCOMPARE(user.find<QLineEdit>("family").text(), "take(2..4) n");
        QCOMPARE(user.label("headline"), "The period is proved");
    }

    void theStartPageCanHideTheAnswerBeforeItIsSeen()
    {
        Driver user;
        user.press("Hide answers");
        QVERIFY(user.find<QPushButton>("hideAnswersButton").isChecked());
        user.enter("3 5 7");
        QCOMPARE(user.label("headline"), "Your move (Player 1)");
        user.key(Qt::Key_H);
        QVERIFY(!user.window().findChild<QPushButton*>("hideAnswersButton")->isChecked());
    }

    void aChangeOfLanguageLosesNothing()
    {
        const QTemporaryDir folder;
        {
            Driver user;
            restore(user, folder, 0);
            user.enter("nim 3 4 5");
            takeAStone(user);
            QSignalSpy restarts(&user.window(), &MainWindow::restartRequested);
            user.window().findChild<QActionGroup*>("language")->actions()[2]->trigger();
            QCOMPARE(restarts.takeFirst().at(0).toString(), "ru");
            QCOMPARE(Preferences::language(), "ru");
        }
        Driver user;
        restore(user, folder, 1);
        QCOMPARE(user.page().session().document().plies.size(), 2U);
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
