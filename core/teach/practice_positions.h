#pragma once

#include "core/base/dice.h"
#include "core/teach/practice.h"

namespace nimbridge {

/// A position on the topic, of the size that suits the level. Nothing is promised about who wins it.
Result<PositionPtr> drawPosition(Topic topic, int level, Dice& dice, Budget& budget);

} // namespace nimbridge
