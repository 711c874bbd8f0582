#pragma once

#include "core/model/analysis.h"
#include "core/play/document.h"
#include "core/teach/puzzle.h"

namespace nimbridge {

enum class MoveCount : Number {};

/// A place in the classes of the position's sides.
enum class ClassChoice : std::size_t {};
/// A line of an argument, from 0.
enum class LineChoice : std::size_t {};
using Attempt = std::variant<Outcome, Grundy, MoveCount, Move, Guesses, ClassChoice, Document, OwnSets, std::string,
                             PositionPtr, LineChoice>;

struct Judgement {
    enum class Mark : std::uint8_t { Right, Wrong, Unfinished };

    Mark mark = Mark::Wrong;
    std::vector<Message> sentences;
    /// The reply that punishes a wrong move, unless that move ended the game.
    std::optional<Move> refutation;
    /// The student's labels, with the wrong ones flagged.
    std::optional<Marks> marks;
    /// The ply of a lost game that threw the win away.
    std::optional<std::size_t> mistake;
};

/// A question about a position, with the solver's answer. Only the false step of an argument is taken on its writer's
/// word, so every right answer is accepted.
class Exercise {
public:
    /// Fails if the position has no answer to that question.
    static Result<Exercise> pose(Ask ask, const PositionPtr& position, Budget& budget, const Puzzle& puzzle = {});

    Ask ask() const { return m_ask; }
    const Puzzle& puzzle() const { return m_puzzle; }
    const PositionPtr& position() const { return m_position; }
    const Analysis& analysis() const { return *m_analysis; }
    /// Whether play could go on for ever, whatever best play would bring.
    bool canBeDrawn() const { return m_analysis->hasCycle; }
    Message question() const;
    /// The answer in a sentence. The analysis has the reason.
    Message solution() const;
    /// The explanation that labels a graph in the way that is asked for, or else the first.
    std::size_t explanation() const;
    /// The layer that the solution speaks of.
    std::optional<Layer> layerOfSolution() const;

    /// The attempt must be of the kind that is asked for. An illegal move is an error.
    Result<Judgement> judge(const Attempt& attempt, Budget& budget) const;

private:
    Exercise(Ask ask, PositionPtr position, AnalysisPtr analysis, Puzzle puzzle)
        : m_ask(ask), m_position(std::move(position)), m_analysis(std::move(analysis)), m_puzzle(std::move(puzzle))
    {}

    std::size_t falseLine() const;
    Result<Finding> find(const Attempt& attempt, Budget& budget) const;
    Status checkPuzzle(Budget& budget) const;

    Ask m_ask;
    PositionPtr m_position;
    AnalysisPtr m_analysis;
    Puzzle m_puzzle;
};

/// The student's labels as they are, with nothing to tell the right from the wrong.
Marks marksOf(const Guesses& guesses);

/// The analysis has them, unless a winning move is asked for and none is left.
Hints hintsFor(Ask ask, const Analysis& analysis);

} // namespace nimbridge
