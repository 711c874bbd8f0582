#pragma once

#include "core/model/analysis.h"
#include "tests/support/truth.h"

namespace nimbridge::test {

/// One sentence of a step or a verdict, with all that it could speak of.
struct Claim {
    const Analysis& analysis;
    const Truth& truth;
    const Step& step;
    const Message& sentence;
};

/// Whether search bears the sentence out, for a sum of impartial games. Nothing for a phrase that has no check yet.
std::optional<bool> holds(const Claim& claim);
/// The part of that which is about typed rules, Fibonacci Nim, coin turning and games on pictures.
std::optional<bool> holdsOfOneGame(const Claim& claim);

} // namespace nimbridge::test
