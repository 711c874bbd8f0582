#include "app/cli/answer_text.h"
#include "app/cli/console.h"
#include "app/files/encoding.h"
#include "core/base/limits.h"
#include "core/base/scanner.h"
#include "core/formats/json_writer.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QJsonDocument>

#include <cstdio>

namespace nimbridge {
namespace {

void printJson(const Facts& facts)
{
    JsonWriter json(Console::write);
    json.object([&] {
        for (const auto& [key, write] : facts)
            write(json.key(key));
    });
    json.finish();
}

/// What can be said of a position whose search was cut short.
Facts factsOfUnknown(const Position& position)
{
    Facts facts{{"outcome", [](JsonWriter& json) { json.string("unknown"); }},
                {"position", [&](JsonWriter& json) { json.string(position.text()); }}};
    if (position.sides()) {
        facts["winner"] = &JsonWriter::null;
        return facts;
    }
    facts["grundy"] = &JsonWriter::null;
    facts["grundy_exists"] = [&](JsonWriter& json) { json.boolean(position.hasValue()); };
    facts["more_moves"] = [](JsonWriter& json) { json.boolean(true); };
    facts["winning_moves"] = [](JsonWriter& json) { json.array([] {}); };
    return facts;
}

ExitStatus reportUnknown(const Position& position, const Error& error, const Request& request, const Console& console)
{
    Console::note(say(error));
    if (request.json) {
        Facts facts = factsOfUnknown(position);
        const QByteArray fault = QJsonDocument(console.jsonOf(error)).toJson(QJsonDocument::Compact);
        if (error.failure == Failure::Limit)
            facts["error"] = [&](JsonWriter& json) { json.verbatim(fault.toStdString()); };
        printJson(facts);
    } else {
        Console::print(positionText(position) + (request.batch ? u'\t' : u'\n') + Words::tr("The winner is unknown."));
    }
    return ExitStatus::Limit;
}

/// Prints the answer, or that there is none. Bad input is left to the caller, who knows its line.
Result<ExitStatus> solveOne(const Position& position, const Request& request, const Console& console)
{
    const auto analysis = analyse(position, request);
    if (!analysis && analysis.error().failure == Failure::BadInput)
        return Failed(analysis.error());
    if (!analysis)
        return reportUnknown(position, analysis.error(), request, console);
    if (request.json)
        printJson((*analysis)->facts());
    else
        Console::print(request.batch ? answerLine(**analysis)
                                     : positionText(position) + u'\n' + answerLines(**analysis).join(u'\n'));
    return ExitStatus::Done;
}

Result<ExitStatus> solveLine(const std::string& line, Number number, const Request& request, const Console& console)
{
    TRY_VALUE(decoded, decode(QByteArray::fromStdString(line),
                              request.input.encoding.isEmpty() ? "UTF-8" : request.input.encoding));
    TRY_VALUE(reading, readTyped(QString::fromUtf8(decoded.text)));
    if (!reading.notices.empty())
        Console::note(fill(Words::tr("Line %1: %2"), {QString::number(number), say(reading.notices)}));
    return solveOne(*reading.position, request, console);
}

/// Like std::getline, but it stops just past the limit on the size of an input.
bool readLine(std::string& line)
{
    line.clear();
    int c = 0;
    while (line.size() <= limits::fileBytes && (c = std::getchar()) != EOF && c != '\n')
        line += static_cast<char>(c);
    return c != EOF || !line.empty();
}

ExitStatus solveBatch(const Request& request, const Console& console)
{
    ExitStatus worst = ExitStatus::Done;
    std::string line;
    for (Number number = 1; readLine(line); ++number) {
        if (line.size() > limits::fileBytes)
            return console.fail(
                overLimit({ProgramPhrase::FileTooLarge, limits::fileBytes >> 20}, TextPlace{number, 1}).value());
        Scanner blank(line);
        blank.skipSpace();
        if (blank.atEnd())
            continue;
        auto status =
            solveLine(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line, number, request, console);
        if (!status) {
            Error error = status.error();
            error.place = TextPlace{number, error.place.value_or(TextPlace()).column};
            status = console.fail(error);
            if (!request.json)
                Console::print(say(error));
        }
        if (worst != ExitStatus::BadInput && *status != ExitStatus::Done)
            worst = *status;
        // The program at the other end of a pipe may wait for each answer.
        std::fflush(stdout);
    }
    return worst;
}

} // namespace

Result<ExitStatus> runSolve(const Request& request, const Console& console)
{
    if (request.batch) {
        const bool namesInput =
            !request.files.empty() || (!request.words.empty() && request.words != QStringList(QStringLiteral("-")));
        if (namesInput || request.input.reading != ReadOptions())
            return badInput(ProgramPhrase::BatchTakesNoInput);
        return solveBatch(request, console);
    }
    TRY_VALUE(reading, readInput(request, "solve"));
    return solveOne(*reading.position, request, console);
}

} // namespace nimbridge
