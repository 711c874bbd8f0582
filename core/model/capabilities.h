#pragma once

#include "core/base/budget.h"
#include "core/graph/graph.h"
#include "core/model/move.h"

#include <array>

namespace nimbridge {

// What only some games have. A Position gives each of these if it can, so that nobody asks which game it is.

class Analysis;

/// The player who moves first from some position, and the other.
enum class Player : std::uint8_t { First, Second };

constexpr Player opponentOf(Player player)
{
    return player == Player::First ? Player::Second : Player::First;
}

/// The two sides of a sum in which they have different moves.
enum class Hand : std::uint8_t { Left, Right };
constexpr std::array<Hand, 2> bothHands{Hand::Left, Hand::Right};

constexpr Hand otherThan(Hand hand)
{
    return hand == Hand::Left ? Hand::Right : Hand::Left;
}

/// One of the graphs of a position, with what stands on it.
struct GraphInPosition {
    TermId term;
    const Graph& graph;
    Directedness directedness;
    std::optional<Edge> terminals;
    /// The index of the vertex under each.
    StateView tokens;
};

/// A graph from a file or an editor, for a game to be set up on.
struct GraphSetup {
    Graph graph;
    std::optional<Edge> terminals;
    State tokens;
    /// After an edit, which edge each one was before. Nothing for a new one.
    IdVector<EdgeId, std::optional<EdgeId>> formerEdges;
};

/// One side of a game whose players have different moves.
struct NamedSide {
    /// As JSON, lessons and the command line spell it.
    std::string_view key;
    Message name;
    /// As a heading, and as a sentence.
    Message wins;
    Message isWinner;
    Message letStart;
    /// The questions of exercises in which it is to move.
    Message askWinner;
    Message askCount;
    Message askMove;
    Message askBeat;
};

/// Who wins such a game, whoever is to move.
struct OutcomeClass {
    /// That of a side, or `first` or `second`.
    std::string_view key;
    /// On a button, and as a sentence.
    Message choice;
    Message sentence;
};

struct Sides {
    const NamedSide& mover;
    const NamedSide& other;
    /// All that can occur. The first is a side's.
    std::span<const OutcomeClass> classes;
};

/// The edges that a teacher has coloured A and B. Each set is ascending.
struct OwnSets {
    std::vector<EdgeId> first;
    std::vector<EdgeId> second;

    bool empty() const { return first.empty() && second.empty(); }
    bool operator==(const OwnSets&) const = default;
};

/// A way for the computer to play.
struct Opponent {
    Message name;
    /// The game must not be over.
    Result<Move> (*choose)(const Analysis& analysis, std::uint64_t seed, Budget& budget);
    bool canErr = false;
    /// The explanation whose marks show what it goes by, if it has one of its own.
    std::optional<std::size_t> explanation;
    /// Set if its method is for one side only.
    std::optional<Player> side;

    bool operator==(const Opponent& other) const { return name == other.name; }
};

/// The number that stands for a token on this vertex.
inline Number tokenOn(VertexId vertex)
{
    return static_cast<Number>(vertex.index());
}

} // namespace nimbridge
