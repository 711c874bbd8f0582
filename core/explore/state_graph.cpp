#include "core/explore/state_graph.h"

#include "core/base/limits.h"
#include "core/formats/dot_writer.h"
#include "core/model/search.h"
#include "core/notation/catalogue.h"
#include "core/play/phrases.h"

#include <charconv>

namespace nimbridge {
namespace {

std::string nameOf(const Terms& terms)
{
    return join(terms, " + ", [](const Term& term) {
        const auto spelt = [&](StateView numbers) {
            return join(numbers, ",", [&](Number number) {
                const auto name = term.rule->nameFor(number);
                return name ? dotName(*name) : toText(number);
            });
        };
        if (term.numbers.empty() && !term.rule->graphUnderTokens())
            return std::string("∅");
        std::vector<std::string> parts;
        for (std::size_t index = 0; index < term.rule->partCount(term.numbers); ++index)
            parts.push_back(spelt(term.rule->partOf(term.numbers, index)));
        return join(parts, term.rule->arity() > 1 ? " + " : ",");
    });
}

std::optional<GameSize> sizeOfPart(const Sum& sum, PartId id, Budget& budget)
{
    const Sum::Part part = sum.part(id);
    if (const auto known = part.rule.size(part.state))
        return known;
    constexpr SearchLimits affordable{1'000'000, 3'000'000};
    const Sum alone({{sum.terms()[part.term].rule, State(part.state.begin(), part.state.end())}});
    auto space = StateSpace::explore(alone, Reordering::Distinct, affordable, budget);
    if (!space)
        return std::nullopt;
    return GameSize{static_cast<double>(space->size()), static_cast<double>(space->edges().size())};
}

/// The parts move apart from one another, so their graphs multiply.
std::optional<GameSize> sizeOf(const Sum& sum, Budget& budget)
{
    if (sum.convention().atOnce > 1 ||
        std::ranges::any_of(sum.terms(), [](const Term& term) { return term.rule->splits(); }))
        return std::nullopt;
    GameSize total{1, 0};
    for (const PartId id : sum.parts()) {
        const auto part = sizeOfPart(sum, id, budget);
        if (!part || !std::isfinite(total.moves))
            return std::nullopt;
        total = {total.positions * part->positions, total.moves * part->positions + total.positions * part->moves};
    }
    return std::isfinite(total.moves) ? std::optional(total) : std::nullopt;
}

/// Exact while a double is, and to three figures after that.
std::string countText(double count)
{
    if (count < 1e15)
        return toText(std::llround(count));
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), count, std::chars_format::scientific, 2).ptr};
}

Failed tooLarge(const Sum& sum, Reordering reordering, Budget& budget)
{
    const auto size = sizeOf(sum, budget);
    if (!size)
        return overLimit({StudyPhrase::StateGraphOverLimit, limits::drawnVertices, limits::drawnEdges});
    const auto phrase =
        reordering == Reordering::Merged ? StudyPhrase::StateGraphSizeUnmerged : StudyPhrase::StateGraphSize;
    return overLimit(
        {phrase, countText(size->positions), countText(size->moves), limits::drawnVertices, limits::drawnEdges});
}

} // namespace

Result<StateGraph> stateGraphOf(const Position& position, Reordering reordering, Budget& budget)
{
    const Sum* sum = position.sum();
    if (!sum || sum->sides())
        return badInput(StudyPhrase::NotImpartial);
    auto space = StateSpace::explore(*sum, reordering, {limits::drawnVertices, limits::drawnEdges}, budget);
    if (!space)
        return space.error().failure == Failure::Limit ? tooLarge(*sum, reordering, budget) : Failed(space.error());

    Graph graph;
    IdVector<VertexId, Number> heaps;
    for (const VertexId vertex : IdRange<VertexId>(space->size())) {
        const Terms terms = space->termsAt(vertex);
        RETURN_IF_FAILED(graph.addVertex(nameOf(terms)));
        const auto& [rule, numbers] = terms.front();
        if (terms.size() == 1 && numbers.size() == 1 && rule->takesAnyNumbers())
            heaps.add(numbers.front());
    }
    // Misère play is normal play with one more move at each end, so the labels of the graph stay true.
    const bool isMisere = sum->convention().isMisere;
    if (isMisere) {
        RETURN_IF_FAILED(graph.addVertex("∎"));
        heaps.add(-1);
        addExit(space->size(), space->edges());
    }
    for (const Edge edge : space->edges())
        RETURN_IF_FAILED(graph.addEdge(edge));
    TRY_VALUE(game,
              gameOnGraphs(Directedness::Directed).setUp({.graph = std::move(graph), .tokens = {tokenOn(VertexId())}}));
    return StateGraph{game, heaps.size() == space->size() + (isMisere ? 1 : 0) ? std::optional(std::move(heaps))
                                                                               : std::nullopt};
}

bool isOwnStateGraph(const Position& position)
{
    const Sum* sum = position.sum();
    return sum && sum->terms().size() == 1 && sum->partCount() == 1 && !sum->isMisere() && !sum->graphs().empty();
}

} // namespace nimbridge
