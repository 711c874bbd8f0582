#include "core/play/annotation.h"

#include "core/impartial/sum.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// Games that are no sums count as one, since an edit turns a board of Bridg-it into a plain graph.
std::string gameIn(const Position& position, TermId term)
{
    const Sum* sum = position.sum();
    return !sum ? "" : sum->terms().has(term) ? sum->terms()[term].rule->keyword() : "none";
}

std::optional<VertexId> vertexAfter(VertexId vertex, const Graph& before, const Graph& after)
{
    if (const auto namesake = after.find(before.name(vertex)))
        return namesake;
    const bool isRenamed = before.vertexCount() == after.vertexCount() && before.edges() == after.edges() &&
                           !before.find(after.name(vertex));
    return isRenamed ? std::optional(vertex) : std::nullopt;
}

std::optional<std::size_t> edgeAfter(EdgeId edge, const Graph& before, const Graph& after)
{
    const Edge ends = before.edges()[edge];
    const auto from = vertexAfter(ends.from, before, after);
    const auto to = vertexAfter(ends.to, before, after);
    auto earlierParallels = std::ranges::count(std::span(before.edges()).first(edge.index()), ends);
    for (const EdgeId candidate : after.edges().ids()) {
        if (from && to && after.edges()[candidate] == Edge{*from, *to} && earlierParallels-- == 0)
            return candidate.index();
    }
    return std::nullopt;
}

std::optional<std::size_t> indexAfter(Subject subject, const Position& before, const Position& after)
{
    if (gameIn(before, subject.term) != gameIn(after, subject.term))
        return std::nullopt;
    if (subject.thing != Thing::Vertex && subject.thing != Thing::Edge)
        return subject.index;
    const Graph* old = before.graphOf(subject.term);
    const Graph* now = after.graphOf(subject.term);
    if (!old || !now)
        return std::nullopt;
    if (subject.thing == Thing::Edge)
        return edgeAfter(EdgeId(subject.index), *old, *now);
    const auto vertex = vertexAfter(VertexId(subject.index), *old, *now);
    return vertex ? std::optional(vertex->index()) : std::nullopt;
}

} // namespace

Annotations carriedOver(const Annotations& annotations, const Position& before, const Position& after)
{
    if (annotations.empty() || gameIn(before, TermId()) != gameIn(after, TermId()))
        return {};
    Annotations kept;
    for (Annotation annotation : annotations) {
        const auto isCarried = [&](Anchor& anchor) {
            const auto index = anchor.subject ? indexAfter(*anchor.subject, before, after) : std::nullopt;
            if (index)
                anchor.subject->index = *index;
            return index || !anchor.subject;
        };
        if (std::ranges::all_of(annotation.anchors, isCarried) &&
            (annotation.kind < Annotation::Kind::FirstSet || after.takesSets()))
            kept.push_back(std::move(annotation));
    }
    return kept;
}

OwnSets ownSetsOf(const Annotations& annotations)
{
    OwnSets sets;
    for (const Annotation& annotation : annotations) {
        if (annotation.kind >= Annotation::Kind::FirstSet)
            (annotation.kind == Annotation::Kind::FirstSet ? sets.first : sets.second)
                .emplace_back(annotation.anchors.front().subject->index);
    }
    for (auto* set : {&sets.first, &sets.second}) {
        std::ranges::sort(*set);
        set->erase(std::unique(set->begin(), set->end()), set->end());
    }
    // An edge that a file gives both colours has the first.
    std::erase_if(sets.second, [&](EdgeId edge) { return std::ranges::binary_search(sets.first, edge); });
    return sets;
}

} // namespace nimbridge
