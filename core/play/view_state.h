#pragma once

#include "core/play/document.h"
#include "core/play/reveal.h"

namespace nimbridge {

/// What a click on the board is for.
enum class Tool : std::uint8_t {
    Play,
    Inspect, ///< As Play, but a click on a vertex asks for its derivation.
    Draw,
    Select,
    Tokens,
    GuessOutcomes,
    GuessValues,
    Highlight,
    Arrow,
    Label,
    Pen,
    Erase,
    FirstSet,
    SecondSet,
};

constexpr bool isEditing(Tool tool)
{
    return tool == Tool::Draw || tool == Tool::Select || tool == Tool::Tokens;
}
constexpr bool isGuessing(Tool tool)
{
    return tool == Tool::GuessOutcomes || tool == Tool::GuessValues;
}

constexpr bool isMarking(Tool tool)
{
    return tool >= Tool::Highlight;
}

constexpr bool isColouring(Tool tool)
{
    return tool >= Tool::FirstSet;
}

bool canBeLabelled(const Document& document);

/// Which pictures to draw of a game whose graph contracts. Other games have one.
enum class Panes : std::uint8_t { Board, Contracted, Both, Graph };

/// All that a board shows while an exercise on it is unanswered.
struct OpenExercise {
    Marks marks;
    /// An attempt is on the board, and no move may be made until it is taken back.
    bool refusesMoves = false;
};

/// What a lesson's page keeps of a view.
struct BoardSetting {
    std::optional<Panes> panes;
    /// Counted from 0, like the step.
    std::size_t explanation = 0;
    std::optional<std::size_t> step;
    LayerChoices layers;
    bool showsAnswer = true;
    bool isFigure = false;

    bool operator==(const BoardSetting&) const = default;
};

/// What a tab shows of its study. An `analysis` is that of the position, or null while there is none.
struct ViewState {
    enum class Entry : std::uint8_t { Verdict, FirstStep, LastStep };

    /// The one on screen, which can be a moment behind the study's.
    PositionPtr position;
    /// The changes so far of a move in several parts.
    std::optional<Move> begun;
    Tool tool = Tool::Play;
    /// Marking changes nothing that is shown, and goes back to this.
    Tool beforeMarking = Tool::Play;
    bool snaps = false;
    /// Set once a person has chosen.
    std::optional<Panes> panes;
    /// Words beside the board may name edges that no step does.
    bool keepsEdgeNumbers = false;
    /// The board illustrates some words, and does not ask for the labels that it lacks.
    bool isFigure = false;
    Guesses guesses;
    /// The explanation, the step, the thing inspected, and the stage that this position has been revealed to.
    Reveal reveal;
    /// Each position starts with nothing revealed.
    bool hidesAnswers = false;
    /// The tab shows its answers whatever is hidden, and only its slide hides them.
    bool isPrivate = false;
    std::optional<OpenExercise> exercise;
    /// The index in the analysis of each button's explanation, and the button that the user last pressed.
    std::vector<std::size_t> buttonOrder;
    std::optional<std::size_t> chosenButton;
    /// The last place is wanted, as soon as there is an analysis to say which that is.
    bool entersAtEnd = false;

    /// A new position is hidden again, unless an edit made it, and puts away a tool that it has no use for.
    void follow(const Document& document, bool isDrawable);
    /// The button that was pressed stays pressed, whichever explanation it now stands for.
    void orderButtons(const Analysis& analysis);
    void setTool(Tool chosen);
    Tool toolApartFromMarking() const { return isMarking(tool) ? beforeMarking : tool; }
    BoardSetting setting() const;
    void adopt(const BoardSetting& setting);
    /// False if that changes nothing.
    bool setHidesAnswers(bool hides);
    void revealMore();
    /// Goes straight to the verdict and its reason.
    void revealReason();
    /// False if that changes nothing, as it never does while the reason is hidden.
    bool inspect(const std::optional<Subject>& subject, const Analysis* analysis);

    void pressButton(std::size_t button);
    void suggest(std::size_t explanation);
    /// While answers are hidden, the first step is the question.
    void startAt(std::size_t explanation, Entry entry);
    /// The places are the question if answers are hidden, each step, and the end.
    void goToPlace(int place, const Analysis* analysis);
    /// Gives the move to play, or nothing if it is only begun because further parts may be changed.
    Result<std::optional<Move>> extendMove(const Move& change);

    /// Whether the explanation stops at its last step, short of the verdict.
    bool endsEarly(const Analysis& analysis) const;
    int placeCount(const Analysis& analysis) const;
    int place(const Analysis& analysis) const;
    /// Whether a step of an explanation is showing, and not its end.
    bool isAtStep(const Analysis* analysis) const;
    /// Whether an explanation has been asked for, by its button or by stepping.
    bool isExplaining(const Analysis* analysis) const
    {
        return toolApartFromMarking() == Tool::Inspect || isAtStep(analysis);
    }
    /// The picture to draw, where `usual` is the game's own choice.
    Panes panesShown(const Analysis* analysis, Panes usual) const;
    /// Whether the board has room kept for a chart, and whether the chart is in it.
    bool keepsRoomForChart(const Analysis& analysis) const;
    bool showsChart(const Analysis& analysis, const Marks& marks) const;
    Disclosure disclosure(const Analysis* analysis) const;
    /// What anyone may see.
    Shown shown(const Analysis& analysis, Marking marking) const;

private:
    Disclosure firstStage() const { return hidesAnswers ? Disclosure::Nothing : Disclosure::Moves; }
    void leaveSteps();

    int stepCount(const Analysis& analysis) const;
};

} // namespace nimbridge
