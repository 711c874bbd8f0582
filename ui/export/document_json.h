#pragma once

#include "core/notation/catalogue.h"
#include "core/play/document.h"

#include <QByteArray>
#include <QJsonObject>

namespace nimbridge {

// The `.nimbridge` format, which docs/documents.md describes. What it has once written must stay readable.

constexpr QStringView documentEnding = u".nimbridge";

/// The starting position, the moves, the layout, the notes and the marks, as UTF-8 JSON. The same document gives the
/// same bytes.
QByteArray toJson(const Document& document);
QJsonObject toJsonObject(const Document& document);

/// Replays the moves, so that what it returns is always a legal game. A graph that the file does not place is left
/// out of the layout. A damaged file, or one of a later format, is refused with its cause.
Result<Document> documentFromJson(const QByteArray& text);
Result<Document> documentFromJsonObject(const QJsonObject& object, GameKinds games = gameKinds());

/// Parses UTF-8 text within the limits of a document.
Result<QJsonObject> jsonObjectIn(const QByteArray& text);
/// Whether UTF-8 text begins as a JSON object does, and as none of the other formats can.
bool looksLikeDocument(const QByteArray& text);

} // namespace nimbridge
