#pragma once

#include "core/play/document.h"

#include <variant>

namespace nimbridge {

/// Plays a move, in place of any that came after the cursor.
struct Play {
    Move move;
};

/// Starts afresh from a new or edited position.
struct Replace {
    PositionPtr position;
    Layout layout;
};

/// Moves vertices, and keeps the game.
struct Arrange {
    Layout layout;
};

/// Changes the teacher's marks, and keeps the game.
struct Annotate {
    Annotations annotations;
};

using Action = std::variant<Play, Replace, Arrange, Annotate>;

/// Clicks and the results of workers arrive late, and must not land on a position that has come in the meantime.
struct Command {
    /// Compared by identity: the same text typed again is another position.
    PositionPtr madeFor;
    Action action;
};

enum class Fate : std::uint8_t { Applied, Stale };

/// A document with its history. Every change is a command, and every command can be undone.
class Study {
public:
    explicit Study(Document document) : m_history{{std::move(document)}} {}
    Study(PositionPtr start, Layout layout) : Study(Document{std::move(start), std::move(layout)}) {}

    const Document& document() const { return m_history[m_current].document; }

    /// A command that was made for another position changes nothing, and nor does an illegal move, which is an error.
    Result<Fate> apply(const Command& command);
    /// Shows the position after this many moves. It is no change, so there is nothing to undo.
    void seek(std::size_t moves);
    /// Notes are outside the history: undoing a move never takes back what was typed since.
    void setNotes(std::string notes) { m_history[m_current].document.notes = std::move(notes); }

    /// Against the computer these pass over its moves, so that they end on the person's own turn.
    void undo();
    void redo();
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return m_current + 1 < m_history.size(); }

    /// The side that the computer plays, if any.
    void setComputer(std::optional<Player> side) { m_computer = side; }
    /// While set, the computer plays the other side too, and undo passes over nothing.
    void setSelfPlay(bool isOn) { m_isSelfPlay = isOn; }
    std::optional<Player> computer() const { return m_computer; }
    /// True only at the end of the moves played, so that looking back does not change the game.
    bool isComputersTurn() const { return isComputersTurn(document()); }

private:
    struct Snapshot {
        Document document;
        bool isAfterMove = false;
    };

    bool isComputersTurn(const Document& document) const;
    bool isPassedOver(std::size_t index) const;
    void goTo(std::size_t index);
    std::optional<std::size_t> undoTarget() const;

    std::vector<Snapshot> m_history;
    std::size_t m_current = 0;
    std::optional<Player> m_computer;
    bool m_isSelfPlay = false;
};

} // namespace nimbridge
