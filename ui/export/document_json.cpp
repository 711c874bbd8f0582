#include "ui/export/document_json.h"

#include "core/base/limits.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/play/board_text.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace nimbridge {
namespace {

using enum DocumentPhrase;

/// Format 2 has marks, and a document without any is written in format 1.
constexpr int documentFormat = 2;

const Graph* graphOf(const std::vector<GraphInPosition>& graphs, TermId term)
{
    const auto found = std::ranges::lower_bound(graphs, term, {}, &GraphInPosition::term);
    return found != graphs.end() && found->term == term ? &found->graph : nullptr;
}

/// JSON has one kind of number, so 2.0 is whole too. Past 2^53 only a number written as an integer is exact.
std::optional<Number> wholeNumber(const QJsonValue& value, Number least, Number most)
{
    const Number number = value.toInteger(-1);
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

QJsonObject jsonOf(const Move& move, const Position& before)
{
    if (!before.partKey().empty())
        return {{toQString(before.partKey()), qint64{move.changes.front().part.number()}}};
    QJsonArray changes;
    for (const auto& [part, to] : move.changes) {
        QJsonArray numbers;
        for (const Number number : to) {
            const auto name = before.sum() ? before.sum()->part(part).rule.nameFor(number) : std::nullopt;
            numbers += name ? QJsonValue(toQString(*name)) : QJsonValue(qint64{number});
        }
        changes += QJsonObject{{QStringLiteral("part"), qint64{part.number()}}, {QStringLiteral("to"), numbers}};
    }
    return {{QStringLiteral("changes"), changes}};
}

std::optional<Change> changeFrom(const QJsonValue& json, const Sum* sum, const std::vector<GraphInPosition>& graphs)
{
    const auto part = wholeNumber(json[u"part"], 1, static_cast<Number>(sum ? sum->partCount() : limits::parts));
    if (!part || !json[u"to"].isArray())
        return std::nullopt;
    Change change{PartId(*part - 1)};
    const Graph* graph = sum ? graphOf(graphs, sum->part(change.part).term) : nullptr;
    for (const QJsonValue value : json[u"to"].toArray()) {
        const auto vertex = graph && value.isString() ? graph->find(value.toString().toStdString()) : std::nullopt;
        const auto number = graph ? std::nullopt : wholeNumber(value, 0, limits::stones);
        if (!vertex && !number)
            return std::nullopt;
        change.to.push_back(vertex ? static_cast<Number>(vertex->index()) : *number);
    }
    return change;
}

std::optional<Move> moveFrom(const QJsonValue& json, const Position& before, const std::vector<GraphInPosition>& graphs)
{
    if (!before.partKey().empty()) {
        const auto part = wholeNumber(json[toQString(before.partKey())], 1, limits::edges);
        return part ? before.moveIn(PartId(*part - 1)) : std::nullopt;
    }
    Move move;
    for (const QJsonValue each : json[u"changes"].toArray()) {
        const auto change = changeFrom(each, before.sum(), graphs);
        if (!change)
            return std::nullopt;
        move.changes.push_back(*change);
    }
    return move;
}

Status replay(const QJsonArray& moves, Document& document)
{
    constexpr std::size_t mostBytes = std::size_t{1} << 30;
    const auto graphs = document.start->graphs();
    for (const QJsonValue json : moves) {
        const Position& before = *document.position();
        constexpr std::size_t overhead = 256;
        if (const std::size_t weight = overhead + before.weight(); weight * moves.size() > mostBytes)
            return overLimit({TooManyMoves, moves.size(), mostBytes / weight});
        const auto move = moveFrom(json, before, graphs);
        if (!move)
            return badInput({BadMove, document.cursor + 1});
        if (const Status played = document.play(*move); !played)
            return badInput({IllegalMove, document.cursor + 1, say(played.error().message).toStdString()});
    }
    return {};
}

QJsonArray jsonOf(const Layout& layout, const Position& position)
{
    // A hundredth of a unit cannot be seen, and keeps the file short.
    const auto rounded = [](double coordinate) { return std::round(coordinate * 100) / 100 + 0.0; };
    QJsonArray graphs;
    for (const GraphInPosition& found : position.graphs()) {
        if (!layout.contains(found.term))
            continue;
        QJsonArray vertices;
        for (const VertexId vertex : found.graph.vertices()) {
            const Point place = (*layout.at(found.term))[vertex];
            vertices += QJsonObject{{QStringLiteral("name"), toQString(found.graph.name(vertex))},
                                    {QStringLiteral("x"), rounded(place.x)},
                                    {QStringLiteral("y"), rounded(place.y)}};
        }
        graphs +=
            QJsonObject{{QStringLiteral("term"), qint64{found.term.number()}}, {QStringLiteral("vertices"), vertices}};
    }
    return graphs;
}

Result<VertexPlaces> placesFrom(const QJsonArray& vertices, const Graph& graph)
{
    constexpr double farthest = 1e9;
    VertexPlaces places(graph.vertexCount());
    IdVector<VertexId, bool> isPlaced(graph.vertexCount());
    for (const QJsonValue json : vertices) {
        const std::string name = json[u"name"].toString().toStdString();
        const auto vertex = graph.find(name);
        const Point place{json[u"x"].toDouble(2 * farthest), json[u"y"].toDouble(2 * farthest)};
        if (!vertex || isPlaced[*vertex] || std::abs(place.x) > farthest || std::abs(place.y) > farthest)
            return badInput({BadPlace, name});
        places[*vertex] = place;
        isPlaced[*vertex] = true;
    }
    for (const VertexId vertex : graph.vertices()) {
        if (!isPlaced[vertex])
            return badInput({BadPlace, graph.name(vertex)});
    }
    return places;
}

Result<Layout> layoutFrom(const QJsonArray& list, const Position& position)
{
    const auto graphs = position.graphs();
    Layout layout;
    for (const QJsonValue json : list) {
        const auto term = wholeNumber(json[u"term"], 1, limits::parts);
        const Graph* graph = term ? graphOf(graphs, TermId(*term - 1)) : nullptr;
        if (!graph || !json[u"vertices"].isArray() || layout.contains(TermId(*term - 1)))
            return badInput({BadField, "layout"});
        TRY_VALUE(places, placesFrom(json[u"vertices"].toArray(), *graph));
        layout[TermId(*term - 1)] = std::make_shared<const VertexPlaces>(std::move(places));
    }
    return layout;
}

/// A field that this format does not have could only be a damaged one, and passing over it would lose it.
Status checkFields(const QJsonObject& object)
{
    const auto number = wholeNumber(object[u"format"], 1, limits::stones);
    if (!number)
        return badInput(NoFormat);
    if (*number > documentFormat)
        return badInput({LaterFormat, *number, documentFormat});
    const QHash<QString, QJsonValue::Type> types{
        {QStringLiteral("format"), QJsonValue::Double}, {QStringLiteral("start"), QJsonValue::String},
        {QStringLiteral("moves"), QJsonValue::Array},   {QStringLiteral("shown"), QJsonValue::Double},
        {QStringLiteral("layout"), QJsonValue::Array},  {QStringLiteral("notes"), QJsonValue::String},
        {QStringLiteral("marks"), QJsonValue::Array}};
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (types.value(field.key(), QJsonValue::Undefined) != field->type())
            return badInput({types.contains(field.key()) ? BadField : UnknownField, field.key().toStdString()});
    }
    return object.contains(u"start") ? Status() : badInput({BadField, "start"});
}

/// Blanks the comment lines and Markdown fences that a text gains when it is passed on. No line of JSON starts so.
QByteArray withoutRemarks(QByteArray text)
{
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::find(text.cbegin() + start, text.cend(), '\n') - text.cbegin();
        const QByteArrayView line = QByteArrayView(text).sliced(start, end - start);
        if (line.startsWith("//") || line.startsWith('#') || line.startsWith("```"))
            std::fill(text.begin() + start, text.begin() + end, ' ');
    }
    return text;
}

/// Parsed JSON takes many times the room of its text, so its values are counted first.
Status checkSize(const QByteArray& text)
{
    constexpr std::size_t mostValues = 20'000'000;
    std::size_t values = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < text.size() && values <= mostValues; ++at) {
        if (text[at] == '"')
            isInString = !isInString;
        else if (isInString)
            at += text[at] == '\\' ? 1 : 0;
        else if (text[at] == ',' || text[at] == '[' || text[at] == '{')
            ++values;
    }
    return values <= mostValues ? Status() : overLimit({TooManyValues, mostValues});
}

} // namespace

QJsonObject toJsonObject(const Document& document)
{
    QJsonArray moves;
    for (std::size_t ply = 0; ply < document.plies.size(); ++ply)
        moves += jsonOf(document.plies[ply]->move, *document.positionAfter(ply));
    QJsonObject object;
    object[u"format"] = document.annotations.empty() ? 1 : documentFormat;
    object[u"start"] = toQString(document.start->text());
    object[u"moves"] = moves;
    object[u"shown"] = static_cast<qint64>(document.cursor);
    object[u"layout"] = jsonOf(document.layout, *document.start);
    object[u"notes"] = toQString(document.notes);
    QJsonArray marks;
    for (const Annotation& annotation : document.annotations)
        marks += toQString(textOf(annotation, *document.start));
    if (!marks.empty())
        object[u"marks"] = marks;
    return object;
}

QByteArray toJson(const Document& document)
{
    return QJsonDocument(toJsonObject(document)).toJson();
}

Result<Document> documentFromJsonObject(const QJsonObject& object, GameKinds games)
{
    RETURN_IF_FAILED(checkFields(object));
    const auto start = parsePosition(object[u"start"].toString().toStdString(), games);
    if (!start) {
        const Error& error = start.error();
        return Failed(
            {error.failure, {BadStart, error.place.value_or(TextPlace()).column, say(error.message).toStdString()}});
    }
    TRY_VALUE(layout, layoutFrom(object[u"layout"].toArray(), **start));
    Document document{.start = *start, .layout = std::move(layout), .notes = object[u"notes"].toString().toStdString()};
    RETURN_IF_FAILED(replay(object[u"moves"].toArray(), document));
    for (const QJsonValue json : object[u"marks"].toArray()) {
        const auto mark = parseAnnotation(json.toString().toStdString(), **start);
        if (!mark)
            return badInput(Message(DamagedMark, document.annotations.size() + 1).about({mark.error().message}));
        document.annotations.push_back(*mark);
    }
    if (object.contains(u"shown")) {
        const auto shown = wholeNumber(object[u"shown"], 0, std::ssize(document.plies));
        if (!shown)
            return badInput({BadField, "shown"});
        document.cursor = *shown;
    }
    return document;
}

Result<QJsonObject> jsonObjectIn(const QByteArray& text)
{
    const QByteArray bare = withoutRemarks(text);
    RETURN_IF_FAILED(checkSize(bare));
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bare, &error);
    if (error.error != QJsonParseError::NoError) {
        const std::string_view whole(text.constData(), text.size());
        return badInput({NotJson, error.errorString().toStdString()},
                        Scanner(whole).placeOf(std::min<std::size_t>(error.offset, whole.size())));
    }
    return json.object();
}

Result<Document> documentFromJson(const QByteArray& text)
{
    return jsonObjectIn(text).and_then([](const QJsonObject& object) { return documentFromJsonObject(object); });
}

bool looksLikeDocument(const QByteArray& text)
{
    const QRegularExpression opening(QStringLiteral(R"(^\s*\{\s*"\w*"\s*:)"));
    return opening.match(QString::fromUtf8(withoutRemarks(text.left(1000)))).hasMatch();
}

} // namespace nimbridge
