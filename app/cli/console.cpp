#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "app/files/disk.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QJsonDocument>

#include <condition_variable>

namespace nimbridge {
namespace {

void writeLine(std::FILE* stream, const QByteArray& bytes)
{
    Terminal::write(stream, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    Terminal::write(stream, "\n");
}

/// Rewrites one line of the terminal every second for as long as the thread lives, and then clears it.
std::jthread showProgress(const std::shared_ptr<Progress>& progress)
{
    if (!Terminal::showsErrors())
        return {};
    return std::jthread([progress, pattern = Words::tr("Working: %1 s")](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        int seconds = 0;
        while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1),
                                                       [&] { return stop.stop_requested(); })) {
            const int percent = progress->load();
            const QString line = fill(pattern, {QString::number(++seconds)}) +
                                 (percent < 0 ? QString() : QStringLiteral(", %1%").arg(percent));
            Terminal::write(stderr, '\r' + line.toStdString() + "     ");
        }
        if (seconds > 0)
            std::fprintf(stderr, "\r%40s\r", "");
    });
}

ExitStatus statusOf(const Error& error)
{
    if (error.failure == Failure::BadInput)
        return ExitStatus::BadInput;
    return error.failure == Failure::File ? ExitStatus::File : ExitStatus::Limit;
}

} // namespace

void Console::print(const QString& line)
{
    writeLine(stdout, line.toUtf8());
}
void Console::print(const QJsonObject& object)
{
    writeLine(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact));
}
void Console::write(std::string_view text)
{
    Terminal::write(stdout, text);
}
void Console::note(const QString& line)
{
    writeLine(stderr, "nimbridge: " + line.toUtf8());
}

Result<ExitStatus> Console::report(const Result<Written>& written)
{
    if (written && !written->notices.empty())
        note(say(written->notices));
    return written.map([](const Written&) { return ExitStatus::Done; });
}

QJsonObject Console::jsonOf(const Error& error) const
{
    QJsonObject object;
    object[u"status"] = static_cast<int>(statusOf(error));
    object[u"message"] = m_language.inEnglish(error.message);
    object[u"line"] = error.place ? QJsonValue(qint64{error.place->line}) : QJsonValue();
    object[u"column"] = error.place ? QJsonValue(qint64{error.place->column}) : QJsonValue();
    return object;
}

ExitStatus Console::fail(const Error& error) const
{
    note(say(error));
    if (m_json)
        print(QJsonObject{{QStringLiteral("error"), jsonOf(error)}});
    return statusOf(error);
}

Result<Reading> readInput(const Request& request, std::string_view command)
{
    if (request.words.empty() && request.files.empty())
        return badInput({ProgramPhrase::NeedsInput, command});
    const bool isTyped = request.files.empty() && isMeantAsPosition(request.words);
    const QStringList paths = request.files + request.words;
    if (!isTyped && paths.size() > 1)
        return badInput(ProgramPhrase::OneInputOnly);

    const auto readFile = [&]() -> Result<Reading> {
        TRY_VALUE(bytes, readBytes(paths.front()));
        const std::jthread ticker = showProgress(std::make_shared<Progress>(-1));
        return readContents(bytes, request.input, paths.front());
    };
    TRY_VALUE(reading, isTyped ? readTyped(request.words.join(u' '), request.input.reading) : readFile());
    if (!reading.notices.empty())
        Console::note(say(reading.notices));
    return std::move(reading);
}

Result<Family> readFamily(const Request& request, std::string_view command)
{
    if (request.words.empty() || !request.to)
        return badInput({ProgramPhrase::NeedsFamily, command});
    return Family::parse(request.words.join(u' ').toStdString());
}

Work::Work(const Request& request) : budget(request.seconds, {}, progress), ticker(showProgress(progress)) {}

Result<AnalysisPtr> analyse(const Position& position, const Request& request)
{
    Work work(request);
    return position.analyse({request.mostMoves}, work.budget);
}

} // namespace nimbridge
