#include "core/notation/family.h"

#include "core/formats/dot_names.h"
#include "core/formats/graph_file.h"
#include "core/notation/notation.h"

#include <algorithm>
#include <numeric>

namespace nimbridge {
namespace {

/// Passes a condition, up to the bracket that closes its rule.
void skipCondition(Scanner& scanner)
{
    for (int depth = 1; !scanner.atEnd() && depth > 0; scanner.advance())
        depth += (scanner.peek() == '(' ? 1 : 0) - (scanner.peek() == ')' ? 1 : 0);
}

/// Passes a graph and the names after it, up to the next term.
void skipGraph(Scanner& scanner)
{
    for (int depth = 0; !scanner.atEnd() && (depth > 0 || scanner.peek() != '+');) {
        depth += (scanner.peek() == '{' ? 1 : 0) - (scanner.peek() == '}' ? 1 : 0);
        if (scanner.peek() != '"' || !readDotName(scanner))
            scanner.advance();
    }
}

Letters lettersAfter(const std::string& word)
{
    const GameKind* game = gameOfKeyword(word);
    return game ? std::ranges::find(game->keywords, word, &Keyword::word)->letters : Letters::Single;
}

/// Passes the names of a rule's numbers and the rule in its braces, and gives the names.
std::vector<std::string> skipNamedRule(Scanner& scanner)
{
    std::vector<std::string> names;
    while (!scanner.atEnd() && scanner.peek() != '{') {
        if (isLetter(scanner.peek()))
            names.push_back(scanner.word());
        else
            scanner.advance();
    }
    while (!scanner.atEnd() && !scanner.take('}'))
        scanner.advance();
    return names;
}

/// Faults that come from the values and not from the way the family is written.
bool dependsOnValues(const Error& error)
{
    const auto isIt = [&](const Message& fault) { return error.message.hasPhraseOf(fault); };
    return isIt(NotationPhrase::NeedsOnePart) || std::ranges::any_of(gameKinds(), [&](const GameKind& game) {
               return std::ranges::any_of(game.faultsOfNumbers, isIt);
           });
}

} // namespace

Family::Family(std::string text) : m_text(std::move(text))
{
    std::vector<std::string> names;
    for (Scanner scanner(m_text); !scanner.atEnd();) {
        const std::size_t start = scanner.offset();
        if (isDigit(scanner.peek())) {
            while (isDigit(scanner.peek()) || isLetter(scanner.peek()))
                scanner.advance();
        } else if (const std::string word = scanner.word(); word == "if") {
            skipCondition(scanner);
        } else if ((word.empty() && scanner.peek() == '{') || lettersAfter(word) == Letters::None) {
            skipGraph(scanner);
        } else if (lettersAfter(word) == Letters::Named) {
            names = skipNamedRule(scanner);
            const std::size_t end = scanner.offset();
            if (!names.empty() && m_text[end - 1] == '}' && atEndOfTerm(scanner))
                m_text.insert(end, " " + join(names, " "));
            scanner = Scanner(m_text);
            scanner.seek(end);
        } else if (word.size() == 1 || std::ranges::count(names, word) > 0) {
            const auto letter = static_cast<std::size_t>(std::ranges::find(m_letters, word) - m_letters.begin());
            if (letter == m_letters.size())
                m_letters.push_back(word);
            m_slots.push_back({start, scanner.offset(), letter});
        } else if (word.empty()) {
            scanner.advance();
        }
    }
}

Result<Family> Family::parse(std::string_view text)
{
    Family family(std::string(text.substr(0, text.find_last_not_of(" \t\r\n") + 1)));
    // Single digits keep the columns of an error right.
    const auto trial = [](const Family& tried) {
        State values(tried.m_letters.size());
        std::iota(values.begin(), values.end(), 1);
        return tried.at(values);
    };
    auto sample = trial(family);
    if (!sample && sample.error().message.is(NotationPhrase::NeedsHeap) &&
        std::ranges::count(family.m_letters, "n") == 0) {
        family = Family(family.m_text + " n");
        sample = trial(family);
    }
    if (!sample && !dependsOnValues(sample.error()))
        return Failed(sample.error());
    if (family.m_letters.empty())
        return badInput(NotationPhrase::NoLetters);
    return family;
}

Result<PositionPtr> Family::at(StateView values) const
{
    std::string text;
    std::size_t copied = 0;
    for (const auto& [start, end, letter] : m_slots) {
        // Spaces keep `a,b` from turning into something like 1,500.
        const bool isLong = values[letter] > 9 && (start == 0 || m_text[start - 1] != '^');
        text.append(m_text, copied, start - copied)
            .append(isLong ? " " : "")
            .append(toText(values[letter]))
            .append(isLong ? " " : "");
        copied = end;
    }
    return parsePosition(text.append(m_text, copied));
}

} // namespace nimbridge
