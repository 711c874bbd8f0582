#include "core/base/limits.h"
#include "core/games/dag/token_rule.h"
#include "ui/boards/graph_editor.h"
#include "ui/boards/graph_figure.h"
#include "ui/games/dag/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

const TokenRule& ruleOf(const TermScene& scene)
{
    return static_cast<const TokenRule&>(*scene.term().rule);
}

/// The vertex that a target is, stands on, or points to.
VertexId vertexMeantBy(const TermScene& scene, const Target& target)
{
    if (target.subject.thing == Thing::Edge)
        return ruleOf(scene).graph().edges()[EdgeId(target.subject.index)].to;
    return target.subject.thing == Thing::Item ? VertexId(target.detail) : VertexId(target.subject.index);
}

Response slide(const TermScene& scene, std::size_t token, VertexId to)
{
    return play(scene.scene, {scene.partAt(token), {tokenOn(to)}});
}

/// Each click goes on to the next label: P, N, a draw, none.
Response guessOutcome(const TermScene& scene, Subject subject)
{
    Guesses guesses = scene.scene.guesses;
    const auto found = guesses.find(subject);
    const auto* current = found == guesses.end() ? nullptr : std::get_if<Outcome>(&found->second);
    if (current && *current == Outcome::Draw)
        guesses.erase(found);
    else
        guesses[subject] = !current ? Outcome::Loss : *current == Outcome::Loss ? Outcome::Win : Outcome::Draw;
    return {.guesses = std::move(guesses)};
}

Response guessValue(const TermScene& scene, Subject subject)
{
    const QString prompt = fill(Words::tr("Value of %1"), {drawnLabel(ruleOf(scene).graph(), VertexId(subject.index))});
    return askNumber(prompt, 0, limits::drawnVertices, [before = scene.scene.guesses, subject](Number value) {
        Guesses guesses = before;
        guesses[subject] = Grundy{value};
        return Response{.guesses = std::move(guesses)};
    });
}

Response clickEdge(const TermScene& scene, Edge edge)
{
    if (const auto token = tokenMeantBy(scene, {Subject::of(edge.from, scene.id)}))
        return slide(scene, *token, edge.to);
    return Response::refusing(
        fill(Words::tr("No token stands on %1."), {drawnLabel(ruleOf(scene).graph(), edge.from)}));
}

Response clickVertex(const TermScene& scene, const Target& target)
{
    const VertexId vertex = vertexMeantBy(scene, target);
    const State& tokens = scene.term().numbers;
    const auto leadsHere = [&](std::size_t token) {
        return ruleOf(scene).check(std::array{tokens[token]}, std::array{tokenOn(vertex)}).has_value();
    };
    const auto here = tokenMeantBy(scene, target);
    const Selection& selection = scene.scene.selection;
    if (const auto chosen = selection.empty() ? std::nullopt : tokenMeantBy(scene, {selection.front()})) {
        if (leadsHere(*chosen) || !here)
            return slide(scene, *chosen, vertex);
        if (tokens[*chosen] == tokens[*here])
            return {.selection = Selection()};
    }
    const Subject subject = Subject::of(vertex, scene.id);
    if (here)
        return {.selection = Selection{scene.item(*here)}, .inspect = subject};

    // Tokens on one vertex are alike, so only their vertices make a choice.
    std::map<Number, std::size_t> movers;
    for (std::size_t token = 0; token < tokens.size(); ++token) {
        if (leadsHere(token))
            movers.emplace(tokens[token], token);
    }
    if (movers.size() == 1)
        return slide(scene, movers.begin()->second, vertex);
    if (!movers.empty())
        return Response::refusing(Words::tr("Several tokens can move here. Click one of them first, or drag it."));
    return {.inspect = subject,
            .refusal = fill(Words::tr("No token has an edge to %1."), {drawnLabel(ruleOf(scene).graph(), vertex)})};
}

Response drop(const TermScene& scene, const Gesture& gesture)
{
    const auto token = tokenMeantBy(scene, *gesture.origin);
    if (!token)
        return gesture.origin->subject.thing == Thing::Vertex ? dragVertices(scene.scene, gesture) : Response();
    if (!gesture.target || gesture.target->subject.term != scene.id || gesture.target->subject.thing == Thing::Edge)
        return Response::refusing(Words::tr("Drop the token on a vertex that an edge leads to."));
    return slide(scene, *token, vertexMeantBy(scene, *gesture.target));
}

} // namespace

std::optional<std::size_t> tokenMeantBy(const TermScene& scene, const Target& target)
{
    if (target.subject.term != scene.id || target.subject.thing == Thing::Edge)
        return std::nullopt;
    const State& tokens = scene.term().numbers;
    const std::size_t index = target.subject.thing == Thing::Item
                                  ? target.subject.index
                                  : std::ranges::find(tokens, tokenOn(VertexId(target.subject.index))) - tokens.begin();
    return index < tokens.size() ? std::optional(index) : std::nullopt;
}

Response respondOnTokenGraph(const TermScene& scene, const Gesture& gesture)
{
    const Tool tool = scene.scene.tool;
    if (gesture.kind == Gesture::Kind::Drop)
        return isGuessing(tool) ? Response() : drop(scene, gesture);
    const Target target = *gesture.target;
    if (target.subject.thing == Thing::Edge)
        return tool == Tool::Play ? clickEdge(scene, ruleOf(scene).graph().edges()[EdgeId(target.subject.index)])
                                  : Response();
    const Subject vertex = Subject::of(vertexMeantBy(scene, target), scene.id);
    if (isGuessing(tool))
        return tool == Tool::GuessOutcomes ? guessOutcome(scene, vertex) : guessValue(scene, vertex);
    return tool == Tool::Inspect ? Response{.inspect = vertex} : clickVertex(scene, target);
}

} // namespace nimbridge
