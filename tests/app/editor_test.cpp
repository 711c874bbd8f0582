#include "app/files/encoding.h"
#include "app/files/lesson_file.h"
#include "app/shell/author/lesson_editor.h"
#include "app/shell/learn/learning.h"
#include "tests/support/helpers.h"
#include "tests/support/student.h"
#include "tests/support/workbench.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

LessonEditor& editorOf(Driver& user)
{
    return dynamic_cast<LessonEditor&>(user.window().currentTab());
}

void edit(Driver& user, const QString& path)
{
    user.open(path);
    user.press("Edit the lesson");
}

void typeText(Driver& user, const QString& text)
{
    user.find<QPlainTextEdit>("pageText").setPlainText(text);
    user.settle();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInLessonIsSavedUnchanged()
    {
        const Workbench bench;
        Student user;
        for (const QString& name : builtInLessons()) {
            user.window().findChild<Learning*>()->openLesson(name);
            user.settle();
            user.press("Copy and edit");
            for (std::size_t page = 0; page < editorOf(user).draft().lesson().pages.size(); ++page) {
                editorOf(user).turnTo(page);
                user.settle();
            }
            QVERIFY2(!editorOf(user).canUndo(), qPrintable(name));
            user.press("Save");
            user.nameFile(bench.path(name));
            waitFor([&] { return !editorOf(user).file().isEmpty(); });
            QCOMPARE(bench.read(name + ".md"), contentsOf(pathOfBuiltIn(name)));
            user.trigger("closeTab");
            user.trigger("closeTab");
        }
    }

    void aFileKeepsItsEncoding()
    {
        const QString text = "# Ним\r\n## А\r\n## Б\r\nкамни";
        for (const QByteArray encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            const auto encoded = [&](const QString& words) -> QByteArray {
                return QStringEncoder(encoding.constData(), QStringEncoder::Flag::WriteBom)(words);
            };
            const LessonFile file = readLessonBytes(encoded(text), {}).value();
            LessonDraft draft(file.lesson);
            draft.change([](Lesson::Page& page) { page.heading = "В"; });
            QCOMPARE(withLesson(file, draft.lesson()).bytes, encoded(QString(text).replace("А", "В\r\n")));
        }
        if (!hasIcu())
            QSKIP("The rest needs a Qt with ICU");
        const LessonFile legacy = readLessonBytes("# \xCD\n## a\n", "Windows-1251").value();
        LessonDraft draft(legacy.lesson);
        draft.change([](Lesson::Page& page) { page.heading = "b"; });
        QCOMPARE(withLesson(legacy, draft.lesson()).bytes, "# \xCD\n## b\n\n");
        draft.change([](Lesson::Page& page) { page.heading = "⊕"; });
        QCOMPARE(withLesson(legacy, draft.lesson()).bytes, "# Н\n## ⊕\n\n");
    }

    void faultsAndNoticesAreShownInPlace()
    {
        const Workbench bench;
        bench.write("a.md",
                    "# T\n## Claim\n```position\nposition: nim 4 4\noutcome: first\n```\n## "
                    "Slip\n```position\nposition: nim 3\nshow: al\n```\n## Fine\n```position\nposition: nim 5\n```");
        Student user;
        user.open(bench.path("a.md"));
        QVERIFY(user.label("excuse").startsWith("Line 5, column 10"));
        user.choose("lessonPages", 2);
        QCOMPARE(user.position(), "nim 5");
        user.press("Edit the lesson");
        typeText(user, "$\\nosuch$ " + QString("word ").repeated(300));
        waitFor([&] { return user.sees("pageNotices"); });
        QVERIFY(user.label("pageNotices").contains("does not fit") &&
                user.label("pageNotices").contains("shown as typed"));
        editorOf(user).turnTo(1);
        waitFor([&] { return user.sees("pageFault"); });
        QVERIFY(user.label("pageFault").endsWith("show: al"));
        typeText(user, user.find<QPlainTextEdit>("pageText").toPlainText().replace("show: al", "show: play"));
        QCOMPARE(user.position(), "nim 3");
        editorOf(user).turnTo(0);
        waitFor([&] { return user.sees("pageFault"); });
        user.press("Remove what the page claims");
        waitFor([&] { return !user.sees("pageFault"); });
    }

    void aDraftOutlivesACrashAndAChangedFileIsNoticed()
    {
        const Workbench bench;
        bench.write("a.md", "# T\n## P\nold");
        {
            Student user;
            user.window().restore(bench.path("tabs"), TabStore::Wanted::All);
            edit(user, bench.path("a.md"));
            typeText(user, "unsaved");
            waitFor([&] {
                return std::ranges::any_of(QDir(bench.path("tabs")).entryList({"*.json"}), [&](const QString& file) {
                    return bench.read("tabs/" + file).contains("draft");
                });
            });
        }
        bench.write("a.md", "# T\n## P\nanother's");
        Student user;
        user.window().restore(bench.path("tabs"), TabStore::Wanted::Unsaved);
        waitFor([&] { return user.sees("pageText"); });
        QCOMPARE(editorOf(user).draft().page().text, "unsaved");
        user.press("Save");
        QVERIFY(user.reply(QMessageBox::Discard).contains("a.md"));
        waitFor([&] { return editorOf(user).draft().page().text == "another's"; });
    }

    void aPictureIsCopiedIntoTheFolder()
    {
        const Workbench bench;
        QVERIFY(QDir(bench.path("")).mkdir("lesson"));
        bench.write("lesson/a.md", "# T\n## P");
        QVERIFY(QImage(8, 8, QImage::Format_RGB32).save(bench.path("my (photo).png")));
        Student user;
        edit(user, bench.path("lesson/a.md"));
        user.trigger("insertPicture");
        user.nameFile(bench.path("my (photo).png"));
        QCOMPARE(readProse(QString::fromStdString(editorOf(user).draft().page().text), bench.path("lesson"))
                     .paragraphs.at(0)
                     .image.width(),
                 8);
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
