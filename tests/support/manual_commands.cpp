#include "tests/support/manual_commands.h"

#include "tests/support/helpers.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace nimbridge::test {
namespace {

void readConsole(const ManualPage::Block& block, std::vector<Example>& examples)
{
    for (const QString& turn : (u'\n' + block.script()).split("\n$ ", Qt::SkipEmptyParts)) {
        const QString line = turn.section(u'\n', 0, 0);
        auto example = exampleIn(line);
        if (has(R"(^cat [\w.-]+$)", line))
            example.emplace().fileName = line.mid(4);
        if (!example)
            continue;
        if (const QString shown = turn.section(u'\n', 1); !shown.trimmed().isEmpty())
            example->output = shown;
        examples.push_back(*example);
    }
}

} // namespace

bool has(const QString& pattern, const QString& text)
{
    return !matchesOf(pattern, text).empty();
}

ShellRun runInShell(const QString& line, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QFileInfo(PROGRAM).path() + QDir::listSeparator() + environment.value("PATH"));
    environment.insert("QT_QPA_PLATFORM", "none");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANGUAGE", "en");
    needProgram("bash");
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(folder);
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("bash", {"-c", line});
    shell.closeWriteChannel();
    const bool ended = shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit;
    return {ended ? shell.exitCode() : -1, shell.readAll()};
}

QString helpOf(const QString& command)
{
    static QHash<QString, QString> known;
    if (!known.contains(command))
        known[command] = runInShell("nimbridge " + command + " --help", QDir::tempPath()).output;
    return known[command];
}

QStringList commandNames()
{
    return matchesOf(R"(^  ([a-z]+)  )", helpOf({}), 1);
}

std::optional<Example> exampleIn(QString line)
{
    // One word of a command, which may be quoted. Quotes are given by code, since moc misreads raw strings.
    const QString word = R"((?:\x22[^\x22]*\x22|\x27[^\x27]*\x27|[^\s\x22\x27#<>|])+)";
    if (commandNames().contains(line.section(u' ', 0, 0)) && line.contains(u' '))
        line.prepend("nimbridge ");
    const QString feeder = "(?:(?:echo|printf|cat)(?: +" + word + ")* *\\| *)?";
    const auto call =
        QRegularExpression("^(" + feeder + R"()(\./run|(?:\./)?(?:build/)?nimbridge)(?= |$)((?: +)" + word + ")*)(.*)")
            .match(line);
    if (!call.hasMatch())
        return std::nullopt;
    Example example;
    example.line = call.captured(1) + "nimbridge" + call.captured(3) + call.captured(4);
    for (QString argument : matchesOf(word, call.captured(3))) {
        example.isSynopsis |= has(R"(^\[|^[A-Z]+(\.\.\.|…)?$|^…$)", argument);
        example.arguments += argument.remove(argument.startsWith(u'\'') ? u'\'' : u'"');
    }
    example.status = matchesOf(R"(# exit status (\d))", line, 1).value(0).toInt();
    example.isThroughRun = call.captured(2) == "./run";
    return example;
}

QJsonObject jsonOf(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

std::vector<Example> examplesOn(const ManualPage& page)
{
    std::vector<Example> examples;
    for (const ManualPage::Block& block : page.blocks) {
        if (has(R"(^\$ )", block.text())) {
            readConsole(block, examples);
        } else if (block.language == "json" && !jsonOf(block.text()).contains("format")) {
            if (examples.empty())
                throw std::runtime_error(page.path.toStdString() + " shows JSON that no command prints");
            examples.back().output = block.text();
        } else {
            for (const QString& line : block.script().split(u'\n')) {
                if (const auto example = exampleIn(line))
                    examples.push_back(*example);
            }
        }
    }
    for (const ManualPage::Span& span : page.spans) {
        if (auto example = exampleIn(span.code)) {
            example->status = span.isRefused ? 2 : example->status;
            // A command with nothing to work on is only mentioned.
            example->isSynopsis |= commandNames().contains(example->arguments.value(0)) &&
                                   has(R"(^nimbridge \w+( --[a-z-]+)*$)", example->line);
            examples.push_back(*example);
        }
    }
    return examples;
}

bool agrees(const QString& shown, const QString& real)
{
    if (const QJsonObject object = jsonOf(shown); !object.empty())
        return object == jsonOf(matchesOf(R"(^\{.*)", real).join(u'\n'));
    QString pattern;
    for (const QString& line : shown.trimmed().split(u'\n'))
        pattern += line == "…" ? "(?:.*\n)+" : QRegularExpression::escape(line.simplified()) + u'\n';
    QString plain;
    for (const QString& line : real.trimmed().split(u'\n'))
        plain += line.simplified() + u'\n';
    return has("\\A" + pattern + "\\z", plain);
}

} // namespace nimbridge::test
