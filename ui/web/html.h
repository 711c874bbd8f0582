#pragma once

#include "ui/prose/prose.h"

namespace nimbridge {

/// `attributes` and `content` are markup.
QString htmlTag(const char* name, const QString& content, const QString& attributes = {});
/// A name for a link that is safe in an attribute and an address.
QString idOf(const QString& link);

/// Plain text, with its formulas as MathML.
QString htmlText(const QString& text);
/// A link to the board gets the attribute `data-cue`, and one to a term leads to the term's id.
QString htmlProse(const Paragraphs& paragraphs);

} // namespace nimbridge
