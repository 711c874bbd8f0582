#include "ui/boards/number_editor.h"

#include "core/base/limits.h"
#include "core/formats/phrases.h"
#include "ui/boards/controls.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// Details that no board uses for anything else.
enum class Control : Number { Fewer = std::numeric_limits<Number>::min(), More, Retype, Append, Shorten };

Target targetOf(const TermScene& scene, std::size_t index, Control control)
{
    return {scene.item(index), static_cast<Number>(control)};
}

Response replaceNumbers(const Scene& scene, TermId id, const State& numbers)
{
    return replaceTerm(scene, id, scene.document.position()->sum()->terms()[id].rule->print(numbers));
}

} // namespace

void addCountControls(Picture& picture, const TermScene& scene, std::size_t index, Point centre)
{
    constexpr Point aside{49, 0};
    constexpr double side = 28;
    addButton(picture, scene, targetOf(scene, index, Control::Fewer), QStringLiteral("−"), centre - aside, side);
    addButton(picture, scene, targetOf(scene, index, Control::Retype), shortNumber(scene.term().numbers[index]), centre,
              64);
    addButton(picture, scene, targetOf(scene, index, Control::More), QStringLiteral("+"), centre + aside, side);
}

void addListControls(Picture& picture, const TermScene& scene, Point start, const QString& add, const QString& remove)
{
    start = addButtonFrom(picture, scene, targetOf(scene, 0, Control::Append), add, start);
    addButtonFrom(picture, scene, targetOf(scene, 0, Control::Shorten), remove, start);
}

Response editNumbers(const TermScene& scene, const Target& target)
{
    State numbers = scene.term().numbers;
    const std::size_t index = std::min(target.subject.index, numbers.size() - 1);
    const std::size_t arity = scene.term().rule->arity();
    if (numbers.empty())
        return replaceNumbers(scene.scene, scene.id, State(arity, 1));
    switch (static_cast<Control>(target.detail)) {
    case Control::Fewer: --numbers[index]; break;
    case Control::More: ++numbers[index]; break;
    case Control::Append: numbers.insert(numbers.end(), arity, scene.term().rule->numberToAppend(numbers)); break;
    case Control::Shorten: numbers.resize(numbers.size() - arity); break;
    default:
        return askNumber(Words::tr("Change it to"), 0, limits::stones,
                         [whole = scene.scene, id = scene.id, numbers, index](Number number) mutable {
                             numbers[index] = number;
                             return replaceNumbers(whole, id, numbers);
                         });
    }
    return replaceNumbers(scene.scene, scene.id, numbers);
}

Response askNumbers(const QString& prompt, const State& present, const std::function<Response(State)>& then)
{
    const auto respond = [then](const QString& answer) {
        const std::string text = QString(answer).replace(u'+', u' ').toStdString();
        Scanner scanner(text);
        Notices ignored;
        auto numbers = readNumbers(scanner, ignored);
        if (numbers && !scanner.atEnd())
            numbers = scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});
        return numbers ? then(std::move(*numbers)) : Response::refusing(say(numbers.error().message));
    };
    return {.question = Response::Question{prompt, toQString(join(present, " ")), respond}};
}

} // namespace nimbridge
