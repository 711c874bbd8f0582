#pragma once

#include "core/play/document.h"
#include "ui/boards/graph_figure.h"

#include <map>
#include <unordered_map>

namespace nimbridge {

/// Finds in a picture the things that marks are tied to.
class Anchors {
public:
    Anchors(const Picture& picture, const Position& position);

    /// Null if the thing is gone, or the anchor is tied to none. A merged vertex is found where it has gone.
    const Item* itemOf(const Anchor& anchor) const;
    std::optional<Point> placeOf(const Anchor& anchor) const;
    static Anchor on(const Target& target);
    /// The place itself, tied to the target, or else to a vertex if one is near.
    Anchor at(Point point, const std::optional<Target>& target = {}) const;

private:
    const Picture& m_picture;
    std::map<TermId, GraphKeys> m_graphs;
    std::unordered_map<std::uint64_t, const Item*> m_items;
};

} // namespace nimbridge
