#include "tests/fuzz/targets.h"

#include "core/explore/series.h"
#include "core/expression/expression.h"
#include "core/formats/graph_file.h"
#include "core/model/analysis.h"
#include "core/notation/family.h"
#include "core/notation/notation.h"
#include "core/notation/reading.h"
#include "core/teach/lesson.h"
#include "core/teach/lesson_writer.h"
#include "ui/export/document_json.h"

#include <QByteArrayView>

#include <array>
#include <limits>
#include <stdexcept>

namespace nimbridge::test {
namespace {

constexpr Budget::Seconds glance{0.002};

void require(bool holds, const std::string& what)
{
    if (!holds)
        throw std::logic_error(what);
}

template <class Value>
bool isTaken(const Result<Value>& result, std::string_view text)
{
    if (!result && result.error().place) {
        const auto [line, column] = *result.error().place;
        const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
        require(line >= 1 && line <= lines && column >= 1 && column <= std::ssize(text) + 1,
                "An error lies outside the text");
    }
    return result.has_value();
}

void checkPosition(const Position& position)
{
    const std::string printed = position.text();
    const auto again = parsePosition(printed);
    require(again && (*again)->text() == printed, "It does not read back: " + printed);
    Budget budget(glance);
    if (const auto analysis = position.analyse({.mostMoves = 3, .valueEffort = ValueEffort::None}, budget)) {
        for (const WinningMove& winning : (*analysis)->winningMoves)
            require(position.play(winning.move).has_value(), "A winning move is illegal in " + printed);
    }
}

/// The program decodes a file before these parsers see it. They must survive other bytes, but need not keep them.
bool isText(std::string_view bytes)
{
    return QByteArrayView(bytes).isValidUtf8();
}

bool checkReading(const Result<Reading>& reading, std::string_view text)
{
    if (reading && isText(text))
        checkPosition(*reading->position);
    return isTaken(reading, text);
}

bool checkGraph(const Result<GraphFile>& file, std::string_view text)
{
    if (file)
        checkReading(gameOf(*file, {}, {}), text);
    return isTaken(file, text);
}

bool notation(std::string_view text)
{
    if (const auto family = Family::parse(text); isTaken(family, text))
        std::ignore = family->at(State(family->letters().size(), 2));
    return checkReading(parsePosition(text).map([](const PositionPtr& position) { return Reading{position}; }), text);
}

bool expression(std::string_view text)
{
    Notices notices;
    Scanner scanner(text);
    const auto parsed = Expression::parse(scanner, {"n", "k"}, notices);
    if (!isTaken(parsed, text))
        return false;
    Scanner printed(parsed->text());
    const auto again = Expression::parse(printed, {"n", "k"}, notices);
    require(again.has_value(), "It does not read back: " + parsed->text());
    using Extremes = std::numeric_limits<Number>;
    for (const State& values : {State{0, 0}, {7, 3}, {-1, 64}, {Extremes::min(), -1}, {Extremes::max(), 2}}) {
        const auto value = parsed->evaluate(values);
        const auto valueAgain = again->evaluate(values);
        require(value ? valueAgain && *valueAgain == *value : !valueAgain, "It changes: " + parsed->text());
    }
    return true;
}

bool dot(std::string_view text)
{
    Notices notices;
    Scanner scanner(text);
    return checkGraph(readDot(scanner, notices), text);
}

/// With the guess of the format, and the other readers of rows.
bool edgeList(std::string_view text)
{
    checkReading(readText(text, {}), text);
    isTaken(readValues(text), text);
    Notices notices;
    return checkGraph(
        readEdgeList(text, text.size() % 3 == 0 ? std::nullopt : std::optional(text.size() % 3 == 1), notices), text);
}

bool graph6(std::string_view text)
{
    std::ignore = looksLikeGraph6(text);
    const auto file = readGraph6(text);
    if (file)
        checkReading(gameOf(*file, {.terminals = "0,1"}, {}), text);
    return isTaken(file, text);
}

bool document(std::string_view text)
{
    const auto opened = documentFromJson(QByteArrayView(text).toByteArray());
    if (!isTaken(opened, text))
        return false;
    const QByteArray saved = toJson(*opened);
    const auto again = documentFromJson(saved);
    require(again && toJson(*again) == saved, "It does not read back: " + saved.toStdString());
    checkPosition(*opened->position());
    return true;
}

bool lesson(std::string_view text)
{
    const auto parsed = parseLesson(text);
    if (!isTaken(parsed, text))
        return false;
    require(!parsed->pages.empty(), "A lesson has no page");
    require(textOf(*parsed) == text, "A lesson is not kept byte for byte");
    for (Lesson::Page page : parsed->pages) {
        if (page.fault || !isText(text))
            continue;
        rewrite(page, "\n");
        const auto again = parseLesson("# T\n" + page.source);
        require(again && again->pages.size() == 1 && !again->pages[0].fault &&
                    again->pages[0].block.has_value() == page.block.has_value(),
                "It does not read back: " + page.source);
    }
    Budget budget(glance);
    isTaken(checkLesson(*parsed, budget), text);
    return true;
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr std::array<FuzzTarget, 7> targets{{{"notation", notation},
                                                        {"expression", expression},
                                                        {"dot", dot},
                                                        {"edges", edgeList},
                                                        {"graph6", graph6},
                                                        {"document", document},
                                                        {"lesson", lesson}}};
    return targets;
}

} // namespace nimbridge::test
