#pragma once

#include "core/formats/text_buffer.h"
#include "core/model/analysis.h"

#include <QJsonObject>

namespace nimbridge {

/// Writes the line that `solve --json` prints.
void writeAnswerJson(const Analysis& analysis, std::size_t mostMoves, const TextSink& write);

/// The same for a position whose search was cut short, with the error if there is one to give.
void writeUnknownJson(const Position& position, const std::optional<QJsonObject>& error, const TextSink& write);

} // namespace nimbridge
