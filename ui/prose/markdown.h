#pragma once

#include "core/base/message.h"

#include <QTextFormat>

#include <vector>

namespace nimbridge {

/// Set on a formula, whose text is as it was typed.
constexpr int isFormula = QTextFormat::UserProperty;

/// Reads Markdown so that it can open nothing. HTML stays text, and a link becomes its words, unless it is to the board
/// or the glossary. So does an image, unless it is a file under `folder`. Gives what is not shown as the writer meant
/// it.
std::vector<Message> readMarkdown(QTextDocument& document, const QString& markdown, const QString& folder = {});

/// The words of some Markdown, a paragraph to a line, with formulas as they were typed.
QString plainTextOf(const QString& markdown);
/// The same for what follows the sign of a heading.
QString plainHeadingOf(const std::string& heading);
/// Markdown that shows this text as it is.
QString asMarkdown(const QString& text);

} // namespace nimbridge
