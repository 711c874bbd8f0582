#include "app/cli/answer_text.h"
#include "app/cli/console.h"
#include "core/partizan/comparison.h"
#include "core/partizan/phrases.h"
#include "ui/text/phrases.h"
#include "ui/text/wording.h"
#include "ui/text/words.h"

namespace nimbridge {

Result<ExitStatus> runCompare(const Request& request)
{
    if (request.words.size() != 2)
        return badInput(ProgramPhrase::NeedsTwoPositions);
    std::vector<PositionPtr> games;
    for (const QString& word : request.words) {
        Request one = request;
        one.words = {word};
        TRY_VALUE(reading, readInput(one, "compare"));
        games.push_back(reading.position);
    }
    Work work(request);
    TRY_VALUE(found, compareGames(*games[0], *games[1], work.budget));
    if (request.json)
        Console::print(QJsonObject{{QStringLiteral("relation"), toQString(found.relation)}});
    else
        Console::print(QStringLiteral("G = %1\nH = %2\n%3\n%4")
                           .arg(positionText(*games[0]), positionText(*games[1]), say(found.reason),
                                fill(wording(PartizanPhrase::DifferenceIs), {positionText(*found.difference)})));
    return ExitStatus::Done;
}

} // namespace nimbridge
