#pragma once

#include "core/expression/expression.h"
#include "core/games/heaps/heap_rule.h"
#include "core/games/heaps/phrases.h"
#include "core/tables/octal.h"

namespace nimbridge {

/// With no name it prints as its code.
RulePtr octalRule(OctalCode code, std::string name = {}, HeapPhrase statement = HeapPhrase::OctalMoves);

/// Take any number of stones, or split the heap in two.
RulePtr laskerRule();

/// Replace a heap of n by heaps a and b, 0 ≤ a ≤ b < n, where the condition holds.
RulePtr splitRule(Expression condition);
inline const std::vector<std::string> splitVariables{"n", "a", "b"};

} // namespace nimbridge
