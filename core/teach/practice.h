#pragma once

#include "core/games/game_kind.h"
#include "core/teach/exercise.h"

namespace nimbridge {

using Topic = Id<struct TopicTag>;

/// Those of all the games: one for each lesson of the course, in its order.
const IdVector<Topic, PracticeTopic>& practiceTopics();
std::optional<Topic> topicOfKey(std::string_view key);

/// `ask` is one of the topic's. The same arguments give the same exercise on every platform. Of several positions
/// drawn, a higher level keeps one in which fewer of the moves win and the win lies deeper. No move is asked for where
/// any would do, or where one ends the game. No move is forced by a threat. Each answer to "who wins" is equally
/// likely.
Result<Exercise> practiceExercise(Topic topic, int level, Ask ask, std::uint64_t seed, Budget& budget);

} // namespace nimbridge
