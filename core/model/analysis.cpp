#include "core/model/analysis.h"

#include "core/base/scanner.h"
#include "core/formats/json_writer.h"
#include "core/model/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

bool isShortEnoughToRepeat(std::string_view position)
{
    constexpr std::size_t mostCharacters = 10'000;
    constexpr std::size_t longestCharacter = 4;
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
    return position.size() <= longestCharacter * mostCharacters &&
           std::ranges::count_if(position, startsCharacter) <= Number{mostCharacters};
}

void writeMove(const Position& position, const Move& move, bool namesResult, JsonWriter& json)
{
    json.key("changes").array([&] {
        for (const Change& change : move.changes)
            json.object([&] { position.writeChange(change, json); });
    });
    if (namesResult)
        json.key("to").string(position.play(move).value()->text());
}

} // namespace

std::string_view keyOf(Outcome outcome)
{
    return outcome == Outcome::Loss ? "second" : outcome == Outcome::Win ? "first" : "draw";
}

Marks Analysis::verdictMarks(std::size_t explanation) const
{
    Marks marks;
    explanations[explanation].settle(marks);
    for (const WinningMove& winning : winningMoves)
        marks.moves.push_back(winning.move);
    return marks;
}

void Analysis::markLayer(Layer layer, Marks& marks) const
{
    if (layer == Layer::WinningMoves)
        marks.moves = verdictMarks(0).moves;
    if (layer != Layer::Values && layer != Layer::MovesLeft)
        return;
    Marks all;
    for (const Explanation& explanation : explanations)
        explanation.settle(all);
    marks.copy(layer == Layer::Values ? Trait::Value : Trait::MovesLeft, all);
    marks.copy(layer == Layer::Values ? Trait::Worth : Trait::Outcome, all);
}

Result<std::vector<Move>> Analysis::plausibleMoves(Budget& budget) const
{
    constexpr std::size_t most = 500;
    return position().firstMoves(most, budget);
}

Hints Analysis::hints(Ask /*ask*/) const
{
    return {MarkedStep::saying(HintPhrase::SearchBackward)};
}

void writeMoves(const Position& position, const std::vector<WinningMove>& moves, JsonWriter& json)
{
    const bool namesResults = !moves.empty() && isShortEnoughToRepeat(position.text());
    json.array([&] {
        for (const WinningMove& winning : moves)
            json.object([&] { writeMove(position, winning.move, namesResults, json); });
    });
}

Facts Analysis::facts() const
{
    Facts facts{{"more_moves", [this](JsonWriter& json) { json.boolean(moreMoves); }},
                {"outcome", [this](JsonWriter& json) { json.string(outcomeClass()); }},
                {"winning_moves", [this](JsonWriter& json) { writeMoves(position(), winningMoves, json); }}};
    facts["position"] = [this](JsonWriter& json) { json.string(position().text()); };
    return facts;
}

Result<std::size_t> Analysis::explanationNamed(std::string_view name) const
{
    const auto lettersOf = [](std::string_view text) {
        std::string letters = lowerCase(text);
        std::erase_if(letters, [](unsigned char c) { return c < 0x80 && !isLetter(c) && !isDigit(c); });
        return letters;
    };
    const auto found = std::ranges::find(explanations, lettersOf(name),
                                         [&](const Explanation& each) { return lettersOf(each.name()); });
    if (found == explanations.end())
        return badInput({TheoryPhrase::NoSuchExplanation, name,
                         join(explanations, ", ", [](const Explanation& each) { return each.name(); })});
    return found - explanations.begin();
}

const NamedSide& Analysis::winningSide() const
{
    const Sides sides = position().sides().value();
    return outcome == Outcome::Win ? sides.mover : sides.other;
}

Move Analysis::mostStubborn(const std::vector<Move>& moves, Budget& budget) const
{
    constexpr std::size_t costOfTry = 2000;
    // This analysis outlives the request, which therefore need not own it.
    const AnalysisRequest request{.previous = AnalysisPtr(AnalysisPtr(), this), .valueEffort = ValueEffort::None};
    const Move* best = &moves.front();
    std::size_t fewest = request.mostMoves;
    for (const Move& move : moves) {
        if (fewest == 1 || !budget.spend(costOfTry))
            break;
        const auto replies =
            position().play(move).and_then([&](const PositionPtr& after) { return after->analyse(request, budget); });
        if (!replies)
            break;
        if (!(*replies)->isOver && !(*replies)->moreMoves && (*replies)->winningMoves.size() < fewest) {
            fewest = (*replies)->winningMoves.size();
            best = &move;
        }
    }
    return *best;
}

Message Analysis::headline() const
{
    if (outcome == Outcome::Draw)
        return TheoryPhrase::Draw;
    return outcome == Outcome::Win ? TheoryPhrase::MoverWins : TheoryPhrase::MoverLoses;
}

Verdict Analysis::verdictAtEnd() const
{
    return {headline(),
            TheoryPhrase::NoMoveLeft,
            {{position().isMisere() ? TheoryPhrase::MisereEnd : TheoryPhrase::NoMoveLeftReason}}};
}

} // namespace nimbridge
