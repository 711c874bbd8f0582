#include "app/cli/console.h"
#include "ui/text/check_words.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

QJsonObject checkJson(const Family& family, const CheckResult& result)
{
    QJsonObject object;
    object[u"holds"] = !result.counterexample;
    object[u"checked"] = qint64{result.checked};
    object[u"counterexample"] = QJsonValue();
    if (result.counterexample) {
        QJsonObject letters;
        for (std::size_t i = 0; i < family.letters().size(); ++i)
            letters[toQString(family.letters()[i])] = qint64{result.counterexample->letters[i]};
        object[u"counterexample"] =
            QJsonObject{{QStringLiteral("position"), toQString(result.counterexample->position->text())},
                        {QStringLiteral("letters"), letters}};
    }
    return object;
}

} // namespace

Result<ExitStatus> runCheck(const Request& request)
{
    TRY_VALUE(family, readFamily(request, "check"));
    if (request.valueGuess.has_value() == request.lossGuess.has_value())
        return badInput(ProgramPhrase::NeedsGuess);
    const Claim claim = request.valueGuess ? Claim::Value : Claim::Loss;
    TRY_VALUE(result, [&] {
        Work work(request);
        return checkGuess(family, claim, request.valueGuess ? *request.valueGuess : *request.lossGuess, *request.to,
                          work.budget);
    }());
    if (!result.notices.empty())
        Console::note(say(result.notices));
    if (request.json)
        Console::print(checkJson(family, result));
    else
        Console::print(say(result, claim));
    return result.counterexample ? ExitStatus::Counterexample : ExitStatus::Done;
}

} // namespace nimbridge
