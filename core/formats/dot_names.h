#pragma once

#include "core/base/scanner.h"

namespace nimbridge {

/// What DOT calls an ID.
struct DotName {
    enum class Form : std::uint8_t { Bare, Quoted, Html };

    std::string text;
    Form form = Form::Bare;

    /// Whether it is this keyword, in any case. A quoted name is never one.
    bool is(std::string_view keyword) const;
    /// The text that it draws as the label of the named vertex, with escapes and markup resolved.
    /// A graph in the notation has no name, and there `\G` and the entities of a quoted label stay as written.
    std::string asLabel(std::string_view vertexName, const std::optional<std::string>& graphName) const;
};

/// Passes spaces and comments.
Status skipDotSpace(Scanner& scanner);

/// Reads a bare, numeric, quoted or HTML name. Typographic quotation marks work like plain ones.
Result<DotName> readDotName(Scanner& scanner);

} // namespace nimbridge
