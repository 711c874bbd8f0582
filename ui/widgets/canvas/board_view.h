#pragma once

#include "ui/widgets/canvas/canvas.h"
#include "ui/widgets/common/prompt.h"

namespace nimbridge {

/// A canvas that draws a scene with its board and hands gestures to that board. It keeps what belongs to the view
/// alone: the selection, what is hovered or dragged, and the framing.
class BoardView : public Canvas {
    Q_OBJECT

public:
    BoardView();

    /// Takes the document, marks, tool, snapping and guesses from `scene`.
    void setScene(const Scene& scene);
    /// Shows a text in place of a board.
    void setExcuse(const QString& text);
    const std::optional<Scene>& scene() const { return m_scene; }

    /// While this is not empty, it is said in answer to every move.
    void setMovesRefused(const QString& reason) { m_movesRefused = reason; }
    void preview(const std::optional<Move>& move);
    /// Lights what a phrase points at, until it is given an empty cue.
    void light(const QString& cue);
    void edit(Edit edit, GraphFile pasted = {});
    void tell(const QString& text);
    /// Takes away what was told, before its time is up.
    void hush();
    /// Frames the whole board again, now and when the next scene comes.
    void fit();

signals:
    void editorRequested();
    void commanded(const Action& action);
    void inspected(const std::optional<Subject>& subject);
    void guessed(const Guesses& guesses);
    void editMenuRequested(QPoint onScreen);
    void viewMenuRequested(QPoint onScreen);

protected:
    bool event(QEvent* event) override;

private:
    void handle(Gesture gesture);
    Response responseTo(const Gesture& gesture) const;
    bool takesMoves() const
    {
        return m_movesRefused.isEmpty() && !isEditing(m_scene->tool) && !isMarking(m_scene->tool);
    }
    void carryOut(Response response);
    void point(const std::optional<Target>& target);
    void drag(const std::optional<Gesture>& drop);
    void redraw(Transition transition);
    void present(Picture picture, const Scene& drawn, Transition transition);
    /// Whether the targets on show are those of the scene.
    bool isCurrent() const;
    /// Too large to draw again for each hover.
    bool isHuge() const { return picture().items.size() > 5 * mostLightItems; }

    std::optional<Scene> m_scene;
    /// What will be selected once the command that was just sent has come back as a scene, and in which position.
    std::optional<std::pair<PositionPtr, Selection>> m_nextSelection;
    /// While editing, the view keeps its framing so that no vertex seems to move.
    std::optional<Rect> m_heldFrame;
    std::optional<Response::Question> m_question;
    std::optional<Gesture> m_arrowStart;
    QString m_cue;
    QString m_movesRefused;
    Prompt* m_prompt = new Prompt(this);
    QPointF m_promptPlace;
    Job m_drawing;
    /// A drawing that was asked for while another was under way.
    std::optional<Transition> m_owed;
    /// The position on show, and whether it is drawn for editing.
    std::pair<PositionPtr, bool> m_drawn;
};

} // namespace nimbridge
