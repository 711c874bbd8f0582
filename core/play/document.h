#pragma once

#include "core/graph/point.h"
#include "core/model/position.h"
#include "core/play/annotation.h"

#include <map>

namespace nimbridge {

/// Where the vertices of each graph are drawn. It lives outside the position, so that dragging never solves.
/// A game that is no sum counts as term 0.
using Layout = std::map<TermId, std::shared_ptr<const VertexPlaces>>;

struct Ply {
    Move move;
    PositionPtr after;
};

/// A starting position, the moves played from it, the layout, notes and marks. Cheap to copy.
struct Document {
    PositionPtr start;
    Layout layout;
    std::vector<std::shared_ptr<const Ply>> plies;
    /// How many of the moves are on the board. The rest can be stepped forward to.
    std::size_t cursor = 0;
    /// The teacher's own, as plain text.
    std::string notes;
    /// They stay through the game, on whichever of their things are still there.
    Annotations annotations;
    /// A lesson's page asks for this, as in an AnalysisRequest. It is not saved.
    bool isElementary = false;

    const PositionPtr& positionAfter(std::size_t moves) const { return moves == 0 ? start : plies[moves - 1]->after; }
    const PositionPtr& position() const { return positionAfter(cursor); }
    /// Whether it is this one's copy, with nothing changed but which move is on the board.
    bool holdsSameAs(const Document& other) const
    {
        return start == other.start && layout == other.layout && plies == other.plies && notes == other.notes &&
               annotations == other.annotations;
    }
    Player mover() const { return cursor % 2 == 0 ? Player::First : Player::Second; }

    /// The position on the board as a start, with its layout and marks.
    Document fromHere() const
    {
        return {.start = position(), .layout = layout, .annotations = annotations, .isElementary = isElementary};
    }
    /// Plays a move at the cursor, in place of any that came after it. An illegal move changes nothing.
    Status play(const Move& move)
    {
        TRY_VALUE(after, position()->play(move));
        plies.resize(cursor++);
        plies.push_back(std::make_shared<const Ply>(Ply{move, after}));
        return {};
    }
};

/// Analyses the position on the board, with the teacher's sets. `previous` is of the position before, if it is at hand.
/// Otherwise a short game is gone through again, so that its strategy is the one that was seen when it was played.
Result<AnalysisPtr> analyseInGame(const Document& document, AnalysisPtr previous, Budget& budget);

} // namespace nimbridge
