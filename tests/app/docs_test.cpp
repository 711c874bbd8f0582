// Holds the manual to the program. It finds the examples by itself, so a page need only keep to these forms:
//
// - A line of a block, or inline code, that starts with `nimbridge` or `./run` is run by the shell, in a folder of the
//   page's own. It must succeed, unless it ends in `# exit status N`. With a word in capitals it is a synopsis.
// - In a `console` block, commands follow `$ ` and their output follows them, with `…` for lines that are left out.
//   `$ cat NAME` and the lines after it make that file.
// - Code that starts with the name of a game is a position or a family, unless "is refused" follows it.
// - A `json` block is a stored file, or else the output of the command before it.
// - A `markdown` block is a lesson. If it has a fault, the block after it is the message.

#include "app/cli/request.h"
#include "app/files/progress_file.h"
#include "app/shell/main_window.h"
#include "core/notation/family.h"
#include "core/notation/notation.h"
#include "tests/support/helpers.h"
#include "tests/support/manual_commands.h"
#include "ui/export/document_json.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QDir>
#include <QImage>
#include <QJsonObject>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QString manPage = "resources/desktop/nimbridge.1";
/// Its positions are too large to solve here.
const QString performancePage = "docs/performance.md";

QStringList optionsIn(const QString& text)
{
    return matchesOf(R"((?<![\w-])(--[a-z][a-z-]+|-[a-z])(?![\w-]))", text);
}

QStringList verbsOfRun()
{
    return matchesOf(R"(^([a-z][a-z| ]*)\))", contentsOf(SOURCE_ROOT "/run"), 1).join(u'|').remove(u' ').split(u'|');
}

// Each of these says what is wrong, or nothing.

QString faultOfPosition(const QString& text, bool solves)
{
    const auto parsed = parsePosition(text.toStdString());
    if (!parsed)
        return Family::parse(text.toStdString()) ? QString() : say(parsed.error());
    if (!solves)
        return {};
    Budget budget;
    if (const auto analysis = (*parsed)->analyse({}, budget); !analysis)
        return say(analysis.error());
    return textOf(position(textOf(*parsed))) == textOf(*parsed) ? QString() : "It does not read back as it prints.";
}

QString faultOfSynopsis(const test::Example& example)
{
    const QString first = example.arguments.value(0);
    if (has("^[a-z]", first) && !commandNames().contains(first))
        return "There is no such command.";
    for (const QString& option : optionsIn(example.line)) {
        if (!optionsIn(helpOf(commandNames().contains(first) ? first : QString())).contains(option))
            return "It takes no " + option;
    }
    return {};
}

/// What it would open must be a position, or look like a file. So a verb that `./run` lacks fails here.
QString faultOfInput(const Request& request)
{
    if (!request.words.empty() && isMeantAsPosition(request.words))
        return faultOfPosition(request.words.join(u' '), false);
    const bool namesFiles =
        std::ranges::all_of(request.words, [](const QString& word) { return has("\\.|^-$", word); });
    return namesFiles ? QString() : "It names no command, position or file.";
}

QString faultOfRun(const test::Example& example, const QDir& folder)
{
    const auto request = parseArguments(example.arguments);
    const ShellRun run = runInShell(example.line, folder.path());
    if (request && request->task == Task::Window) {
        const bool wantsWindow = run.status == 2 && run.output.contains(say(ProgramPhrase::NoDisplay));
        return wantsWindow ? faultOfInput(*request) : run.output + "It would open no window.";
    }
    if (run.status != example.status)
        return run.output + "Its exit status is " + QString::number(run.status);
    if (example.output && !agrees(*example.output, run.output))
        return "It prints:\n" + run.output;
    if (!request || run.status != 0)
        return {};
    for (const QFileInfo& file : {QFileInfo(folder, request->output), QFileInfo(folder, request->key)}) {
        const QFileInfo numbered(file.dir(), file.completeBaseName() + "-001." + file.suffix());
        if (!file.isDir() && file.size() == 0 && numbered.size() == 0)
            return "It does not write " + file.fileName();
    }
    return {};
}

bool writeFile(const QString& path, const QString& text)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0;
}

/// A lone keyword, a rule with a letter such as `upto(k)`, and anything with a gap in it only mention a game.
bool isPosition(const QString& code)
{
    const std::string text = code.toStdString();
    if (has(R"(^\w+$|^\w+\([a-z]\)$|…|\.\.\.)", code))
        return false;
    return has(R"(^\d+( \d+)+$)", code) || (startsWithGameKeyword(Scanner(text)) && has(R"(^\w+[ ({])", code));
}

std::vector<ManualPage::Span> positionsOn(const ManualPage& page)
{
    std::vector<ManualPage::Span> spans = page.spans;
    for (const ManualPage::Block& block : page.blocks) {
        if (block.language.isEmpty() || block.language == "text") {
            for (const QString& line : block.lines)
                spans.push_back({line});
        }
    }
    std::erase_if(spans, [](const auto& span) {
        return span.isRefused ? exampleIn(span.code).has_value() : !isPosition(span.code);
    });
    return spans;
}

/// Such as "File ▸ Save", with no closing dots.
QStringList menuPaths(const QList<QAction*>& actions, const QString& prefix = {})
{
    QStringList paths;
    for (const QAction* action : actions) {
        const QString path = prefix + withoutMnemonic(action->text()).remove(u'…');
        paths += path;
        if (const QMenu* menu = QMenu::menuInAction(action))
            paths += menuPaths(menu->actions(), path + " ▸ ");
    }
    return paths;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

    /// A test goes on past a fault, so that one run names them all.
    void note(const ManualPage& page, const QString& subject, const QString& fault)
    {
        if (!fault.isEmpty())
            m_faults += page.path + ": " + subject + "\n    " + fault;
    }

    QStringList m_faults;

private slots:
    void cleanup()
    {
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void outputIsComparedStrictly()
    {
        QVERIFY(agrees("a  b\n…\nd", "a\tb\nc\nc\nd\n"));
        QVERIFY(!agrees("a\nb", "a\nb\nc\n"));
        QVERIFY(!agrees("a\n…\nb", "a\nb\n"));
        QVERIFY(!agrees("a.", "ab\n"));
        QVERIFY(agrees(R"({"b": 1, "a": [2]})", "a note\n{\"a\":[2],\"b\":1}\n"));
        QVERIFY(!agrees(R"({"b": 1})", R"({"a":[2],"b":1})"));
    }

    void wrongCommandsAreCaught_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("no such verb") << "./run frobnicate";
        QTest::newRow("no quotes") << "nimbridge solve take(1,3) 5";
        QTest::newRow("no such option") << "nimbridge explain nim 3 --json";
        QTest::newRow("no such file") << "nimbridge solve graph.dot";
        QTest::newRow("a bad position for the window") << "nimbridge \"take(0..2) 4\"";
        QTest::newRow("not refused") << "nimbridge solve nim 3  # exit status 2";
    }

    void wrongCommandsAreCaught()
    {
        QFETCH(QString, line);
        const QTemporaryDir folder;
        QVERIFY(!faultOfRun(exampleIn(line).value(), folder.path()).isEmpty());
    }

    void commandsDoWhatIsShown()
    {
        int run = 0;
        int compared = 0;
        int failing = 0;
        for (const ManualPage& page : manual()) {
            const QTemporaryDir folder;
            for (const test::Example& example : examplesOn(page)) {
                if (!example.fileName.isEmpty()) {
                    QVERIFY(
                        writeFile(folder.filePath(example.fileName), example.output.value_or("").trimmed() + u'\n'));
                } else if (example.isThroughRun && verbsOfRun().contains(example.arguments.value(0))) {
                    continue;
                } else if (example.isSynopsis) {
                    note(page, example.line, faultOfSynopsis(example));
                } else if (page.path == performancePage) {
                    const auto request = parseArguments(example.arguments);
                    note(page, example.line, request ? faultOfInput(*request) : say(request.error()));
                } else {
                    note(page, example.line, faultOfRun(example, folder.path()));
                    ++run;
                    compared += example.output ? 1 : 0;
                    failing += example.status != 0 ? 1 : 0;
                }
            }
        }
        qInfo("%d commands, %d with their output, %d that must fail", run, compared, failing);
        QVERIFY(run >= 25 && compared >= 12 && failing >= 3);
    }

    void positionsAreSolvedOrRefused()
    {
        int accepted = 0;
        int refused = 0;
        for (const ManualPage& page : manual()) {
            for (const auto& [code, isRefused] : positionsOn(page)) {
                const QString fault = faultOfPosition(code, page.path != performancePage);
                note(page, code, !isRefused ? fault : fault.isEmpty() ? "It is not refused." : QString());
                ++(isRefused ? refused : accepted);
            }
        }
        qInfo("%d positions and families, and %d that must be refused", accepted, refused);
        QVERIFY(accepted >= 45 && refused >= 3);
    }

    void everyGameIsInTheNotation()
    {
        QVERIFY(gameKeywords().size() >= 12);
        for (const ManualPage& page : {readManualPage("docs/notation.md"), readManualPage(manPage)}) {
            QStringList shown;
            for (const ManualPage::Span& span : positionsOn(page))
                shown += matchesOf("[a-z]+", span.code);
            for (const std::string_view keyword : gameKeywords())
                note(page, toQString(keyword), shown.contains(toQString(keyword)) ? "" : "It has no example.");
        }
    }

    void lessonsOpenOrGiveTheFaultShown()
    {
        int lessons = 0;
        for (const ManualPage& page : manual()) {
            for (auto block = page.blocks.begin(); block != page.blocks.end(); ++block) {
                if (block->language != "markdown")
                    continue;
                Budget budget;
                const Status status = parseLesson(block->text().toStdString()).and_then([&](const Lesson& lesson) {
                    return checkLesson(lesson, budget);
                });
                const QString next = block + 1 == page.blocks.end() ? QString() : block[1].text().trimmed();
                QCOMPARE(status ? QString() : say(status.error()), next.startsWith("Line ") ? next : QString());
                ++lessons;
            }
        }
        QVERIFY(lessons >= 2);
    }

    void storedFilesOpen()
    {
        const QTemporaryDir folder;
        int documents = 0;
        int records = 0;
        for (const ManualPage& page : manual()) {
            for (const ManualPage::Block& block : page.blocks) {
                const QJsonObject shown = block.language == "json" ? jsonOf(block.text()) : QJsonObject();
                if (shown.contains("start")) {
                    const auto document = documentFromJson(block.text().toUtf8());
                    QCOMPARE(document ? QString() : say(document.error()), QString());
                    QCOMPARE(toJsonObject(*document), shown);
                    ++documents;
                } else if (shown.contains("format")) {
                    const QString path = folder.filePath("progress.json");
                    QVERIFY(writeFile(path, block.text()));
                    const auto loaded = loadRecord(path);
                    QVERIFY(loaded && !loaded->notice);
                    QCOMPARE(loaded->record.lastLesson, shown["last_lesson"].toString());
                    QCOMPARE(loaded->record.seed, shown["practice"]["seed"].toInt());
                    ++records;
                }
            }
        }
        QVERIFY(documents >= 1 && records >= 1);
    }

    void optionsAreThoseOfTheProgram()
    {
        QStringList real = optionsIn(helpOf({}));
        for (const QString& command : commandNames())
            real += optionsIn(helpOf(command));
        real.removeDuplicates();
        QVERIFY(commandNames().size() >= 6 && real.size() >= 30);
        for (const ManualPage& page : {readManualPage("docs/commands.md"), readManualPage(manPage)}) {
            const QStringList shown = optionsIn(page.text);
            for (const QString& option : real)
                note(page, option, shown.contains(option) ? "" : "It is left out.");
            for (const QString& option : shown)
                note(page, option, real.contains(option) ? "" : "There is no such option.");
            for (const QString& command : commandNames())
                note(page, command, has("^(##|\\.SS) " + command + '$', page.text) ? "" : "It has no section.");
        }
    }

    void menusHaveTheEntriesNamed()
    {
        const MainWindow window;
        const QStringList real = menuPaths(window.menuBar()->actions());
        int entries = 0;
        for (const ManualPage& page : manual()) {
            for (QString path : matchesOf(R"(\*\*([A-Z]\w+ ▸ [^*]+)\*\*)", page.text.simplified(), 1)) {
                note(page, path, real.contains(path.remove(u'…')) ? "" : "No menu has it.");
                ++entries;
            }
        }
        QVERIFY(entries >= 10);
    }

    void linksAndPathsResolve()
    {
        const QDir root(SOURCE_ROOT);
        QStringList images;
        int links = 0;
        for (const ManualPage& page : manual()) {
            for (const auto& [words, target, isImage] : page.links) {
                if (has("^[a-z]+:", target))
                    continue;
                const QString name = target.section(u'#', 0, 0);
                const QString anchor = target.section(u'#', 1);
                const QString path = name.isEmpty() ? page.path : QDir::cleanPath(page.path + "/../" + name);
                if (!root.exists(path) || (!anchor.isEmpty() && !readManualPage(path).anchors.contains(anchor)))
                    note(page, target, "It leads nowhere.");
                else if (isImage && (words.isEmpty() || QImage(root.filePath(path)).isNull()))
                    note(page, target, "It needs a picture that can be read, and words to stand for it.");
                if (isImage)
                    images += QFileInfo(path).fileName();
                ++links;
            }
            for (const ManualPage::Span& span : page.spans) {
                if (has(R"(^(app|core|ui|tests|docs|resources)/[a-z0-9_./-]+$)", span.code))
                    note(page, span.code, root.exists(span.code) ? "" : "There is no such file.");
            }
        }
        for (const QString& name : QDir(root.filePath("docs/images")).entryList({"*.png", "*.gif", "*.svg"}))
            QVERIFY2(images.contains(name), qUtf8Printable("No page shows " + name));
        QVERIFY(links >= 40 && images.size() >= 8);
    }
};

QTEST_MAIN(DocsTest)
#include "docs_test.moc"
