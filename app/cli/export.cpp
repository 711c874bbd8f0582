#include "ui/export/export.h"

#include "app/cli/console.h"
#include "app/files/export_files.h"
#include "app/files/lesson_file.h"
#include "ui/games/layout.h"
#include "ui/layout/layouts.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

Result<ExitStatus> exportLessonFile(const QString& path, const Request& request, const Console& console)
{
    const ExportOptions& options = request.figure;
    if (options.run != Run::One || options.view != View::Board || options.reveal.step ||
        options.reveal.explanation > 0 || !options.explanationName.empty() || options.scale || options.isTransparent ||
        !options.hasLegend)
        return badInput(ExportPhrase::NotForLesson);
    if (options.isHandout && request.output.endsWith(endingOf(Format::Html), Qt::CaseInsensitive))
        return badInput(ExportPhrase::HandoutFormat);
    TRY_VALUE(lesson, readLesson(path, request.input.encoding));
    Work work(request);
    return Console::report(console.inLanguageOfFiles(
        [&] { return exportTo(request.output, LessonSource{lesson, path}, options, work.budget); }));
}

} // namespace

Result<ExitStatus> runExport(const Request& request, const Console& console)
{
    if (request.output.isEmpty())
        return badInput(ProgramPhrase::NeedsOutput);
    // A graph in a file of that name is read as one if an option says what it holds.
    if (const QStringList paths = request.files + request.words;
        paths.size() == 1 && isLessonFile(paths.front()) && request.input.reading == ReadOptions())
        return exportLessonFile(paths.front(), request, console);
    TRY_VALUE(format, formatOf(request.output));
    ExportOptions options = request.figure;
    // A web page has the steps, unless something else is asked for.
    if (format == Format::Html && options.run == Run::One && !options.hidesAnswers && !options.reveal.step)
        options.run = Run::Steps;
    RETURN_IF_FAILED(checkExport(format, options));
    TRY_VALUE(reading, readInput(request, "export"));
    const bool isPlaced = reading.document || !reading.places.empty();
    if (!isPlaced && wantsGraphviz(*reading.position) && !hasGraphviz())
        Console::note(say(ProgramPhrase::NoGraphviz));
    Work work(request);
    ExportSource source{reading.document ? *reading.document : Document{reading.position}};
    source.document.layout = reading.document ? layOut(source.document, work.budget)
                                              : layOutAt(*reading.position, reading.places, work.budget);
    if (!request.files.empty() || !isMeantAsPosition(request.words))
        source.file = (request.files + request.words).front();
    if (source.file == u"-")
        source.file = QStringLiteral("/dev/stdin");
    return Console::report(
        console.inLanguageOfFiles([&] { return exportTo(request.output, source, options, work.budget); }));
}

} // namespace nimbridge
