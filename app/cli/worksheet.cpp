#include "app/cli/console.h"
#include "app/files/export_files.h"
#include "core/teach/phrases.h"
#include "ui/export/worksheet_pages.h"
#include "ui/games/layout.h"
#include "ui/layout/layouts.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

namespace nimbridge {

Result<ExitStatus> runWorksheet(const Request& request, const Console& console)
{
    if (request.words.empty() || !request.to || !request.count || !request.seed || request.output.isEmpty())
        return badInput(WorksheetPhrase::NeedsOptions);
    RETURN_IF_FAILED(checkWorksheetPaths(request.output, request.key));
    std::vector<std::string> words;
    for (const QString& word : request.words)
        words.push_back(word.trimmed().toStdString());
    Work work(request);
    TRY_VALUE(worksheet, makeWorksheet({familiesIn(words), *request.to, *request.count, *request.seed, request.outcome,
                                        request.variants, request.level, request.title},
                                       work.budget));
    const auto isUndirected = [](const auto& problem) { return wantsGraphviz(*problem.document.start); };
    if (std::ranges::any_of(worksheet.problems, isUndirected) && !hasGraphviz())
        Console::note(say(ProgramPhrase::NoGraphviz));
    return Console::report(console.inLanguageOfFiles(
        [&] { return writeWorksheet(worksheet, request.output, request.key, request.figure.theme, work.budget); }));
}

} // namespace nimbridge
