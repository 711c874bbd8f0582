#pragma once

#include "core/base/scanner.h"

#include <optional>
#include <string>

namespace nimbridge {

// For lines of words, whole numbers and names in quotes. Each reader first passes any spaces.

/// In double quotes, with a backslash before each quote and backslash.
std::string inQuotes(std::string_view text);
std::optional<std::string> takeQuoted(Scanner& scanner);
/// With or without a minus sign.
std::optional<Number> takeSigned(Scanner& scanner, Number most);
bool takeKeyword(Scanner& scanner, std::string_view word);
bool takeSign(Scanner& scanner, char sign);
bool isAllRead(Scanner& scanner);

} // namespace nimbridge
