#include "app/files/disk.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/document_json.h"
#include "ui/widgets/common/markdown_view.h"

#include <QClipboard>
#include <QSpinBox>
#include <QTest>
#include <QThreadPool>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QString startIn(const Workbench& bench, const QString& name)
{
    const auto document = documentFromJson(contentsOf(bench.path(name)));
    return document ? textOf(document->start) : QString();
}

bool isAsking(Driver& user)
{
    const auto* open = user.window().findChild<QPushButton*>("importOpen");
    return open && open->isVisible() && open->isEnabled();
}

} // namespace

/// Nothing that a user has made is replaced, misread or dropped without a word.
class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatWasChangedOutsideIsNotOverwrittenUnasked_data()
    {
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::addColumn<QString>("onDisk");
        QTest::addColumn<QString>("onScreen");
        QTest::newRow("cancel") << QMessageBox::Cancel << "nim 9" << "nim 5";
        QTest::newRow("reload") << QMessageBox::Discard << "nim 9" << "nim 9";
        QTest::newRow("overwrite") << QMessageBox::Yes << "nim 5" << "nim 5";
        QTest::newRow("copy") << QMessageBox::Save << "nim 9" << "nim 5";
    }

    void aFileThatWasChangedOutsideIsNotOverwrittenUnasked()
    {
        QFETCH(QMessageBox::StandardButton, answer);
        const Workbench bench;
        bench.write("a.nimbridge", toJson(Document{position("nim 1")}));
        Driver user;
        user.open(bench.path("a.nimbridge"));
        // Its own saves are no change from outside, however quickly they follow one another.
        user.enter("nim 4");
        user.window().findChild<QAction*>("save")->trigger();
        user.choose("save");
        QTRY_COMPARE(startIn(bench, "a.nimbridge"), "nim 4");
        user.enter("nim 5");
        bench.write("a.nimbridge", toJson(Document{position("nim 9")}));
        user.choose("save");
        QVERIFY(user.reply(answer).contains("changed by another program"));
        if (answer == QMessageBox::Save) {
            user.nameFile(bench.path("week 1.2"));
            QTRY_COMPARE(startIn(bench, "week 1.2.nimbridge"), "nim 5");
        }
        QFETCH(QString, onDisk);
        QFETCH(QString, onScreen);
        QTRY_COMPARE(startIn(bench, "a.nimbridge"), onDisk);
        QTRY_COMPARE(user.position(), onScreen);
        QCOMPARE(user.window().findChild<QTabWidget*>()->count(), 2);
    }

    void oneAnswerSavesEveryTab()
    {
        const Workbench bench;
        Driver user;
        for (const QString name : {"a.nimbridge", "b.nimbridge"}) {
            bench.write(name, toJson(Document{position("nim 1")}));
            user.open(bench.path(name));
            user.enter("nim 2");
        }
        QVERIFY(!user.window().close());
        QVERIFY(user.reply(QMessageBox::SaveAll).endsWith("a\nb"));
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(startIn(bench, "a.nimbridge") + startIn(bench, "b.nimbridge"), "nim 2nim 2");
    }

    void noOutputReplacesTheInputOrAnother()
    {
        const Workbench bench;
        const QByteArray saved = toJson(lessonOn("nim 3 4"));
        bench.write("mine.nimbridge", saved);
#ifdef Q_OS_WIN
        const char* const alias = "MINE.nimbridge";
#else
        const char* const alias = "link.nimbridge";
        QVERIFY(QFile::link(bench.path("mine.nimbridge"), bench.path(alias)));
#endif
        for (const char* output : {"mine.nimbridge", "./mine.nimbridge", alias}) {
            const auto [status, out, err] =
                bench.attempt(PROGRAM, {"export", "mine.nimbridge", "--hide-answers", "-o", output});
            QVERIFY2(status == 2 && err.contains("would be lost"), qPrintable(err));
        }
        QCOMPARE(bench.read("mine.nimbridge"), saved);
        bench.exportAs("s-002.svg", {"nim 1 2"});
        QCOMPARE(bench.attempt(PROGRAM, {"export", "s-002.svg", "--steps", "-o", "s.svg"}).status, 2);
        QVERIFY(!bench.files().contains("s-001.svg"));
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(bench.path("t-001.svg"), bench.path("t-002.svg")));
        QVERIFY(
            bench.attempt(PROGRAM, {"export", "nim 1", "--steps", "-o", "t.svg"}).err.contains("are the same file"));
#endif
    }

    void olderNumberedFilesAreNamedAndKept()
    {
        const Workbench bench;
        bench.exportAs("s.svg", {"nim 3 4 5", "--steps"});
        const QStringList before = bench.files();
        const auto [status, out, err] = bench.attempt(PROGRAM, {"export", "nim 3", "--steps", "-o", "s.svg"});
        QVERIFY2(status == 0 && err.contains("earlier, longer export") && err.contains(": s-004.svg, s-005.svg"),
                 qPrintable(err));
        QCOMPARE(bench.files(), before);
    }

    void aWriteThatFailsSaysWhy()
    {
        const Workbench bench;
        const auto limited =
            bench.attempt("sh", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" export bridgit 4 -o a.svg", PROGRAM});
        QVERIFY2(limited.status == 4 && limited.err.contains("File too large"), qPrintable(limited.err));
        const auto full = bench.attempt("sh", {"-c", "exec \"$0\" solve nim 1 > /dev/full", PROGRAM});
        QVERIFY2(full.status == 4 && full.err.contains("the disk is full"), qPrintable(full.err));
    }

    void lettersThatTexMayLoseAreNamed()
    {
        const Workbench bench;
        const auto said = [&](const char* game, const char* output) {
            return bench.attempt(PROGRAM, {"export", game, "-o", output}).err;
        };
        QVERIFY(said("digraph{\"שלום\"->\"🙂\"->Ёж} Ёж", "a.tex").contains("loads no font: ו ל ם ש 🙂."));
        QVERIFY(said("digraph{Ёж} Ёж", "a.tikz").contains("Compile it with lualatex"));
        QCOMPARE(said("digraph{Ёж->必败} Ёж", "a.tex") + said("digraph{é->α} é", "a.tikz") +
                     said("digraph{שלום} שלום", "a.svg"),
                 "");
    }

    void aPasteIntoTheBarIsReadAsAFileIs()
    {
        Driver user("nim 1");
        const auto paste = [&](const QString& text) {
            QApplication::clipboard()->setText(text);
            user.choose("typePosition");
            QTest::keySequence(&user.find<QLineEdit>("positionBar"), QKeySequence::Paste);
        };
        paste("3\n3 5 6\n");
        QTRY_VERIFY(isAsking(user));
        user.press("Open");
        QCOMPARE(user.position(), "nim 3 5 6");
        paste("2\n1\n7\n2\n8 9\n");
        QTRY_VERIFY(isAsking(user));
        user.find<QSpinBox>("importCase").setValue(2);
        QTRY_VERIFY(isAsking(user));
        user.press("Open");
        QCOMPARE(user.position(), "nim 8 9");
        paste("[('a', 'b')]");
        QTest::keyClick(&user.find<QLineEdit>("positionBar"), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.position(), "digraph{a->b} a");
    }

    void onlyTheTabInViewSearches()
    {
        Driver user("nim 1");
        Session& hidden = user.page().session();
        QVERIFY(hidden.apply({hidden.document().position(), Replace{position("nim 5 6"), {}}}));
        auto* tabs = user.window().findChild<QTabWidget*>();
        tabs->setCurrentIndex(0);
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!hidden.result());
        tabs->setCurrentIndex(1);
        user.settle();
        QCOMPARE(hidden.analysis()->grundy(), Grundy{3});
    }

    void codeInALessonStaysAsTyped()
    {
        QCOMPARE(plainTextOf("`a![0]` and n![1], but ![a picture](x.png)\n\n```\n![b](c)\n```"),
                 "a![0] and n![1], but a picture\n![b](c)");
    }
};

QTEST_MAIN(LostWorkTest)
#include "lost_work_test.moc"
