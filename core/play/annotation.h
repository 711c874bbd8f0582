#pragma once

#include "core/graph/point.h"
#include "core/model/marks.h"
#include "core/model/position.h"

#include <optional>
#include <string>
#include <vector>

namespace nimbridge {

/// A place that is tied to a thing on the board, and follows it.
struct Anchor {
    /// Nothing for a place on the board itself.
    std::optional<Subject> subject;
    /// Which piece of an item, such as a stone of a heap.
    Number piece = 0;
    Point offset;

    bool operator==(const Anchor&) const = default;
};

/// A teacher's own mark, on any board.
struct Annotation {
    enum class Kind : std::uint8_t { Highlight, Arrow, Label, Pen, FirstSet, SecondSet };

    Kind kind = Kind::Highlight;
    /// An arrow has two, and the rest one.
    std::vector<Anchor> anchors;
    std::string text;
    /// A stroke of the pen, from its anchor.
    std::vector<Point> path;

    bool operator==(const Annotation&) const = default;
};
using Annotations = std::vector<Annotation>;

/// Those that still mean something after an edit. They follow vertices by name, and edges by their ends.
Annotations carriedOver(const Annotations& annotations, const Position& before, const Position& after);
OwnSets ownSetsOf(const Annotations& annotations);

} // namespace nimbridge
