#pragma once

#include "core/games/shannon/effort.h"
#include "ui/picture/picture.h"

namespace nimbridge {

/// Time against the number of edges for each method, on logarithmic axes. Each method's efforts come in order of size.
Picture drawEfforts(const std::vector<Effort>& efforts);

} // namespace nimbridge
