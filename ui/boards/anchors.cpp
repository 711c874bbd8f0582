#include "ui/boards/anchors.h"

#include <cmath>

namespace nimbridge {

Anchors::Anchors(const Picture& picture, const Position& position) : m_picture(picture)
{
    for (const GraphInPosition& graph : position.graphs())
        m_graphs.emplace(graph.term, GraphKeys(graph));
    for (const Item& item : picture.items)
        m_items.emplace(item.key.hash(), &item);
}

const Item* Anchors::itemOf(const Anchor& anchor) const
{
    if (!anchor.subject)
        return nullptr;
    const Subject subject = *anchor.subject;
    if (const auto keys = m_graphs.find(subject.term);
        keys != m_graphs.end() && (subject.thing == Thing::Vertex || subject.thing == Thing::Edge)) {
        const auto found = m_items.find((subject.thing == Thing::Vertex ? keys->second.keyOf(VertexId(subject.index))
                                                                        : keys->second.keyOf(EdgeId(subject.index)))
                                            .hash());
        const Item* item = found == m_items.end() ? nullptr : found->second;
        if (item && item->opacity == 0) {
            const auto standIn = m_items.find(GraphKeys::standInFor(item->key).hash());
            if (standIn != m_items.end() && standIn->second->opacity > 0)
                return standIn->second;
        }
        return item && item->opacity == 0 && (item->motion == Motion::Snap || item->motion == Motion::Shrink) ? nullptr
                                                                                                              : item;
    }
    if (const Item* item = itemWith(m_picture, {subject, anchor.piece}))
        return item;
    // A token is the same token wherever it has gone.
    const auto token = std::ranges::find_if(m_picture.items, [&](const Item& item) {
        return m_graphs.contains(subject.term) && item.target && item.target->subject == subject;
    });
    return token == m_picture.items.end() ? nullptr : &*token;
}

std::optional<Point> Anchors::placeOf(const Anchor& anchor) const
{
    const Item* item = itemOf(anchor);
    return item ? centreOf(*item) + anchor.offset : anchor.subject ? std::nullopt : std::optional(anchor.offset);
}

Anchor Anchors::on(const Target& target)
{
    return {target.subject,
            target.subject.thing == Thing::Vertex || target.subject.thing == Thing::Edge ? 0 : target.detail};
}

Anchor Anchors::at(Point point, const std::optional<Target>& target) const
{
    Anchor anchor = target ? on(*target) : Anchor();
    double least = target ? 0 : 8 * metrics::vertexRadius;
    for (const Item& item : m_picture.items) {
        if (item.target && item.opacity > 0 && item.target->subject.thing == Thing::Vertex &&
            (centreOf(item) - point).length() < least) {
            least = (centreOf(item) - point).length();
            anchor = on(*item.target);
        }
    }
    if (!itemOf(anchor))
        anchor = {};
    const Point offset = point - placeOf(anchor).value();
    anchor.offset = {std::round(offset.x) + 0.0, std::round(offset.y) + 0.0};
    return anchor;
}

} // namespace nimbridge
