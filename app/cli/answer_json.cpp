#include "app/cli/answer_json.h"

#include "core/formats/json_writer.h"
#include "core/games/dag/graph_valuation.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/impartial/sum_analysis.h"
#include "core/play/graph_draft.h"

#include <QJsonDocument>

// The keys of each object are written in alphabetical order.
namespace nimbridge {
namespace {

void writeValue(std::optional<Grundy> value, JsonWriter& json)
{
    if (value)
        json.number(toNumber(*value));
    else
        json.null();
}

std::string_view nameOf(Outcome outcome)
{
    constexpr std::array<std::string_view, 3> names{"second", "first", "draw"};
    return names[static_cast<std::size_t>(outcome)];
}

std::string_view nameOf(Side side)
{
    return side == Side::Short ? "short" : "cut";
}

void writeEdges(std::span<const EdgeId> edges, JsonWriter& json)
{
    json.array([&] {
        for (const EdgeId edge : edges)
            json.number(edge.number());
    });
}

void writeState(const Rule& rule, StateView numbers, JsonWriter& json)
{
    json.array([&] {
        for (const Number number : numbers) {
            if (const auto name = rule.nameFor(number))
                json.string(*name);
            else
                json.number(number);
        }
    });
}

void writeMove(const Sum& sum, const Move& move, bool namesResult, JsonWriter& json)
{
    json.key("changes").array([&] {
        for (const Change& change : move.changes) {
            json.object([&] {
                const Sum::Part part = sum.part(change.part);
                writeState(part.rule, part.state, json.key("from"));
                json.key("part").number(change.part.number());
                writeState(part.rule, change.to, json.key("to"));
            });
        }
    });
    if (namesResult)
        json.key("to").string(sum.after(move).text());
}

void writeVertices(const GraphValuation& valuation, JsonWriter& json)
{
    for (const VertexId id : valuation.graph().vertices()) {
        json.object([&] {
            writeValue(valuation.values().value[id], json.key("grundy"));
            json.key("name").string(valuation.graph().name(id));
            json.key("outcome").string(nameOf(valuation.outcomes().outcome[id]));
        });
    }
}

bool isShortEnoughToRepeat(std::string_view position)
{
    constexpr std::size_t mostCharacters = 10'000;
    constexpr std::size_t longestCharacter = 4;
    return position.size() <= longestCharacter * mostCharacters &&
           QString::fromUtf8(position).toUcs4().size() <= qsizetype{mostCharacters};
}

void writeImpartial(const SumAnalysis& analysis, JsonWriter& json)
{
    const auto graphs = graphsOf(analysis.position());
    const auto* graph = graphs.size() == 1
                            ? static_cast<const GraphValuation*>(analysis.valuations()[graphs.front().term].get())
                            : nullptr;
    const std::string position = analysis.position().text();
    const bool namesResults = isShortEnoughToRepeat(position);
    if (graph)
        json.key("edges").number(std::ssize(graph->graph().edges()));
    writeValue(analysis.grundy(), json.key("grundy"));
    json.key("grundy_exists").boolean(analysis.grundy() || hasValue(analysis.position()));
    json.key("more_moves").boolean(analysis.moreMoves);
    json.key("outcome").string(nameOf(analysis.outcome));
    json.key("position").string(position);
    if (graph)
        json.key("vertices").array([&] { writeVertices(*graph, json); });
    json.key("winning_moves").array([&] {
        for (const WinningMove& winning : analysis.winningMoves)
            json.object([&] { writeMove(analysis.position(), winning.move, namesResults, json); });
    });
}

void writeSide(const SideSolution& side, std::size_t mostMoves, JsonWriter& json)
{
    json.key("certificate");
    if (side.certificate) {
        json.object([&] {
            writeEdges(side.certificate->a, json.key("a"));
            writeEdges(side.certificate->b, json.key("b"));
        });
    } else {
        json.null();
    }
    json.key("more_moves").boolean(side.winningEdges.size() > mostMoves);
    writeEdges(std::span(side.winningEdges).first(std::min(mostMoves, side.winningEdges.size())),
               json.key("winning_edges"));
}

void writeShannon(const ShannonAnalysis& analysis, std::size_t mostMoves, JsonWriter& json)
{
    const ShannonSolution& solution = analysis.solution();
    json.key("cut").object([&] { writeSide(solution.forCut, mostMoves, json); });
    json.key("edges").number(std::ssize(analysis.position().states()));
    json.key("outcome").string(solution.kind == ShannonClass::FirstPlayer ? nameOf(Outcome::Win)
                                                                          : nameOf(analysis.winner()));
    json.key("position").string(analysis.position().text());
    json.key("short").object([&] { writeSide(solution.forShort, mostMoves, json); });
    json.key("winner").string(nameOf(analysis.winner()));
}

} // namespace

void writeAnswerJson(const Analysis& analysis, std::size_t mostMoves, const TextSink& write)
{
    JsonWriter json(write);
    json.object([&] {
        if (const auto* shannon = dynamic_cast<const ShannonAnalysis*>(&analysis))
            writeShannon(*shannon, mostMoves, json);
        else
            writeImpartial(static_cast<const SumAnalysis&>(analysis), json);
    });
    json.finish();
}

void writeUnknownJson(const Position& position, const std::optional<QJsonObject>& error, const TextSink& write)
{
    const auto* sum = dynamic_cast<const Sum*>(&position);
    JsonWriter json(write);
    json.object([&] {
        if (error)
            json.key("error").verbatim(QJsonDocument(*error).toJson(QJsonDocument::Compact).toStdString());
        if (sum) {
            json.key("grundy").null();
            json.key("grundy_exists").boolean(hasValue(*sum));
            json.key("more_moves").boolean(true);
        }
        json.key("outcome").string("unknown");
        json.key("position").string(position.text());
        if (sum)
            json.key("winning_moves").array([] {});
        else
            json.key("winner").null();
    });
    json.finish();
}

} // namespace nimbridge
