#pragma once

#include "core/base/result.h"

namespace nimbridge {

/// One line of a text that is not blank, a comment or the rule of a table.
struct Line {
    std::string_view text;
    Number number;
};

/// Walks over the lines of a text, whichever way they end. A copy goes on from the same place.
class Lines {
public:
    explicit Lines(std::string_view text) : m_text(text) {}

    /// A quoted cell may hold line breaks, as RFC 4180 says, and then its row counts as one line.
    std::optional<Line> next();
    /// The comments passed so far that could be rows whose first name starts with `#`.
    const std::vector<Line>& doubtfulComments() const { return m_doubtful; }

private:
    std::size_t endOfRow() const;

    std::string_view m_text;
    std::size_t m_offset = 0;
    Number m_number = 0;
    std::vector<Line> m_doubtful;
};

/// What stands between the fields of a row, in the order in which they are trusted.
enum class Separator : std::uint8_t { Arrow, Tab, Semicolon, Comma, Bar, Space };

struct RowField {
    /// What came before the field in a row of arrows.
    enum class Joint : std::uint8_t { None, Forward, Backward, BothWays };

    std::string text;
    Number column = 1;
    bool isQuoted = false;
    Joint joint = Joint::None;
};

using Row = std::vector<RowField>;

/// Splits a line, without the spaces and quotation marks round its fields, its empty fields at the end, or a
/// comment after it. A separator inside quotation marks or brackets is part of its field.
Result<Row> splitRow(Line line, Separator separator);

/// What stands between the outer brackets, if the whole text is a list of bracketed rows: `[(a, b), (b, c)]`.
std::string_view insideList(std::string_view text);

/// The separator that splits most of the first lines alike.
Separator guessSeparator(Lines lines);

} // namespace nimbridge
