#include "core/games/hackenbush/game.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/graph_file.h"
#include "core/games/hackenbush/coloured.h"

#include <numeric>
#include <utility>

namespace nimbridge {
namespace {

constexpr std::array<std::string_view, 3> colourNames{"green", "blue", "red"};

Result<Garden> readPicture(Scanner& scanner, Notices& notices)
{
    const std::size_t start = scanner.offset();
    TRY_VALUE(file, readDotBody(scanner, Directedness::Undirected, notices));
    if (!file.graph.find("ground") && !file.graph.edges().empty())
        return scanner.failAt(start, HackenbushPhrase::NeedsGround);
    TRY_VALUE(ground, file.graph.addVertex("ground"));
    Garden garden{std::move(file.graph), ground};

    for (const EdgeId edge : garden.graph.edges().ids()) {
        const std::string name = file.colours.contains(edge) ? file.colours.at(edge) : "green";
        const auto* colour = std::ranges::find(colourNames, lowerCase(name));
        if (colour == colourNames.end())
            return scanner.failAt(start, {HackenbushPhrase::BadColour, edge, name});
        garden.colours.add(static_cast<Colour>(colour - colourNames.begin()));
    }
    garden.writeInBraces();
    return garden;
}

Result<Garden> readStalks(Scanner& scanner)
{
    Garden garden;
    garden.ground = garden.graph.addVertex("ground").value();
    const auto colourAhead = [&] {
        const std::size_t found = std::u32string_view(U"GBRgbr").find(scanner.peek());
        return found == std::u32string_view::npos ? std::nullopt : std::optional(static_cast<Colour>(found % 3));
    };
    for (; colourAhead(); skipSeparators(scanner)) {
        garden.text += ' ';
        for (VertexId below = garden.ground; const auto colour = colourAhead(); scanner.advance()) {
            TRY_VALUE(above, garden.graph.addVertex("v" + toText(garden.colours.add(*colour))));
            RETURN_IF_FAILED(garden.graph.addEdge({std::exchange(below, above), above}));
            garden.text += "GBR"[static_cast<int>(*colour)];
        }
        if (isLetter(scanner.peek()) || isDigit(scanner.peek()))
            return scanner.fail(HackenbushPhrase::BadStalks);
    }
    if (garden.text.empty())
        return scanner.fail(HackenbushPhrase::BadStalks);
    return garden;
}

/// The edges that a `deleted` clause leaves, or all if there is none.
Result<State> readLeft(Scanner& scanner, Number count)
{
    std::vector<bool> isDeleted(count + 1);
    for (skipSeparators(scanner); scanner.takeWord("deleted"); skipSeparators(scanner)) {
        RETURN_IF_FAILED(scanner.expect('('));
        for (skipSeparators(scanner); !scanner.atEnd() && scanner.peek() != ')'; skipSeparators(scanner)) {
            const std::size_t start = scanner.offset();
            TRY_VALUE(edge, scanner.number(limits::stones));
            if (edge < 1 || edge > count)
                return scanner.failAt(start, {HackenbushPhrase::NoSuchEdge, edge, count});
            isDeleted[edge] = true;
        }
        RETURN_IF_FAILED(scanner.expect(')'));
    }
    State left;
    for (Number edge = 1; edge <= count; ++edge) {
        if (!isDeleted[edge])
            left.push_back(edge);
    }
    return left;
}

Result<Term> parseHackenbush(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    TRY_VALUE(garden, scanner.peek() == '{' ? readPicture(scanner, notices) : readStalks(scanner));
    if (garden.colours.size() > limits::parts)
        return overLimit({BasePhrase::TooManyEdges, limits::parts});
    TRY_VALUE(left, readLeft(scanner, std::ssize(garden.colours)));
    State standing = garden.standing(left);
    if (left.size() == garden.colours.size() && standing != left) {
        State fallen;
        std::ranges::set_difference(left, standing, std::back_inserter(fallen));
        notices.emplace_back(HackenbushPhrase::Floating, brief(fallen));
    }
    if (!garden.text.starts_with('{') || std::ranges::count(garden.colours, Colour::Green) < std::ssize(garden.colours))
        return Term{std::make_shared<ColouredRule>(std::move(garden)), std::move(standing)};
    return Term{std::make_shared<HackenbushRule>(std::move(garden)), std::move(standing)};
}

Result<std::string> drawGreen(int level, Dice& dice, Budget& /*budget*/)
{
    // A value is odd exactly when the number of edges is.
    const Number vertices = byLevel(level, {4, 6, 8, 10}) + dice.roll(0, 1);
    const auto nameOf = [](Number vertex) { return vertex == 0 ? "ground" : vertexLetter(vertex - 1); };
    std::vector<std::pair<std::string, std::string>> edges;
    for (const auto& [from, to] : bandGraph(vertices + 1, vertices + byLevel(level, {0, 0, 1, 2}), dice))
        edges.emplace_back(nameOf(from), nameOf(to));
    return "hackenbush" + bracesFor(edges, std::vector(edges.size(), Colour::Green));
}

Result<std::string> drawColoured(int level, Dice& dice, Budget& /*budget*/)
{
    // Half the stalks lie between 0 and 1, and half between −1 and 0, so that the game is close.
    std::string text = "hackenbush";
    for (Number stalks = byLevel(level, {3, 4, 6, 8}); stalks > 0; --stalks) {
        text += stalks % 2 == 0 ? " BR" : " RB";
        for (Number edges = dice.roll(0, byLevel(level, {2, 2, 3, 5})); edges > 0; --edges)
            text += dice.chance(50) ? 'B' : 'R';
    }
    return dice.chance(50) ? text + " turn(right)" : text;
}

} // namespace

GameKind hackenbushGame()
{
    return {.name = "hackenbush",
            .keywords = {{"hackenbush", "hackenbush{ground--a--b--ground; a--c--d; c--e}", parseHackenbush, nullptr,
                          Letters::None}},
            .topics = {{16,
                        "hackenbush",
                        HackenbushPhrase::PracticeTitle,
                        {Ask::Move, Ask::Value, Ask::Winner, Ask::Beat},
                        drawGreen,
                        false},
                       {17,
                        "blue-red",
                        HackenbushPhrase::ColouredTitle,
                        {Ask::Worth, Ask::Move, Ask::Winner, Ask::Beat},
                        drawColoured,
                        false}},
            .sides = partizanSides(),
            .hasEverydayWords = true};
}

} // namespace nimbridge
