#pragma once

#include "core/expression/linear_form.h"
#include "core/formats/lists.h"
#include "core/model/move.h"

namespace nimbridge {

/// One kind of move, compiled. Its expressions take the part's numbers and then the counters of its loops.
struct TypedMove {
    /// A loop from one expression to the other, or else a condition.
    struct Clause {
        Expression first;
        std::optional<Expression> last;
    };

    std::vector<Clause> clauses;
    /// The numbers of all its tuples.
    std::vector<Expression> result;
    /// The same, if they are all linear.
    std::vector<LinearForm> linear;
    std::string text;
};

/// What stands between `game` and the numbers.
struct TypedMoves {
    static constexpr std::size_t mostNames = 12;

    std::vector<std::string> names;
    std::vector<TypedMove> kinds;

    static Result<TypedMoves> parse(Scanner& scanner, Notices& notices);
};

} // namespace nimbridge
