#include "core/teach/lesson.h"
#include "tests/support/helpers.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const char* const sample =
    "# Nim #\n\nTake *stones*.\n\n## Try it\nBefore.\n```position\nposition: digraph{a->b;\n"
    "    b->c} a\nShow: Steps\nexplanation: 2\ncaption: One\n  line.\noutcome: second\nvalue: 0\n"
    "moves: none\n```\nAfter.\n\n## Code\n~~~\n## No page\n~~~\n## Your turn\n```exercise\nask: move\n"
    "position: nim 3 5 7\ntext: One.\n\n  Two.\nhint: a\nhint: b: c\n"
    "answer: nim 3 5 6 | nim 2 5 7 |\n  3 4 7\n```\n";

Status load(const QString& text)
{
    Budget unlimited;
    return parseLesson(text.toStdString()).and_then([&](const Lesson& lesson) {
        return checkLesson(lesson, unlimited);
    });
}

/// The block's first line is line 4.
QString withBlock(const QString& kind, const QString& lines)
{
    return "# T\n## P\n```" + kind + "\n" + lines + "\n```\n";
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryPartHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("clean") << QString(sample);
        QTest::newRow("CRLF") << QString(sample).replace("\n", "\r\n");
        QTest::newRow("CR") << QString(sample).replace("\n", "\r");
        QTest::newRow("no last line end") << QString(sample).chopped(1);
        QTest::newRow("front matter") << "\n---\ntitle: Nim\n---\n\n" + QString(sample);
        QTest::newRow("Chinese keyboard")
            << QString(sample).replace("ask: ", "ask：").replace("## Try", "##　Try").replace(" | ", "｜");
        QTest::newRow("tabs") << QString(sample).replace("\n  ", "\n\t").replace("value: ", "value:\t");
    }

    void readsEveryPartHoweverItIsSaved()
    {
        QFETCH(const QString, text);
        const Status status = load(text);
        QVERIFY2(status, status ? "" : qPrintable(say(status.error())));
        const Lesson lesson = parseLesson(text.toStdString()).value();
        QCOMPARE(lesson.title, "Nim");
        QCOMPARE(lesson.summary, "Take *stones*.");
        QCOMPARE(lesson.pages.size(), 3);
        QCOMPARE(lesson.pages[0].heading, "Try it");
        QCOMPARE(lesson.pages[0].text, "Before.\n\nAfter.");
        const LessonBlock& shown = lesson.pages[0].block.value();
        QCOMPARE(textOf(shown.position()), textOf(position("digraph{a->b->c} a")));
        QCOMPARE(shown.show, LessonBlock::Show::Steps);
        QCOMPARE(shown.explanation, 1);
        QCOMPARE(shown.caption, "One line.");
        QVERIFY(!shown.ask && !lesson.pages[1].block);
        QCOMPARE(lesson.pages[1].text, "~~~\n## No page\n~~~");
        const LessonBlock& exercise = lesson.pages[2].block.value();
        QCOMPARE(exercise.ask, Ask::Move);
        QCOMPARE(exercise.text, "One.\n\nTwo.");
        QCOMPARE(exercise.hints, (std::vector<std::string>{"a", "b: c"}));
    }

    void aFaultIsReportedWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const QString& text, const char* error) { QTest::newRow(error) << text << QString(error); };
        row("", "Line 1, column 1: A lesson starts");
        row("\nWords\n# T", "Line 2, column 1: A lesson starts");
        row("# T\nWords", "Line 2, column 1: The lesson has no page");
        row("# T\n```position\nposition: nim 1\n```", "Line 2, column 1: This block is on no page");
        row("# T\n## P\n```position\nposition: nim 1\n## Q\n```position\n```",
            "Line 3, column 1: This block is never closed");
        row(withBlock("postion", "position: nim 1"), "Line 3, column 1: This block names a position");
        row(withBlock("position", "position: 1\n```\n```position\nposition: 2"),
            "Line 6, column 1: A page holds only one");
        row(withBlock("position", "show: play"),
            "Line 3, column 1: This block needs a line that starts with “position:”");
        row(withBlock("exercise", "position: 1"), "Line 3, column 1: This block needs a line that starts with “ask:”");
        row(withBlock("position", "nim 3"), "Line 4, column 1: Expected a key");
        row(withBlock("position", "position: 1\nhint: x"), "Line 5, column 1: This block has no key “hint”");
        row(withBlock("position", "position: 1\nposition: 2"), "Line 5, column 1: The key “position” is given twice");
        row(withBlock("position", "position:"), "Line 4, column 10: The key “position” has no value");
        row(withBlock("position", "position: 1\nshow: all"), "Line 5, column 7: The key “show” cannot be “all”");
        row(withBlock("position", "position: nim 3 -4"), "Line 4, column 17:");
        row(withBlock("position", "position: nim 3\n\n  -4"), "Line 6, column 3:");
        row(withBlock("position", "position: nim 3\nexplanation: 2"), "Line 5, column 14: The last explanation");
        row(withBlock("position", "position: bridgit 2\nview: states"), "Line 4, column 11:");
        row(withBlock("position", "position: nim 1 1\noutcome: first"),
            "Line 5, column 10: The lesson states “first”, but the solver finds “second”");
        row(withBlock("position", "position: moore(2) 1 1\nvalue: 1"),
            "Line 5, column 8: The lesson states “1”, but the solver finds “2”");
        row(withBlock("position", "position: stairs 2 1 3\nmoves: stairs 2 2 2"),
            "Line 5, column 8: The lesson states “stairs 2 2 2”, but the solver finds “stairs 2 2 2 | stairs 3 0 3”");
        row(withBlock("position", "position: shannon{s--a; s--a; a--t}\nmoves: 1 3"),
            "Line 5, column 8: The lesson states “1 3”, but the solver finds “3”");
        row(withBlock("exercise", "ask: class\nposition: shannon{s--t}\nanswer: short"),
            "Line 6, column 9: The lesson states “short”, but the solver finds “first”");
        row(withBlock("exercise", "ask: count\nposition: nim 3 5 7\nanswer: 1"),
            "Line 6, column 9: The lesson states “1”, but the solver finds “3”");
        row(withBlock("exercise", "ask: beat\nposition: nim 1\nanswer: 1"), "Line 6, column 9: This kind of exercise");
        row(withBlock("exercise", "ask: move\nposition: nim 2 2"), "Line 5, column 11: This exercise needs a position");
        row(withBlock("exercise", "ask: labels\nposition: nim 2"), "Line 5, column 11: Labelling needs");
    }

    void aFaultIsReportedWithItsLine()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        const Status status = load(text);
        QVERIFY(!status);
        QCOMPARE(say(status.error()).left(error.size()), error);
    }

    void rightFactsPass()
    {
        QVERIFY(load(withBlock("exercise", "ask: labels\nposition: nim 2\nview: states")));
        QVERIFY(load(withBlock("exercise", "ask: winner\nposition: shannon{s--a--t}\nanswer: second")));
        QVERIFY(load(withBlock("position", "position: shannon{s--a--t}\noutcome: cut\nmoves: none")));
        QVERIFY(load(withBlock("position", "position: take(if k | 1 == 1) 1\nmoves: take(if k | 1 == 1) 0")));
        QVERIFY(load(withBlock("text", "position: as an example")));
    }

    void commentsAreNoPartOfALesson()
    {
        const Lesson lesson =
            parseLesson("<!-- draft -->\n# T\n## One <!-- was Two -->\nA<!-- x\ny --> `<!-- code -->` B\n<!--\n## "
                        "Gone\n\n```position\nposition: nim 1\n```\n-->\n```text\n<!-- fenced -->\n```\nan arrow <!-- "
                        "stays\n\n## Last -->\n")
                .value();
        QCOMPARE(lesson.pages.size(), 2U);
        QCOMPARE(lesson.pages[0].heading, "One");
        QVERIFY(!lesson.pages[0].block && lesson.pages[0].text.starts_with("A\n `<!-- code -->` B\n"));
        QVERIFY(lesson.pages[0].text.ends_with("```text\n<!-- fenced -->\n```\nan arrow <!-- stays"));
        QCOMPARE(parseLesson("# T\n<!--\n\n-->\n## P\n```position\nposition: nim x\n```")->pages[0].fault->place->line,
                 7);
    }

    void anExplanationMayBeNamed()
    {
        const auto checked = [](const std::string& name) {
            Budget unlimited;
            return checkLesson(
                parseLesson("# T\n## P\n```position\nposition: digraph{a->a} a\nexplanation: " + name + "\n```")
                    .value(),
                unlimited);
        };
        QVERIFY(checked("win-lose") && checked("Mex"));
        QCOMPARE(checked("two-trees").error().place->line, 5);
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
