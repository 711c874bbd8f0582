#include "core/partizan/solution.h"

#include "core/base/phrases.h"
#include "core/partizan/outcome_search.h"
#include "core/partizan/phrases.h"
#include "core/partizan/written_game.h"

namespace nimbridge {
namespace {

using Chances = PartizanSolution::Chances;

/// A sum whose number and nimber are kept apart from the rest, since they are easy to compare and may be hard to add.
struct Tally {
    Game plain;
    Game rest;

    Tally plus(Game value, Games& games) const
    {
        return games.atomOf(value) ? Tally{games.sum(plain, value), rest} : Tally{plain, games.sum(rest, value)};
    }
    Tally plus(Tally other, Games& games) const { return {games.sum(plain, other.plain), games.sum(rest, other.rest)}; }
    /// Whether the side wins if the other moves first.
    bool favours(Hand hand, Games& games) const { return games.isAsGood(hand, rest, games.negative(plain)); }
    double promise(Hand hand, const Games& games) const
    {
        const auto stops = [&](Hand first) {
            return games.stop(plain, first).approximately() + games.stop(rest, first).approximately();
        };
        return (stops(otherThan(hand)) + stops(hand) / 1024) * (hand == Hand::Left ? 1 : -1);
    }
};

class PartizanSolver {
public:
    PartizanSolver(const Sum& sum, const Valuations& valuations, std::size_t mostMoves, Workshop& workshop)
        : m_sum(sum), m_valuations(valuations), m_mostMoves(std::min(mostMoves, limits::parts)), m_workshop(workshop),
          m_games(workshop.games)
    {}

    Result<PartizanSolution> solve(Budget& budget)
    {
        Budget forValues = budget.slice(Budget::Seconds(isLikelyTooLarge() ? 1.5 : 40), 0.6);
        m_games.spendFrom(forValues);
        byValues();
        const Status valued = m_games.takeStatus();
        if (valued) {
            Budget forTotal = budget.slice(Budget::Seconds(3), 0.5);
            m_games.spendFrom(forTotal);
            writeValues();
            std::ignore = m_games.takeStatus();
        } else if (valued.error().failure == Failure::BadInput ||
                   valued.error().message.is(PartizanPhrase::DoesNotFit)) {
            return Failed(valued.error());
        } else {
            m_solution = {};
            RETURN_IF_FAILED(bySearch(budget));
        }
        if (budget.isCancelled())
            return budget.exhausted();
        return std::move(m_solution);
    }

private:
    struct Candidate {
        Move move;
        Game to;
        Tally total;
        bool wins = false;
    };

    ValueSearch& searchOf(const Sum::Part& part) { return m_workshop.searchFor(m_sum.terms()[part.term].rule); }

    bool isLikelyTooLarge()
    {
        constexpr Number widestValued = 33;
        for (const auto& [rule, numbers] : m_sum.terms()) {
            for (const Piece piece :
                 rule->sided() ? m_workshop.searchFor(rule).piecesOf(numbers) : std::vector<Piece>()) {
                if (const auto bounds = m_workshop.searchFor(rule).boundsOf(piece);
                    bounds.high - bounds.low > widestValued)
                    return true;
            }
        }
        return false;
    }

    Game valueOf(PartId id, StateView state)
    {
        const Sum::Part part = m_sum.part(id);
        if (part.rule.sided())
            return searchOf(part).valueOf(state);
        const auto value = m_valuations[part.term]->value(state);
        return value ? m_games.atom({{}, toNumber(*value)})
                     : m_games.fail(overLimit({PartizanPhrase::PartTooLarge, id}));
    }

    void check(const Status& status)
    {
        if (!status)
            m_games.fail(Failed(status.error()));
    }

    /// Visits every option that might win beside the rest. A nimber may have too many to try, but then all the large
    /// ones are alike, and unless they win only a few small ones can.
    void forEachLikely(Hand hand, PartId id, Tally rest, const OptionVisitor& visit)
    {
        constexpr Number mostTried = 1000;
        const Sum::Part part = m_sum.part(id);
        const auto plain = m_games.atomOf(m_values[id]);
        const PartizanPlay* play = partizanPlayOf(part.rule);
        const Number beside = m_games.largestStar(rest.plain);
        const Number remote = m_games.largestStar(rest.rest) + 1;
        const auto wins = [&](Number star) {
            return rest.plus(m_games.atom({plain->number, star}), m_games).favours(hand, m_games);
        };
        const bool isNimber = !play || (plain && plain->star > mostTried && play->withStar(part.state, 0));
        if (!isNimber || wins(remote ^ beside))
            return check(forEachOptionOf(hand, part.rule, part.state, m_games.budget(), visit));
        for (Number left = 0; left < remote && !m_games.hasFailed(); ++left) {
            if (const Number star = left ^ beside; !m_games.budget().spend())
                m_games.fail(m_games.budget().exhausted());
            else if (wins(star) && !play)
                check(m_valuations[part.term]->forEachOptionWith(part.state, Grundy{star}, m_games.budget(), visit));
            else if (wins(star) && star < plain->star)
                visit(*play->withStar(part.state, star));
        }
    }

    Candidate weigh(Hand hand, PartId id, Tally rest, StateView option)
    {
        const Game to = valueOf(id, option);
        const Tally total = rest.plus(to, m_games);
        return {{id, State(option.begin(), option.end())}, to, total, total.favours(hand, m_games)};
    }

    void keepBetter(Hand hand, std::optional<Candidate>& best, const Candidate& next) const
    {
        if (!best || std::pair(next.wins, next.total.promise(hand, m_games)) >
                         std::pair(best->wins, best->total.promise(hand, m_games)))
            best = next;
    }

    void findMoves(Hand hand, const IdVector<PartId, Tally>& rests)
    {
        constexpr std::size_t mostWeighed = 200;
        Chances& chances = m_solution.chances[indexOf(hand)];
        const bool isMover = hand == m_sum.convention().turn;
        std::optional<Candidate> best;
        std::vector<Candidate> winning;
        for (const PartId id : m_sum.parts()) {
            const bool isShown = isMover && id.index() < PartizanSolution::mostParts;
            std::optional<Candidate> bestHere;
            const std::size_t enough = std::max(m_mostMoves + 1, isShown ? winning.size() + mostWeighed : 0);
            if (chances.wins && winning.size() < enough)
                forEachLikely(hand, id, rests[id], [&](StateView option) {
                    if (Candidate next = weigh(hand, id, rests[id], option); next.wins)
                        keepBetter(hand, bestHere, winning.emplace_back(std::move(next)));
                    return winning.size() < enough && !m_games.hasFailed() ? Flow::Continue : Flow::Stop;
                });
            if (const Sum::Part part = m_sum.part(id); isMover && !bestHere && (isShown || !best)) {
                std::size_t weighed = 0;
                check(forEachOptionOf(hand, part.rule, part.state, m_games.budget(), [&](StateView option) {
                    if (part.rule.sided() || m_valuations[part.term]->value(option))
                        keepBetter(hand, bestHere, weigh(hand, id, rests[id], option));
                    return ++weighed < mostWeighed ? Flow::Continue : Flow::Stop;
                }));
            }
            if (bestHere)
                keepBetter(hand, best, *bestHere);
            if (isShown)
                m_tries.push_back(std::move(bestHere));
        }
        std::ranges::sort(winning,
                          [this](const Candidate& a, const Candidate& b) { return m_sum.precedes(a.move, b.move); });
        chances.hasMore = winning.size() > m_mostMoves;
        for (const Candidate& each : std::span(winning).first(std::min(winning.size(), m_mostMoves))) {
            chances.moves.push_back({each.move});
            if (isMover)
                m_totalsLeft.push_back(each.total);
        }
        chances.best = best ? std::optional(best->move) : std::nullopt;
    }

    void byValues()
    {
        IdVector<PartId, Tally> rests;
        for (const PartId id : m_sum.parts()) {
            rests.add(m_total);
            m_total = m_total.plus(m_values[m_values.add(valueOf(id, m_sum.part(id).state))], m_games);
        }
        Tally later;
        for (std::size_t index = rests.size(); index-- > 0;) {
            rests[PartId(index)] = rests[PartId(index)].plus(later, m_games);
            later = index > 0 ? later.plus(m_values[PartId(index)], m_games) : later;
        }
        for (const Hand hand : bothHands) {
            m_solution.chances[indexOf(hand)].wins = !m_total.favours(otherThan(hand), m_games);
            if (!m_games.hasFailed())
                findMoves(hand, rests);
        }
    }

    void writeValues()
    {
        constexpr std::size_t longestValue = 2'000'000;
        const auto whole = [this](Tally tally) { return m_games.sum(tally.plain, tally.rest); };
        if (const Game total = whole(m_total); !m_games.hasFailed())
            m_solution.value = m_games.text(total, longestValue);
        for (std::size_t part = 0; part < m_tries.size(); ++part) {
            auto& written =
                m_solution.parts.emplace_back(PartizanSolution::Part{shownValue(m_games, m_values[PartId(part)])});
            if (const auto& tried = m_tries[part]) {
                const Game total = whole(tried->total);
                const std::string text = !m_games.hasFailed() ? shownValue(m_games, total)
                                                              : shownValue(m_games, tried->total.rest) + " + " +
                                                                    shownValue(m_games, tried->total.plain);
                written.best = {tried->move, shownValue(m_games, tried->to), text, tried->wins};
            }
        }
        constexpr std::size_t mostNoted = 100;
        for (std::size_t move = 0; move < std::min(m_totalsLeft.size(), mostNoted); ++move) {
            if (const Game total = whole(m_totalsLeft[move]); !m_games.hasFailed())
                m_solution.chances[indexOf(m_sum.convention().turn)].moves[move].note = {
                    PartizanPhrase::Leaves, shownValue(m_games, total, 24)};
        }
    }

    OutcomeSearch::Board boardOf(OutcomeSearch& search, const Move& move)
    {
        OutcomeSearch::Board board;
        for (const PartId id : m_sum.parts()) {
            const Sum::Part part = m_sum.part(id);
            const StateView state = !move.changes.empty() && move.changes.front().part == id
                                        ? StateView(move.changes.front().to)
                                        : part.state;
            if (part.rule.sided())
                search.add(board, searchOf(part), searchOf(part).piecesOf(state));
            else
                board.small = m_games.sum(board.small, valueOf(id, state));
        }
        return board;
    }

    /// The likeliest moves are tried first. Once one wins, the others get only a little time.
    Status searchFor(Hand hand, OutcomeSearch& search, Budget& budget)
    {
        constexpr std::size_t mostMoves = 10'000;
        m_games.spendFrom(budget);
        const Sum from(m_sum.terms(), {.turn = hand});
        TRY_VALUE(moves, from.firstMoves(mostMoves + 1, budget));
        if (moves.size() > mostMoves)
            return overLimit({BasePhrase::TooManyMoves, mostMoves});
        std::vector<std::pair<double, Move>> ranked;
        for (const Move& move : moves)
            ranked.emplace_back(-search.promise(hand, boardOf(search, move)), move);
        std::ranges::sort(ranked);
        Chances& chances = m_solution.chances[indexOf(hand)];
        Budget forOthers;
        for (const auto& [rank, move] : ranked) {
            const bool wins = !search.wins(otherThan(hand), boardOf(search, move));
            Status searched = m_games.takeStatus();
            if (!searched && !chances.wins)
                return searched;
            chances.isUnfinished = !searched;
            chances.hasMore = chances.isUnfinished || (wins && chances.moves.size() == m_mostMoves);
            if (!chances.best || (wins && !chances.wins))
                chances.best = move;
            if (wins && !std::exchange(chances.wins, true))
                m_games.spendFrom(forOthers = budget.slice(Budget::Seconds(2), 0.1));
            if (chances.hasMore)
                break;
            if (wins)
                chances.moves.push_back({move});
        }
        std::ranges::sort(chances.moves, [this](const WinningMove& a, const WinningMove& b) {
            return m_sum.precedes(a.move, b.move);
        });
        return {};
    }

    Status bySearch(Budget& budget)
    {
        OutcomeSearch search(m_games);
        for (const Hand hand : bothHands)
            RETURN_IF_FAILED(searchFor(hand, search, budget));
        return {};
    }

    const Sum& m_sum;
    const Valuations& m_valuations;
    std::size_t m_mostMoves;
    Workshop& m_workshop;
    Games& m_games;
    IdVector<PartId, Game> m_values;
    Tally m_total;
    /// By each of the mover's winning moves.
    std::vector<Tally> m_totalsLeft;
    std::vector<std::optional<Candidate>> m_tries;
    PartizanSolution m_solution;
};

} // namespace

std::size_t Workshop::bytes() const
{
    std::size_t total = games.bytes();
    for (const auto& [rule, search] : searches)
        total += search.bytes();
    return total;
}

Result<PartizanSolution> solvePartizan(const Sum& sum, const Valuations& valuations, std::size_t mostMoves,
                                       Workshop& workshop, Budget& budget)
{
    return PartizanSolver(sum, valuations, mostMoves, workshop).solve(budget);
}

} // namespace nimbridge
