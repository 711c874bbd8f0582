#pragma once

#include "app/files/input.h"
#include "core/teach/worksheet.h"
#include "ui/export/export_pictures.h"

namespace nimbridge {

enum class Task : std::uint8_t { Window, Solve, Explain, Table, Check, Export, Worksheet, Compare, Help };

/// What the command line asks for.
struct Request {
    Task task = Task::Window;
    /// A position in one word or several, or files.
    QStringList words;
    /// What follows `--file`.
    QStringList files;
    InputOptions input;
    bool json = false;
    bool csv = false;
    bool outcomes = false;
    bool batch = false;
    std::size_t mostMoves = AnalysisRequest().mostMoves;
    Budget::Seconds seconds{60};
    Number from = 0;
    std::optional<Number> to;
    std::optional<std::string> valueGuess;
    std::optional<std::string> lossGuess;
    QString output;
    ExportOptions figure;
    std::optional<std::size_t> count;
    std::optional<std::uint64_t> seed;
    std::string outcome;
    std::size_t variants = 1;
    int level = 1;
    std::string title;
    QString key;
    /// For Task::Help, what to print.
    QString help;
};

/// What must be known before an application object is made, and so before anything can be said in the user's language.
struct Glance {
    Task task = Task::Window;
    QString language;
    bool json = false;
};

Glance glanceAt(const QStringList& arguments);
Result<Request> parseArguments(const QStringList& arguments);

} // namespace nimbridge
