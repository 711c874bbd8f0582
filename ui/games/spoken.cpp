
#include "core/impartial/sum.h"
#include "ui/games/boards.h"
#include "ui/games/catalogue.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"

#include <set>

namespace nimbridge {
namespace {

QStringList aboutVertex(const GraphInPosition& found, VertexId vertex)
{
    QStringList words{fill(Words::tr("Vertex %1"), {toQString(found.graph.label(vertex))})};
    if (found.terminals && found.terminals->touches(vertex))
        words += Words::tr("terminal");
    if (const auto tokens = std::ranges::count(found.tokens, tokenOn(vertex)))
        words += fill(Words::tr("tokens: %1"), {QString::number(tokens)});
    return words;
}

QStringList aboutEdge(const Position& position, const GraphInPosition& found, EdgeId edge)
{
    const auto [from, to] = found.graph.edges()[edge];
    const QString pattern = found.directedness == Directedness::Undirected ? Words::tr("Edge %1 between %2 and %3")
                                                                           : Words::tr("Edge %1 from %2 to %3");
    QStringList words{fill(pattern, {QString::number(edge.number()), toQString(found.graph.label(from)),
                                     toQString(found.graph.label(to))})};
    if (const auto stateOf = boardOf(position.keyword()).edgeState; stateOf && !stateOf(position, edge).isEmpty())
        words += stateOf(position, edge);
    return words;
}

QString nameOfItem(const Sum& sum, Subject item)
{
    if (!sum.terms().has(item.term))
        return {};
    const Term& term = sum.terms()[item.term];
    const Board& board = boardOf(term.rule->keyword());
    if (item.index >= term.numbers.size() || !board.itemName)
        return board.title();
    const Number number = term.numbers[item.index];
    return fill(board.itemName(),
                {QString::number(item.index + 1), toQString(term.rule->nameFor(number).value_or(toText(number))),
                 toQString(brief(term.numbers))});
}

QStringList about(const Position& position, Subject subject)
{
    if (subject.thing == Thing::Item)
        return {position.sum() ? nameOfItem(*position.sum(), subject) : titleOf(position)};
    if (subject.thing == Thing::Cell)
        return {fill(Words::tr("Row %1, column %2"),
                     {QString::number(subject.row() + 1), QString::number(subject.column() + 1)})};
    for (const GraphInPosition& found : position.graphs()) {
        if (found.term == subject.term && subject.thing == Thing::Edge &&
            found.graph.edges().has(EdgeId(subject.index)))
            return aboutEdge(position, found, EdgeId(subject.index));
        if (found.term == subject.term && subject.thing == Thing::Vertex && subject.index < found.graph.vertexCount())
            return aboutVertex(found, VertexId(subject.index));
    }
    return {};
}

QStringList marksOn(const Scene& scene, Subject subject)
{
    const Marks& marks = *scene.marks;

    QStringList words;
    if (const auto value = marks.value(subject))
        words += fill(Words::tr("value %1"), {QString::number(toNumber(*value))});
    if (const std::string* worth = marks.text(subject, Trait::Worth))
        words += fill(Words::tr("worth %1"), {toQString(*worth)});
    if (const auto outcome = marks.outcome(subject); outcome && !scene.document.position()->isMisere())
        words += outcome == Outcome::Loss  ? Words::tr("mover loses (P)")
                 : outcome == Outcome::Win ? Words::tr("mover wins (N)")
                                           : Words::tr("draw");
    for (const auto& [trait, word] : {std::pair{Trait::Focus, Words::tr("in focus")},
                                      {Trait::FirstSet, Words::tr("in set A")},
                                      {Trait::SecondSet, Words::tr("in set B")},
                                      {Trait::Wrong, Words::tr("marked as wrong")}}) {
        if (marks.has(subject, trait))
            words += word;
    }
    if (scene.isSelected(subject))
        words += Words::tr("selected");
    return words;
}

} // namespace

QString spokenName(const Scene& scene, const Target& target)
{
    const Position& position = *scene.document.position();
    QStringList words = about(position, target.subject);
    if (words.empty())
        return {};
    words += marksOn(scene, target.subject);
    const Response response = isEditing(scene.tool) ? Response() : respond(scene, {.target = target});
    if (const auto* play = response.command ? std::get_if<Play>(&*response.command) : nullptr) {
        words += fill(Words::tr("plays %1"), {say(position.describe(play->move))});
        if (std::ranges::count(scene.marks->moves, play->move) > 0 || scene.marks->has(target.subject, Trait::Winning))
            words += Words::tr("winning move");
    } else if (response.question) {
        words += response.question->prompt;
    }
    return words.join(u", ");
}

QString spokenPicture(const Scene& scene, const Picture& picture)
{
    constexpr std::size_t mostParts = 80;
    const Position& position = *scene.document.position();
    std::set<Subject> parts;
    for (const Item& item : picture.items) {
        if (item.target && item.opacity > 0)
            parts.insert(item.target->subject);
    }
    for (const GraphInPosition& found : position.graphs()) {
        for (const EdgeId edge : found.graph.edges().ids())
            parts.insert(Subject::of(edge, found.term));
    }
    QStringList sentences{titleOf(position)};
    for (const Subject part : parts) {
        const QStringList marks = marksOn(scene, part);
        if (parts.size() <= mostParts || (!marks.empty() && sentences.size() <= qsizetype{mostParts}))
            sentences += (about(position, part) + marks).join(u", ");
    }
    for (const Annotation& mark : scene.document.annotations)
        sentences += toQString(mark.text);
    sentences.removeAll(QString());
    return shownText(sentences.join(u"; "));
}

} // namespace nimbridge
