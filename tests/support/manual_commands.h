#pragma once

#include "tests/support/manual.h"

#include <QJsonObject>

#include <optional>

/// Finds the commands that a page of the manual shows, and runs them.
namespace nimbridge::test {

struct ShellRun {
    int status;
    /// Both streams, as a terminal would show them.
    QString output;
};

struct Example {
    /// For the shell, with the program as `nimbridge`.
    QString line;
    /// What follows the program's name, up to a comment, a pipe or a redirection.
    QStringList arguments;
    int status = 0;
    bool isSynopsis = false;
    bool isThroughRun = false;
    std::optional<QString> output;
    /// Not a command, but a file for later ones. `output` is its contents.
    QString fileName;
};

bool has(const QString& pattern, const QString& text);
QJsonObject jsonOf(const QString& text);

/// The shell runs it, so that a missing quote fails here as it would for a reader. No window can open.
ShellRun runInShell(const QString& line, const QString& folder);
/// Of the program if `command` is empty.
QString helpOf(const QString& command);
QStringList commandNames();

std::optional<Example> exampleIn(QString line);
std::vector<Example> examplesOn(const ManualPage& page);
/// JSON may be laid out and ordered for the reader.
bool agrees(const QString& shown, const QString& real);

} // namespace nimbridge::test
