#include "ui/boards/scene.h"

#include "core/base/scanner.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"

namespace nimbridge {

Item& addLastMove(Picture& picture, Key key, Shape shape)
{
    const bool isLine = std::holds_alternative<Curve>(shape);
    const Role role = isLine ? Role::LastMoveLine : Role::LastMove;
    picture.addLegend({isLine ? LegendEntry::Sample::Line : LegendEntry::Sample::Dot, role, Words::tr("last move")});
    return picture.add(Key("last move", key), std::move(shape), role);
}

Response play(const Scene& scene, const Move& move)
{
    if (const auto after = scene.document.position()->play(move); !after)
        return Response::refusing(shownText(say(after.error())));
    return {.command = Play{move}, .selection = Selection()};
}

Response askNumber(const QString& prompt, Number least, Number most, const std::function<Response(Number)>& then)
{
    const auto respond = [=](const QString& answer) {
        const std::string text = answer.trimmed().toStdString();
        Scanner scanner(text);
        const auto number = scanner.number(most);
        if (!number || !scanner.atEnd() || *number < least)
            return Response::refusing(
                fill(Words::tr("Type a whole number from %1 to %2."), {QString::number(least), QString::number(most)}));
        return then(*number);
    };
    return {.question = Response::Question{prompt, {}, respond}};
}

} // namespace nimbridge
