#include "ui/export/export.h"

#include "app/cli/console.h"
#include "app/files/export_files.h"
#include "ui/games/layout.h"
#include "ui/layout/layouts.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

namespace nimbridge {

Result<ExitStatus> runExport(const Request& request, const Console& console)
{
    if (request.output.isEmpty())
        return badInput(ProgramPhrase::NeedsOutput);
    TRY_VALUE(format, formatOf(request.output));
    RETURN_IF_FAILED(checkExport(format, request.figure));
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
        console.inLanguageOfFiles([&] { return exportTo(request.output, source, request.figure, work.budget); }));
}

} // namespace nimbridge
