#pragma once

#include "core/notation/reading.h"

#include <QByteArray>
#include <QStringList>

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

bool looksLikeXml(const QByteArray& text);

/// Reads GraphML that is already UTF-8. Labels come from yEd's NodeLabel or from a key named `label` or `name`, and
/// places from yEd's Geometry. The nodes of nested graphs join the outer one.
Result<Reading> readGraphMl(const QByteArray& text, const ReadOptions& options);

} // namespace nimbridge
