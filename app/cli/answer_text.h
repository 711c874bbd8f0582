#pragma once

#include "core/model/analysis.h"

#include <QStringList>

namespace nimbridge {

/// The position in the notation, cut short if it would fill a screen.
QString positionText(const Position& position);
/// The sentences of a step, and under them its xor table if it has one.
QStringList stepLines(const Step& step);
/// The verdict, its reason and the winning moves.
QStringList answerLines(const Analysis& analysis);
/// The position, the verdict and the winning moves on one line.
QString answerLine(const Analysis& analysis);

} // namespace nimbridge
