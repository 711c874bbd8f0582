#pragma once

#include "core/games/shannon/shannon_position.h"
#include "ui/boards/scene.h"

namespace nimbridge {

/// What the pictures of a Shannon game share, so that an edge looks the same in each.
class ShannonLook {
public:
    static constexpr double usualBadge = 14;
    /// Where edges lie close together.
    static constexpr double smallBadge = 12;

    explicit ShannonLook(const Scene& scene);

    const Scene& scene() const { return m_scene; }
    /// With the move that the marks suppose, if any.
    const ShannonPosition& position() const { return *m_position; }
    bool isBridgit() const { return m_position->network()->bridgitOrder.has_value(); }
    bool has(EdgeId edge, Trait trait) const { return m_scene.marks->has(Subject::of(edge), trait); }
    bool has(VertexId vertex, Trait trait) const { return m_scene.marks->has(Subject::of(vertex), trait); }
    bool isPreviewed(EdgeId edge) const { return m_scene.preview && ShannonPosition::edgeOf(*m_scene.preview) == edge; }
    bool wasJustPlayed(EdgeId edge) const;
    /// The pointer is on this vertex, or on one that is merged with it, in either picture.
    bool isPointedAt(VertexId vertex) const { return !m_pointedAt.empty() && m_pointedAt[vertex]; }
    /// The target of a vertex that can be pointed at, but not dragged.
    static Target pointerTo(VertexId vertex) { return {Subject::of(vertex), 1}; }

    Role roleOf(EdgeId edge) const;
    /// Adds the halo, the mark of a winning move and the number of the edge, where it has them.
    /// `badge` is the radius of the disc that holds the number.
    void decorate(Picture& picture, Key key, EdgeId edge, const Cubic& route, double badge = usualBadge) const;
    void addCross(Picture& picture, Key key, const Cubic& route) const;

private:
    /// The reasons and the list of moves speak of edges by number. A larger board shows only those that they name.
    static constexpr std::size_t mostNumbered = 25;

    Point clearSpot(const Picture& picture, const Cubic& route) const;
    void addBadge(Picture& picture, Key key, EdgeId edge, const Disc& room) const;

    const Scene& m_scene;
    std::shared_ptr<const ShannonPosition> m_position;
    IdVector<VertexId, bool> m_pointedAt;
};

/// Both players' dots and bridges.
Picture drawBridgit(const ShannonLook& look);
/// Where Short's dots stand on that board, with s and t at the middle of their sides.
VertexPlaces bridgitPlaces(Number order);

Picture drawContracted(const ShannonLook& look);

} // namespace nimbridge
