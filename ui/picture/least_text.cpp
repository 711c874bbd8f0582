#include "ui/picture/picture.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace nimbridge {
namespace {

/// Its bounds, less the room between lines.
Rect lettersOf(const Item& label)
{
    const Rect bounds = boundsOf(label);
    return Rect::around(bounds.centre(), bounds.width(), bounds.height() * 0.75);
}

} // namespace

Picture withLeastText(Picture picture, double size)
{
    constexpr double mostGrowth = 1.9;
    std::vector<Item*> labels;
    for (Item& item : picture.items) {
        if (const auto* label = std::get_if<Label>(&item.shape); label && item.opacity > 0 && !label->text.isEmpty())
            labels.push_back(&item);
    }
    std::ranges::stable_sort(labels, std::greater(),
                             [](const Item* item) { return std::get<Label>(item->shape).size; });

    std::vector<std::pair<Key, Rect>> taken;
    std::unordered_map<std::uint64_t, double> growth;
    for (Item* item : labels) {
        double& own = std::get<Label>(item->shape).size;
        const double factor = std::max(1.0, std::ceil(size) / own);
        own *= factor;
        const Rect ink = factor > mostGrowth ? Rect() : lettersOf(*item);
        const auto isInTheWay = [&](const auto& other) {
            return item->carrier != other.first && ink.meets(other.second);
        };
        const bool goes = factor > mostGrowth || (factor > 1 && std::ranges::any_of(taken, isInTheWay));
        growth[item->key.hash()] = goes ? 0 : factor;
        if (goes)
            item->opacity = 0;
        else
            taken.emplace_back(item->key, ink);
    }
    for (Item& item : picture.items) {
        auto* box = std::get_if<Box>(&item.shape);
        if (const auto found = box && item.label ? growth.find(item.label->hash()) : growth.end();
            found != growth.end()) {
            box->rect =
                Rect::around(box->rect.centre(), box->rect.width() * found->second, box->rect.height() * found->second);
            item.opacity = found->second > 0 ? item.opacity : 0;
        }
    }
    return picture;
}

} // namespace nimbridge
