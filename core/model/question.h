#pragma once

#include "core/model/marks.h"

#include <map>
#include <variant>

namespace nimbridge {

/// What an exercise asks about its position.
enum class Ask : std::uint8_t {
    Winner,    ///< Answered by a Outcome.
    Value,     ///< By a Grundy.
    Count,     ///< By a MoveCount: how many moves win.
    Move,      ///< By any winning Move.
    Labels,    ///< By Guesses: P, N or a draw on every vertex.
    Values,    ///< By Guesses: the value of every vertex.
    Class,     ///< By a ClassChoice.
    Beat,      ///< By the Document of a finished game in which the student moved first.
    Sets,      ///< By OwnSets that prove who wins.
    Formula,   ///< By the text of a formula for the values of a family.
    Condition, ///< By the text of a condition for its lost positions.
    Build,     ///< By any position with a given property.
    Reduce,    ///< By the text of the Nim heaps that the parts stand for.
    Flaw,      ///< By a LineChoice: the false step of an argument.
    Worth,     ///< By the text of the value in its simplest form, where the sides have different moves.
};

constexpr bool asksForMove(Ask ask)
{
    return ask == Ask::Move || ask == Ask::Beat;
}

constexpr bool asksForLabels(Ask ask)
{
    return ask == Ask::Labels || ask == Ask::Values;
}

constexpr bool asksForValues(Ask ask)
{
    return ask == Ask::Value || ask == Ask::Values;
}

/// What a student writes on a vertex.
using Guess = std::variant<Outcome, Grundy>;
using Guesses = std::map<Subject, Guess>;

} // namespace nimbridge
