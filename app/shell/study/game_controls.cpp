#include "app/shell/study/game_controls.h"

#include "app/shell/study/session.h"
#include "ui/widgets/panels/game_panel.h"

namespace nimbridge {
namespace {

Status restartWithOtherSide(Session& session)
{
    // The button may be left over from a game that has just been replaced.
    const PositionPtr start = withOtherStarter(*session.document().start);
    return start ? session.apply(Replace{start, session.document().layout}) : Status();
}

} // namespace

QWidget* makeGameControls(Session& session)
{
    auto* panel = new GamePanel;
    QObject::connect(panel, &GamePanel::sought, &session, &Session::seek);
    QObject::connect(panel, &GamePanel::computerChosen, &session, &Session::setComputer);
    QObject::connect(panel, &GamePanel::opponentChosen, &session, &Session::setOpponent);
    QObject::connect(panel, &GamePanel::selfPlayChosen, &session, &Session::setSelfPlay);
    QObject::connect(panel, &GamePanel::otherStarterChosen, &session,
                     [&session] { return restartWithOtherSide(session); });
    QObject::connect(&session, &Session::changed, panel, [panel, &session] {
        panel->showPlayers(session.document(), {session.computer(), session.opponent(), session.isSelfPlay()});
        panel->showMoves(session.document(), session.mistakes(), session.firstMistake());
    });
    QObject::connect(&session, &Session::reviewed, panel, [panel, &session] {
        panel->showMoves(session.document(), session.mistakes(), session.firstMistake());
    });
    return panel;
}

} // namespace nimbridge
