#include "core/explore/conjecture.h"

#include "core/explore/case_solver.h"
#include "core/expression/expression.h"
#include "core/formats/phrases.h"
#include "core/play/phrases.h"

#include <cmath>

namespace nimbridge {
namespace {

/// Spreads `amount` over the letters from `first` on, as far to the right as it goes.
void spread(State& letters, std::size_t first, Number amount, Number most)
{
    for (std::size_t i = letters.size(); i-- > first; amount -= letters[i])
        letters[i] = std::min(amount, most);
}

/// The next case with the same sum, or else the first with a sum one larger. False after the last.
bool advance(State& letters, Number most)
{
    Number toTheRight = 0;
    for (std::size_t i = letters.size(); i-- > 0; toTheRight += letters[i]) {
        if (toTheRight > 0 && letters[i] < most) {
            ++letters[i];
            spread(letters, i + 1, toTheRight - 1, most);
            return true;
        }
    }
    if (std::ranges::count(letters, most) == std::ssize(letters))
        return false;
    spread(letters, 0, toTheRight + 1, most);
    return true;
}

} // namespace

Result<CheckResult> checkGuess(const Family& family, Claim claim, std::string_view guess, Number most, Budget& budget)
{
    CheckResult result;
    Scanner scanner(guess);
    TRY_VALUE(formula, Expression::parse(scanner, family.letters(), result.notices));
    if (!scanner.atEnd())
        return scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});

    constexpr std::size_t costOfCase = 100;
    const auto total = static_cast<std::size_t>(
        std::min(1e15, std::pow(static_cast<double>(most) + 1, static_cast<double>(family.letters().size()))));
    CaseSolver solver;
    State letters(family.letters().size());
    std::size_t tried = 0;
    do {
        if (!budget.spend(costOfCase))
            return budget.exhausted();
        budget.report(tried++, total);
        const auto position = family.at(letters);
        if (!position)
            continue;
        TRY_VALUE(truth, claim == Claim::Value
                             ? solver.valueOf(**position, budget).map(toNumber)
                             : solver.loses(**position, budget).map([](bool loses) { return Number{loses}; }));
        TRY_VALUE(answer, formula.evaluate(letters));
        ++result.checked;
        if (const Number guessed = claim == Claim::Value ? answer : Number{answer != 0}; guessed != truth)
            result.counterexample = {*position, letters, guessed, truth};
    } while (!result.counterexample && advance(letters, most));
    if (result.checked == 0)
        return badInput({StudyPhrase::NoValidCase, most});
    return result;
}

} // namespace nimbridge
