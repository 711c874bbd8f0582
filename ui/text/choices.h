#pragma once

#include "core/teach/exercise.h"

#include <QString>

namespace nimbridge {

/// The answers to choose among, each with its words. Empty if the exercise is of another kind.
std::vector<std::pair<QString, Attempt>> choicesFor(const Exercise& exercise);

} // namespace nimbridge
