#include "core/games/wythoff/game.h"

#include "core/impartial/narrator.h"
#include "core/impartial/rule.h"

#include <array>
#include <bit>

namespace nimbridge {
namespace {

/// A number as a sum of Fibonacci numbers with no two adjacent, from which multiples of φ follow exactly.
struct Zeckendorf {
    Number shiftedUp = 0;
    Number shiftedDown = 0;
    bool endsInEvenZeros = true;

    explicit Zeckendorf(Number n)
    {
        State fibonacci{1, 1, 2};
        while (fibonacci[fibonacci.size() - 2] <= n)
            fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
        for (std::size_t i = fibonacci.size() - 2; i >= 1; --i) {
            if (fibonacci[i] <= n) {
                n -= fibonacci[i];
                shiftedUp += fibonacci[i + 1];
                shiftedDown += fibonacci[i - 1];
                endsInEvenZeros = i % 2 == 1;
            }
        }
    }
};

/// ⌊kφ⌋.
Number goldenFloor(Number k)
{
    return k == 0 ? 0 : Zeckendorf(k - 1).shiftedUp + 1;
}

/// The other heap of the one losing square that has this heap.
Number partnerOf(Number heap)
{
    const Zeckendorf digits(heap);
    return digits.endsInEvenZeros ? digits.shiftedUp : digits.shiftedDown;
}

State losingSquareOnDiagonal(StateView square)
{
    const Number difference = std::abs(square[0] - square[1]);
    const Number low = goldenFloor(difference);
    return square[0] < square[1] ? State{low, low + difference} : State{low + difference, low};
}

/// The values of a square board, row by row. The values seen along each line are kept as bits.
Result<std::vector<std::uint16_t>> tabulate(Number side, Budget& budget)
{
    const auto words = static_cast<std::size_t>(3 * side / 64 + 1);
    std::vector<std::vector<std::uint64_t>> seen(4 * side, std::vector<std::uint64_t>(words));
    std::vector<std::uint16_t> values;
    for (Number y = 0; y < side; ++y) {
        if (!budget.spend(side * words))
            return budget.exhausted();
        for (Number x = 0; x < side; ++x) {
            const std::array lines{seen[x].data(), seen[side + y].data(), seen[3 * side + x - y].data()};
            std::size_t word = 0;
            while (~(lines[0][word] | lines[1][word] | lines[2][word]) == 0)
                ++word;
            const int bit = std::countr_one(lines[0][word] | lines[1][word] | lines[2][word]);
            for (std::uint64_t* line : lines)
                line[word] |= std::uint64_t{1} << bit;
            values.push_back(static_cast<std::uint16_t>(64 * word + bit));
        }
    }
    return values;
}

class WythoffValuation : public Valuation {
public:
    WythoffValuation(const Rule& rule, Number side, std::vector<std::uint16_t> values)
        : Valuation(rule), m_side(side), m_values(std::move(values))
    {}

    bool covers(StateView numbers) const override { return std::max(numbers[0], numbers[1]) < m_side; }
    std::size_t tableSize() const override { return m_values.size(); }
    std::optional<bool> isLoss(StateView part) const override { return partnerOf(part[0]) == part[1]; }

    std::optional<Grundy> value(StateView part) const override
    {
        return covers(part) ? std::optional(Grundy{m_values[part[1] * m_side + part[0]]}) : std::nullopt;
    }

    Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const override
    {
        if (wanted != Grundy{0})
            return Valuation::forEachOptionWith(part, wanted, budget, visit);
        std::array losing{State{partnerOf(part[1]), part[1]}, State{part[0], partnerOf(part[0])},
                          losingSquareOnDiagonal(part)};
        std::ranges::sort(losing);
        for (const State& square : losing) {
            if (rule().check(part, square) && visit(square) == Flow::Stop)
                break;
        }
        return {};
    }

private:
    Number m_side;
    std::vector<std::uint16_t> m_values;
};

class WythoffNarrator : public Narrator {
public:
    using Narrator::Narrator;

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        return {{0, WythoffPhrase::QueenLabel, *valuation().value(part)}};
    }

    std::optional<Message> preamble(const PlacedTerm& term) const override
    {
        return term.setting == PlacedTerm::Setting::Alone ? std::optional<Message>(WythoffPhrase::Theorem)
                                                          : std::nullopt;
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        const auto markLosses = [id = term.id](Marks& marks) {
            for (Number x = 0; x < gridSide; ++x) {
                if (partnerOf(x) < gridSide)
                    marks.set(Subject::cell(id, x, partnerOf(x)), Outcome::Loss);
            }
        };

        const State losing = losingSquareOnDiagonal(term.numbers);
        std::vector passages{Passage::single({{WythoffPhrase::Rules}})};
        if (term.setting == PlacedTerm::Setting::Alone) {
            passages.push_back(Passage::single({{WythoffPhrase::Theorem}}, markLosses, markLosses));
            passages.push_back(Passage::single(
                {{{WythoffPhrase::OnItsDiagonal, std::abs(losing[0] - losing[1]), losing[0], losing[1]}}}));
        }
        if (const auto known = valuation().value(term.numbers))
            passages.push_back(Passage::single({{{WythoffPhrase::TableValue, *known}}}));
        return passages;
    }
};

/// Wythoff's game. The two numbers are heaps, and a move takes from one or equally from both.
class WythoffRule : public Rule {
public:
    std::string keyword() const override { return "wythoff"; }
    Message statement() const override { return WythoffPhrase::Moves; }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override { return "wythoff " + join(numbers, " "); }

    std::optional<std::string> family(StateView /*numbers*/) const override { return "wythoff a b"; }

    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override
    {
        const Number x = part[0];
        const Number y = part[1];
        for (Number amount = 1; amount <= std::max(x, y); ++amount) {
            if (!budget.spend())
                return budget.exhausted();
            for (const auto& option : {std::array{x - amount, y}, {x, y - amount}, {x - amount, y - amount}}) {
                if (option[0] >= 0 && option[1] >= 0 && visit(option) == Flow::Stop)
                    return {};
            }
        }
        return {};
    }

    std::optional<GameSize> size(StateView part) const override
    {
        const auto low = static_cast<double>(std::min(part[0], part[1]));
        const auto high = static_cast<double>(std::max(part[0], part[1]));
        const double squares = (low + 1) * (high + 1);
        return GameSize{squares, squares * (low + high) / 2 + low * (low + 1) * (3 * high - low + 1) / 6};
    }

    std::optional<MisereExceptions> misereExceptions() const override
    {
        const auto include = [](StateView part) { return std::max(part[0], part[1]) <= 2 && part[0] + part[1] != 2; };
        const auto near = [this](StateView part) {
            std::vector<State> corner{{0, 1}, {1, 0}, {2, 2}};
            std::erase_if(corner, [&](const State& square) { return !check(part, square); });
            return corner;
        };
        return MisereExceptions{WythoffPhrase::MisereTheorem, include, near};
    }

    Status check(StateView from, StateView to) const override
    {
        const bool isNearer = to.size() == 2 && to[0] >= 0 && to[1] >= 0 && to[0] <= from[0] && to[1] <= from[1] &&
                              !std::ranges::equal(from, to);
        if (!isNearer || (to[0] != from[0] && to[1] != from[1] && from[0] - to[0] != from[1] - to[1]))
            return badInput(WythoffPhrase::NotAQueenMove);
        return {};
    }

    Message describe(PartId /*part*/, StateView from, StateView to) const override
    {
        return {WythoffPhrase::QueenMove, from[0], from[1], to[0], to[1]};
    }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        // Past this the theorem alone answers. Sides are powers of two, so that a run of growing heaps needs few
        // tables.
        constexpr Number longestSide = 2048;
        const Number largest = std::max(numbers[0], numbers[1]);
        const Number side =
            largest < longestSide ? static_cast<Number>(std::bit_ceil(static_cast<std::uint64_t>(largest + 1))) : 0;
        TRY_VALUE(values, tabulate(side, budget));
        return std::make_shared<WythoffValuation>(*this, side, std::move(values));
    }

    NarratorPtr narrate(const Valuation& valuation) const override
    {
        return std::make_shared<WythoffNarrator>(valuation);
    }
};

Result<Term> parseWythoff(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(heaps, readNumbers(scanner, notices));
    if (heaps.size() != 2)
        return scanner.failAt(start, WythoffPhrase::NeedsTwoHeaps);
    return Term{std::make_shared<WythoffRule>(), std::move(heaps)};
}

} // namespace

GameKind wythoffGame()
{
    const auto draw = [](int level, Dice& dice, Budget& /*budget*/) -> Result<std::string> {
        return "wythoff" + drawNumbers(2, byLevel(level, {2, 4, 8, 14}), byLevel(level, {10, 15, 23, 36}), dice);
    };
    return {.name = "wythoff",
            .keywords = {{"wythoff", "wythoff 3 4", parseWythoff}},
            .topics = {{0, "wythoff", WythoffPhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, draw}}};
}

} // namespace nimbridge
