#pragma once

#include "core/notation/reading.h"

#include <QByteArray>
#include <QStringList>
#include <QXmlStreamReader>

namespace nimbridge {

struct InputOptions {
    ReadOptions reading;
    /// Empty to have it guessed.
    QByteArray encoding;

    bool operator==(const InputOptions&) const = default;
};

/// Reads a file's contents in whichever format and encoding they are. The name matters only if it is a document's:
/// a damaged document must not pass for an edge list.
Result<Reading> readContents(const QByteArray& bytes, const InputOptions& options, const QString& name = {});

/// Whether words from the command line are meant as a position. What parses as one is. Of the rest, what names no
/// file and looks like notation is too, so that a slip in it gets its cause and not "no such file".
bool isMeantAsPosition(const QStringList& words);

/// Reads a position that was typed. Options apply to it as to a file that holds it.
Result<Reading> readTyped(const QString& text, const ReadOptions& options = {});

/// With accents joined to their letters, and plain spaces for those that do not break.
inline QString composed(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ');
}

bool looksLikeXml(const QByteArray& text);

/// Labels come from yEd's NodeLabel or from a key named `label` or `name`, places from its Geometry and directions from
/// its Arrows. The nodes of nested graphs join the outer one.
Result<Reading> readGraphMl(QXmlStreamReader& xml, const ReadOptions& options);

} // namespace nimbridge
