#pragma once

#include "ui/picture/maths.h"

namespace nimbridge {

/// What a command with no argument stands for, such as `\oplus`.
std::optional<Formula> signNamed(const QString& command);
/// The same for a character, typed as it is drawn.
std::optional<Formula> signOf(QChar character);

/// Unicode's subscripts for `_`, or superscripts for `^`. Empty if it lacks one of them.
QString smallForms(QChar mark, const QString& plain);
/// The plain form of such a character, after its `_` or `^`. Empty for other characters.
QString scriptFor(QChar sign);

} // namespace nimbridge
