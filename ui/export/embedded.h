#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

class QImage;

namespace nimbridge {

// A figure carries a document's JSON in Base64, which no editor, line ending or TeX category code can disturb.
// docs/export.md describes the three forms. What they have once written must stay readable.

/// An element for an SVG's metadata.
QString svgMetadata(const QByteArray& json);
QString texComments(const QByteArray& json);
void embed(const QByteArray& json, QImage& image);

bool isPng(const QByteArray& bytes);
/// Whether UTF-8 text is SVG or TeX.
bool isFigureText(const QByteArray& text);

/// The JSON inside a PNG, or inside SVG or TeX as UTF-8. Fails if there is none.
Result<QByteArray> embeddedJson(const QByteArray& figure);

} // namespace nimbridge
