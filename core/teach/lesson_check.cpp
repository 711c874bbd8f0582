#include "core/base/scanner.h"
#include "core/explore/state_graph.h"
#include "core/teach/lesson_block.h"
#include "core/teach/phrases.h"

#include <set>

namespace nimbridge {
namespace {

using enum LessonPhrase;

Status expect(const std::optional<Stated>& stated, std::string_view truth)
{
    if (!stated || lowerCase(trimmed(stated->text)) == truth)
        return {};
    return badInput({SolverDisagrees, trimmed(stated->text), truth}, stated->place);
}

/// In the words of `solve --json`. An exercise that asks who wins a game with sides takes the turn into account.
std::string_view outcomeKeyOf(const Analysis& analysis, const LessonBlock& block)
{
    if (block.ask != Ask::Winner)
        return analysis.outcomeClass();
    const auto sides = analysis.position().sides();
    const std::string word = lowerCase(trimmed(block.outcome->text));
    return sides && (word == sides->mover.key || word == sides->other.key) ? analysis.winningSide().key
                                                                           : keyOf(analysis.outcome);
}

/// Splits at the separators that stand outside all brackets.
std::vector<Stated> split(const Stated& stated, std::u32string_view separators)
{
    std::vector<Stated> items;
    Scanner scanner(stated.text);
    while (!scanner.atEnd()) {
        const std::size_t start = scanner.offset();
        for (int depth = 0; !scanner.atEnd() && (depth > 0 || separators.find(scanner.peek()) == separators.npos);
             scanner.advance()) {
            const char32_t next = scanner.peek();
            depth += next == '(' || next == '{' ? 1 : next == ')' || next == '}' ? -1 : 0;
        }
        if (!trimmed(scanner.since(start)).empty())
            items.push_back({std::string(scanner.since(start)), placeInLesson(stated, scanner.placeOf(start))});
        if (!scanner.atEnd())
            scanner.advance();
    }
    return items;
}

Status checkMoves(const Stated& stated, const Analysis& analysis)
{
    if (analysis.moreMoves)
        return badInput(ExercisePhrase::TooManyToCount, stated.place);
    const bool goesByNumber = !analysis.position().partKey().empty();
    std::vector<std::string> truth;
    for (const WinningMove& winning : analysis.winningMoves) {
        TRY_VALUE(after, analysis.position().play(winning.move));
        truth.push_back(goesByNumber ? toText(winning.move.changes.front().part) : after->text());
    }
    std::set<std::string> claimed;
    const bool claimsNone = lowerCase(trimmed(stated.text)) == "none";
    for (const Stated& item : claimsNone ? std::vector<Stated>() : split(stated, goesByNumber ? U" \t\n,|" : U"|")) {
        if (goesByNumber) {
            claimed.insert(item.text);
        } else {
            TRY_VALUE(position, parseStatedPosition(item));
            claimed.insert(position->text());
        }
    }
    if (claimed == std::set(truth.begin(), truth.end()))
        return {};
    return badInput(
        {SolverDisagrees, trimmed(stated.text), truth.empty() ? "none" : join(truth, goesByNumber ? " " : " | ")},
        stated.place);
}

Status checkFacts(const LessonBlock& block, Budget& budget)
{
    if (!block.hasClaims())
        return {};
    constexpr std::size_t mostStated = 10'000;
    const bool wantsValue = block.value && block.position()->hasValue();
    TRY_VALUE(analysis, block.position()->analyse({.mostMoves = block.count || block.moves ? mostStated : 0,
                                                   .valueEffort = wantsValue ? ValueEffort::Always : ValueEffort::None},
                                                  budget));
    if (block.outcome)
        RETURN_IF_FAILED(expect(block.outcome, outcomeKeyOf(*analysis, block)));
    const auto value = wantsValue ? analysis->grundy() : std::nullopt;
    const auto worth = analysis->worth();
    if (!block.value || !worth || analysis->canonicalOf(trimmed(block.value->text), budget) != *worth)
        RETURN_IF_FAILED(expect(block.value, value ? toText(*value) : worth.value_or("none")));
    RETURN_IF_FAILED(expect(block.count, toText(analysis->winningMoves.size())));
    return block.moves ? checkMoves(*block.moves, *analysis) : Status();
}

Status checkBlock(const LessonBlock& block, Budget& budget)
{
    PositionPtr shown = block.position();
    if (block.showsStates) {
        TRY_VALUE(graph, stateGraphOf(*block.position(), Reordering::Distinct, budget));
        shown = graph.position;
    }
    // A state graph has a value even where the game that it stands for has none.
    if (block.ask)
        RETURN_IF_FAILED(
            Exercise::pose(*block.ask, block.ask == Ask::Value ? block.position() : shown, budget, block.puzzle));
    if (block.explanation > 0 || !block.explanationName.empty() || block.step) {
        TRY_VALUE(analysis, block.step && !block.showsStates
                                ? analyseInGame(block.document, nullptr, budget)
                                : shown->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
        const auto meant =
            block.explanationName.empty() ? block.explanation : analysis->explanationNamed(block.explanationName);
        if (!meant)
            return badInput(meant.error().message, block.explanationPlace);
        if (*meant >= analysis->explanations.size())
            return badInput({NoSuchExplanation, analysis->explanations.size()}, block.explanationPlace);
        if (const std::size_t length = analysis->explanations[*meant].length(); block.step > length)
            return badInput({NoSuchStep, length + 1}, block.stepPlace);
    }
    return checkFacts(block, budget);
}

} // namespace

Status checkPage(const Lesson::Page& page, Budget& budget)
{
    Status status = page.fault ? Failed(*page.fault) : page.block ? checkBlock(*page.block, budget) : Status();
    if (!status && page.block)
        status.error().place = status.error().place.value_or(page.block->place);
    return status;
}

Status checkLesson(const Lesson& lesson, Budget& budget)
{
    for (const Lesson::Page& page : lesson.pages)
        RETURN_IF_FAILED(checkPage(page, budget));
    return {};
}

} // namespace nimbridge
