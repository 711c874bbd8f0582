#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView domineeringView();

} // namespace nimbridge
