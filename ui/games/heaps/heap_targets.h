#pragma once

#include "core/base/ids.h"

/// The details of a heap's targets. That of a stone is the number of stones to its left.
namespace nimbridge::heap_target {

/// The bar of a large heap, or the name of any.
constexpr Number whole = -1;

/// The gap that has this many stones to its left, and back again.
constexpr Number gap(Number stonesToTheLeft)
{
    return -1 - stonesToTheLeft;
}

} // namespace nimbridge::heap_target
