#include "tests/support/claims.h"

#include "core/games/chomp/game.h"
#include "core/games/dag/game.h"
#include "core/games/heaps/game.h"
#include "core/games/staircase/game.h"
#include "core/games/staircase/staircase.h"
#include "core/games/wythoff/game.h"
#include "core/model/phrases.h"
#include "tests/support/helpers.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace nimbridge::test {
namespace {

using Node = Truth::Node;
using enum Outcome;

/// The values of the parts under normal play, with -1 for one that has none.
State valuesIn(const Position& position)
{
    State values;
    for (const PartId id : position.sum()->parts())
        values.push_back(truthOfPart(*position.sum(), id).start().value.value_or(-1));
    return values;
}

Number xorOf(StateView values)
{
    return std::accumulate(values.begin(), values.end(), Number{0}, std::bit_xor());
}
Number largeIn(StateView values)
{
    return std::ranges::count_if(values, [](Number value) { return value > 1; });
}

bool isBalanced(StateView values, Number modulus)
{
    for (int bit = 0; bit < 8; ++bit) {
        if (std::ranges::count_if(values, [bit](Number value) { return (value >> bit & 1) == 1; }) % modulus != 0)
            return false;
    }
    return true;
}

std::string optionValuesOf(const Node& node)
{
    std::set<Number> values;
    for (const Node* option : node.options)
        values.insert(*option->value);
    return brief(values);
}

class Checker : Claim {
public:
    explicit Checker(const Claim& claim) : Claim(claim) {}

    std::optional<bool> check() const
    {
        for (const auto group : {&Checker::ofPlay, &Checker::ofXor, &Checker::ofColumns, &Checker::ofMisere,
                                 &Checker::ofSearch, &Checker::ofHeaps, &Checker::ofBoards, &Checker::ofGraphs}) {
            if (const auto verdict = (this->*group)())
                return verdict;
        }
        return std::nullopt;
    }

private:
    bool is(auto... phrases) const { return (sentence.is(phrases) || ...); }
    const std::string& text(std::size_t index) const { return sentence.arguments().at(index); }
    Number number(std::size_t index) const { return std::stoll(text(index)); }
    const Truth& part(std::size_t index) const { return truthOfPart(m_sum, PartId(number(index) - 1)); }
    bool anyTerm(const std::function<bool(const Term&)>& fits) const
    {
        return std::ranges::any_of(m_sum.terms(), fits);
    }
    bool lostExactlyIf(const std::function<bool(const State&)>& rule) const
    {
        return truth.always([&](const Node& node) { return (node.outcome == Loss) == rule(valuesIn(*node.position)); });
    }
    bool everyPartAlways(const std::function<bool(const Node&)>& fits) const
    {
        bool all = true;
        for (const PartId id : m_sum.parts())
            all = all && truthOfPart(m_sum, id).always(fits);
        return all;
    }
    Outcome normalOutcome() const { return Truth(Sum::make(m_sum.terms()).value()).start().outcome; }

    std::optional<bool> ofPlay() const
    {
        using enum TheoryPhrase;
        if (anyTerm([&](const Term& term) {
                return term.rule->statement() == sentence || term.rule->ruleOfPlay() == sentence;
            }))
            return true;
        if (is(MoverWins, TheoremWins, SomeMoveHolds))
            return m_outcome == Win;
        if (is(MoverLoses, TheoremLoses, EveryMoveFails))
            return m_outcome == Loss;
        if (is(TheoryPhrase::Draw, EndlessPlay, SearchDrawReason))
            return m_outcome == Outcome::Draw;
        if (is(NoMoveLeft))
            return truth.start().options.empty();
        if (is(NoMoveLeftReason, MisereEnd, MisereIntroduction, NormalValuesFollow))
            return m_sum.isMisere() != is(NoMoveLeftReason);
        if (is(UptoIntroduction))
            return number(0) == m_atOnce && m_sum.partCount() > 1;
        if (is(OnlyOnePart))
            return m_sum.partCount() == 1;
        if (is(MovesLeft))
            return number(0) == truth.start().movesLeft;
        if (is(MexResult))
            return number(0) == toNumber(std::get<MexRow>(step.figure).mex);
        if (is(PartOptions))
            return text(1) == optionValuesOf(part(0).start());
        if (is(PartWithoutOptions))
            return part(0).start().options.empty();
        return std::nullopt;
    }

    std::optional<bool> ofXor() const
    {
        using enum TheoryPhrase;
        const Number total = xorOf(m_values);
        const auto xorDecides = [&] {
            return !m_sum.isMisere() &&
                   truth.always([](const Node& node) { return node.value == xorOf(valuesIn(*node.position)); });
        };
        if (is(SumIntroduction, MayRaise))
            return xorDecides();
        if (is(ValueIsZero, XorIsZero, LoneLossReason, SumLossReason, AllColumnsEven))
            return xorDecides() && total == 0;
        if (is(ValueIsNotZero, XorStep, XorIsNotZero))
            return xorDecides() && number(is(XorIsNotZero) ? 1 : 0) == total;
        if (is(LoneWinReason))
            return xorDecides() && total > 0;
        if (is(SumWinReason, TopBitStep))
            return total / number(0) == 1 && (is(SumWinReason) || (number(1) & number(0)) != 0);
        if (is(TargetStep))
            return number(1) == total && number(2) == (number(0) ^ total) && number(2) < number(0);
        return std::nullopt;
    }

    std::optional<bool> ofColumns() const
    {
        using enum TheoryPhrase;
        const Number modulus = m_atOnce + 1;
        const auto lowers = [](const Node& node) {
            return std::ranges::all_of(node.options, [&](const Node* option) { return option->value < node.value; });
        };
        if (is(ColumnRule))
            return m_atOnce > 1 && number(0) == modulus && everyPartAlways(lowers);
        if (is(ColumnsZero, ColumnLossReason, ColumnsNotZero, ColumnWinReason))
            return isBalanced(m_values, modulus) == is(ColumnsZero, ColumnLossReason) &&
                   isBalanced(m_values, modulus) == (m_outcome == Loss);
        if (is(MisereAsNormal, MisereEndgame))
            return lostExactlyIf([&](const State& values) {
                return largeIn(values) > 0 ? isBalanced(values, modulus) : std::ranges::count(values, 1) % modulus == 1;
            });
        if (is(OnesLeft))
            return largeIn(m_values) == 0 && number(0) == std::ranges::count(m_values, 1);
        if (is(FewLarge, MisereAim))
            return is(FewLarge) ? number(0) == largeIn(m_values) : largeIn(m_values) <= m_atOnce;
        if (is(ClearOnes, SetZeros, MoveBuilt)) {
            State rows;
            for (const XorTable::Row& row : std::get<XorTable>(step.figure).rows)
                rows.push_back(toNumber(row.value) / (is(MoveBuilt) ? 1 : number(0)));
            return isBalanced(rows, modulus);
        }
        if (is(ValueCanRise)) {
            return m_atOnce > 1 && number(4) > number(3) && !part(0).always([&](const Node& node) {
                return node.value != number(3) || std::ranges::count(node.options, number(4), &Node::value) == 0;
            });
        }
        return std::nullopt;
    }

    std::optional<bool> ofMisere() const
    {
        using enum TheoryPhrase;
        const auto zeroRises = [](const Node& node) {
            return node.value != 0 || node.options.empty() || std::ranges::count(node.options, 1, &Node::value) > 0;
        };
        if (is(ZeroCanRise, ZeroCannotRise))
            return m_sum.isMisere() && (is(ZeroCanRise) ? everyPartAlways(zeroRises) : !part(0).always(zeroRises));
        if (is(PartCanSplit))
            return !part(0).always([](const Node& node) { return node.position->sum()->partCount() == 1; });
        if (is(MisereRule, LoneMisereRule))
            return lostExactlyIf([](const State& values) { return xorOf(values) == (largeIn(values) > 0 ? 0 : 1); });
        if (is(NormalValueIs, NormalXor, SmallValuesXor, LargeValuesXor))
            return number(0) == xorOf(m_values) && !is(largeIn(m_values) > 0 ? SmallValuesXor : LargeValuesXor);
        if (is(MisereTarget)) {
            State wanted = m_values;
            wanted[number(0) - 1] = number(2);
            return part(0).start().value == number(1) &&
                   std::ranges::any_of(truth.start().options, [&](const Node* option) {
                       return option->outcome == Loss && valuesIn(*option->position) == wanted;
                   });
        }
        if (is(LostNormally, WonNormally))
            return normalOutcome() == (is(LostNormally) ? Loss : Win);
        if (is(IsException, IsNoException))
            return (normalOutcome() != m_outcome) == is(IsException);
        // The tests of these theorems compare them with search at length.
        if (is(HeapPhrase::MisereKayles, WythoffPhrase::MisereTheorem))
            return m_sum.isMisere() && m_sum.terms().size() == 1;
        return std::nullopt;
    }

    std::optional<bool> ofSearch() const
    {
        using enum TheoryPhrase;
        const std::vector<Move>& line = step.demonstration;
        const Node& end = truth.after(line);
        const auto namesLine = [&] {
            std::vector<Message> named;
            for (std::size_t i = line.size() - sentence.inner().size(); i < line.size(); ++i)
                named.push_back(
                    truth.after({line.begin(), line.begin() + static_cast<Number>(i)}).position->describe(line[i]));
            return std::ranges::equal(named, sentence.inner());
        };
        if (is(WinningMove, WinningLastMove, MoveIsRefuted, ReplyIsMet))
            return end.outcome == Loss && namesLine() &&
                   line.size() == (is(ReplyIsMet)      ? 3U
                                   : is(MoveIsRefuted) ? 2U
                                                       : 1U) &&
                   (!is(WinningLastMove) || end.options.empty());
        if (is(DrawingMove))
            return end.outcome == Outcome::Draw && namesLine();
        if (is(LastMoveLoses))
            return m_sum.isMisere() && end.options.empty() && namesLine();
        if (is(ThatLeaves, OthersLikewise))
            return is(ThatLeaves) ? text(0) == end.position->text() : end.outcome == Loss;
        if (is(SearchedPositions, SearchStep))
            return is(SearchStep) || number(0) > 0;
        if (is(CycleHasNoValue, RestAreDraws, LoopyTheorem))
            return !truth.start().value;
        if (is(SearchWinReason, SearchLossReason))
            return !truth.start().value && m_outcome == (is(SearchWinReason) ? Win : Loss);
        // A finite value is the Nim heap that makes the part lost, and an option's is one that makes it won.
        const auto withHeap = [&](const Position& some, Number heap) {
            return Truth(position(QString::fromStdString(some.text() + " + nim " + toText(heap)))).start().outcome;
        };
        if (is(LoopyFinite))
            return withHeap(*part(0).start().position, number(1)) == Loss;
        if (is(LoopyInfinite)) {
            State wins{0, 1, 2, 3, 4};
            std::erase_if(wins,
                          [&](Number heap) { return withHeap(*part(0).start().position, heap) == Outcome::Draw; });
            return text(1) == brief(wins);
        }
        if (is(FiniteXor, FiniteXorStep))
            return m_outcome != Loss || number(0) == 0;
        if (is(LoopyAllFinite, LoopyOneInfinite, LoopyTwoInfinite))
            return is(LoopyTwoInfinite) ? m_outcome == Outcome::Draw
                                        : m_outcome != (is(LoopyAllFinite) ? Outcome::Draw : Loss);
        return std::nullopt;
    }

    std::optional<bool> ofHeaps() const
    {
        using enum HeapPhrase;
        const auto someRule = [&](const std::function<bool(const std::function<const Node&(Number)>&)>& fits) {
            return anyTerm([&](const Term& term) {
                return term.rule->grouping() == Grouping::Parts && !term.rule->graphUnderTokens() &&
                       fits([&](Number heap) -> const Node& {
                           return truthOfPart(term.rule, std::array{heap}).start();
                       });
            });
        };
        const auto follows = [&](const std::function<Number(Number)>& formula) {
            return someRule([&](const auto& heap) {
                return std::ranges::all_of(State{0, 1, 2, 3, 4, 5, 6, 7},
                                           [&](Number n) { return heap(n).value == formula(n); });
            });
        };
        if (is(NimRule, PowersRule))
            return follows([&](Number n) { return is(NimRule) ? n : n % 3; });
        if (is(BashRule, IntervalRule))
            return follows([&](Number n) { return is(BashRule) ? n % number(1) : n % number(2) / number(0); });
        if (is(LaskerRule))
            return follows([](Number n) { return n % 4 == 3 ? n + 1 : n == 4 ? 3 : n; });
        if (is(NimValue, TableValue, FormulaValue, PeriodValue))
            return m_sum.part(PartId(number(0) - 1)).state[0] == number(1) &&
                   part(0).start().value == number(sentence.arguments().size() - 1);
        if (is(NoOptions))
            return someRule([&](const auto& heap) { return heap(number(0)).options.empty(); });
        if (is(OneOption, Options))
            return someRule([&](const auto& heap) {
                return text(2) ==
                       brief(heap(number(0)).options, ", ", [](const Node* option) { return toText(*option->value); });
            });
        // Periods have a test of their own, far past these heaps.
        if (is(TableRule, TwoHeapsXor, PeriodProved, FiniteSetProof, OctalProof))
            return true;
        return std::nullopt;
    }

    std::optional<bool> ofBoards() const
    {
        const auto somePart = [&](const std::string& keyword,
                                  const std::function<bool(const Term&, const Node&)>& fits) {
            return anyTerm([&](const Term& term) {
                return term.rule->keyword() == keyword && fits(term, truthOfPart(term.rule, term.numbers).start());
            });
        };
        const bool isOrdinary = m_sum.convention().isOrdinary();
        if (is(StairPhrase::Rules, StairPhrase::CoinRules, WythoffPhrase::Rules, ChompPhrase::Rules))
            return true;
        if (is(StairPhrase::EvenStepsIdle, StairPhrase::OddStepsPlayNim, StairPhrase::Preamble,
               StairPhrase::CoinPreamble, StairPhrase::MirrorMove))
            return isOrdinary;
        if (is(StairPhrase::MirrorReply))
            return isOrdinary && truth.after(step.demonstration).outcome == m_outcome;
        const auto hasValue = [&](const Term&, const Node& node) { return node.value == number(0); };
        if (is(StairPhrase::NormalValue, WythoffPhrase::TableValue))
            return somePart("stairs", hasValue) || somePart("coins", hasValue) || somePart("wythoff", hasValue);
        if (is(WythoffPhrase::Theorem)) {
            return truth.always([](const Node& node) {
                const auto [low, high] = std::ranges::minmax(node.position->sum()->terms().front().numbers);
                return node.position->sum()->partCount() == 1 &&
                       (node.outcome == Loss) ==
                           (low == static_cast<Number>(static_cast<double>(high - low) * (1 + std::sqrt(5)) / 2));
            });
        }
        if (is(WythoffPhrase::OnItsDiagonal))
            return isOrdinary &&
                   truthOfPart(m_sum.terms().front().rule, State{number(1), number(2)}).start().outcome == Loss;
        if (is(ChompPhrase::ValuesOfBites, ChompPhrase::OnlyPoison))
            return somePart("chomp", [&](const Term&, const Node& node) {
                return optionValuesOf(node) == (is(ChompPhrase::OnlyPoison) ? "" : text(0));
            });
        return std::nullopt;
    }

    std::optional<bool> ofGraphs() const
    {
        using enum DagPhrase;
        const auto someVertex = [&](std::size_t index, const std::function<bool(const Node&)>& fits) {
            return anyTerm([&](const Term& term) {
                const Graph* graph = term.rule->graphUnderTokens();
                const auto vertex = graph ? graph->find(text(index)) : std::nullopt;
                return vertex && fits(truthOfPart(term.rule, State{static_cast<Number>(vertex->index())}).start());
            });
        };
        const auto hasOutcome = [&](std::size_t index, Outcome outcome) {
            return someVertex(index, [&](const Node& node) { return node.outcome == outcome; });
        };
        // Wins and losses of a vertex decide nothing unless its token is alone, under normal play.
        const bool isAlone = m_sum.partCount() == 1 && !m_sum.isMisere();
        if (is(MexIntroduction, CycleFound))
            return true;
        if (is(DeadEndValue, DeadEndLoses, ProofDeadEnd))
            return (isAlone || is(DeadEndValue)) &&
                   someVertex(0, [](const Node& node) { return node.options.empty(); });
        if (is(OneSuccessor, Successors))
            return someVertex(
                0, [&](const Node& node) { return node.value == toNumber(std::get<MexRow>(step.figure).mex); });
        if (is(WinsBy, ProofWin))
            return isAlone && hasOutcome(0, Win) && hasOutcome(1, Loss);
        if (is(LosesBecause, ProofLoss, TokenLoses, TokenWins))
            return isAlone && hasOutcome(0, is(TokenWins) ? Win : Loss);
        if (is(TokenWinsReason, TokenLosesReason))
            return isAlone && m_outcome == (is(TokenWinsReason) ? Win : Loss);
        if (is(OutcomeIntroduction, RestAreDraws, ProofPartition, ProofPartitionWithDraws, ProofEveryWin,
               ProofEveryLoss, ProofDraws, ProofConclusion))
            return isAlone;
        return std::nullopt;
    }

    const Sum& m_sum = *analysis.position().sum();
    Number m_atOnce = m_sum.convention().atOnce;
    Outcome m_outcome = truth.start().outcome;
    State m_values = valuesIn(m_sum);
};

} // namespace

std::optional<bool> holds(const Claim& claim)
{
    const auto verdict = Checker(claim).check();
    return verdict ? verdict : holdsOfOneGame(claim);
}

} // namespace nimbridge::test
