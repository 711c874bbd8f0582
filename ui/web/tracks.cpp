#include "ui/web/tracks.h"

#include "ui/render/drawing.h"

#include <map>

namespace nimbridge {
namespace {

/// The letters of a formula each have a place, so a formula is moved as a whole.
std::vector<SvgElement> movableElementsOf(const Item& item)
{
    static const Theme theme = Theme::light();
    const auto* label = std::get_if<Label>(&item.shape);
    const bool isWhole = label && label->text.contains(u'$');
    auto elements = elementsOf(item, theme.style(item.role).width, isWhole ? label->anchor : Point());
    for (SvgElement& element : elements) {
        if (isWhole)
            element.attributes.emplace_back(
                "transform",
                QStringLiteral("translate(%1 %2)").arg(decimal(label->anchor.x), decimal(label->anchor.y)));
    }
    return elements;
}

class Sightings {
public:
    explicit Sightings(std::size_t frames) : m_frames(frames) {}

    void add(std::size_t frame, Item item, Role role, double share)
    {
        item.role = role;
        for (SvgElement& element : movableElementsOf(item)) {
            element.attributes.emplace_back("opacity", decimal(item.opacity * share));
            // An item may have several elements alike, and items may share a key.
            std::vector<std::size_t>& alike =
                m_places[{item.key.hash(), role, element.name, element.attributes.size(), element.content}];
            const auto free =
                std::ranges::find_if(alike, [&](std::size_t place) { return !m_seen[place].states[frame]; });
            const std::size_t place = free == alike.end() ? m_seen.size() : *free;
            if (place == m_seen.size()) {
                alike.push_back(place);
                m_seen.push_back({role, States(m_frames)});
            }
            m_seen[place].states[frame] = std::move(element);
        }
    }

    /// Where an element is not seen it is clear, and stays where it was seen last, or will be seen first.
    std::vector<Track> tracks() const
    {
        std::vector<Track> tracks;
        for (const auto& [role, seen] : m_seen) {
            SvgElement last = **std::ranges::find_if(seen, [](const auto& state) { return state.has_value(); });
            std::vector<SvgElement> states;
            for (const std::optional<SvgElement>& state : seen) {
                last.attributes.back().second = QStringLiteral("0");
                last = state.value_or(last);
                states.push_back(last);
            }
            tracks.push_back({role, withMotion(states), !seen.back()});
        }
        return tracks;
    }

private:
    using States = std::vector<std::optional<SvgElement>>;

    struct Seen {
        Role role;
        States states;
    };

    std::size_t m_frames;
    std::vector<Seen> m_seen;
    std::map<std::tuple<std::uint64_t, Role, std::string_view, std::size_t, QString>, std::vector<std::size_t>>
        m_places;
};

} // namespace

SvgElement withMotion(const std::vector<SvgElement>& states)
{
    SvgElement element = states.back();
    QStringList motions;
    for (std::size_t index = 0; index < element.attributes.size(); ++index) {
        QStringList values;
        for (const SvgElement& state : states)
            values += state.attributes[index].second;
        while (values.size() > 1 && values.back() == values[values.size() - 2])
            values.pop_back();
        if (values.size() > 1)
            motions += QLatin1StringView(element.attributes[index].first) + u'=' + values.join(u';');
    }
    std::erase_if(element.attributes, [](const auto& attribute) {
        return qstrcmp(attribute.first, "opacity") == 0 && attribute.second == u"1";
    });
    if (!motions.empty())
        element.attributes.emplace_back("data-motion", motions.join(u'|'));
    return element;
}

std::vector<Track> tracksOf(const std::vector<Picture>& frames)
{
    Sightings sightings(frames.size());
    for (std::size_t frame = frames.size(); frame-- > 0;) {
        for (const Item* item : paintOrder(frames[frame])) {
            // Both looks are solid halfway, so that the item does not pale as it changes.
            sightings.add(frame, *item, item->role, std::min(1.0, 2 * (1 - item->formerShare)));
            if (item->formerShare > 0 && item->formerRole != Role::HitArea)
                sightings.add(frame, *item, item->formerRole, std::min(1.0, 2 * item->formerShare));
        }
    }
    return sightings.tracks();
}

} // namespace nimbridge
