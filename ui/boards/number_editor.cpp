#include "ui/boards/number_editor.h"

#include "core/base/limits.h"
#include "core/formats/phrases.h"
#include "core/notation/notation.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// Details that no board uses for anything else.
enum class Control : Number { Fewer = std::numeric_limits<Number>::min(), More, Retype, Append, Shorten };

constexpr double buttonHeight = 28;

Rect addButton(Picture& picture, const TermScene& scene, std::size_t index, Control control, const QString& text,
               Point centre, double width)
{
    const Target target{scene.item(index), static_cast<Number>(control)};
    const Key key("control", scene.id, index, static_cast<Number>(control));
    const Rect box = Rect::around(centre, width, buttonHeight);
    picture.add(key, Box{box, 7}, scene.scene.hover == target ? Role::MexTile : Role::EmptyTile, target);
    picture.add(Key("text", key), Label{centre, text, text.size() > 4 ? metrics::smallText : metrics::text},
                Role::Text);
    return box;
}

/// The new term is printed and read back, so that it is held to the same rules as a typed one.
Response replaceNumbers(const Scene& scene, TermId id, const State& numbers)
{
    const Sum& sum = *scene.document.position()->sum();
    const auto parsed = parsePosition(sum.terms()[id].rule->print(numbers));
    if (!parsed)
        return Response::refusing(say(parsed.error().message));
    Terms terms = sum.terms();
    terms[id].numbers = (*parsed)->sum()->terms().front().numbers;
    return {.command = Replace{std::make_shared<const Sum>(std::move(terms), sum.convention()), scene.document.layout}};
}

} // namespace

void addCountControls(Picture& picture, const TermScene& scene, std::size_t index, Point centre)
{
    constexpr Point aside{49, 0};
    addButton(picture, scene, index, Control::Fewer, QStringLiteral("−"), centre - aside, buttonHeight);
    addButton(picture, scene, index, Control::Retype, shortNumber(scene.term().numbers[index]), centre, 64);
    addButton(picture, scene, index, Control::More, QStringLiteral("+"), centre + aside, buttonHeight);
}

void addListControls(Picture& picture, const TermScene& scene, Point start, const QString& add, const QString& remove)
{
    for (const auto& [control, text] : {std::pair{Control::Append, add}, {Control::Shorten, remove}}) {
        const double width = textWidth(text, Role::Text, metrics::text) + 16;
        picture.frame.include(addButton(picture, scene, 0, control, text, start + Point{width / 2, 0}, width).grown(4));
        start.x += width + 8;
    }
}

Response editNumbers(const TermScene& scene, const Target& target)
{
    State numbers = scene.term().numbers;
    const std::size_t index = std::min(target.subject.index, numbers.size() - 1);
    switch (static_cast<Control>(target.detail)) {
    case Control::Fewer: --numbers[index]; break;
    case Control::More: ++numbers[index]; break;
    case Control::Append: numbers.push_back(scene.term().rule->numberToAppend(numbers)); break;
    case Control::Shorten: numbers.pop_back(); break;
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
