#pragma once

#include "core/graph/labelling.h"
#include "core/model/move.h"

#include <algorithm>
#include <unordered_map>

namespace nimbridge {

enum class Thing : std::uint8_t {
    Item, ///< One of the numbers of a term: a heap, a token or a step.
    Vertex,
    Edge,
    Cell, ///< Of a grid.
};

/// The longest side of a grid whose cells can be marked and drawn.
constexpr Number gridSide = 41;

/// Something on a board that a step can point at and a person can click.
struct Subject {
    TermId term;
    Thing thing = Thing::Item;
    std::size_t index = 0;

    static Subject item(TermId term, std::size_t index) { return {term, Thing::Item, index}; }
    static Subject of(VertexId vertex, TermId term = {}) { return {term, Thing::Vertex, vertex.index()}; }
    static Subject of(EdgeId edge, TermId term = {}) { return {term, Thing::Edge, edge.index()}; }

    /// Both count from 0, and are less than `gridSide`.
    static Subject cell(TermId term, Number column, Number row)
    {
        return {term, Thing::Cell, static_cast<std::size_t>(row * gridSide + column)};
    }
    Number column() const { return static_cast<Number>(index) % gridSide; }
    Number row() const { return static_cast<Number>(index) / gridSide; }

    auto operator<=>(const Subject&) const = default;
};

/// What a step says about a subject, by meaning. Each board chooses how to draw it.
enum class Trait : std::uint8_t {
    Value,     ///< Carries a Grundy.
    Outcome,   ///< Carries a Outcome.
    MovesLeft, ///< Carries a count.
    Focus,
    Counts,  ///< Adds to the position's value.
    Ignored, ///< Does not.
    Winning,
    Wrong,
    OnCycle,
    FirstSet, ///< Belongs to the first of two sets that an argument compares.
    SecondSet,
    FirstHalf, ///< Of something that a move has split.
    SecondHalf,
    Named,       ///< The words give its number.
    Supposed,    ///< Is drawn as if it had been played. Carries how, in its game's own terms.
    Imagined,    ///< Has something drawn at it that is not in the game. Carries what, in its game's own terms.
    Conceded,    ///< The winner counts it as the loser's.
    WinsForLeft, ///< If that side were to move. Left is the side that is named first.
    WinsForRight,
    Strength,  ///< Carries thousandths of the greatest.
    Partner,   ///< Carries the index of the thing that it is paired with.
    Stage,     ///< Carries how far a construction has come, in its game's own terms.
    Worth,     ///< Carries, as text, a value that is no Grundy.
    Rewritten, ///< Carries, as text, what is drawn in its place.
};

/// What a picture can show of an analysis, or leave out.
enum class Layer : std::uint8_t { Trees, WinningMoves, EdgeNumbers, Values, MovesLeft, Chart };

/// Which edges have their numbers drawn.
enum class Numbering : std::uint8_t {
    AllIfFew, ///< Or else those that are named. For paper, where an edge cannot be pointed at.
    Named,
    All,
    None,
};

/// What a step says about the things on the board. It is all that a board learns of an analysis.
class Marks {
public:
    struct Callout {
        Subject subject;
        Message message;
    };

    void set(Subject subject, Trait trait, Number number = 0) { m_numbers[keyOf(subject, trait)] = number; }
    void set(Subject subject, Grundy value) { set(subject, Trait::Value, toNumber(value)); }
    void set(Subject subject, Outcome outcome) { set(subject, Trait::Outcome, static_cast<Number>(outcome)); }

    void setText(Subject subject, Trait trait, std::string text)
    {
        set(subject, trait);
        m_texts[keyOf(subject, trait)] = std::move(text);
    }

    void erase(Trait trait)
    {
        std::erase_if(m_numbers, [trait](const auto& entry) { return traitOf(entry.first) == trait; });
    }

    /// Takes over this trait wherever the other marks have it.
    void copy(Trait trait, const Marks& other)
    {
        for (const auto& [key, number] : other.m_numbers) {
            if (traitOf(key) == trait)
                m_numbers[key] = number;
        }
        for (const auto& [key, text] : other.m_texts) {
            if (traitOf(key) == trait)
                m_texts[key] = text;
        }
    }

    /// Whether any subject has it. Linear.
    bool has(Trait trait) const
    {
        return std::ranges::any_of(m_numbers, [trait](const auto& entry) { return traitOf(entry.first) == trait; });
    }

    bool has(Subject subject, Trait trait) const { return m_numbers.contains(keyOf(subject, trait)); }

    template <class T = Number>
    std::optional<T> get(Subject subject, Trait trait) const
    {
        const auto found = m_numbers.find(keyOf(subject, trait));
        return found == m_numbers.end() ? std::nullopt : std::optional(static_cast<T>(found->second));
    }

    /// Null if the subject lacks the trait.
    const std::string* text(Subject subject, Trait trait) const
    {
        return has(subject, trait) ? &m_texts.at(keyOf(subject, trait)) : nullptr;
    }

    std::optional<Grundy> value(Subject subject) const { return get<Grundy>(subject, Trait::Value); }
    std::optional<Outcome> outcome(Subject subject) const { return get<Outcome>(subject, Trait::Outcome); }

    /// Moves to draw as winning.
    std::vector<Move> moves;
    std::optional<Callout> callout;
    Numbering numbering = Numbering::AllIfFew;
    bool speaksOfChart = false;

private:
    static Trait traitOf(std::uint64_t key) { return static_cast<Trait>(static_cast<std::uint8_t>(key >> 32)); }

    static std::uint64_t keyOf(Subject subject, Trait trait)
    {
        // The limits keep an index within 32 bits and a term within 20.
        return std::uint64_t{subject.term.index()} << 44 |
               std::uint64_t{static_cast<std::uint8_t>(subject.thing)} << 40 |
               std::uint64_t{static_cast<std::uint8_t>(trait)} << 32 | subject.index;
    }

    std::unordered_map<std::uint64_t, Number> m_numbers;
    std::unordered_map<std::uint64_t, std::string> m_texts;
};

} // namespace nimbridge
