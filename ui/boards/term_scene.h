#pragma once

#include "core/impartial/sum.h"
#include "ui/boards/scene.h"

namespace nimbridge {

/// One term of a sum within a scene. A game that is no sum is term 0, and has only the scene and its marks.
struct TermScene {
    const Scene& scene;
    TermId id;

    const Sum& sum() const { return *scene.document.position()->sum(); }
    const Term& term() const { return sum().terms()[id]; }
    const Marks& marks() const { return *scene.marks; }
    /// P and N in the marks are those of normal play, and must not be drawn where that is not the game.
    bool showsOutcomes() const { return !scene.document.position()->isMisere(); }
    Subject item(std::size_t index) const { return Subject::item(id, index); }

    /// The term's numbers after this many of the document's moves.
    const State& numbersAfter(std::size_t moves) const
    {
        return scene.document.positionAfter(moves)->sum()->terms()[id].numbers;
    }

    /// Those before the last move, if that is to be marked and changed them. Otherwise null.
    const State* numbersBefore() const
    {
        const std::size_t moves = scene.document.cursor;
        return scene.marksLastMove && moves > 0 && numbersAfter(moves - 1) != term().numbers ? &numbersAfter(moves - 1)
                                                                                             : nullptr;
    }

    /// The part that starts at this one of the term's numbers.
    PartId partAt(std::size_t index) const { return PartId(sum().placed(id).firstPart.index() + index); }

    /// What the move makes of the part, or null if it leaves it alone.
    static const State* outcomeFor(PartId part, const Move& move)
    {
        const auto change = std::ranges::find(move.changes, part, &Change::part);
        return change == move.changes.end() ? nullptr : &change->to;
    }

    /// The same for the move that is previewed, if there is one.
    const State* previewFor(PartId part) const { return scene.preview ? outcomeFor(part, *scene.preview) : nullptr; }
};

/// The board of a game that has none of its own: its notation, over a list of its first moves to click.
Picture drawPlain(const TermScene& scene);
Response respondOnPlain(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
