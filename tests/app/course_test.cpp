#include "app/files/disk.h"
#include "app/files/lesson_file.h"
#include "app/files/progress_file.h"
#include "core/games/shannon/shannon_analysis.h"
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

/// The sets of numbers that the page's text and hints name, such as `{1, 4}`, in their order.
QStringList setsOn(const Lesson::Page& page)
{
    const QString text = toQString(page.text + (page.block ? join(page.block->hints, "\n") : ""));
    QStringList sets;
    for (const auto& match : QRegularExpression(R"(\{\d+(, \d+)*\})").globalMatch(text))
        sets += match.captured();
    return sets;
}

QString written(const std::vector<EdgeId>& edges)
{
    return toQString("{" + join(edges, ", ") + "}");
}

QStringList written(const Certificate& sets)
{
    return {written(sets.a), written(sets.b)};
}

Lesson::Page pageOf(const QString& lesson, const std::string& heading)
{
    const auto pages = readLesson(":/lessons/en/" + lesson + ".md").value().pages;
    return pages.at(std::ranges::find(pages, heading, &Lesson::Page::heading) - pages.begin());
}

/// The page's game once these edges are played in turn, with its sets mended as the window mends them.
std::shared_ptr<const ShannonAnalysis> gameOn(const Lesson::Page& page, const std::vector<std::size_t>& edges = {})
{
    auto game = std::dynamic_pointer_cast<const ShannonAnalysis>(analysisOf(page.block.value().position()));
    for (const std::size_t number : edges) {
        const PositionPtr after = game->position().play(game->position().moveOn(EdgeId(number - 1))).value();
        game = std::dynamic_pointer_cast<const ShannonAnalysis>(analysisOf(after, game));
    }
    return game;
}

QString repliesOn(const Lesson::Page& page, const std::vector<std::size_t>& edges = {})
{
    return written(gameOn(page, edges)->strategy().replies);
}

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
        rows.back() += block && block->position()->text().starts_with("shannon") ? setsOn(page).join(' ') : "";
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
        QVERIFY(builtInLessons().size() >= std::ssize(practiceTopics()));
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
            QVERIFY2(!plainTextOf(toQString(text).replace(QRegularExpression("`[^`]*`"), "x")).contains('*'),
                     text.c_str());

        std::set<QString> exercises;
        for (const Lesson::Page& page : lesson->pages) {
            if (!page.block || !page.block->ask)
                continue;
            const LessonBlock& block = *page.block;
            QVERIFY(exercises.insert(keyOf(block)).second);
            const bool hasWrittenAnswer =
                block.ask != Ask::Labels && block.ask != Ask::Values && block.ask != Ask::Beat;
            QCOMPARE(block.outcome || block.value || block.count || block.moves, hasWrittenAnswer);
            QVERIFY(block.showsStates || !hintsFor(*block.ask, *analysisOf(block.position())).empty());
        }
        QVERIFY(!topicOfBuiltIn(name) || exercises.size() >= 3);
    }

    // A game has many certificates, and the prose must name the one that the board beside it draws.
    void lessonTenNamesTheTreesOnItsBoards()
    {
        const auto lemma = pageOf("10-two-trees", "The two-trees lemma");
        QCOMPARE(setsOn(lemma), written(gameOn(lemma)->strategy().sets));
        QCOMPARE(repliesOn(lemma, {6}), "{1, 4}");

        const auto example = pageOf("10-two-trees", "A worked example");
        QCOMPARE(setsOn(example), written(gameOn(example)->strategy().sets) +
                                      written(gameOn(example, {6, 4, 7, 8, 3, 5})->strategy().sets));

        const auto first = pageOf("10-two-trees", "Moving first, and clumps");
        QCOMPARE(setsOn(first), written(gameOn(first)->strategy().sets));
        QCOMPARE(repliesOn(first), "{1, 2}");
    }

    void lessonElevenNamesTheSafeSetsOnItsBoards()
    {
        const auto example = pageOf("11-how-cut-wins", "A worked example");
        QCOMPARE(setsOn(example), written(gameOn(example)->strategy().sets));
        QCOMPARE(repliesOn(example, {4}), "{1, 7}");
        QCOMPARE(repliesOn(example, {4, 7, 8}), "{2, 5}");

        const auto conceding = gameOn(pageOf("11-how-cut-wins", "Conceding edges"));
        const Marks marks = conceding->verdictMarks(0);
        for (const EdgeId edge : conceding->position().freeEdges())
            QCOMPARE(marks.has(Subject::of(edge), Trait::Conceded), edge.number() <= 3);

        const auto first = pageOf("11-how-cut-wins", "Moving first");
        QCOMPARE(setsOn(first), written(gameOn(first)->strategy().sets));
        QCOMPARE(repliesOn(first), "{1, 4}");

        const auto cut = pageOf("11-how-cut-wins", "Exercise 2: the first cut");
        QCOMPARE(setsOn(cut), QStringList{written(gameOn(cut)->strategy().sets.a)});

        // Its hint speaks of the graph before Short's move, which is that of an earlier page.
        const auto hold = pageOf("11-how-cut-wins", "Exercise 4: hold to the end");
        const auto before = pageOf("11-how-cut-wins", "No second board is needed");
        QCOMPARE(gameOn(before, {9})->position().text(), hold.block->position()->text());
        QCOMPARE(setsOn(hold), written(gameOn(before)->strategy().sets));
    }

    void lessonTwelveNamesTheForestsAndTheChainOfThePacking()
    {
        const auto example = pageOf("12-finding-the-trees", "A worked example: make room");
        const ShannonSolution solution = gameOn(example)->solution();
        QCOMPARE(setsOn(example), written(solution.greedyStart) + written(solution.packing));
        const auto link = [](const Exchange& exchange) {
            return toText(exchange.edge) + (exchange.into == Forest::A ? " into A" : " into B");
        };
        QCOMPARE(join(solution.exchanges, ", ", link), "6 into A, 2 into B");

        // This hint offers a packing of its own: a safe set, and a forest that joins s to t.
        const auto exercise = pageOf("12-finding-the-trees", "Exercise 1: pack and decide");
        const QStringList named = setsOn(exercise).at(0).mid(1).chopped(1).split(", ");
        const auto game = gameOn(exercise);
        Certificate sets;
        for (const EdgeId edge : game->position().freeEdges())
            (named.contains(QString::number(edge.number())) ? sets.a : sets.b).push_back(edge);
        const ShannonPosition cutToMove(game->position().network(), game->position().states(), Side::Cut);
        QCOMPARE(adaptStrategy(cutToMove, Side::Cut, sets).value().damaged, Forest::B);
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
