#include "ui/picture/picture.h"

#include <algorithm>

namespace nimbridge {
namespace {

bool isLive(const Item& item)
{
    return item.target && item.opacity > 0;
}

/// The live item with the least score. Later items win ties, since they lie on top.
template <class Score>
const Item* best(const Picture& picture, Score score)
{
    const Item* found = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const Item& item : picture.items) {
        if (const double value = isLive(item) ? score(item) : Rect::infinity; value <= least) {
            found = &item;
            least = value;
        }
    }
    return found;
}

} // namespace

const Item* itemAt(const Picture& picture, Point point, double reach)
{
    constexpr double discSlack = 3;
    return best(picture, [&](const Item& item) {
        if (const auto* disc = std::get_if<Disc>(&item.shape)) {
            const double distance = (point - disc->centre).length();
            // A token lies on the rim of its vertex, and is the smaller.
            return distance <= disc->radius + discSlack ? (disc->radius + distance / 100) / 1000 - 1 : Rect::infinity;
        }
        if (const auto* curve = std::get_if<Curve>(&item.shape)) {
            const double distance =
                curve->cubic.bounds().distanceTo(point) <= 2 * reach ? curve->cubic.distanceTo(point) : Rect::infinity;
            return distance <= reach ? distance : Rect::infinity;
        }
        return boundsOf(item).contains(point) ? reach + 1 : Rect::infinity;
    });
}

const Item* itemWith(const Picture& picture, const Target& target)
{
    const auto found =
        std::ranges::find_if(picture.items, [&](const Item& item) { return isLive(item) && item.target == target; });
    return found == picture.items.end() ? nullptr : &*found;
}

const Item* itemToward(const Picture& picture, Point from, Point direction, const std::optional<Target>& current)
{
    return best(picture, [&](const Item& item) {
        const Point offset = centreOf(item) - from;
        const double ahead = offset.dot(direction);
        const double aside = std::abs(offset.dot(direction.normal()));
        return ahead > 1 && item.target != current ? ahead + 2 * aside : Rect::infinity;
    });
}

} // namespace nimbridge
