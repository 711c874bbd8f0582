#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "app/files/lesson_file.h"
#include "app/files/progress_file.h"
#include "core/play/board_text.h"
#include "core/teach/exercise.h"
#include "core/teach/phrases.h"
#include "tests/support/helpers.h"
#include "ui/text/language.h"
#include "ui/text/words.h"
#include "ui/widgets/common/markdown_view.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

#include <thread>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// All of a lesson that no translation may change.
QStringList skeletonOf(const Lesson& lesson)
{
    QStringList rows;
    for (const Lesson::Page& page : lesson.pages) {
        const auto& block = page.block;
        rows += !block ? QString()
                       : textOf(block->position()) +
                             QString::asprintf(" states %d, show %d, explanation %zu, ask %d, hints %zu, words %d%d%d",
                                               block->showsStates, int(block->show), block->explanation,
                                               block->ask ? int(*block->ask) : -1, block->hints.size(),
                                               block->caption.empty(), page.notes.empty(), block->text.empty());
        for (const auto fact : {&LessonBlock::outcome, &LessonBlock::value, &LessonBlock::count, &LessonBlock::moves})
            rows.back() += block && (*block).*fact ? "; " + toQString(((*block).*fact)->text) : ";";
        for (const Annotation& mark : block ? block->document.annotations : Annotations())
            rows.back() +=
                toQString(nimbridge::textOf(Annotation{mark.kind, mark.anchors, {}, mark.path}, *block->position()))
                    .section(" at ", 0, 0);
        rows.back() += block ? toQString(block->puzzle.family + block->puzzle.property + block->puzzle.answer) : "";
        rows.back() += page.isBeat() ? "+" : "";
    }
    return rows;
}

std::vector<std::string> markdownOf(const Lesson& lesson)
{
    std::vector texts{lesson.summary};
    for (const Lesson::Page& page : lesson.pages) {
        texts.push_back(page.text);
        if (page.block) {
            texts.push_back(page.block->text);
            texts.insert(texts.end(), page.block->hints.begin(), page.block->hints.end());
        }
    }
    return texts;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString& name, const QByteArray& bytes)
    {
        if (!writeBytes(m_folder.filePath(name), bytes))
            throw std::runtime_error("cannot write");
        return m_folder.filePath(name);
    }

private slots:
    void everyLessonIsRightInEveryLanguage_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("code");

        for (const QString& name : builtInLessons()) {
            for (const char* code : {"en", "ru", "zh"})
                QTest::addRow("%s/%s", code, qPrintable(name)) << name << QString(code);
        }
    }

    void everyLessonIsRightInEveryLanguage()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, code);
        const Lesson english = readLesson(":/lessons/en/" + name + ".md").value();
        const Language language(code);
        QCOMPARE(pathOfBuiltIn(name), ":/lessons/" + code + "/" + name + ".md");
        const auto lesson = readLesson(pathOfBuiltIn(name));
        QVERIFY2(lesson, lesson ? "" : qPrintable(say(lesson.error())));
        Budget unlimited;
        const Status checked = checkLesson(*lesson, unlimited);
        QVERIFY2(checked, checked ? "" : qPrintable(say(checked.error())));
        QCOMPARE(skeletonOf(*lesson), skeletonOf(english));
        // Emphasis next to Chinese punctuation easily fails to close.
        for (const std::string& text : markdownOf(*lesson))
            QVERIFY2(
                !plainTextOf(toQString(text).replace(QRegularExpression(R"(`[^`]*`|\$[^$]*\$)"), "x")).contains('*'),
                text.c_str());

        std::set<QString> exercises;
        for (const Lesson::Page& page : lesson->pages) {
            if (!page.block || !page.block->ask)
                continue;
            const LessonBlock& block = *page.block;
            QVERIFY(exercises.insert(keyOf(block)).second);
            const bool hasWrittenAnswer =
                block.ask == Ask::Worth || (!asksForLabels(*block.ask) && block.ask < Ask::Beat);
            QCOMPARE(block.outcome || block.value || block.count || block.moves, hasWrittenAnswer);
            QVERIFY(block.showsStates || !block.hints.empty() ||
                    !hintsFor(*block.ask, *analysisOf(block.position())).empty());
        }
        QVERIFY(!topicOfBuiltIn(name) || exercises.size() >= 3);
        const auto asksForUnderstanding = [](const Lesson::Page& page) {
            return page.block && page.block->ask > Ask::Beat;
        };
        QVERIFY(!topicOfBuiltIn(name) || std::ranges::any_of(lesson->pages, asksForUnderstanding));
    }

    void aLessonReadsTheSameInAnyUnicodeEncoding()
    {
        const QString path = ":/lessons/zh/03-nim.md";
        const QString text = QString::fromUtf8(readBytes(path).value()).replace("\n", "\r\n");
        const Lesson clean = readLesson(path).value();
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            const Lesson saved = readLesson(fileWith("saved.md", encoder(text))).value();
            QCOMPARE(skeletonOf(saved), skeletonOf(clean));
            QCOMPARE(markdownOf(saved), markdownOf(clean));
            QCOMPARE(saved.title, clean.title);
        }
        const QString legacy = fileWith("legacy.md", "# T\n## \xCD\xE8\xEC\n");
        QCOMPARE(readLesson(legacy).error().place->line, 2);
        if (!hasIcu())
            QSKIP("The rest needs a Qt with ICU");
        QCOMPARE(readLesson(legacy, "Windows-1251")->pages[0].heading, "Ним");
    }

    void markdownLoadsAndOpensNothing()
    {
        MarkdownView view("view");
        view.setText("<b>a</b> <img src='x.png'> ![plot](x.png) [site](page.html) _b_ **c**");
        QCOMPARE(view.toPlainText(), "<b>a</b> <img src='x.png'> plot site b c");
        for (auto part = view.document()->begin().begin(); !part.atEnd(); ++part) {
            const QTextCharFormat format = part.fragment().charFormat();
            QVERIFY(!format.isImageFormat() && !format.isAnchor());
            QCOMPARE(format.fontItalic(), part.fragment().text() == "b");
            QCOMPARE(format.fontWeight() > QFont::Normal, part.fragment().text() == "c");
        }
        const QString awkward = "2*3*4 <a> ![x](y) _z_ `q` &amp;";
        QCOMPARE(plainTextOf(asMarkdown(awkward)), awkward);
    }

    void progressOfTheFirstFormatOpens()
    {
        const QString path = fileWith("first.json", readBytes(TEST_DATA "/progress_format_1.json").value());
        const StudentRecord record = loadRecord(path)->record;
        QCOMPARE(record.lastLesson, "03-nim");
        QCOMPARE(record.of("03-nim").page, 8);
        QVERIFY(record.of("03-nim").solved.contains(keyOf({.document = {position("7 9 14")}, .ask = Ask::Winner})));
        QCOMPARE(record.topic, topicOfKey("staircase").value());
        QCOMPARE(record.seed, 20260101);
        QVERIFY(record.of(topicOfKey("staircase").value()) == (StudentRecord::InTopic{2, 7, 6, 5, 1}));
        QVERIFY(changeRecord(path, [](StudentRecord&) {}));
        QVERIFY(loadRecord(path)->record == record);
    }

    void damagedProgressIsKeptAside()
    {
        const QList<QByteArray> damaged{"", "{\"format\": 1, \"lessons\": {\"03", "[]",
                                        "{\"format\": 1, \"lessons\": 3}",
                                        "{\"format\": 1, \"practice\": {\"topics\": {\"nim\": {\"level\": 9}}}}"};
        for (const QByteArray& bytes : damaged) {
            const auto loaded =
                changeRecord(fileWith("bad.json", bytes), [](StudentRecord& record) { record.seed = 5; });
            QVERIFY(loaded->notice->is(ProgressPhrase::SetAside));
            QCOMPARE(readBytes(toQString(loaded->notice->arguments().front())).value(), bytes);
            QCOMPARE(loadRecord(m_folder.filePath("bad.json"))->record.seed, 5);
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"bad.json.damaged*"}).size(), damaged.size());
    }

    void progressOfALaterFormatIsLeftAlone()
    {
        const QByteArray later = "{\"format\": 2, \"lessons\": 3}";
        const QString path = fileWith("later.json", later);
        QVERIFY(changeRecord(path, [](StudentRecord&) {}).error().message.is(ProgressPhrase::LaterFormat));
        QCOMPARE(readBytes(path).value(), later);
    }

    void twoWindowsLoseNothingOfEachOthers()
    {
        const QString path = m_folder.filePath("new/shared.json");
        const auto solve = [&](const QString& lesson) {
            for (int key = 0; key < 5; ++key)
                changeRecord(
                    path, [&](StudentRecord& record) { record.lessons[lesson].solved.insert(QString::number(key)); });
        };
        std::jthread other(solve, "a");
        solve("b");
        other.join();
        QCOMPARE(loadRecord(path)->record.of("a").solved.size(), 5);
        QCOMPARE(loadRecord(path)->record.of("b").solved.size(), 5);
    }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
