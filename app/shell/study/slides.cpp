#include "app/shell/study/slides.h"

#include "core/impartial/sum.h"
#include "ui/games/boards.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// Words that fit a line of the stage stay on one. Longer ones would be broken inside a word.
QString keptTogether(QString words)
{
    constexpr qsizetype longest = 20;
    return words.size() <= longest ? words.replace(u' ', QChar::Nbsp) : words;
}

struct Slides {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::Slides)
};

} // namespace

bool isDecided(const Session& session)
{
    return session.analysis() && session.analysis()->isOver && session.document().cursor > 0;
}

QString statusOf(const Session& session)
{
    const Document& document = session.document();
    const Analysis* analysis = session.analysis();
    const auto computer = session.computer();
    const auto named = [&](const QString& pattern, Player player) {
        return fill(pattern, {say(document.start->nameOf(player))});
    };
    if (analysis && analysis->isOver && document.cursor == 0)
        return {};
    if (analysis && analysis->isOver) {
        const Player winner = analysis->outcome == Outcome::Win ? document.mover() : opponentOf(document.mover());
        if (!computer)
            return named(Slides::tr("%1 has won"), winner);
        return computer == winner ? Slides::tr("The computer has won") : Slides::tr("You have won");
    }
    if (session.isReplyHeld())
        return Slides::tr("Guess the computer’s move");
    if (session.isComputerThinking())
        return named(Slides::tr("Computer’s move (%1)"), document.mover());
    return named(computer == opponentOf(document.mover()) ? Slides::tr("Your move (%1)") : Slides::tr("%1 to move"),
                 document.mover());
}

QString newsOf(const Session& session)
{
    const Document& document = session.document();
    const auto worded = [&](const QString& pattern, std::size_t ply) {
        return fill(pattern, {say(document.positionAfter(ply)->describe(document.plies[ply]->move))});
    };
    if (std::ranges::binary_search(session.mistakes(), document.cursor))
        return worded(Slides::tr("The move that threw the win away here: %1"), document.cursor);
    if (document.cursor == 0)
        return {};
    const bool isComputers =
        document.cursor == document.plies.size() && session.computer() == opponentOf(document.mover());
    return worded(isComputers ? Slides::tr("The computer’s move: %1") : Slides::tr("The last move: %1"),
                  document.cursor - 1);
}

Scene sceneOf(const Session& session, const ViewState& view, Shown shown)
{
    return sceneOf(session.document(), view, view.exercise ? nullptr : session.analysis(), std::move(shown));
}

Slide slideOf(const Session& session, const ViewState& view, Shown shown)
{
    constexpr std::size_t mostMoves = 6;
    Slide slide{.headline = say(shown.headline), .text = say(shown.step.sentences), .figure = figureOf(shown.step)};
    const Sum* sum = view.position->sum();
    const auto worded = [&](const WinningMove& winning) {
        // In a sum of different games, what a move does to the value is the point.
        QString move = keptTogether(say(view.position->describe(winning.move)));
        if (winning.note && sum && sum->terms().size() > 1)
            move += QStringLiteral(" (%1)").arg(keptTogether(say(*winning.note)));
        return move;
    };
    QStringList moves;
    for (std::size_t i = 0; i < shown.winningMoves.size() && i <= mostMoves && !shown.everyMoveWins; ++i)
        moves += i < mostMoves ? worded(shown.winningMoves[i]) : QStringLiteral("…");
    if (!moves.empty())
        slide.text += u'\n' + fill(Slides::tr("Winning moves: %1"), {moves.join(QStringLiteral("; "))});
    if (!view.isAtStep(session.analysis())) {
        slide.text = (newsOf(session) + u'\n' + slide.text).trimmed();
        (isDecided(session) ? slide.headline : slide.status) = statusOf(session);
    } else if (const auto& all = session.analysis()->explanations; all.size() > 1) {
        slide.headline = say(all[view.reveal.explanation].title());
    }
    if (session.isReplyHeld())
        slide.text =
            (slide.text + u'\n' + Slides::tr("What will the computer play? The next press shows it.")).trimmed();
    if (isEditing(view.tool))
        slide.status = Slides::tr("Editing");
    if (const auto verdict =
            isColouring(view.tool) ? view.position->judgeSets(ownSetsOf(session.document().annotations)) : std::nullopt)
        slide.text = say(*verdict);
    slide.scene = sceneOf(session, view, std::move(shown));
    if (drawsTable(*slide.scene))
        slide.figure = {};
    return slide;
}

} // namespace nimbridge
