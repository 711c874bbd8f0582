#pragma once

class QWidget;

namespace nimbridge {

class Session;

/// The list of moves and the choice of opponent, kept in step with the session.
QWidget* makeGameControls(Session& session);

} // namespace nimbridge
