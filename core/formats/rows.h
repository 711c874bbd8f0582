#pragma once

#include "core/base/result.h"

namespace nimbridge {

/// One line of a text that is neither blank nor a comment.
struct Line {
    std::string_view text;
    Number number;
};

/// Walks over the lines of a text, whichever way they end. A copy goes on from the same place.
class Lines {
public:
    explicit Lines(std::string_view text) : m_text(text) {}

    /// A quoted cell may hold line breaks, and then its row counts as one line.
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

struct Field {
    /// What came before the field in a row of arrows.
    enum class Joint : std::uint8_t { None, Forward, Backward, BothWays };

    std::string text;
    Number column = 1;
    bool isQuoted = false;
    Joint joint = Joint::None;
};

/// Splits a line, without the spaces and quotation marks round its fields, its empty fields at the end, or a
/// comment after it. A separator inside quotation marks or brackets is part of its field.
Result<std::vector<Field>> splitRow(Line line, Separator separator);

/// The separator that splits most of the first lines alike.
Separator guessSeparator(Lines lines);

} // namespace nimbridge
