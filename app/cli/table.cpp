#include "app/cli/console.h"
#include "core/explore/series.h"
#include "ui/picture/chart_picture.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

namespace nimbridge {

Result<ExitStatus> runTable(const Request& request)
{
    if (request.json && request.csv)
        return badInput(ProgramPhrase::OneFormatOnly);
    TRY_VALUE(family, readFamily(request, "table"));
    TRY_VALUE(series, [&] {
        Work work(request);
        return Series::tabulate(family, request.from, *request.to, work.budget,
                                request.outcomes ? Tabulated::Outcomes : usualFor(family));
    }());

    if (request.json) {
        writeJson(series, request.from, *request.to, Console::write);
        return ExitStatus::Done;
    }
    writeCsv(series, request.from, *request.to, Console::write, request.csv ? ',' : '\t');
    if (const auto& known = series.period(); known && !request.csv)
        Console::print(toQString(family.text()) + QStringLiteral(": ") + periodInWords(*known) +
                       (known->proof ? u'\n' + say(reasonsFor(series)) : QString()));
    return ExitStatus::Done;
}

} // namespace nimbridge
