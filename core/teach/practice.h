#pragma once

#include "core/teach/exercise.h"

namespace nimbridge {

/// One for each lesson of the course, in its order.
enum class Topic : std::uint8_t {
    Graphs,
    Mex,
    Nim,
    Sums,
    Subtraction,
    Staircase,
    Moore,
    Bridgit,
    Classes,
    ShortWins,
    CutWins,
    LargeBridgit,
};

constexpr int topicCount = static_cast<int>(Topic::LargeBridgit) + 1;
/// Levels count from 1.
constexpr int hardestLevel = 4;

/// The kinds of question that suit a topic. Practice goes round them.
std::vector<Ask> asksOf(Topic topic);

/// `ask` is one of the topic's. The same arguments give the same exercise on every platform. Of several positions
/// drawn, a higher level keeps one in which fewer of the moves win and the win lies deeper. No move is asked for where
/// any would do, or where one ends the game. No Shannon move is forced. Each answer to "who wins" is equally likely.
Result<Exercise> practiceExercise(Topic topic, int level, Ask ask, std::uint64_t seed, Budget& budget);

} // namespace nimbridge
