#include "core/notation/notation.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/phrases.h"
#include "core/games/dag/token_rule.h"
#include "core/impartial/sum.h"
#include "core/notation/game_parsers.h"

namespace nimbridge {
namespace {

/// A game is either a term, which may join a sum, or a whole position.
struct Game {
    std::string_view keyword;
    Result<Term> (*parseTerm)(Scanner&, Notices&) = nullptr;
    Result<PositionPtr> (*parseWhole)(Scanner&, Notices&) = nullptr;
};

constexpr auto games = std::to_array<Game>({
    {.keyword = "nim", .parseTerm = parseNim},
    {.keyword = "take", .parseTerm = parseTake},
    {.keyword = "split", .parseTerm = parseSplit},
    {.keyword = "octal", .parseTerm = parseOctal},
    {.keyword = "kayles", .parseTerm = parseKayles},
    {.keyword = "dawson", .parseTerm = parseDawson},
    {.keyword = "grundy", .parseTerm = parseGrundy},
    {.keyword = "lasker", .parseTerm = parseLasker},
    {.keyword = "wythoff", .parseTerm = parseWythoff},
    {.keyword = "coins", .parseTerm = parseCoins},
    {.keyword = "stairs", .parseTerm = parseStairs},
    {.keyword = "digraph", .parseTerm = parseDigraph},
    {.keyword = "shannon", .parseWhole = parseShannon},
    {.keyword = "bridgit", .parseWhole = parseBridgit},
});

constexpr std::array<std::string_view, 3> conventionWords{"misere", "upto", "moore"};

Result<Game> readGame(Scanner& scanner)
{
    scanner.skipSpace();
    if (scanner.atEnd())
        return scanner.fail(NotationPhrase::Empty);
    // A bare list is Nim.
    if (const char32_t next = scanner.peek(); isDigit(next) || next == '(' || next == '[' || next == '-')
        return games.front();
    const Scanner start = scanner;
    const std::string word = scanner.word();
    if (std::ranges::count(conventionWords, word) > 0)
        return start.fail(NotationPhrase::ConventionFirst);
    const auto* game = std::ranges::find(games, word, &Game::keyword);
    if (game == games.end())
        return start.fail({NotationPhrase::UnknownGame, start.upcoming(), join(gameKeywords(), ", ")});
    return *game;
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

Status expectEnd(Scanner& scanner)
{
    skipSeparators(scanner);
    if (scanner.atEnd())
        return {};
    return scanner.fail(scanner.peek() == '+' ? Message(NotationPhrase::ShannonInSum)
                                              : Message(NotationPhrase::Unexpected, scanner.upcoming()));
}

/// The limits are on a whole position, so they are checked after each of its terms.
class Totals {
public:
    Status add(const Term& term)
    {
        m_parts += term.rule->grouping() == Grouping::Whole ? 1 : std::max<std::size_t>(term.numbers.size(), 1);
        if (const auto* tokens = dynamic_cast<const TokenRule*>(term.rule.get())) {
            m_vertices += tokens->graph().vertexCount();
            m_edges += tokens->graph().edges().size();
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

Result<PositionPtr> parsePosition(Scanner scanner, Notices& notices)
{
    TRY_VALUE(convention, readConvention(scanner));
    const bool isMoore = convention.spelling == Convention::Spelling::Moore;
    Terms terms;
    Totals totals;
    do {
        scanner.skipSpace();
        const std::size_t start = scanner.offset();
        if (isMoore && !terms.empty())
            return scanner.failAt(start, NotationPhrase::MooreInSum);
        TRY_VALUE(game, isMoore ? games.front() : readGame(scanner));
        if (game.parseWhole && (convention.isMisere || convention.spelling != Convention::Spelling::Plain))
            return scanner.failAt(start, NotationPhrase::ShannonConvention);
        if (game.parseWhole && !terms.empty())
            return scanner.failAt(start, NotationPhrase::ShannonInSum);
        if (game.parseWhole) {
            TRY_VALUE(position, game.parseWhole(scanner, notices));
            RETURN_IF_FAILED(expectEnd(scanner));
            return position;
        }
        TRY_VALUE(term, game.parseTerm(scanner, notices));
        if (term.rule->splits() && convention.spelling != Convention::Spelling::Plain)
            return scanner.failAt(start, NotationPhrase::SplitUnderUpto);
        RETURN_IF_FAILED(totals.add(term));
        terms.add(std::move(term));
        scanner.skipSpace();
    } while (scanner.take('+'));
    RETURN_IF_FAILED(expectEnd(scanner));
    return Sum::make(std::move(terms), convention);
}

Result<PositionPtr> parsePosition(std::string_view text, Notices& notices)
{
    return parsePosition(Scanner(text), notices);
}

Result<PositionPtr> parsePosition(std::string_view text)
{
    Notices ignored;
    return parsePosition(text, ignored);
}

std::vector<std::string_view> gameKeywords()
{
    std::vector<std::string_view> keywords;
    keywords.reserve(games.size());
    for (const Game& game : games)
        keywords.push_back(game.keyword);
    keywords.insert(keywords.end(), conventionWords.begin(), conventionWords.end());
    return keywords;
}

bool startsWithGameKeyword(Scanner scanner)
{
    scanner.skipSpace();
    return std::ranges::count(gameKeywords(), scanner.word()) > 0;
}

} // namespace nimbridge
