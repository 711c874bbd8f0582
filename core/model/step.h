#pragma once

#include "core/model/marks.h"

#include <variant>

namespace nimbridge {

/// Values in binary, one under another.
struct XorTable {
    struct Row {
        Message label;
        Grundy value;
        bool chosen = false;
    };

    std::vector<Row> rows;
    Grundy total{};
    /// The column to pick out, counted from the units.
    std::optional<int> bit;
    /// In Moore's Nim, the ones in each column modulo this, from the units up. They stand in for the total.
    Number modulus = 2;
    std::vector<Number> columnSums;
    bool hasMoreRows = false;
};

/// What a binary column is worth, as a number or a power.
std::string worthOf(int bit);

/// Which small values a position's options have, and the first gap among them.
struct MexRow {
    std::vector<Grundy> present; ///< Ascending, with no repeats.
    Grundy mex{};

    static MexRow of(std::vector<Grundy> values);
};

/// The simplest number in a range.
struct NumberLine {
    struct Mark {
        double at;
        std::string text;
        /// For an end, whether it belongs to the range.
        bool isIncluded = true;
    };

    std::optional<Mark> low;
    std::optional<Mark> high;
    Mark simplest;
};

/// The words and the figure for one beat of an explanation.
struct Step {
    std::vector<Message> sentences;
    std::variant<std::monostate, XorTable, MexRow, NumberLine> figure;
    /// The last few results before this one.
    std::vector<Message> soFar;
    /// Moves that the board plays for show during this step.
    std::vector<Move> demonstration;
};

/// A run of steps, made only when asked for. Words and marks are asked for apart, because the words of every
/// step of a large graph take linear time and their marks would take quadratic.
struct Passage {
    std::size_t length = 1;
    std::function<Step(std::size_t)> words;
    /// Marks the board for one step. May be empty.
    std::function<void(std::size_t, Marks&)> mark;
    /// Adds the marks that stay once the passage is over. May be empty.
    std::function<void(Marks&)> settle;

    /// One step whose words are already known.
    static Passage single(Step step, std::function<void(Marks&)> mark = {}, std::function<void(Marks&)> settle = {});
};

/// An argument from the question to the verdict. It refers to the analysis that made it, and must not outlive it.
class Explanation {
public:
    /// How an argument that does without values puts its result.
    struct Ending {
        Message summary;
        Message reason;
    };

    /// `name` is what commands and lessons call it, in every language.
    Explanation(Message title, std::string_view name) : m_title(std::move(title)), m_name(name) {}

    void add(Passage passage);

    const Message& title() const { return m_title; }
    std::string_view name() const { return m_name; }
    std::size_t length() const { return m_length; }
    Step step(std::size_t index) const;
    Marks marks(std::size_t index) const;
    /// Adds what stays marked after the last step.
    void settle(Marks& marks) const;

    std::optional<Ending> ending;
    /// Set if it labels each vertex of a graph, with a Value or with an Outcome.
    std::optional<Trait> labels;
    /// Explanations are offered in this order, which does not change with which of them is the main one.
    int order = 0;
    /// It tells nothing about who wins, so while answers are hidden it does not lead on to the verdict.
    bool isNeutral = false;
    /// It speaks of the graph with its claimed edges contracted.
    bool contracts = false;

private:
    Message m_title;
    std::string_view m_name;
    std::vector<Passage> m_passages;
    std::vector<std::size_t> m_starts;
    std::size_t m_length = 0;

    std::size_t passageOf(std::size_t index) const;
};

/// A step that stands alone with its marks, such as a hint.
struct MarkedStep {
    Step step;
    Marks marks;

    static MarkedStep saying(Message sentence, Marks marks = {}) { return {{{std::move(sentence)}}, std::move(marks)}; }
};

/// Each is stronger than the last.
using Hints = std::vector<MarkedStep>;

} // namespace nimbridge
