#pragma once

#include "app/cli/request.h"
#include "app/files/export_files.h"
#include "core/notation/family.h"
#include "ui/text/language.h"

#include <QJsonObject>

#include <thread>

namespace nimbridge {

enum class ExitStatus : std::uint8_t { Done = 0, Counterexample = 1, BadInput = 2, Limit = 3, File = 4 };

/// Standard output and standard error, for the commands.
class Console {
public:
    Console(Language& language, bool json) : m_language(language), m_json(json) {}

    static void print(const QString& line);
    /// Adds no line break.
    static void write(std::string_view text);
    static void print(const QJsonObject& object);
    /// On standard error.
    static void note(const QString& line);
    /// Says what there is to say about the files that were written, if they were.
    static Result<ExitStatus> report(const Result<Written>& written);

    /// The same in every language.
    QJsonObject jsonOf(const Error& error) const;
    /// Reports the error on standard error, and as JSON too if that was asked for.
    ExitStatus fail(const Error& error) const;

    /// Files are written in English unless `--lang` names a language.
    Result<Written> inLanguageOfFiles(const std::function<Result<Written>()>& write) const
    {
        Written written;
        return m_language.unlessFromSystem([&] { return write().map([&](Written all) { written = std::move(all); }); })
            .map([&] { return written; });
    }

private:
    Language& m_language;
    bool m_json;
};

/// Reads the one position or file that a command names, and notes what was guessed.
Result<Reading> readInput(const Request& request, std::string_view command);

/// The family that a command names. The request must also say how far to go.
Result<Family> readFamily(const Request& request, std::string_view command);

/// A budget of the request's time. While it lives, work that has taken a second shows progress on a terminal.
struct Work {
    explicit Work(const Request& request);

    std::shared_ptr<Progress> progress = std::make_shared<Progress>(-1);
    Budget budget;
    std::jthread ticker;
};

Result<AnalysisPtr> analyse(const Position& position, const Request& request);

// The commands. Each leaves an error that ends it for the caller to report.
Result<ExitStatus> runSolve(const Request& request, const Console& console);
Result<ExitStatus> runExplain(const Request& request);
Result<ExitStatus> runTable(const Request& request);
Result<ExitStatus> runCheck(const Request& request);
Result<ExitStatus> runCompare(const Request& request);
Result<ExitStatus> runExport(const Request& request, const Console& console);
Result<ExitStatus> runWorksheet(const Request& request, const Console& console);

} // namespace nimbridge
