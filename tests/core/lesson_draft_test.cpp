#include "core/teach/lesson_draft.h"
#include "core/teach/lesson_writer.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const std::string untidy = "---\r\nby: me\r\n---\r\n#  Title #\r\n<!-- old -->\r\n## One\r\ntext  \r\n<!--\r\n## "
                           "Gone\r\n-->\r\n~~~position\r\nPosition:   3  4\r\nvalue: 7\r\n~~~\r\n\r\n\r\n## "
                           "Two\r\n```position\r\nposition: nim x\r\n```\r\n## Three\r\nno line end";

QStringList headingsOf(const Lesson& lesson)
{
    QStringList headings;
    for (const Lesson::Page& page : parseLesson(textOf(lesson)).value_or(Lesson()).pages)
        headings += toQString(page.heading);
    return headings;
}

} // namespace

class LessonDraftTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultStaysOnItsPage()
    {
        const Lesson lesson =
            parseLesson(untidy + "\n```position\nposition: 1\n## Four\n```exercise\nposition: 2\nask: move\n```")
                .value();
        QCOMPARE(lesson.pages.size(), 4);
        QVERIFY(lesson.pages[0].block && lesson.pages[3].block);
        QCOMPARE(lesson.pages[1].fault->place->line, 19);
        QVERIFY(say(*lesson.pages[2].fault).contains("never closed"));
        QVERIFY(!lesson.boardOf(1));
    }

    void onlyTheEditedPageIsWrittenAnew()
    {
        LessonDraft draft(parseLesson(untidy).value());
        QCOMPARE(textOf(draft.lesson()), untidy);
        draft.change([](Lesson::Page& page) { page.notes = "a\nb"; });
        QCOMPARE(toQString(textOf(draft.lesson())),
                 toQString(untidy.substr(0, untidy.find("## One")) +
                           "## One\r\n\r\ntext  \r\n<!--\r\n## Gone\r\n-->\r\n\r\n```position\r\nposition: nim 3 "
                           "4\r\nshow: answer\r\nvalue: 7\r\nnotes: a\r\nnotes: b\r\n```\r\n\r\n" +
                           untidy.substr(untidy.find("## Two"))));
        draft.retitle("Another");
        QVERIFY(textOf(draft.lesson()).starts_with("---\r\nby: me\r\n---\r\n# Another\r\n\r\n<!-- old -->\r\n"));
        draft.undo();
        draft.undo();
        QCOMPARE(textOf(draft.lesson()), untidy);
    }

    void pagesAreMovedCopiedAndDeleted()
    {
        LessonDraft draft(parseLesson(untidy).value());
        draft.turnTo(2);
        draft.moveTo(0);
        draft.insert(draft.page());
        draft.turnTo(3);
        draft.remove();
        QCOMPARE(headingsOf(draft.lesson()), QStringList({"Three", "Three", "One"}));
        draft.undo();
        QCOMPARE(draft.page().heading, "Two");
        for (const char* typed : {"```position\nposition: nim y\n```", "```position\nposition: nim 5\n```"})
            draft.change([&](Lesson::Page& page) { page.typed = typed; }, LessonDraft::Field::Text);
        QCOMPARE(draft.page().block->position()->text(), "nim 5");
        draft.undo();
        QVERIFY(draft.page().fault && draft.canRedo());
    }

    void everyKeyIsWrittenAsItWasRead()
    {
        for (const std::string block :
             {"position\nposition: digraph{a->b; b->c} a + kayles 9\nplayed: 1 to \"b\" | 2 to 3 5\nshown: 1\nlayers: "
              "no values, chart\ncaption: c\nshow: steps\nexplanation: mex\nstep: 2\nappear: paragraphs\nmark: "
              "highlight vertex \"a\"\nplaces: \"a\" 0 0, \"b\" 90 -5, \"c\" 180 0",
              "exercise\nposition: bridgit 3\nplayed: 1 | 5\nview: both\nask: count\ntext: a\n    b\nhint: h\nanswer: "
              "2\nmark: tree_b edge 4",
              "position\nposition: moore(2) 3 4\nplayed: 1 to 0 and 2 to 1\nshow: board",
              "exercise\nposition: nim 1\nmethod: elementary\nask: flaw\nline: a\nline: b\nanswer: 2\nwhy: w",
              "slide\nshow: title\nnotes: n"}) {
            const std::string source = "## P\n\n```" + block + "\n```\n\n";
            Lesson::Page page = parseLesson("# T\n" + source).value().pages.front();
            QVERIFY2(!page.fault, page.fault ? qPrintable(say(*page.fault)) : "");
            rewrite(page, "\n");
            QCOMPARE(toQString(page.source), toQString(source));
        }
    }

    void aBadLineHasItsPlace()
    {
        const auto faultOf = [](const std::string& line) {
            return say(parseLesson("# T\n## P\n```position\nposition: digraph{a->b} a\n" + line + "\n```")
                           ->pages.front()
                           .fault.value());
        };
        QVERIFY(faultOf("mark: highlight vertex \"q\"").startsWith("Line 5, column 24: Expected the name"));
        QVERIFY(faultOf("played: 1 to \"b\" | 1 to \"a\"").startsWith("Line 5, column 20:"));
        QVERIFY(faultOf("places: \"a\" 0 0").endsWith("The vertex “b” has no place."));
        QVERIFY(faultOf("shown: 1").contains("cannot be “1”"));
        QVERIFY(faultOf("layers: values, colours").contains("cannot be “colours”"));
    }

    void whateverIsTypedStaysOnItsPage()
    {
        const std::vector<std::string> pieces{
            "\n",   "\n",  "\n\n", "## ", "# ",   "```", "~~~", "````", "position", "position: 1", "slide\nshow: text",
            "<!--", "-->", "`",    " ",   "    ", "a",   "\\",  "#"};
        QVERIFY(holdsForAll(4000, [&] {
            const auto anyText = [&] {
                std::string text;
                for (int count = pick(0, 9); count > 0; --count)
                    text += pieces[pick(0, static_cast<int>(pieces.size()) - 1)];
                return text;
            };
            LessonDraft draft(
                parseLesson("# T\n## A\n```exercise\nposition: 3\nask: move\n```\n## B\n-->\n```slide\nshow: text\n```")
                    .value());
            draft.change([&](Lesson::Page& page) {
                page.heading = anyText();
                page.typed = anyText();
                page.notes = anyText();
                page.block->hints = {"h" + anyText()};
            });
            const std::string text = textOf(draft.lesson());
            const Lesson read = parseLesson(text).value();
            require(read.pages.size() == 2 && read.pages[0].block && read.pages[0].block->ask &&
                        read.pages[1].text == "-->" && read.pages[1].shape == Lesson::Page::Shape::Text,
                    text);
            require(read.pages[0].text == draft.page().text, text);
        }));
    }
};

QTEST_GUILESS_MAIN(LessonDraftTest)
#include "lesson_draft_test.moc"
