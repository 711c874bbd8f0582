#include "core/formats/rows.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/scanner.h"
#include "core/formats/phrases.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace nimbridge {
namespace {

using Joint = RowField::Joint;

struct Arrow {
    std::u32string_view symbol;
    Joint joint;
};

// An arrow stands before any that it starts with. A semicolon starts a new chain.
constexpr auto arrows = std::to_array<Arrow>({
    {U"<->", Joint::BothWays}, {U"↔", Joint::BothWays},  {U"<--", Joint::Backward}, {U"<-", Joint::Backward},
    {U"←", Joint::Backward},   {U"-->", Joint::Forward}, {U"->", Joint::Forward},   {U"–>", Joint::Forward},
    {U"—>", Joint::Forward},   {U"=>", Joint::Forward},  {U"→", Joint::Forward},    {U"⟶", Joint::Forward},
    {U"⇒", Joint::Forward},    {U"➔", Joint::Forward},   {U"--", Joint::Forward},   {U"—", Joint::Forward},
    {U"–", Joint::Forward},    {U"- ", Joint::Forward},  {U"> ", Joint::Forward},   {U";", Joint::None},
});

constexpr std::u32string_view quotes = U"\"\"''“”‘’«»「」";

/// The sign that closes this one, or 0.
char32_t partnerOf(std::u32string_view pairs, char32_t opening)
{
    const std::size_t at = isLetter(opening) || isDigit(opening) ? pairs.npos : pairs.find(opening);
    return at != pairs.npos && at % 2 == 0 ? pairs[at + 1] : 0;
}

/// Passes a bracket and all up to its partner, if it has one.
bool skipBrackets(Scanner& scanner)
{
    const char32_t opening = scanner.peek();
    const char32_t closing = partnerOf(U"()[]{}", opening);
    constexpr std::size_t longest = 400;
    Scanner ahead = scanner;
    for (int depth = 0; closing != 0 && !ahead.atEnd() && ahead.offset() - scanner.offset() < longest;) {
        depth += (ahead.peek() == opening ? 1 : 0) - (ahead.peek() == closing ? 1 : 0);
        ahead.advance();
        if (depth == 0) {
            scanner = ahead;
            return true;
        }
    }
    return false;
}

/// A spreadsheet saves an empty row as its separators, and DOS ended a file with 0x1A.
std::string_view withoutEmptyCells(std::string_view line)
{
    Scanner scanner(line);
    for (;;) {
        scanner.skipSpace();
        if (!scanner.take(',') && !scanner.take(';') && !scanner.take(0x1A) && !scanner.take(U"\"\""))
            return scanner.rest();
    }
}

/// Where the next line break or quotation mark is, or the end of the text.
std::size_t endOfPlainText(std::string_view text, std::size_t start)
{
    constexpr std::size_t blockSize = 1024;
    const auto endsPlainText = [](char c) { return c == '\n' || c == '\r' || c == '"'; };
    for (bool isLong = false; start < text.size(); isLong = true) {
        const std::string_view block = text.substr(start, blockSize);
        const auto holds = [&](char c) { return block.find(c) != std::string_view::npos; };
        // In a long row, three searches for one byte are several times quicker than one search for any of three.
        if (!isLong || holds('\n') || holds('\r') || holds('"')) {
            if (const std::size_t length = std::ranges::find_if(block, endsPlainText) - block.begin();
                length < block.size())
                return start + length;
        }
        start += block.size();
    }
    return start;
}

class RowSplitter {
public:
    RowSplitter(Line line, Separator separator) : m_scanner(line.text), m_line(line), m_separator(separator) {}

    Result<Row> split()
    {
        skipBullet();
        unwrap();
        Row fields;
        for (std::optional joint = Joint::None; joint; joint = takeSeparator()) {
            skipPadding();
            TRY_VALUE(field, readField());
            field.joint = *joint;
            if (fields.size() > limits::edges && m_separator == Separator::Arrow)
                return overLimit({BasePhrase::TooManyEdges, limits::edges}, TextPlace{m_line.number, m_column});
            if (fields.size() == limits::parts && m_separator != Separator::Arrow)
                return overLimit({ReadingPhrase::RowTooLong, limits::parts}, TextPlace{m_line.number, m_column});
            fields.push_back(std::move(field));
        }
        while (!fields.empty() && fields.back().text.empty() &&
               (m_separator != Separator::Arrow || fields.back().joint == Joint::None))
            fields.pop_back();
        return fields;
    }

private:
    /// A sign or a number before a row is a bullet, unless it is one of the row's two names.
    void skipBullet()
    {
        Scanner ahead = m_scanner;
        ahead.skipSpace();
        const bool isNumbered = isDigit(ahead.peek());
        while (isDigit(ahead.peek()))
            ahead.advance();
        if (!(isNumbered ? ahead.take('.') || ahead.take(')')
                         : ahead.take('-') || ahead.take('*') || ahead.take(U'•')) ||
            !ahead.take(' '))
            return;
        const auto fields = m_line.number > 0 ? splitRow({ahead.rest(), 0}, m_separator).value_or(Row()) : Row();
        const bool mayBeWeight = isNumbered && m_separator == Separator::Space && fields.size() > 1 &&
                                 isDigit(Scanner(fields[1].text).peek());
        if (fields.size() > 1 && !fields[0].text.empty() && !mayBeWeight)
            m_scanner = ahead;
    }

    /// `(a, b)` and `[a, b],` are rows too.
    void unwrap()
    {
        Scanner ahead = m_scanner;
        ahead.skipSpace();
        Scanner inside = ahead;
        if (m_separator != Separator::Comma || ahead.peek() == '{' || !skipBrackets(ahead))
            return;
        const std::size_t closing = m_line.text.find_last_of(")]", ahead.offset() - 1);
        ahead.take(',');
        ahead.skipSpace();
        if (!ahead.atEnd() || closing == std::string_view::npos || closing < inside.offset())
            return;
        inside.advance();
        m_scanner = Scanner(m_line.text.substr(0, closing));
        m_scanner.seek(inside.offset());
    }

    void skipPadding()
    {
        while (isSpace(m_scanner.peek()) && (m_separator != Separator::Tab || m_scanner.peek() != '\t'))
            m_scanner.advance();
    }

    /// At the end of the row, a comment, or a last comma or semicolon.
    bool atEnd() const
    {
        Scanner ahead = m_scanner;
        if (ahead.peek() == ';' || ahead.peek() == ',')
            ahead.advance();
        const std::size_t start = ahead.offset();
        ahead.skipSpace();
        return ahead.atEnd() ||
               (ahead.offset() > start && (ahead.rest().starts_with("# ") || ahead.rest().starts_with("// ")));
    }

    std::optional<Joint> takeSeparator()
    {
        if (atEnd())
            return std::nullopt;
        if (m_separator == Separator::Space)
            return isSpace(m_scanner.peek()) ? std::optional(Joint::None) : std::nullopt;
        const std::size_t start = m_scanner.offset();
        skipPadding();
        if (m_separator == Separator::Arrow) {
            const bool isPadded = m_scanner.offset() > start;
            for (const Arrow& arrow : arrows) {
                if ((isPadded || !arrow.symbol.ends_with(' ')) && m_scanner.take(arrow.symbol))
                    return arrow.joint;
            }
        } else if (m_scanner.take(U" \t;,|"[static_cast<std::size_t>(m_separator)])) {
            return Joint::None;
        }
        m_scanner.seek(start);
        return std::nullopt;
    }

    bool atFieldEnd()
    {
        const std::size_t start = m_scanner.offset();
        const bool ends = atEnd() || takeSeparator();
        m_scanner.seek(start);
        return ends;
    }

    Result<RowField> readField()
    {
        const std::size_t start = m_scanner.offset();
        m_column += Scanner(m_line.text.substr(m_counted)).placeOf(start - m_counted).column - 1;
        m_counted = start;
        RowField field{.column = m_column};
        if (const char32_t closing = partnerOf(quotes, m_scanner.peek()); closing != 0) {
            const bool isClosed = readQuoted(closing, field.text);
            field.isQuoted = isClosed && atFieldEnd();
            if (field.isQuoted)
                return field;
            // An apostrophe may just be part of a name.
            if (closing == '"')
                return badInput(isClosed ? Message(ReadingPhrase::TextAfterQuote) : Message(DotPhrase::UnclosedQuote),
                                TextPlace{m_line.number, m_column});
            m_scanner.seek(start);
        }
        while (isLetter(m_scanner.peek()) || isDigit(m_scanner.peek()) || !atFieldEnd()) {
            if (!skipBrackets(m_scanner))
                m_scanner.advance();
        }
        field.text = m_scanner.since(start);
        return field;
    }

    /// A doubled quotation mark stands for one.
    bool readQuoted(char32_t closing, std::string& text)
    {
        for (m_scanner.advance(); !m_scanner.atEnd();) {
            if (m_scanner.take(closing) && m_scanner.peek() != closing)
                return true;
            const std::size_t start = m_scanner.offset();
            m_scanner.advance();
            if (m_scanner.since(start) != "\r")
                text += m_scanner.since(start);
        }
        return false;
    }

    Scanner m_scanner;
    Line m_line;
    Separator m_separator;
    Number m_column = 1;
    std::size_t m_counted = 0;
};

} // namespace

std::size_t Lines::endOfRow() const
{
    constexpr std::string_view cellEnds = ",;\t\r\n";
    const auto endsCell = [&](std::size_t at) {
        return at >= m_text.size() || cellEnds.find(m_text[at]) != cellEnds.npos;
    };
    std::size_t at = endOfPlainText(m_text, m_offset);
    for (; at < m_text.size() && m_text[at] == '"'; at = endOfPlainText(m_text, at + 1)) {
        if (m_text[m_offset] == '#' || (at > m_offset && !endsCell(at - 1)))
            continue;
        std::size_t closing = m_text.find('"', at + 1);
        while (closing != m_text.npos && m_text.substr(closing).starts_with("\"\""))
            closing = m_text.find('"', closing + 2);
        at = closing != m_text.npos && endsCell(closing + 1) ? closing : at;
    }
    return at;
}

std::optional<Line> Lines::next()
{
    while (m_offset < m_text.size()) {
        const std::size_t end = endOfRow();
        const Line line{m_text.substr(m_offset, end - m_offset), ++m_number};
        if (line.text.find('\n') != std::string_view::npos)
            m_number += std::ranges::count(line.text, '\n');
        m_offset = end + (m_text.substr(end).starts_with("\r\n") ? 2 : 1);

        if (const char32_t first = Scanner(line.text).peek(); isLetter(first) || isDigit(first))
            return line;
        const std::string_view rest = withoutEmptyCells(line.text);
        constexpr std::size_t mostDoubtful = 100;
        if (m_doubtful.size() < mostDoubtful && rest.size() > 1 && rest.front() == '#' && rest[1] != '#' &&
            !isSpace(static_cast<unsigned char>(rest[1])))
            m_doubtful.push_back(line);
        const bool isRule = rest.find_first_not_of("|-:=+ \t") == rest.npos &&
                            (rest.starts_with('|') || rest.find("--") != rest.npos || rest.find("==") != rest.npos);
        if (!rest.empty() && !isRule && !rest.starts_with('#') && !rest.starts_with("//") && !rest.starts_with("% "))
            return line;
    }
    return std::nullopt;
}

Result<Row> splitRow(Line line, Separator separator)
{
    return RowSplitter(line, separator).split();
}

std::string_view insideList(std::string_view text)
{
    Scanner scanner(text);
    scanner.skipSpace();
    if (!scanner.word().empty() && !scanner.expect('='))
        return {};
    scanner.skipSpace();
    if (!scanner.take('[') && !scanner.take('{'))
        return {};
    const std::size_t start = scanner.offset();
    for (scanner.skipSpace(); skipBrackets(scanner); scanner.skipSpace())
        scanner.take(',');
    const std::string_view inside = scanner.since(start);
    return (scanner.take(']') || scanner.take('}')) && withoutEmptyCells(scanner.rest()).empty() ? inside
                                                                                                 : std::string_view();
}

Separator guessSeparator(Lines lines)
{
    constexpr int sampleLines = 200;
    constexpr std::size_t sampleBytes = 2000;
    std::map<Separator, int> splitCounts;
    bool hasSpacesInCells = false;
    bool hasSpacesBelowTabs = false;
    bool hasTitle = false;
    for (int i = 0; i < sampleLines; ++i) {
        auto line = lines.next();
        if (!line)
            break;
        line->text = line->text.substr(0, sampleBytes);
        const bool hasSpace = line->text.find(' ') != std::string_view::npos;
        const bool hasTab = line->text.find('\t') != std::string_view::npos;
        hasTitle = hasTitle || (i == 0 && !hasTab);
        hasSpacesInCells = hasSpacesInCells || (hasSpace && hasTab);
        hasSpacesBelowTabs = hasSpacesBelowTabs || (hasSpace && splitCounts.contains(Separator::Tab));
        for (const auto separator : {Separator::Arrow, Separator::Tab, Separator::Semicolon, Separator::Comma,
                                     Separator::Bar, Separator::Space}) {
            const auto fields = splitRow(*line, separator);
            if (!fields ||
                std::ranges::count_if(*fields, [](const RowField& field) { return !field.text.empty(); }) < 2)
                continue;
            if (separator != Separator::Arrow ||
                std::ranges::count(*fields, Joint::None, &RowField::joint) < std::ssize(*fields))
                ++splitCounts[separator];
        }
    }
    // A title splits at its spaces, so any other separator may fall a few lines short of those.
    constexpr int titleLines = 3;
    const int bySpace = std::exchange(splitCounts[Separator::Space], 0);
    const auto best = std::ranges::max_element(splitCounts, {}, [](const auto& entry) { return entry.second; });
    const bool isTrusted = best->second > 0 && best->second + titleLines >= bySpace && 2 * best->second >= bySpace - 1;
    // Tabs mixed with spaces are just spaces, unless names hold spaces or the lines without tabs are titles.
    const bool isMixed = best->first == Separator::Tab && hasSpacesBelowTabs && !hasSpacesInCells && !hasTitle;
    return isTrusted && !isMixed ? best->first : Separator::Space;
}

} // namespace nimbridge
