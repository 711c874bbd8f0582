#pragma once

#include "core/model/analysis.h"
#include "core/model/question.h"

#include <string>
#include <vector>

namespace nimbridge {

/// What an exercise needs besides its position, as a lesson writes it. Each kind reads only its own fields.
struct Puzzle {
    /// For a formula or a condition.
    std::string family;
    /// A condition on the position that is to be built.
    std::string property;
    /// The steps of an argument, in Markdown, and why the false one is false.
    std::vector<std::string> lines;
    std::string why;
    /// A formula or a position that will do, or the number of the false step.
    std::string answer;
    bool isElementary = false;
};

constexpr bool needsPuzzle(Ask ask)
{
    return ask >= Ask::Formula && ask != Ask::Reduce && ask != Ask::Worth;
}

/// What a check of an answer that is typed or built comes to.
struct Finding {
    bool isRight = false;
    Message sentence;
};

/// A wrong one gets its smallest counterexample.
Result<Finding> checkFormula(const Puzzle& puzzle, Ask ask, std::string_view formula, Budget& budget);
/// It must be of the same game as `start`.
Result<Finding> checkBuilt(const Puzzle& puzzle, const Position& start, const Position& built, Budget& budget);
/// One for each row of the xor table. Empty if there is none.
State nimHeapsOf(const Analysis& analysis);
Result<Finding> checkReduction(const Analysis& analysis, std::string_view heaps);

} // namespace nimbridge
