#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

// The way in to every board. Callers name no game.

/// Says why a position is too large to draw, if it is. The others here need one that is not.
Status checkDrawable(const Position& position);

/// Whether drawing may take more than a frame, and so belongs on a worker.
bool isSlowToDraw(const Position& position);
Picture drawBoard(const Scene& scene);
Response respond(const Scene& scene, const Gesture& gesture);

/// Whether a drag that starts here is a gesture, or is left to pan the view.
bool takesDrag(const Scene& scene, const std::optional<Target>& origin);

/// A name for the kind of game, to put on a tab.
QString titleOf(const Position& position);

/// Whether its board has a second picture, of its graph contracted.
bool contracts(const Position& position);
/// The picture that the window shows of it until another is chosen.
Panes usualPanes(const Position& position);
/// Whether the board is the scene's table, which then need not be drawn beside it.
bool drawsTable(const Scene& scene);

/// The board as a view shows it: a move that has been begun, or else those that the step demonstrates, are played on
/// it.
Scene sceneOf(const Document& document, const ViewState& view, const Analysis* analysis, Shown shown);

/// A part of the board for a screen reader: what it is, how it is marked, and the move that a click on it makes.
/// It is made from the scene alone, and so tells no more than the picture does.
QString spokenName(const Scene& scene, const Target& target);

/// The whole of a picture of the scene, in the same way.
QString spokenPicture(const Scene& scene, const Picture& picture);

} // namespace nimbridge
