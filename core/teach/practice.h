#pragma once

#include "core/games/game_kind.h"
#include "core/teach/exercise.h"

#include <array>
#include <set>

namespace nimbridge {

using Topic = Id<struct TopicTag>;

/// Those of all the games: one for each lesson of the course, in its order, then the rest, and last a review of them
/// all.
const IdVector<Topic, PracticeTopic>& practiceTopics();
std::optional<Topic> topicOfKey(std::string_view key);

/// The depth of the win over the square of the share of the moves that win, in hundredths. Neither the depth nor the
/// moves are counted past `most`.
Result<Number> hardnessOf(const AnalysisPtr& analysis, std::size_t most, Budget& budget);
/// Each level is the position of this rank by hardness, among so many that are drawn.
constexpr std::size_t drawnForLevel = 8;
constexpr std::array<std::size_t, hardestLevel> rankOfLevel{2, 4, 6, 7};

/// `ask` is one of the topic's. The same arguments give the same exercise on every platform. Of several positions
/// drawn, a higher level keeps one in which fewer of the moves win and the win lies deeper. No move is asked for where
/// any would do, or where one ends the game. No move is forced by a threat. Each answer to "who wins" is equally
/// likely.
Result<Exercise> practiceExercise(Topic topic, int level, Ask ask, std::uint64_t seed, Budget& budget);

/// A position of the same game and about the same size that is none of `seen`, for asking a question again.
Result<PositionPtr> freshLike(const Position& position, const std::set<std::string>& seen, std::uint64_t seed,
                              Budget& budget);

} // namespace nimbridge
