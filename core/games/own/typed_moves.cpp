#include "core/games/own/typed_moves.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/games/own/game.h"

#include <algorithm>

namespace nimbridge {
namespace {

using Names = std::vector<std::string>;

bool takeWord(Scanner& scanner, std::string_view word)
{
    scanner.skipSpace();
    return scanner.takeWord(word);
}

Status readName(Scanner& scanner, Names& names)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    const std::string name = scanner.word();
    if (name.empty())
        return scanner.fail(OwnPhrase::NeedsName);
    if (name == "for" || name == "in" || Expression::isReserved(name) || std::ranges::count(names, name) > 0)
        return scanner.failAt(start, {OwnPhrase::NameTaken, name});
    names.push_back(name);
    return {};
}

Result<Names> readNames(Scanner& scanner)
{
    scanner.skipSpace();
    if (!scanner.take('('))
        return scanner.fail(OwnPhrase::NeedsNames);
    Names names;
    do {
        if (names.size() == TypedMoves::mostNames)
            return scanner.fail({OwnPhrase::TooManyNames, TypedMoves::mostNames});
        RETURN_IF_FAILED(readName(scanner, names));
        scanner.skipSpace();
    } while (scanner.take(','));
    return scanner.expect(')').map([&] { return names; });
}

/// Reads one kind of move. Its result is written before the loops that give it its names, so that is read last.
class MoveReader {
public:
    MoveReader(Scanner& scanner, const Names& names, Notices& notices)
        : m_scanner(scanner), m_ofPart(names), m_names(names), m_notices(notices)
    {}

    Result<TypedMove> read()
    {
        const std::size_t start = m_scanner.offset();
        RETURN_IF_FAILED(skipResult());
        TRY_VALUE(clauses, readClauses());
        const std::size_t end = m_scanner.offset();
        m_scanner.seek(start);
        std::vector<std::string> tuples;
        do {
            TRY_VALUE(tuple, readTuple());
            tuples.push_back(tuple);
            m_scanner.skipSpace();
        } while (m_scanner.take('+'));
        m_scanner.seek(end);
        for (const Expression& number : m_move.result) {
            if (const auto form = LinearForm::of(number))
                m_move.linear.push_back(*form);
        }
        m_move.linear.resize(m_move.linear.size() == m_move.result.size() ? m_move.result.size() : 0);
        m_move.text = join(tuples, " + ") + clauses;
        return std::move(m_move);
    }

private:
    Status skipResult()
    {
        do {
            m_scanner.skipSpace();
            if (!m_scanner.take('('))
                return m_scanner.fail(OwnPhrase::NeedsResult);
            for (std::size_t depth = 1; depth > 0; m_scanner.advance()) {
                const char32_t next = m_scanner.peek();
                if (next == Scanner::end || next == '}' || next == ';' || next == '{')
                    return m_scanner.expect(')');
                depth += (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
            }
            m_scanner.skipSpace();
        } while (m_scanner.take('+'));
        return {};
    }

    Result<Expression> expression(Expression::LoneIf loneIf = Expression::LoneIf::Ends)
    {
        return Expression::parse(m_scanner, m_names, m_notices, loneIf);
    }

    Result<std::string> readClauses()
    {
        std::string text;
        while (std::ssize(m_move.clauses) < limits::nesting) {
            if (takeWord(m_scanner, "if")) {
                TRY_VALUE(condition, expression());
                text += " if " + condition.text();
                m_move.clauses.push_back({std::move(condition)});
                continue;
            }
            if (!takeWord(m_scanner, "for"))
                return text;
            Names inside = m_names;
            RETURN_IF_FAILED(readName(m_scanner, inside));
            if (!takeWord(m_scanner, "in") ||
                (std::ranges::count(m_names, "range") == 0 && takeWord(m_scanner, "range")))
                return m_scanner.fail(OwnPhrase::NeedsRange);
            TRY_VALUE(first, expression(Expression::LoneIf::Fault));
            if (!m_scanner.take(U".."))
                return m_scanner.fail(OwnPhrase::NeedsRange);
            TRY_VALUE(last, expression());
            text += " for " + inside.back() + " in " + first.text() + ".." + last.text();
            m_move.clauses.push_back({std::move(first), std::move(last)});
            m_names = std::move(inside);
        }
        return overLimit({BasePhrase::TooDeep, limits::nesting}, m_scanner.place());
    }

    Result<std::string> readTuple()
    {
        m_scanner.skipSpace();
        const std::size_t start = m_scanner.offset();
        RETURN_IF_FAILED(m_scanner.expect('('));
        m_scanner.skipSpace();
        if (m_scanner.take(')'))
            return "()";
        std::vector<std::string> texts;
        do {
            TRY_VALUE(number, expression(Expression::LoneIf::Fault));
            texts.push_back(number.text());
            m_move.result.push_back(std::move(number));
        } while (m_scanner.take(','));
        RETURN_IF_FAILED(m_scanner.expect(')'));
        if (texts.size() != m_ofPart.size())
            return m_scanner.failAt(start, {OwnPhrase::WrongCount, join(m_ofPart, ", "), texts.size()});
        return "(" + join(texts, ", ") + ")";
    }

    Scanner& m_scanner;
    const Names& m_ofPart;
    Names m_names;
    Notices& m_notices;
    TypedMove m_move;
};

} // namespace

Result<TypedMoves> TypedMoves::parse(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(names, readNames(scanner));
    RETURN_IF_FAILED(scanner.expect('{'));
    TypedMoves moves{std::move(names)};
    for (;;) {
        do
            scanner.skipSpace();
        while (scanner.take(';'));
        if (scanner.atEnd() || scanner.peek() == '}')
            return scanner.expect('}').map([&] { return std::move(moves); });
        const std::size_t start = scanner.offset();
        TRY_VALUE(kind, MoveReader(scanner, moves.names, notices).read());
        moves.kinds.push_back(std::move(kind));
        const std::string_view written = scanner.since(start);
        const bool endsLine =
            written.find_first_of("\r\n", written.find_last_not_of(" \t\r\n")) != std::string_view::npos;
        if (!endsLine && !scanner.atEnd() && scanner.peek() != ';' && scanner.peek() != '}')
            return scanner.fail({OwnPhrase::NeedsSeparator, scanner.upcoming()});
    }
}

} // namespace nimbridge
