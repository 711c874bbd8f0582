#include "core/notation/notation.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/phrases.h"
#include "core/impartial/sum.h"
#include "core/partizan/phrases.h"

namespace nimbridge {
namespace {

struct Game {
    const GameKind& kind;
    const Keyword& keyword;
};

constexpr std::array<std::string_view, 3> conventionWords{"misere", "upto", "moore"};

Game bareList(GameKinds games)
{
    return {games.front(), games.front().keywords.front()};
}

Result<Game> readGame(Scanner& scanner, GameKinds games)
{
    scanner.skipSpace();
    if (scanner.atEnd())
        return scanner.fail(NotationPhrase::Empty);
    // A bare list is Nim.
    if (const char32_t next = scanner.peek(); isDigit(next) || next == '(' || next == '[' || next == '-')
        return bareList(games);
    const Scanner start = scanner;
    const std::string word = scanner.word();
    if (std::ranges::count(conventionWords, word) > 0)
        return start.fail(NotationPhrase::ConventionFirst);
    const GameKind* game = gameOfKeyword(word, games);
    if (!game)
        return start.fail({NotationPhrase::UnknownGame, start.upcoming(), join(gameKeywords(), ", ")});
    return Game{*game, *std::ranges::find(game->keywords, word, &Keyword::word)};
}

Result<Convention> readConvention(Scanner& scanner)
{
    Convention convention;
    scanner.skipSpace();
    convention.isMisere = scanner.takeWord("misere") || scanner.take(U"misère");
    scanner.skipSpace();
    if (scanner.takeWord("moore"))
        convention.spelling = Convention::Spelling::Moore;
    else if (scanner.takeWord("upto"))
        convention.spelling = Convention::Spelling::Upto;
    else
        return convention;
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(count, scanner.number(limits::stones));
    if (count == 0)
        return scanner.failAt(start, NotationPhrase::NeedsOnePart);
    RETURN_IF_FAILED(scanner.expect(')'));
    convention.atOnce = count;
    return convention;
}

Status expectEnd(Scanner& scanner, const std::optional<Message>& notInSum = {})
{
    skipSeparators(scanner);
    if (scanner.atEnd())
        return {};
    return scanner.fail(scanner.peek() == '+' && notInSum ? *notInSum
                                                          : Message(NotationPhrase::Unexpected, scanner.upcoming()));
}

/// Cuts a closing `turn(left)` or `turn(right)` off the text, since the term before it would read it as its own.
std::optional<Hand> cutTurn(Scanner& scanner)
{
    constexpr std::size_t longest = 200;
    const std::string_view rest = scanner.rest();
    const std::size_t tail = rest.size() - std::min(rest.size(), longest);
    const std::size_t found = lowerCase(rest.substr(tail)).rfind("turn");
    if (found == std::string::npos || tail + found == 0 || isLetter(static_cast<unsigned char>(rest[tail + found - 1])))
        return std::nullopt;
    Scanner clause(rest.substr(tail + found));
    if (!clause.takeWord("turn") || !clause.expect('('))
        return std::nullopt;
    clause.skipSpace();
    const std::string side = clause.word();
    if ((side != "left" && side != "right") || !clause.expect(')') || !expectEnd(clause))
        return std::nullopt;
    scanner.endAt(scanner.offset() + tail + found);
    return side == "left" ? Hand::Left : Hand::Right;
}

/// The limits are on a whole position, so they are checked after each of its terms.
class Totals {
public:
    Status add(const Term& term)
    {
        m_parts += std::max<std::size_t>(term.rule->partCount(term.numbers), 1);
        if (const Graph* graph = term.rule->graphUnderTokens()) {
            m_vertices += graph->vertexCount();
            m_edges += graph->edges().size();
        }
        if (m_parts > limits::parts)
            return overLimit({BasePhrase::TooManyParts, limits::parts});
        if (m_vertices > limits::vertices)
            return overLimit({BasePhrase::TooManyVertices, limits::vertices});
        return m_edges > limits::edges ? overLimit({BasePhrase::TooManyEdges, limits::edges}) : Status();
    }

private:
    std::size_t m_parts = 0;
    std::size_t m_vertices = 0;
    std::size_t m_edges = 0;
};

} // namespace

Result<PositionPtr> parsePosition(Scanner scanner, Notices& notices, GameKinds games)
{
    TRY_VALUE(convention, readConvention(scanner));
    const auto turn = cutTurn(scanner);
    convention.turn = turn.value_or(Hand::Left);
    const bool isMoore = convention.spelling == Convention::Spelling::Moore;
    Terms terms;
    Totals totals;
    do {
        scanner.skipSpace();
        const std::size_t start = scanner.offset();
        if (isMoore && !terms.empty())
            return scanner.failAt(start, NotationPhrase::MooreInSum);
        TRY_VALUE(game, isMoore ? bareList(games) : readGame(scanner, games));
        if (game.keyword.parseWhole && (convention.isMisere || convention.spelling != Convention::Spelling::Plain))
            return scanner.failAt(start, game.kind.noConvention);
        if (game.keyword.parseWhole && !terms.empty())
            return scanner.failAt(start, game.kind.notInSum);
        if (game.keyword.parseWhole) {
            TRY_VALUE(position, game.keyword.parseWhole(scanner, notices));
            RETURN_IF_FAILED(expectEnd(scanner, game.kind.notInSum));
            return turn ? scanner.fail(PartizanPhrase::TurnNeedsSides) : Result<PositionPtr>(position);
        }
        TRY_VALUE(term, game.keyword.parseTerm(scanner, notices));
        if (term.rule->sided() && (convention.isMisere || convention.spelling != Convention::Spelling::Plain))
            return scanner.failAt(start, term.rule->sided()->noConvention());
        if (term.rule->splits() && convention.spelling != Convention::Spelling::Plain)
            return scanner.failAt(start, NotationPhrase::SplitUnderUpto);
        RETURN_IF_FAILED(totals.add(term));
        terms.add(std::move(term));
        scanner.skipSpace();
    } while (scanner.take('+'));
    RETURN_IF_FAILED(expectEnd(scanner));
    TRY_VALUE(sum, Sum::make(std::move(terms), convention));
    return turn && !sum->sides() ? scanner.fail(PartizanPhrase::TurnNeedsSides) : Result<PositionPtr>(sum);
}

Result<PositionPtr> parsePosition(std::string_view text, Notices& notices)
{
    return parsePosition(Scanner(text), notices);
}

Result<PositionPtr> parsePosition(std::string_view text, GameKinds games)
{
    Notices ignored;
    return parsePosition(Scanner(text), ignored, games);
}

std::vector<std::string_view> gameKeywords()
{
    std::vector<std::string_view> keywords;
    for (const GameKind& game : gameKinds())
        std::ranges::transform(game.keywords, std::back_inserter(keywords), &Keyword::word);
    keywords.insert(keywords.end(), conventionWords.begin(), conventionWords.end());
    return keywords;
}

bool startsWithGameKeyword(Scanner scanner)
{
    scanner.skipSpace();
    return std::ranges::count(gameKeywords(), scanner.word()) > 0;
}

bool opensPosition(std::string_view line)
{
    Scanner scanner(line);
    scanner.skipSpace();
    const GameKind* game = gameOfKeyword(scanner.word());
    if (!game || !game->hasEverydayWords)
        return startsWithGameKeyword(Scanner(line));
    return scanner.peek() == '(' || line.find_first_of("{+") != std::string_view::npos || parsePosition(line);
}

} // namespace nimbridge
