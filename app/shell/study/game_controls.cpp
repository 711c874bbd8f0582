#include "app/shell/study/game_controls.h"

#include "app/shell/study/session.h"
#include "ui/widgets/panels/game_panel.h"

namespace nimbridge {

QWidget* makeGameControls(Session& session)
{
    auto* panel = new GamePanel;
    const auto shown = std::make_shared<Document>(session.document());
    QObject::connect(panel, &GamePanel::sought, &session, &Session::seek);
    QObject::connect(panel, &GamePanel::computerChosen, &session, &Session::setComputer);
    QObject::connect(panel, &GamePanel::opponentChosen, &session, &Session::setOpponent);
    QObject::connect(panel, &GamePanel::selfPlayChosen, &session, &Session::setSelfPlay);
    QObject::connect(panel, &GamePanel::otherStarterChosen, &session, [&session, shown] {
        if (const PositionPtr start = shown->start->withOtherStarter())
            std::ignore = session.apply({shown->position(), Replace{start, shown->layout}});
    });
    QObject::connect(&session, &Session::changed, panel, [panel, &session, shown] {
        *shown = session.document();
        panel->showPlayers(session.document(), {session.computer(), session.opponent(), session.isSelfPlay()});
        panel->showMoves(session.document(), session.mistakes(), session.firstMistake());
    });
    QObject::connect(&session, &Session::reviewed, panel, [panel, &session] {
        panel->showMoves(session.document(), session.mistakes(), session.firstMistake());
    });
    return panel;
}

} // namespace nimbridge
