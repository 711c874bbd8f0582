#include "core/play/board_text.h"

#include "core/base/limits.h"
#include "core/base/plain_words.h"
#include "core/impartial/sum.h"
#include "core/play/phrases.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nimbridge {
namespace {

constexpr auto markNames = std::to_array<std::string_view>({"highlight", "arrow", "label", "pen", "tree_a", "tree_b"});
constexpr auto thingNames = std::to_array<std::string_view>({"item", "vertex", "edge", "cell"});

std::optional<std::size_t> takeOneOf(Scanner& scanner, std::span<const std::string_view> words)
{
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return takeKeyword(scanner, word); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

/// Counted from 1.
std::optional<std::size_t> takeIndex(Scanner& scanner, std::size_t count)
{
    const Number number = takeSigned(scanner, static_cast<Number>(count)).value_or(0);
    return number < 1 ? std::nullopt : std::optional<std::size_t>(number - 1);
}

std::string termText(TermId term)
{
    return term == TermId() ? "" : "term " + toText(term) + " ";
}

TermId takeTerm(Scanner& scanner)
{
    return TermId(takeKeyword(scanner, "term") ? takeIndex(scanner, limits::parts).value_or(0) : 0);
}

std::string pointText(Point point)
{
    return toText(std::llround(point.x)) + " " + toText(std::llround(point.y));
}

Result<Point> takePoint(Scanner& scanner)
{
    constexpr Number farthest = 4'000'000'000;
    const auto x = takeSigned(scanner, farthest);
    const auto y = takeSigned(scanner, farthest);
    if (!x || !y)
        return scanner.fail(StudyPhrase::BadPoint);
    return Point{static_cast<double>(*x), static_cast<double>(*y)};
}

Result<VertexId> takeVertex(Scanner& scanner, const Graph* graph)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    const auto name = takeQuoted(scanner);
    const auto vertex = name && graph ? graph->find(*name) : std::nullopt;
    return vertex ? Result<VertexId>(*vertex) : scanner.failAt(start, StudyPhrase::NoSuchVertex);
}

std::string anchorText(const Anchor& anchor, const Position& position)
{
    std::string text = "board";
    if (const auto subject = anchor.subject)
        text =
            termText(subject->term) + toText(thingNames[static_cast<std::size_t>(subject->thing)]) + " " +
            (subject->thing == Thing::Vertex ? inQuotes(position.graphOf(subject->term)->name(VertexId(subject->index)))
                                             : toText(subject->index + 1));
    return text + (anchor.piece == 0 ? "" : " piece " + toText(anchor.piece)) +
           (anchor.offset == Point() ? "" : " at " + pointText(anchor.offset));
}

Result<Subject> takeSubject(Scanner& scanner, const Position& position)
{
    const TermId term = takeTerm(scanner);
    const auto word = takeOneOf(scanner, thingNames);
    if (!word)
        return scanner.fail(StudyPhrase::BadMark);
    const auto thing = static_cast<Thing>(*word);
    const Graph* graph = position.graphOf(term);
    if (thing == Thing::Vertex)
        return takeVertex(scanner, graph).map([&](VertexId vertex) { return Subject::of(vertex, term); });
    const std::size_t start = scanner.offset();
    const auto index = takeIndex(scanner, thing != Thing::Edge ? limits::parts : graph ? graph->edges().size() : 0);
    return index ? Result<Subject>(Subject{term, thing, *index}) : scanner.failAt(start, StudyPhrase::NoSuchThing);
}

Result<Anchor> takeAnchor(Scanner& scanner, const Position& position)
{
    Anchor anchor;
    if (!takeKeyword(scanner, "board")) {
        TRY_VALUE(subject, takeSubject(scanner, position));
        anchor.subject = subject;
    }
    const auto piece = takeKeyword(scanner, "piece") ? takeSigned(scanner, limits::stones) : 0;
    if (!piece)
        return scanner.fail(StudyPhrase::BadMark);
    anchor.piece = *piece;
    TRY_VALUE(offset, takeKeyword(scanner, "at") ? takePoint(scanner) : Point());
    anchor.offset = offset;
    return anchor;
}

const Graph* graphUnder(PartId part, const Position& position)
{
    return position.sum() ? position.graphOf(position.sum()->part(part).term) : nullptr;
}

std::string changeText(const Change& change, const Position& before)
{
    if (!before.partKey().empty())
        return toText(change.part);
    const Graph* graph = graphUnder(change.part, before);
    std::string text = toText(change.part) + " to";
    for (const Number number : change.to)
        text += " " + (graph ? inQuotes(graph->name(VertexId(number))) : toText(number));
    return text;
}

Result<Move> takeMove(Scanner& scanner, const Position& before)
{
    Move move;
    do {
        const auto part = takeIndex(scanner, before.sum() ? before.sum()->partCount() : limits::edges);
        if (const auto whole = part ? before.moveIn(PartId(*part)) : std::nullopt)
            return *whole;
        if (!part || !before.partKey().empty() || !takeKeyword(scanner, "to"))
            return scanner.fail(StudyPhrase::BadMove);
        Change change{PartId(*part)};
        if (const Graph* graph = graphUnder(change.part, before)) {
            TRY_VALUE(vertex, takeVertex(scanner, graph));
            change.to = {tokenOn(vertex)};
        }
        for (scanner.skipSpace(); isDigit(scanner.peek()); scanner.skipSpace()) {
            TRY_VALUE(number, scanner.number(limits::stones));
            change.to.push_back(number);
        }
        move.changes.push_back(std::move(change));
    } while (takeKeyword(scanner, "and"));
    return move;
}

} // namespace

std::string textOf(const Annotation& annotation, const Position& position)
{
    std::string text =
        toText(markNames[static_cast<std::size_t>(annotation.kind)]) + " " +
        join(annotation.anchors, " to ", [&](const Anchor& anchor) { return anchorText(anchor, position); });
    if (annotation.kind == Annotation::Kind::Label)
        text += " " + inQuotes(annotation.text);
    return annotation.path.empty() ? text : text + " through " + join(annotation.path, ", ", pointText);
}

Result<Annotation> parseAnnotation(std::string_view text, const Position& position)
{
    using enum Annotation::Kind;
    Scanner scanner(text);
    const auto kind = takeOneOf(scanner, markNames);
    if (!kind)
        return scanner.fail({StudyPhrase::UnknownMark, join(markNames, ", ")});
    Annotation annotation{static_cast<Annotation::Kind>(*kind)};
    do {
        TRY_VALUE(anchor, takeAnchor(scanner, position));
        annotation.anchors.push_back(anchor);
    } while (annotation.kind == Arrow && annotation.anchors.size() == 1 && takeKeyword(scanner, "to"));
    annotation.text = annotation.kind == Label ? takeQuoted(scanner).value_or("") : "";
    for (bool goesOn = annotation.kind == Pen && takeKeyword(scanner, "through"); goesOn;
         goesOn = takeSign(scanner, ',')) {
        TRY_VALUE(point, takePoint(scanner));
        annotation.path.push_back(point);
    }
    const auto subject = annotation.anchors.front().subject;
    const std::array isWhole{subject.has_value(), annotation.anchors.size() == 2, !annotation.text.empty(),
                             annotation.path.size() > 1,
                             subject && subject->thing == Thing::Edge && position.takesSets()};
    if (!isWhole[std::min(*kind, isWhole.size() - 1)] || !isAllRead(scanner))
        return scanner.fail(StudyPhrase::BadMark);
    return annotation;
}

std::string movesText(const Document& document)
{
    std::vector<std::string> moves;
    for (std::size_t ply = 0; ply < document.plies.size(); ++ply)
        moves.push_back(join(document.plies[ply]->move.changes, " and ",
                             [&](const Change& change) { return changeText(change, *document.positionAfter(ply)); }));
    return join(moves, " | ");
}

Status playMoves(std::string_view text, Document& document)
{
    constexpr std::size_t mostBytes = 100'000'000;
    Scanner scanner(text);
    do {
        scanner.skipSpace();
        const std::size_t start = scanner.offset();
        TRY_VALUE(move, takeMove(scanner, *document.position()));
        if (document.cursor * document.start->weight() > mostBytes)
            return scanner.failAt(start, StudyPhrase::GameTooLong);
        if (const Status played = document.play(move); !played)
            return scanner.failAt(start, played.error().message);
    } while (takeSign(scanner, '|'));
    return isAllRead(scanner) ? Status() : scanner.fail(StudyPhrase::BadMove);
}

std::string placesText(const Document& document, TermId term)
{
    const Graph& graph = *document.start->graphOf(term);
    std::vector<std::string> places;
    for (const VertexId vertex : graph.vertices())
        places.push_back(inQuotes(graph.name(vertex)) + " " + pointText((*document.layout.at(term))[vertex]));
    return termText(term) + join(places, ", ");
}

Status readPlaces(std::string_view text, Document& document)
{
    Scanner scanner(text);
    const TermId term = takeTerm(scanner);
    const Graph* graph = document.start->graphOf(term);
    VertexPlaces places(graph ? graph->vertexCount() : 0);
    IdVector<VertexId, bool> isPlaced(places.size());
    do {
        TRY_VALUE(vertex, takeVertex(scanner, graph));
        TRY_VALUE(point, takePoint(scanner));
        places[vertex] = point;
        isPlaced[vertex] = true;
    } while (takeSign(scanner, ','));
    for (const VertexId vertex : isPlaced.ids()) {
        if (!isPlaced[vertex])
            return scanner.fail({StudyPhrase::NoPlace, graph->name(vertex)});
    }
    document.layout[term] = std::make_shared<const VertexPlaces>(std::move(places));
    return isAllRead(scanner) ? Status() : scanner.fail(StudyPhrase::BadPoint);
}

} // namespace nimbridge
