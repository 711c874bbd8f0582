#pragma once

#include "core/base/message.h"

#include <QImage>
#include <QString>

#include <vector>

namespace nimbridge {

/// A stretch of words in one style.
struct Span {
    QString text;
    bool isBold = false;
    bool isItalic = false;
    bool isCode = false;
    /// The text is one formula, with its dollar signs.
    bool isMaths = false;
    /// What follows the # of a link to the board or the glossary.
    QString link;
};

using Spans = std::vector<Span>;

struct Paragraph {
    enum class Kind : std::uint8_t { Text, Heading, Quote, Item, Code, Display, Table, Image };

    Kind kind = Kind::Text;
    Spans spans;
    /// The bullet or the number of an item, and how many lists it is in. For code the marker is its language, and for
    /// an image what it shows.
    QString marker;
    int depth = 0;
    std::vector<std::vector<Spans>> rows;
    QImage image;
};

using Paragraphs = std::vector<Paragraph>;

/// A teacher's words, as the stage, the slides and the handouts get them.
struct Prose {
    Paragraphs paragraphs;
    /// What is not shown as the writer meant it.
    std::vector<Message> notices;
};

/// Images come from `folder`.
Prose readProse(const QString& markdown, const QString& folder = {});
/// Plain text, a paragraph to a line, in which only formulas are special.
Paragraphs paragraphsOf(const QString& text, Paragraph::Kind kind = Paragraph::Kind::Text);
/// The text of each fenced block of code that names its language.
std::vector<std::pair<QString, QString>> listingsIn(const QString& markdown);
/// For a screen reader.
QString spokenText(const Paragraphs& paragraphs);

} // namespace nimbridge
