#include "tests/support/made_up_games.h"

#include "core/model/phrases.h"
#include "core/notation/notation.h"

namespace nimbridge::test {
namespace {

class Race : public Position {
public:
    Race(Number stones, Number turn) : m_stones(stones), m_turn(turn) {}

    std::string text() const override { return "race " + toText(m_stones) + " " + toText(m_turn); }

    Status forEachMove(Budget& /*budget*/, const MoveVisitor& visit) const override
    {
        for (const Number taken : {Number{1}, 2 + m_turn}) {
            if (taken > m_stones || visit({PartId(), {m_stones - taken}}) == Flow::Stop)
                break;
        }
        return {};
    }

    Result<PositionPtr> play(const Move& move) const override
    {
        Budget unlimited;
        if (std::ranges::count(firstMoves(2, unlimited).value(), move) == 0)
            return badInput(TheoryPhrase::NotAMove);
        return std::make_shared<const Race>(move.changes.front().to.front(), 1 - m_turn);
    }

private:
    Number m_stones;
    Number m_turn;
};

class ListedRule : public Rule {
public:
    using Options = std::vector<State> (*)(StateView);

    ListedRule(std::string keyword, Grouping grouping, Options options)
        : m_keyword(std::move(keyword)), m_grouping(grouping), m_options(options)
    {}

    std::string keyword() const override { return m_keyword; }
    Message statement() const override { return TheoryPhrase::NoMoveLeftReason; }
    Grouping grouping() const override { return m_grouping; }
    std::string print(StateView numbers) const override { return m_keyword + " (" + join(numbers, " ") + ")"; }

    Status forEachOption(StateView part, Budget& /*budget*/, const OptionVisitor& visit) const override
    {
        for (const State& option : m_options(part)) {
            if (visit(option) == Flow::Stop)
                break;
        }
        return {};
    }

private:
    std::string m_keyword;
    Grouping m_grouping;
    Options m_options;
};

std::vector<State> queueOptions(StateView part)
{
    std::vector<State> options;
    if (!part.empty() && part.back() > 0)
        --options.emplace_back(part.begin(), part.end()).back();
    if (part.size() > 1)
        options.emplace_back(part.begin(), part.end() - 2);
    return options;
}

std::vector<State> meltOptions(StateView part)
{
    const Number heap = part.front();
    if (heap >= 5)
        return {{heap == 5 ? 6 : 5}, {heap - 4}};
    std::vector<State> options(1);
    if (heap > 1)
        options.push_back({heap - 1});
    if (heap % 2 == 0)
        options.push_back({heap / 2, heap / 2});
    return options;
}

Result<PositionPtr> parseRace(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    return std::make_shared<const Race>(numbers.at(0), numbers.at(1));
}

Result<Term> parseQueue(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    return Term{std::make_shared<ListedRule>("queue", Grouping::Whole, queueOptions), numbers};
}

Result<Term> parseMelt(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    return Term{std::make_shared<ListedRule>("melt", Grouping::Parts, meltOptions), numbers};
}

} // namespace

GameKinds allGames()
{
    static const std::vector<GameKind> games = [] {
        std::vector all(gameKinds().begin(), gameKinds().end());
        all.push_back({"made up",
                       {{.word = "race", .sample = "race 8 0", .parseWhole = parseRace},
                        {"queue", "queue 2 1 1 2", parseQueue},
                        {"melt", "melt 4 2", parseMelt}}});
        return all;
    }();
    return games;
}

PositionPtr positionOfAnyGame(std::string_view text)
{
    return parsePosition(text, allGames()).value();
}

} // namespace nimbridge::test
