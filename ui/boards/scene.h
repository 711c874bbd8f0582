#pragma once

#include "core/formats/graph_file.h"
#include "core/play/study.h"
#include "core/play/view_state.h"
#include "ui/picture/picture.h"

#include <functional>

namespace nimbridge {

/// The edits that come from menus and keys. Most act on the selection.
enum class Edit : std::uint8_t {
    AddVertex,
    Connect,
    Rename,
    Delete,
    AddToken,
    RemoveToken,
    MakeFirstTerminal,
    MakeSecondTerminal,
    SelectAll,
    Copy,
    Cut,
    Paste,
    NudgeLeft,
    NudgeRight,
    NudgeUp,
    NudgeDown,
};

struct Gesture {
    enum class Kind : std::uint8_t { Click, DoubleClick, Drop, Edit };

    Kind kind = Kind::Click;
    /// What is under the pointer, and where that is.
    std::optional<Target> target;
    Point point;
    /// The same for where a drag began.
    std::optional<Target> origin;
    Point start;
    /// The way that a drag has come.
    std::vector<Point> path;
    /// Shift is held.
    bool extends = false;
    /// It was typed for the target.
    std::optional<Outcome> label;
    Edit edit = Edit::AddVertex;
    GraphFile pasted;
};

/// In the order chosen.
using Selection = std::vector<Subject>;

/// All that a board is drawn from. It holds marks and no analysis, so a board cannot give away more than they do.
struct Scene {
    Document document;
    std::shared_ptr<const Marks> marks = std::make_shared<const Marks>();
    Tool tool = Tool::Play;
    Panes panes = Panes::Both;
    bool snaps = false;
    bool marksLastMove = false;
    bool isFigure = false;
    /// The table that the words speak of, for a board that can be that table.
    std::optional<XorTable> table;
    Selection selection;
    Guesses guesses;
    std::optional<Target> hover;
    /// The move that a click would now make.
    std::optional<Move> preview;
    /// The drop that letting go would now make.
    std::optional<Gesture> drag;

    bool isSelected(Subject subject) const { return std::ranges::count(selection, subject) > 0; }
    bool isHovered(Subject subject) const { return hover && hover->subject == subject; }
};

/// What a board makes of a gesture. Any of these may be set, or none.
struct Response {
    /// A line to ask the user for, in place.
    struct Question {
        QString prompt;
        QString answer;
        std::function<Response(const QString&)> respond;
    };

    std::optional<Action> command;
    std::optional<Selection> selection;
    std::optional<Subject> inspect;
    std::optional<Guesses> guesses;
    std::optional<Question> question;
    /// The position is to be opened in the editor of its rule.
    bool opensEditor = false;
    /// Why nothing was done.
    QString refusal;
    QString clipboard;

    static Response refusing(const QString& reason) { return {.refusal = reason}; }
};

/// Marks the last move with a line along a curve, or with the ghost of any other shape, and says so in the legend.
Item& addLastMove(Picture& picture, Key key, Shape shape);

/// Plays the move if it is legal, and otherwise says why not.
Response play(const Scene& scene, const Move& move);

/// Asks for a number from `least` to `most`, and goes on with it.
Response askNumber(const QString& prompt, Number least, Number most, const std::function<Response(Number)>& then);

} // namespace nimbridge
