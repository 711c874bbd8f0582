#include "app/files/lesson_file.h"
#include "core/impartial/sum.h"
#include "core/teach/exercise.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/boards/anchors.h"
#include "ui/boards/cues.h"
#include "ui/export/lesson_stills.h"
#include "ui/games/boards.h"
#include "ui/prose/markdown.h"
#include "ui/text/language.h"
#include "ui/text/words.h"

#include <QRegularExpression>
#include <QTest>
#include <QUrl>

#include <random>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Lesson builtIn(const QString& name)
{
    return readLesson(pathOfBuiltIn(name)).value();
}

BlockStills boardAt(const Lesson& lesson, std::size_t page, std::size_t mostSteps)
{
    Budget unlimited;
    return stillsOf(lesson, page, {mostSteps}, unlimited).value();
}

/// All that a student can come to read on a page without asking for another explanation.
QString everythingOn(const Lesson& lesson, std::size_t index)
{
    const Lesson::Page& page = lesson.pages[index];
    QString words = toQString(page.heading) + '\n' + plainTextOf(toQString(page.text));
    if (!page.block)
        return words;
    const LessonBlock& block = *page.block;
    words += plainTextOf(toQString(block.caption + "\n\n" + join(block.hints, "\n\n")));
    const BlockStills drawn = boardAt(lesson, index, 40);
    for (const Still& still : drawn.stills) {
        words += '\n' + still.words;
        for (const Picture* picture : {&still.picture, &still.figure}) {
            for (const Item& item : picture->items)
                words += std::holds_alternative<Label>(item.shape) && item.opacity > 0
                             ? '\n' + std::get<Label>(item.shape).text
                             : "";
        }
    }
    if (block.ask || block.show == LessonBlock::Show::Play) {
        Budget unlimited;
        const AnalysisPtr analysis = analyseInGame(drawn.scenes.front().document, nullptr, unlimited).value();
        for (const MarkedStep& hint : block.ask ? hintsFor(*block.ask, *analysis) : hintsInPlay(*analysis))
            words += '\n' + say(hint.step.sentences) + (hint.marks.has(Trait::Value) ? " value" : "") +
                     (hint.marks.has(Trait::FirstSet) ? " tree" : "");
    }
    return words;
}

void addLessons(const std::vector<const char*>& codes)
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("code");
    for (const QString& name : builtInLessons().first(builtInLessons().size() - 2)) {
        for (const char* code : codes)
            QTest::addRow("%s/%s", code, qPrintable(name)) << name << QString(code);
    }
}

} // namespace

class CourseBoardTest : public QObject {
    Q_OBJECT

private slots:
    void noNotionComesBeforeItsLesson_data() { addLessons({"en"}); }

    void noNotionComesBeforeItsLesson()
    {
        QFETCH(const QString, name);
        const Lesson lesson = builtIn(name);
        const std::vector<std::pair<int, QString>> notions{{2, "\\bmex\\b|\\bvalues?\\b|\\bsg\\(|Grundy"},
                                                           {3, "\\bxor\\b|⊕"},
                                                           {4, "nimber"},
                                                           {5, "\\bperiod"},
                                                           {10, "\\btrees?\\b|forest"},
                                                           {12, "\\bpack(ing|ed|s)?\\b|exchange"}};
        for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
            const QString words = everythingOn(lesson, page);
            for (const auto& [taughtIn, pattern] : notions) {
                const auto found =
                    QRegularExpression(".*(" + pattern + ").*", QRegularExpression::CaseInsensitiveOption).match(words);
                if (name.left(2).toInt() < taughtIn && found.hasMatch())
                    m_faults += toQString(lesson.headingOf(page)) + ": " + found.captured();
            }
        }
    }

    void whatTheWordsPointAtIsDrawn_data() { addLessons({"en", "ru", "zh"}); }

    void whatTheWordsPointAtIsDrawn()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, code);
        const Language language(code);
        const Lesson lesson = builtIn(name);
        const std::vector<GlossaryEntry> terms = glossary();
        for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
            const QString text = toQString(lesson.pages[page].text);
            const auto board = lesson.boardOf(page);
            const Scene scene = board ? boardAt(lesson, *board, 1).scenes.front() : Scene();
            const Picture picture = board ? drawBoard(scene) : Picture();
            const auto require = [&](bool holds, const QString& what) {
                if (!holds)
                    m_faults += toQString(lesson.headingOf(page)) + ": " + what;
            };
            for (const auto& link : QRegularExpression("\\]\\(#([^)]*)\\)").globalMatch(text)) {
                for (const QString& cue : QUrl::fromPercentEncoding(link.captured(1).toUtf8()).split(','))
                    require(cue.startsWith("term:") ? std::ranges::count(terms, cue.mid(5), &GlossaryEntry::key) == 1
                                                    : board && !lightsFor(cue, scene, picture).empty(),
                            cue);
            }
            for (const Annotation& mark : board == page ? scene.document.annotations : Annotations()) {
                const Anchors anchors(picture, *scene.document.position());
                require(
                    mark.kind >= Annotation::Kind::FirstSet ||
                        std::ranges::all_of(mark.anchors,
                                            [&](const Anchor& anchor) { return anchors.placeOf(anchor).has_value(); }),
                    "a mark on nothing " + toQString(mark.text));
            }
            for (const auto& list : QRegularExpression("([AB]) = \\{(\\d+(, \\d+)*)\\}").globalMatch(text))
                require(isDrawnInRun(lesson, page, list.captured(1) == "A", list.captured(2)), list.captured());
        }
    }

    void theCodeAgreesWithTheSolver()
    {
        for (const QString& name : builtInLessons().mid(1, 5)) {
            const Lesson::Page page = builtIn(name).pages.back();
            const auto listings = listingsIn(toQString(page.text));
            QCOMPARE(listings.size(), 2);
            for (const char* code : {"ru", "zh"}) {
                const Language language(code);
                QVERIFY(listingsIn(toQString(builtIn(name).pages.back().text)) == listings);
            }
            std::mt19937 random(1);
            QString cpp = "#include <algorithm>\n#include <cstdio>\n#include <map>\n#include <set>\n#include "
                          "<vector>\nusing namespace std;\n" +
                          listings[0].second + "int main() {\n";
            QString python = listings[1].second + '\n';
            QString expected;
            for (int trial = 0; trial < 300; ++trial) {
                Terms terms = page.block->position()->sum()->terms();
                terms.front().numbers.resize(1 + random() % 4);
                for (Number& number : terms.front().numbers)
                    number = static_cast<Number>(random() % (trial % 2 == 0 ? 26 : 6));
                const QString numbers = toQString(join(terms.front().numbers, ","));
                cpp += "printf(\"%d\\n\", int(wins({" + numbers + "})));\n";
                python += "print(int(wins([" + numbers + "])))\n";
                expected += analysisOf(std::make_shared<const Sum>(terms))->outcome == Outcome::Win ? "1\n" : "0\n";
            }
            const Workbench bench;
            bench.write("a.cpp", (cpp + "}\n").toUtf8());
            bench.write("a.py", python.toUtf8());
            bench.run("c++", {"a.cpp", "-o", "a"});
            QCOMPARE(bench.run(bench.path("a"), {}), expected);
            QCOMPARE(bench.run("python3", {"a.py"}), expected);
        }
    }

    void cleanup()
    {
        const QStringList faults = std::exchange(m_faults, {});
        QVERIFY2(faults.empty(), qPrintable(faults.join(" | ")));
    }

private:
    static bool isDrawnInRun(const Lesson& lesson, std::size_t page, bool isFirst, const QString& list)
    {
        const auto [first, end] = lesson.runOf(page);
        return std::ranges::any_of(std::span(lesson.pages).subspan(first, end - first), [&](const Lesson::Page& beat) {
            const OwnSets sets = beat.block ? ownSetsOf(beat.block->document.annotations) : OwnSets();
            return toQString(join(isFirst ? sets.first : sets.second, ", ")) == list;
        });
    }

    QStringList m_faults;
};

QTEST_MAIN(CourseBoardTest)
#include "course_board_test.moc"
