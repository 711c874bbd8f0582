#pragma once

#include "core/base/scanner.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace nimbridge {

struct LessonLine {
    std::string_view text;
    Number number;
};
using LessonLines = std::span<const LessonLine>;

std::vector<LessonLine> linesOf(std::string_view text);
/// Without the white space at its ends, of any script.
std::string_view trimmed(std::string_view text);
/// Takes out HTML comments, but not from code. Every line keeps its number.
std::string withoutComments(std::string_view text);
void trimBlankLines(std::string& text);

/// A run of one sign that starts a line, as in a heading or a fence, and what follows it.
struct LineOpening {
    char sign = 0;
    std::size_t length = 0;
    std::string_view rest;

    explicit LineOpening(std::string_view line)
    {
        // Four spaces make a line code.
        const std::string_view text = line.starts_with("    ") ? std::string_view() : trimmed(line);
        sign = text.empty() ? '\0' : text.front();
        length = std::min(text.find_first_not_of(sign), text.size());
        rest = text.substr(length);
    }

    bool isFence() const { return length >= 3 && (sign == '~' || (sign == '`' && rest.find('`') == rest.npos)); }
    bool closes(const LineOpening& fence) const { return sign == fence.sign && length >= fence.length && rest.empty(); }
    bool isHeading(std::size_t level) const { return sign == '#' && length == level && isSpace(Scanner(rest).peek()); }

    /// Whether a fence that is open ends here, rightly or not.
    bool ends(const LineOpening& fence) const { return isFence() && sign == fence.sign && length >= fence.length; }
    std::string heading() const
    {
        const std::size_t last = rest.find_last_not_of('#');
        return std::string(trimmed(rest[last] == ' ' ? rest.substr(0, last) : rest));
    }
};

} // namespace nimbridge
