#include "ui/widgets/canvas/board_view.h"

#include "ui/boards/annotations.h"
#include "ui/boards/cues.h"
#include "ui/games/boards.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace nimbridge {
namespace {

/// The view that shows all that is needed: moved no further than it must be, and widened only if that is not enough.
Rect leastChangeTo(const Rect& view, const Rect& needed)
{
    // How far each side is from showing just enough. Both have the same sign only if the view should move that way.
    const auto shift = [](double low, double high) {
        return std::clamp(0.0, std::min(low, high), std::max(low, high));
    };
    const Point low = needed.low - view.low;
    const Point high = needed.high - view.high;
    Rect changed = view.moved({shift(low.x, high.x), shift(low.y, high.y)});
    changed.include(needed);
    return changed;
}

std::optional<Move> moveIn(const Response& response)
{
    const auto* play = response.command ? std::get_if<Play>(&*response.command) : nullptr;
    return play ? std::optional(play->move) : std::nullopt;
}

} // namespace

BoardView::BoardView()
{
    keepLegendRows(2);
    takesDrag = [this](const std::optional<Target>& origin) {
        return m_scene && nimbridge::takesDrag(*m_scene, origin);
    };
    nameOf = [this](const Target& target) {
        // Until a large board is drawn, the targets on show are those of the scene before.
        return isCurrent() ? spokenName(*m_scene, target) : QString();
    };
    connect(this, &Canvas::gestured, this, &BoardView::handle);
    connect(this, &Canvas::pointed, this, &BoardView::point);
    connect(this, &Canvas::dragged, this, &BoardView::drag);
    connect(this, &Canvas::menuRequested, this, [this](const Gesture& gesture, QPoint onScreen) {
        if (m_scene && !isEditing(m_scene->tool))
            emit viewMenuRequested(onScreen);
        if (!isCurrent() || !isEditing(m_scene->tool))
            return;
        if (gesture.target && gesture.target->subject.thing != Thing::Item &&
            !m_scene->isSelected(gesture.target->subject))
            carryOut({.selection = Selection{gesture.target->subject}});
        emit editMenuRequested(onScreen);
    });
    connect(m_prompt, &Prompt::answered, this, [this](const QString& answer) {
        Response response = m_question->respond(answer);
        if (response.refusal.isEmpty())
            m_prompt->dismiss();
        carryOut(std::move(response));
    });
}

void BoardView::setScene(const Scene& scene)
{
    const std::optional<Scene> before = std::exchange(m_scene, scene);
    const bool samePosition = before && before->document.position() == scene.document.position();
    const bool sameMode = before && isEditing(before->tool) == isEditing(scene.tool);
    if (samePosition && sameMode) {
        m_scene->selection = before->selection;
        m_scene->hover = before->hover;
        m_scene->drag = before->drag;
    } else {
        cancelGesture();
    }
    if (!samePosition || before->document.layout != scene.document.layout || before->tool != scene.tool)
        m_prompt->dismiss();
    // An undo may have overtaken the command, and its selection means nothing in another position.
    if (auto next = std::exchange(m_nextSelection, std::nullopt); next && next->first == scene.document.position())
        m_scene->selection = std::move(next->second);
    if (!sameMode || isMarking(before->tool) != isMarking(scene.tool) || (!samePosition && isMarking(scene.tool)))
        m_heldFrame.reset();
    if (!samePosition || before->tool != scene.tool)
        m_arrowStart.reset();
    const bool isEdit = before && !samePosition && isEditing(scene.tool) && sameMode;
    redraw(isEdit ? Transition::Flash : Transition::Animate);
}

void BoardView::setExcuse(const QString& text)
{
    m_scene.reset();
    m_drawing.cancel();
    cancelGesture();
    m_prompt->dismiss();
    Picture picture;
    const QStringList sentences = QString(text).replace(QStringLiteral(". "), QStringLiteral(".\n")).split(u'\n');
    for (qsizetype line = 0; line < sentences.size(); ++line)
        picture.add(Key("excuse", line), Label{{0, 30 * static_cast<double>(line)}, sentences[line]}, Role::QuietText);
    picture.frame = picture.bounds().grown(4 * metrics::margin);
    setCamera({});
    setPicture(std::move(picture));
}

void BoardView::redraw(Transition transition)
{
    if (!m_scene)
        return;
    Scene scene = *m_scene;
    const bool showsDrop = scene.drag && (scene.tool != Tool::Draw || scene.drag->extends) &&
                           scene.tool != Tool::Highlight && !isColouring(scene.tool);
    const auto command = showsDrop ? responseTo(*scene.drag).command : std::nullopt;
    if (const auto* arrange = command ? std::get_if<Arrange>(&*command) : nullptr)
        scene.document.layout = arrange->layout;
    else if (const auto* annotate = command ? std::get_if<Annotate>(&*command) : nullptr)
        scene.document.annotations = annotate->annotations;
    if (!isSlowToDraw(*scene.document.position())) {
        m_drawing.cancel();
        m_owed.reset();
        present(drawBoard(scene), scene, transition);
        return;
    }
    // A drawing that is only a hover or a drag behind is let finish, or a moving pointer would never see one.
    if (m_drawing.isRunning() && transition == Transition::Amend) {
        m_owed = transition;
        return;
    }
    m_owed.reset();
    m_drawing.start([scene](Budget&) { return Result<Picture>(drawBoard(scene)); },
                    [this, scene, transition](Result<Picture> picture) {
                        present(picture ? std::move(*picture) : Picture(), scene, transition);
                        if (m_owed)
                            redraw(*m_owed);
                    });
}

Response BoardView::responseTo(const Gesture& gesture) const
{
    return !isMarking(m_scene->tool) ? respond(*m_scene, gesture) : annotate(*m_scene, picture(), gesture);
}

bool BoardView::isCurrent() const
{
    return m_scene && m_drawn == std::pair(m_scene->document.position(), isEditing(m_scene->tool));
}

void BoardView::present(Picture picture, const Scene& drawn, Transition transition)
{
    m_drawn = {drawn.document.position(), isEditing(drawn.tool)};
    if (!m_cue.isEmpty() && picture.items.size() <= mostLightItems) {
        // What was lit before gives way, or the phrase's own things could not be told from it.
        for (Item& item : picture.items) {
            if (item.role == Role::EdgeHalo || item.role == Role::Flash || item.role == Role::Halo)
                item.opacity *= 0.25;
        }
        const Rect frame = picture.frame;
        addAnnotations(picture, {.start = drawn.document.position(), .annotations = lightsFor(m_cue, drawn, picture)});
        picture.frame = frame;
    }
    // The tools for marking lie where the legend would be.
    if (isMarking(m_scene->tool))
        picture.legend.clear();
    if (m_scene->drag) {
        picture.frame = this->picture().frame;
    } else if (isMarking(m_scene->tool)) {
        // The board keeps still under the pen, for as long as all of it is in sight.
        const Rect visible = camera().toPicture(QRectF(rect()));
        if (const Rect ink = picture.bounds();
            !m_heldFrame || !visible.contains(ink.low) || !visible.contains(ink.high))
            m_heldFrame = picture.frame;
        picture.frame = *m_heldFrame;
    } else if (isEditing(m_scene->tool)) {
        // The view keeps still until a vertex, or the bend of an edge, would be out of sight or under the legend.
        Rect needed;
        for (const auto& [term, places] : m_scene->document.layout)
            needed.include(Rect::of(*places).grown(metrics::vertexRadius));
        for (const Item& item : picture.items) {
            if (const auto* curve = std::get_if<Curve>(&item.shape); curve && item.target)
                needed.include(Rect::of({curve->cubic.at(0.3), curve->cubic.middle(), curve->cubic.at(0.7)}).grown(4));
        }
        const Rect visible = camera().toPicture(clearOf(picture));
        if (!m_heldFrame)
            m_heldFrame = picture.frame;
        else if (!needed.isEmpty() && (!visible.contains(needed.low) || !visible.contains(needed.high)))
            m_heldFrame = leastChangeTo(camera().toPicture(room()), needed.grown(metrics::haloMargin));
        picture.frame = *m_heldFrame;
    }
    setPicture(std::move(picture), transition);
}

void BoardView::light(const QString& cue)
{
    if (std::exchange(m_cue, cue) != cue)
        redraw(Transition::Amend);
}

// While labelling, these letters are labels for the vertex that is pointed at, and not the window's shortcuts.
bool BoardView::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !m_scene || m_scene->tool != Tool::GuessOutcomes || !m_scene->hover)
        return Canvas::event(event);
    constexpr std::array outcomes{Outcome::Loss, Outcome::Loss, Outcome::Win, Outcome::Win, Outcome::Draw};
    const QString letter = static_cast<QKeyEvent*>(event)->text().toUpper();
    const qsizetype index = letter.size() == 1 ? QStringView(u"PLNWD").indexOf(letter) : -1;
    if (index < 0)
        return Canvas::event(event);
    if (event->type() == QEvent::KeyPress)
        handle({.target = m_scene->hover, .label = outcomes[index]});
    event->accept();
    return true;
}

void BoardView::fit()
{
    m_heldFrame.reset();
    setCamera({});
    redraw(Transition::Animate);
    m_heldFrame.reset();
}

void BoardView::point(const std::optional<Target>& target)
{
    if (!isCurrent() || m_scene->hover == target || isHuge() || m_nextSelection)
        return;
    m_scene->hover = target;
    const bool mayPlay = target && takesMoves();
    preview(mayPlay ? moveIn(respond(*m_scene, {.target = target})) : std::nullopt);
}

void BoardView::preview(const std::optional<Move>& move)
{
    if (!m_scene || isHuge())
        return;
    m_scene->preview = move;
    redraw(Transition::Amend);
}

void BoardView::drag(const std::optional<Gesture>& drop)
{
    if (!m_scene)
        return;
    m_scene->drag = drop;
    m_scene->hover = drop ? drop->target : std::nullopt;
    m_scene->preview = drop && takesMoves() ? moveIn(respond(*m_scene, *drop)) : std::nullopt;
    if (!drop) {
        m_scene->selection.clear();
        m_arrowStart.reset();
        m_prompt->dismiss();
        emit inspected(std::nullopt);
    }
    redraw(Transition::Amend);
}

void BoardView::edit(Edit edit, GraphFile pasted)
{
    handle({.kind = Gesture::Kind::Edit, .point = pointOfInterest(), .edit = edit, .pasted = std::move(pasted)});
}

void BoardView::handle(Gesture gesture)
{
    // Until the last change is on screen, the picture's targets are those of another position.
    if (!isCurrent() || m_nextSelection)
        return;
    m_prompt->dismiss();
    m_promptPlace = camera().toScreen(gesture.point);
    const bool wasDragging = std::exchange(m_scene->drag, std::nullopt).has_value();
    // An arrow is a drag, or two clicks.
    const auto first = std::exchange(m_arrowStart, std::nullopt);
    if (m_scene->tool == Tool::Arrow && gesture.kind < Gesture::Kind::Drop) {
        if (!first) {
            m_arrowStart = gesture;
            tell(tr("Now click where the arrow is to point."));
            return;
        }
        gesture = {Gesture::Kind::Drop, gesture.target, gesture.point, first->target, first->point};
    }
    Response response = responseTo(gesture);
    const bool waitsForScene = response.command && (m_movesRefused.isEmpty() || !moveIn(response));
    if (wasDragging && !waitsForScene)
        redraw(Transition::Animate);
    if (!response.command && !response.question && !response.guesses && !isEditing(m_scene->tool) &&
        !isMarking(m_scene->tool))
        emit inspected(response.inspect);
    carryOut(std::move(response));
}

void BoardView::carryOut(Response response)
{
    if (moveIn(response) && !m_movesRefused.isEmpty())
        response = Response::refusing(m_movesRefused);
    if (!response.clipboard.isEmpty())
        QGuiApplication::clipboard()->setText(response.clipboard);
    if (!response.refusal.isEmpty())
        m_prompt->tell(response.refusal, m_promptPlace);
    if (response.question) {
        m_question = std::move(response.question);
        m_prompt->ask(m_question->prompt, m_question->answer, m_promptPlace);
    }
    if (response.opensEditor)
        emit editorRequested();
    if (response.guesses)
        emit guessed(*response.guesses);
    if (response.command) {
        const auto* replace = std::get_if<Replace>(&*response.command);
        m_nextSelection = {replace ? replace->position : m_scene->document.position(),
                           response.selection.value_or(m_scene->selection)};
        emit commanded(*response.command);
    } else if (response.selection) {
        m_scene->selection = std::move(*response.selection);
        redraw(Transition::Amend);
    }
}

void BoardView::hush()
{
    if (!m_prompt->isAsking())
        m_prompt->dismiss();
}

void BoardView::tell(const QString& text)
{
    m_prompt->dismiss();
    m_prompt->tell(text, QPointF(width() / 2.0, 0));
}

} // namespace nimbridge
