#include "core/games/value/game.h"

#include "core/games/value/value_rule.h"

namespace nimbridge {
namespace {

Result<Term> parseValue(Scanner& scanner, Notices& /*notices*/)
{
    static const RulePtr rule = std::make_shared<ValueRule>();
    RETURN_IF_FAILED(scanner.expect('('));
    TRY_VALUE(numbers, WrittenGame::parse(scanner));
    RETURN_IF_FAILED(scanner.expect(')'));
    return Term{rule, std::move(numbers)};
}

Result<std::string> drawValues(int level, Dice& dice, Budget& /*budget*/)
{
    const std::vector<std::string> atoms{"0", "1", "-1", "2", "-2", "1/2", "-1/2", "3/4", "-1/4", "3", "*", "1*", "^"};
    const auto side = [&] {
        std::string options;
        for (Number count = dice.roll(1, 2); count > 0; --count)
            options += atoms[dice.roll(0, byLevel(level, {6, 9, 10, 12}))] + (count > 1 ? "," : "");
        return options;
    };
    std::vector<std::string> terms;
    for (Number count = Number{level}; count > 0; --count) {
        const std::string left = side();
        terms.push_back("value({" + left + "|" + side() + "})");
    }
    return join(terms, " + ") + (dice.chance(50) ? " turn(right)" : "");
}

} // namespace

GameKind valueGame()
{
    return {
        .name = "value",
        .keywords = {{"value", "value({1,*,{2|0}|-1/2,^*})", parseValue, nullptr, Letters::None}},
        .topics = {{18, "values", ValuePhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, drawValues, false}},
        .sides = partizanSides(),
        .hasEverydayWords = true};
}

} // namespace nimbridge
