#include "ui/games/spoken.h"

#include "core/impartial/sum.h"
#include "core/play/graph_draft.h"
#include "ui/games/boards.h"
#include "ui/games/sum_board.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

QStringList aboutVertex(const Position& position, const GraphInPosition& found, VertexId vertex)
{
    QStringList words{fill(Words::tr("Vertex %1"), {toQString(found.graph.label(vertex))})};
    if (found.network && (vertex == found.network->terminals.from || vertex == found.network->terminals.to))
        words += Words::tr("terminal");
    if (const auto* sum = dynamic_cast<const Sum*>(&position)) {
        if (const auto tokens =
                std::ranges::count(sum->terms()[found.term].numbers, static_cast<Number>(vertex.index())))
            words += fill(Words::tr("tokens: %1"), {QString::number(tokens)});
    }
    return words;
}

QStringList aboutEdge(const Position& position, const GraphInPosition& found, EdgeId edge)
{
    const auto [from, to] = found.graph.edges()[edge];
    const QString pattern = found.network ? Words::tr("Edge %1 between %2 and %3") : Words::tr("Edge %1 from %2 to %3");
    QStringList words{fill(pattern, {QString::number(edge.number()), toQString(found.graph.label(from)),
                                     toQString(found.graph.label(to))})};
    if (const auto* shannon = dynamic_cast<const ShannonPosition*>(&position); shannon && !shannon->isFree(edge))
        words += shannon->states()[edge] == EdgeState::Claimed ? Words::tr("claimed") : Words::tr("deleted");
    return words;
}

QStringList about(const Position& position, Subject subject)
{
    if (subject.thing == Thing::Item)
        return {nameOfItem(position, subject)};
    for (const GraphInPosition& found : graphsOf(position)) {
        if (found.term == subject.term && subject.thing == Thing::Edge &&
            found.graph.edges().has(EdgeId(subject.index)))
            return aboutEdge(position, found, EdgeId(subject.index));
        if (found.term == subject.term && subject.thing == Thing::Vertex && subject.index < found.graph.vertexCount())
            return aboutVertex(position, found, VertexId(subject.index));
    }
    return {};
}

QStringList marksOn(const Scene& scene, Subject subject)
{
    const Marks& marks = *scene.marks;
    const auto* sum = dynamic_cast<const Sum*>(scene.document.position().get());
    QStringList words;
    if (const auto value = marks.value(subject))
        words += fill(Words::tr("value %1"), {QString::number(toNumber(*value))});
    if (const auto outcome = marks.outcome(subject); outcome && sum && !sum->convention().isMisere)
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

} // namespace nimbridge
