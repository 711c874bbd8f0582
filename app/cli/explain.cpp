#include "app/cli/answer_text.h"
#include "app/cli/console.h"

namespace nimbridge {

Result<ExitStatus> runExplain(const Request& request)
{
    TRY_VALUE(reading, readInput(request, "explain"));
    TRY_VALUE(analysis, analyse(*reading.position, request));

    Console::print(positionText(analysis->position()) + u'\n');
    const Explanation& explanation = analysis->explanations.front();
    for (std::size_t index = 0; index < explanation.length(); ++index)
        Console::print(QStringLiteral("%1. %2").arg(QString::number(index + 1),
                                                    stepLines(explanation.step(index)).join(QStringLiteral("\n   "))));
    Console::print(u'\n' + answerLines(*analysis).join(u'\n'));
    return ExitStatus::Done;
}

} // namespace nimbridge
