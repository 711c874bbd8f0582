#pragma once

#include "core/impartial/sum.h"

namespace nimbridge {

/// How one game stands to another, which is who wins their difference.
struct GameComparison {
    /// `>`, `<`, `=` or `||`.
    std::string_view relation;
    Message reason;
    PositionPtr difference;
};

/// Both must be sums under normal play that cannot cycle. They need not be partizan.
Result<GameComparison> compareGames(const Position& first, const Position& second, Budget& budget);

} // namespace nimbridge
