#pragma once

#include "ui/export/worksheet_pages.h"

namespace nimbridge {

// A saved set of papers, which docs/worksheets.md describes. What it has once written must stay readable.

constexpr QStringView papersEnding = u".papers";

/// The request, and every problem as a document. It holds no answer.
QByteArray toJson(const Worksheet& worksheet);
/// Solves each problem again. A damaged file, or one of a later format, is refused with its cause.
Result<Worksheet> papersFromJson(const QByteArray& text, Budget& budget);

} // namespace nimbridge
