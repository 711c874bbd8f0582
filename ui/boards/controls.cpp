#include "ui/boards/controls.h"

#include "core/notation/notation.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr double buttonHeight = 28;

double widthFor(const QString& text)
{
    return textWidth(text, Role::Text, metrics::text) + 16;
}

} // namespace

Rect addButton(Picture& picture, const TermScene& scene, const Target& target, const QString& text, Point centre,
               double width)
{
    const Key key("control", scene.id, target.subject.index, target.detail);
    const Rect box = Rect::around(centre, width > 0 ? width : widthFor(text), buttonHeight);
    picture.add(key, Box{box, 7}, scene.scene.hover == target ? Role::MexTile : Role::EmptyTile, target);
    picture.add(Key("text", key), Label{centre, text, text.size() > 4 ? metrics::smallText : metrics::text},
                Role::Text);
    picture.frame.include(box.grown(4));
    return box;
}

Point addButtonFrom(Picture& picture, const TermScene& scene, const Target& target, const QString& text, Point start)
{
    return {addButton(picture, scene, target, text, start + Point{widthFor(text) / 2, 0}).high.x + 8, start.y};
}

void addTermValue(Picture& picture, const TermScene& scene, Point start)
{
    // The room is kept, so that the board does not move when the value comes.
    picture.frame.include(Rect::spanning(start - Point{0, 16}, start + Point{90, 16}));
    const auto value = scene.marks().value(scene.item(0));
    const std::string* worth = scene.marks().text(scene.item(0), Trait::Worth);
    if (value || worth) {
        QString text = worth ? toQString("= " + *worth) : QStringLiteral("sg = %1").arg(toNumber(*value));
        // A long value is set smaller, and one that is longer still is left to the panel.
        const double room = std::max(150.0, picture.frame.high.x - start.x);
        const double size =
            textWidth(text, Role::StrongText, metrics::largeText) > room ? metrics::smallText : metrics::largeText;
        if (text.contains(u'{') && textWidth(text, Role::StrongText, size) > room)
            text = QStringLiteral("= {… | …}");
        picture.frame.include(boundsOf(
            picture.add(Key("term value", scene.id), Label{start, text, size, Align::Left}, Role::StrongText)));
    }
}

Response replaceTerm(const Scene& scene, TermId id, const std::string& notation)
{
    const Sum& sum = *scene.document.position()->sum();
    const auto parsed = parsePosition(notation);
    if (!parsed)
        return Response::refusing(say(parsed.error().message));
    Terms terms = sum.terms();
    const Term& read = (*parsed)->sum()->terms().front();
    // A rule that is the same stays, and its tables with it.
    terms[id] = {read.rule->print({}) == terms[id].rule->print({}) ? terms[id].rule : read.rule, read.numbers};
    const auto edited = Sum::make(std::move(terms), sum.convention());
    return edited ? Response{.command = Replace{*edited, scene.document.layout}}
                  : Response::refusing(say(edited.error().message));
}

} // namespace nimbridge
