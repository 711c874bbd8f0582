#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace nimbridge {

struct DecodedText {
    /// UTF-8, with no byte-order mark.
    QByteArray text;
    QByteArray encoding;
};

/// Without it Qt knows only Unicode and Latin-1.
bool hasIcu();

/// Decodes by the named encoding, or else by a byte-order mark or UTF-16's zero bytes, or else as UTF-8. Bytes that do
/// not fit are an error with their place, never a replacement character.
Result<DecodedText> decode(const QByteArray& bytes, const QByteArray& encoding = {});

} // namespace nimbridge
