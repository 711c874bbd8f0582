#include "core/partizan/partizan_analysis.h"

#include "core/formats/json_writer.h"
#include "core/partizan/phrases.h"
#include "core/partizan/solution.h"
#include "core/partizan/written_game.h"

#include <ranges>

namespace nimbridge {
namespace {

std::string shownNimber(Grundy value)
{
    return shownValue(WrittenGame(WrittenGame::of({.star = toNumber(value)})).text());
}

class PartizanAnalysis : public Analysis {
public:
    PartizanAnalysis(SumPtr sum, std::shared_ptr<Workshop> workshop)
        : m_sum(std::move(sum)), m_turn(m_sum->convention().turn), m_workshop(std::move(workshop))
    {}

    const std::shared_ptr<Workshop>& workshop() const { return m_workshop; }

    /// The workshop must be locked.
    Status run(const AnalysisRequest& request, Budget& budget)
    {
        RETURN_IF_FAILED(valueImpartialTerms(budget));
        TRY_VALUE(solution, solvePartizan(*m_sum, m_valuations, request.mostMoves, *m_workshop, budget));
        m_solution = std::move(solution);
        const auto& own = m_solution.of(m_turn);

        outcome = own.wins ? Outcome::Win : Outcome::Loss;
        winningMoves = own.moves;
        moreMoves = own.hasMore;
        unlisted = own.isUnfinished ? std::optional<Message>(PartizanPhrase::MoreMayWin) : std::nullopt;
        TRY_VALUE(goesOn, own.best ? true : m_sum->hasMove(budget));
        isOver = !goesOn;
        m_isElementary = request.isElementary;
        m_shortlist = shortlist(budget);
        explain(budget);
        m_bytes = m_workshop->bytes();
        return budget.isCancelled() ? budget.exhausted() : Status();
    }

    const Position& position() const override { return *m_sum; }
    std::string_view outcomeClass() const override { return m_sum->sides()->classes[m_solution.outcome()].key; }
    std::optional<std::string> worth() const override { return m_solution.value; }
    std::size_t weight() const override { return m_bytes; }
    std::vector<Layer> layers() const override { return {Layer::WinningMoves, Layer::Values}; }

    Result<std::string> canonicalOf(std::string_view typed, Budget& budget) const override
    {
        TRY_VALUE(numbers, WrittenGame::parseAll(typed));
        Games games;
        games.spendFrom(budget);
        const Game value = WrittenGame(numbers).value(games);
        return games.takeStatus().map([&] { return games.text(value, limits::listedNumbers).value_or(""); });
    }

    Result<Move> perfectMove(Budget& budget) const override
    {
        const auto& best = m_solution.of(m_turn).best;
        return best ? *best
                    : m_sum->firstMoves(1, budget).map([](const std::vector<Move>& any) { return any.front(); });
    }

    Verdict verdict() const override
    {
        if (isOver)
            return {winningSide().wins, TheoryPhrase::NoMoveLeft, {{TheoryPhrase::NoMoveLeftReason}}};
        Step reason = reasonWithAddition();
        if (m_solution.value && !m_isElementary && outcome == Outcome::Win)
            reason.sentences.push_back(aim());
        std::vector<Move> others;
        std::ranges::transform(m_solution.of(otherThan(m_turn)).moves, std::back_inserter(others), &WinningMove::move);
        if (!others.empty())
            reason.sentences.push_back(
                Message(m_turn == Hand::Left ? PartizanPhrase::RightWouldWin : PartizanPhrase::LeftWouldWin)
                    .about({listOf(others)}));
        if (m_solution.value && !m_isElementary && m_solution.value->size() > longestInSummary)
            reason.sentences.emplace_back(PartizanPhrase::WholeValue, shownValue(*m_solution.value, longestInReason));
        return {winningSide().wins, summary(), std::move(reason)};
    }

    std::optional<MarkedStep> reasonWithoutMoves() const override
    {
        MarkedStep marked{reasonWithAddition()};
        explanations.front().settle(marked.marks);
        return marked;
    }

    Hints hints(Ask ask) const override
    {
        Hints hints = hintsOnValues(ask);
        if (asksForMove(ask) && !m_shortlist.empty())
            hints.push_back(MarkedStep::saying(Message(PartizanPhrase::HintShortlist).about({listOf(m_shortlist)})));
        return hints;
    }

    Facts facts() const override
    {
        Facts facts = Analysis::facts();
        facts.erase("more_moves");
        facts.erase("winning_moves");
        facts["winner"] = [this](JsonWriter& json) { json.string(winningSide().key); };
        facts["value"] = [this](JsonWriter& json) { m_solution.value ? json.string(*m_solution.value) : json.null(); };
        for (const Hand hand : bothHands)
            facts[partizanSides()[indexOf(hand)].key] = [this, hand](JsonWriter& json) {
                json.object([&] {
                    json.key("more_moves").boolean(m_solution.of(hand).hasMore);
                    writeMoves(Sum(m_sum->terms(), {.turn = hand}), m_solution.of(hand).moves,
                               json.key("winning_moves"));
                });
            };
        return facts;
    }

private:
    Status valueImpartialTerms(Budget& budget)
    {
        for (const auto& [rule, numbers] : m_sum->terms()) {
            ValuationPtr& known = m_workshop->valuations[rule];
            if (!rule->sided() && !(known && known->covers(numbers))) {
                TRY_VALUE(fresh, rule->evaluate(numbers, budget));
                known = fresh;
            }
            m_narrators.add(known ? rule->narrate(*known) : nullptr);
            m_valuations.add(known);
        }
        for (const PartId id : m_sum->parts()) {
            const Sum::Part part = m_sum->part(id);
            if (const ValuationPtr& values = m_valuations[part.term]; values && !values->value(part.state))
                return values->isLoss(part.state).has_value() ? overLimit({PartizanPhrase::PartTooLarge, id})
                                                              : badInput({PartizanPhrase::PartCycles, id});
        }
        return {};
    }

    Hints hintsOnValues(Ask ask) const
    {
        const bool isOnePart = m_sum->partCount() == 1;
        Hints hints{MarkedStep::saying(m_isElementary                  ? Message(HintPhrase::SearchBackward)
                                       : isOnePart && asksForMove(ask) ? PartizanPhrase::HintSafeMoves
                                                                       : PartizanPhrase::HintValues)};
        if (m_solution.parts.empty() || m_isElementary)
            return hints;
        hints.push_back(MarkedStep::saying(ask == Ask::Worth                       ? PartizanPhrase::HintSimplify
                                           : asksForMove(ask) || ask == Ask::Count ? aim()
                                                                                   : PartizanPhrase::SignRule));
        if (!isOnePart && m_sum->partCount() == m_solution.parts.size())
            hints.push_back(MarkedStep::saying({PartizanPhrase::HintParts, join(partValues(), "; ")}));
        if (const auto& best = m_solution.of(m_turn).best;
            asksForMove(ask) && outcome == Outcome::Win && best && !isOnePart)
            hints.push_back(MarkedStep::saying({HintPhrase::MoveInPart, best->changes.front().part}));
        return hints;
    }

    /// The first few in words. There must be one.
    Message listOf(std::span<const Move> moves) const
    {
        const auto named = moves.first(std::min<std::size_t>(moves.size(), 4));
        Message list = m_sum->describe(named.back());
        if (named.size() < moves.size())
            list = Message(PartizanPhrase::AndOthers).about({list});
        for (const Move& move : std::views::reverse(named.first(named.size() - 1)))
            list = Message(PartizanPhrase::OneAndMore).about({m_sum->describe(move), list});
        return list;
    }

    /// A winning move among two others, which lose if all that win are known. Empty if there are too few.
    std::vector<Move> shortlist(Budget& budget) const
    {
        constexpr std::size_t mostWeighed = 40;
        const auto moves = winningMoves.empty() ? std::vector<Move>()
                                                : m_sum->firstMoves(mostWeighed, budget).value_or(std::vector<Move>());
        std::vector<Move> losing;
        std::ranges::copy_if(moves, std::back_inserter(losing), [&](const Move& move) {
            return std::ranges::count(winningMoves, move, &WinningMove::move) == 0;
        });
        if (losing.size() < 2)
            return {};
        std::vector<Move> few{losing[losing.size() / 3], losing[2 * losing.size() / 3]};
        // The winner's place in the list must not give it away.
        few.insert(few.begin() + static_cast<std::ptrdiff_t>((moves.size() + losing.size() / 2) % 3),
                   m_solution.of(m_turn).best.value_or(winningMoves.front().move));
        return few;
    }

    Message aim() const { return m_turn == Hand::Left ? PartizanPhrase::LeftAim : PartizanPhrase::RightAim; }
    Message classSentence() const { return m_sum->sides()->classes[m_solution.outcome()].sentence; }
    std::vector<std::string> partValues() const
    {
        std::vector<std::string> values;
        std::ranges::transform(m_solution.parts, std::back_inserter(values), &PartizanSolution::Part::value);
        return values;
    }

    Message summary() const
    {
        constexpr std::array signs{PartizanPhrase::Positive, PartizanPhrase::Negative, PartizanPhrase::Fuzzy,
                                   PartizanPhrase::Zero};
        if (m_isElementary)
            return m_sum->sides()->classes[m_solution.outcome()].choice;
        return m_solution.value ? Message(signs[m_solution.outcome()], shownValue(*m_solution.value, longestInSummary))
                                : PartizanPhrase::NoValue;
    }

    /// How the values of several parts make the total.
    std::optional<Message> addition() const
    {
        if (m_solution.parts.empty() || m_isElementary || !m_solution.value || m_sum->partCount() == 1)
            return std::nullopt;
        return Message(PartizanPhrase::PartsAdd,
                       shownSum(partValues()) + (m_sum->partCount() > m_solution.parts.size() ? " + …" : ""),
                       shownValue(*m_solution.value));
    }

    Step reasonWithAddition() const
    {
        Step reason = reasonAlone();
        if (const auto sum = addition())
            reason.sentences.insert(reason.sentences.begin(), *sum);
        return reason;
    }

    Step reasonAlone() const
    {
        const bool isSearched = m_solution.parts.empty() || m_isElementary;
        constexpr std::array rules{PartizanPhrase::PositiveRule, PartizanPhrase::NegativeRule,
                                   PartizanPhrase::FuzzyRule, PartizanPhrase::ZeroRule};
        Step reason =
            m_solution.value && !isSearched
                ? Step{{rules[m_solution.outcome()]}}
                : Step{{isSearched ? PartizanPhrase::BySearch : PartizanPhrase::ByComparing, classSentence()}};
        if (m_solution.of(Hand::Left).wins == m_solution.of(Hand::Right).wins)
            reason.sentences.emplace_back(m_turn == Hand::Left ? PartizanPhrase::LeftsTurn
                                                               : PartizanPhrase::RightsTurn);
        return reason;
    }

    void explainTerm(TermId id, Explanation& explanation, Budget& budget)
    {
        const PlacedTerm placed = m_sum->placed(id);
        const RulePtr& rule = m_sum->terms()[id].rule;
        const std::size_t first = placed.firstPart.index();
        const auto values = std::span(m_solution.parts)
                                .subspan(first)
                                .first(std::min(rule->partCount(placed.numbers), m_solution.parts.size() - first));
        if (const PartizanPlay* play = partizanPlayOf(*rule)) {
            Budget moment = budget.slice(Budget::Seconds(1), 0.2);
            m_workshop->games.spendFrom(moment);
            std::vector<Passage> passages = play->reasons(placed, m_workshop->searchFor(rule));
            if (!m_workshop->games.takeStatus())
                passages = {Passage::single({{{PartizanPhrase::PartIs, placed.firstPart, values.front().value}}})};
            explanation.add(Passage::single({{rule->ruleOfPlay()}}));
            for (Passage& passage : passages)
                explanation.add(std::move(passage));
            return;
        }
        for (Passage& passage : m_narrators[id]->derivation(placed))
            explanation.add(std::move(passage));
        for (std::size_t part = 0; part < values.size(); ++part) {
            // Beside numbers, a Sprague-Grundy value of 3 would be taken for the number 3.
            const auto restate = [item = Subject::item(id, part)](Marks& marks) {
                if (const auto value = marks.value(item))
                    marks.setText(item, Trait::Worth, shownNimber(*value));
            };
            explanation.add(Passage::single({{{PartizanPhrase::AsNimber, PartId(first + part), values[part].value}}},
                                            restate, restate));
        }
    }

    void explainTries(Explanation& explanation) const
    {
        using enum PartizanPhrase;
        for (std::size_t index = 0; index < m_solution.parts.size(); ++index) {
            const auto& [value, best] = m_solution.parts[index];
            const PartId id(index);
            const Message words = !best ? Message(NoTry, id)
                                  : m_sum->partCount() == 1
                                      ? Message(best->wins ? LoneTryWins : LoneTryFails, best->total)
                                      : Message(best->wins ? TryWins : TryFails, id, value, best->to, best->total);
            Step step{index == 0 ? std::vector{aim(), words} : std::vector{words}};
            if (best)
                step.demonstration = {best->move};
            // The labels are those of the position before the move.
            explanation.add(Passage::single(std::move(step), [](Marks& marks) { marks = {}; }));
        }
    }

    void explain(Budget& budget)
    {
        Explanation& main = explanations.emplace_back(TheoryPhrase::WhyTitle, "explain");
        const bool hasValues = !m_solution.parts.empty() && !m_isElementary;
        for (const TermId id : m_sum->terms().ids()) {
            if (hasValues && m_sum->placed(id).firstPart.index() < m_solution.parts.size())
                explainTerm(id, main, budget);
            else if (id.index() < PartizanSolution::mostParts)
                main.add(Passage::single({{m_sum->terms()[id].rule->ruleOfPlay()}}));
        }
        if (const auto sum = addition())
            main.add(Passage::single({{*sum}}));
        main.add(Passage::single(reasonAlone()));
        if (hasValues && !isOver)
            explainTries(main);
    }

    static constexpr std::size_t longestInSummary = 40;
    static constexpr std::size_t longestInReason = 300;

    SumPtr m_sum;
    Hand m_turn;
    std::shared_ptr<Workshop> m_workshop;
    Valuations m_valuations;
    IdVector<TermId, NarratorPtr> m_narrators;
    PartizanSolution m_solution;
    std::vector<Move> m_shortlist;
    std::size_t m_bytes = 0;
    bool m_isElementary = false;
};

} // namespace

Result<AnalysisPtr> analysePartizan(const SumPtr& sum, const AnalysisRequest& request, Budget& budget)
{
    // The tables of the position before serve, unless another worker has them or they are mostly of another game.
    const auto* before = dynamic_cast<const PartizanAnalysis*>(request.previous.get());
    const bool isSameGame =
        before && std::ranges::equal(before->position().sum()->terms(), sum->terms(), {}, &Term::rule, &Term::rule);
    auto workshop = isSameGame ? before->workshop() : std::make_shared<Workshop>();
    std::unique_lock lock(workshop->mutex, std::try_to_lock);
    if (!lock) {
        workshop = std::make_shared<Workshop>();
        lock = std::unique_lock(workshop->mutex);
    }
    const auto analysis = std::make_shared<PartizanAnalysis>(sum, workshop);
    return analysis->run(request, budget).map([&] { return AnalysisPtr(analysis); });
}

} // namespace nimbridge
