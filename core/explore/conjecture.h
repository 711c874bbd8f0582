#pragma once

#include "core/formats/lists.h"
#include "core/notation/family.h"

namespace nimbridge {

/// What a guess claims to give: the value, or whether the player to move loses.
enum class Claim : std::uint8_t { Value, Loss };

struct Counterexample {
    PositionPtr position;
    /// One for each letter of the family.
    State letters;
    /// Values, or 1 for a loss and 0 for none.
    Number guessed;
    Number truth;
};

struct CheckResult {
    Number checked = 0;
    std::optional<Counterexample> counterexample;
    Notices notices;
};

/// Tries the guess with every letter from 0 to `most`, by the sum of the letters and then in lexicographic order,
/// so that the first failure is a smallest one. Cases that are no position are passed over.
Result<CheckResult> checkGuess(const Family& family, Claim claim, std::string_view guess, Number most, Budget& budget);

} // namespace nimbridge
