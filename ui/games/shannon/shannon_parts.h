#pragma once

#include "core/games/shannon/shannon_position.h"
#include "ui/boards/graph_figure.h"

#include <array>

namespace nimbridge {

/// What the pictures of a Shannon game share, so that an edge looks the same in each, and travels from one to another.
class ShannonLook : public GraphKeys {
public:
    explicit ShannonLook(const Scene& scene);

    const Scene& scene() const { return m_scene; }
    /// With the plays that the marks suppose, if any.
    const ShannonPosition& position() const { return m_position; }
    const std::vector<EdgePlay>& supposed() const { return m_supposed; }
    bool isBridgit() const { return m_position.network()->bridgitOrder.has_value(); }

    bool has(EdgeId edge, Trait trait) const { return m_scene.marks->has(Subject::of(edge), trait); }
    bool has(VertexId vertex, Trait trait) const { return m_scene.marks->has(Subject::of(vertex), trait); }
    bool isPreviewed(EdgeId edge) const { return m_scene.preview && ShannonPosition::edgeOf(*m_scene.preview) == edge; }
    bool isLastMove(EdgeId edge) const;
    bool isNumbered(EdgeId edge) const;
    /// The pointer is on this vertex, or on one that is merged with it, in either picture.
    bool isPointedAt(VertexId vertex) const { return !m_pointedAt.empty() && m_pointedAt[vertex]; }
    /// The target of a vertex that can be pointed at, but not dragged.
    static Target pointerTo(VertexId vertex) { return {Subject::of(vertex), 1}; }
    Key nameKeyOf(VertexId vertex) const { return Key("inner name", keyOf(vertex)); }

    Role roleOf(EdgeId edge) const;
    /// Adds whatever the marks say of the edge, but for its own line.
    void decorate(Picture& picture, EdgeId edge, const Cubic& route) const;
    /// A bare number, so that it cannot be taken for a vertex.
    void addNumber(Picture& picture, EdgeId edge, Point at) const;
    void addMistake(Picture& picture, EdgeId edge, Point beside) const;
    void addCross(Picture& picture, EdgeId edge, const Cubic& route) const;
    /// Shades the ground round a body of the vertex, if that is in a half of a split tree.
    void shadeHalf(Picture& picture, VertexId vertex, Key body, const Disc& disc) const;
    /// Adds the extra edges between the terminals that the marks imagine, on these two routes or else on any that are
    /// clear.
    void addExtraEdges(Picture& picture, const std::array<Cubic, 2>& routes) const;
    void addExtraEdges(Picture& picture, Point s, Point t) const;

private:
    /// On paper, a game with no more edges than this has them all numbered.
    static constexpr std::size_t mostNumbered = 25;

    Point clearSpot(const Picture& picture, const Cubic& route) const;
    void addWins(Picture& picture, EdgeId edge, const Cubic& route) const;

    const Scene& m_scene;
    std::vector<EdgePlay> m_supposed;
    ShannonPosition m_position;
    bool m_showsFirstSet;
    IdVector<VertexId, bool> m_pointedAt;
};

/// Both players' dots and bridges.
Picture drawBridgit(const ShannonLook& look);
/// Where Short's dots stand on that board, with s and t at the middle of their sides.
VertexPlaces bridgitPlaces(Number order);
/// The key of the dot in this column of a side of that board, all of whose dots are one vertex.
inline Key sideDotKey(VertexId side, Number column)
{
    return Key("side dot", side, column);
}
Picture drawContracted(const ShannonLook& look);

} // namespace nimbridge
