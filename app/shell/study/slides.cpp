#include "app/shell/study/slides.h"

#include "ui/picture/figures.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

struct Slides {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::Slides)
};

/// What a class, which sees no list of moves, needs to follow the game: the mistake that it has been taken back to, or
/// else the move that the computer has just made.
QString newsOf(const Session& session)
{
    const Document& document = session.document();
    const auto worded = [&](const QString& pattern, std::size_t ply) {
        return fill(pattern, {say(document.positionAfter(ply)->describe(document.plies[ply]->move))});
    };
    if (std::ranges::binary_search(session.mistakes(), document.cursor))
        return worded(Slides::tr("The move that threw the win away here: %1"), document.cursor);
    if (document.cursor > 0 && document.cursor == document.plies.size() &&
        session.computer() == opponentOf(document.mover()))
        return worded(Slides::tr("The computer’s move: %1"), document.cursor - 1);
    return {};
}

} // namespace

Scene sceneOf(const Document& document, const ViewState& view, Shown shown)
{
    Scene scene{.document = document, .tool = view.tool, .snaps = view.snaps, .guesses = view.guesses};
    for (const Move& move : view.begun ? std::vector{*view.begun} : shown.step.demonstration)
        std::ignore = scene.document.play(move);
    if (!view.begun)
        scene.marks = std::make_shared<const Marks>(std::move(shown.marks));
    return scene;
}

Slide slideOf(const Session& session, const ViewState& view, Shown shown)
{
    constexpr std::size_t mostMoves = 6;
    Slide slide{.headline = say(shown.headline), .text = say(shown.step.sentences), .figure = figureOf(shown.step)};
    QStringList moves;
    for (std::size_t i = 0; i < shown.winningMoves.size() && i <= mostMoves && !shown.everyMoveWins; ++i)
        moves += i < mostMoves ? say(view.position->describe(shown.winningMoves[i].move)) : QStringLiteral("…");
    if (!moves.empty())
        slide.text += u'\n' + fill(Slides::tr("Winning moves: %1"), {moves.join(QStringLiteral("; "))});
    if (!view.isAtStep(session.analysis()))
        slide.text = (newsOf(session) + u'\n' + slide.text).trimmed();
    slide.scene = sceneOf(session.document(), view, std::move(shown));
    return slide;
}

} // namespace nimbridge
