#pragma once

#include "core/explore/conjecture.h"

#include <QString>

namespace nimbridge {

/// That the guess holds and for how many cases, or its smallest counterexample and what is wrong there.
QString say(const CheckResult& result, Claim claim);

} // namespace nimbridge
