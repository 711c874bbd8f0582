
#include "ui/picture/picture.h"

#include <algorithm>
#include <memory_resource>
#include <numbers>
#include <span>

namespace nimbridge {
namespace {

double eased(double t)
{
    return t * t * (3 - 2 * t);
}
double early(double t)
{
    return std::min(1.0, 3 * t);
}
double late(double t)
{
    return std::max(0.0, 5 * t - 4);
}

template <class Points>
void mixInto(Points& to, const Points& from, double t)
{
    for (std::size_t i = 0; i < to.size() && from.size() == to.size(); ++i)
        to[i] = mix(from[i], to[i], t);
}

/// The shapes are of the same kind.
Shape mix(const Shape& before, Shape after, double t)
{
    std::visit(Overloaded{[&](Disc& to) {
                              const auto& from = std::get<Disc>(before);
                              to = {nimbridge::mix(from.centre, to.centre, t),
                                    nimbridge::mix(from.radius, to.radius, t)};
                          },
                          [&](Box& to) { to.rect = nimbridge::mix(std::get<Box>(before).rect, to.rect, t); },
                          [&](Curve& to) { mixInto(to.cubic.points, std::get<Curve>(before).cubic.points, t); },
                          [&](Polyline& to) { mixInto(to.points, std::get<Polyline>(before).points, t); },
                          [&](Label& to) { to.anchor = nimbridge::mix(std::get<Label>(before).anchor, to.anchor, t); }},
               after);
    return after;
}

void lift(Item& item, double height)
{
    if (auto* disc = std::get_if<Disc>(&item.shape))
        disc->centre.y -= height;
}

Item between(const Item& from, const Item& to, double t)
{
    Item item = to;
    item.shape = mix(from.shape, to.shape, eased(t));
    const bool lingers = (to.motion == Motion::Merge || to.motion == Motion::Hop) && to.opacity < from.opacity;
    item.opacity = nimbridge::mix(from.opacity, to.opacity, lingers ? late(t) : early(t));
    item.formerRole = from.formerShare > 0.5 ? from.formerRole : from.role;
    item.formerShare = item.formerRole == to.role ? 0 : 1 - early(t);
    if (to.motion == Motion::Hop) {
        constexpr double highestHop = 70;
        lift(item, std::min(highestHop, std::abs(centreOf(to).x - centreOf(from).x) / 2) *
                       std::sin(std::numbers::pi * eased(t)));
    }
    return item;
}

/// An item that is in only one of the pictures, `presence` of the way there.
Item fading(Item item, double presence)
{
    constexpr double rise = 40;
    if (item.motion == Motion::Rise)
        lift(item, rise * eased(1 - presence));
    item.opacity *= presence;
    return item;
}

/// A curve that breaks, or is made whole again, is shown meanwhile as its two halves.
void addSnap(Picture& frame, const Item& from, const Item& to, double t)
{
    const bool breaks = to.motion == Motion::Snap;
    const double broken = breaks ? t : 1 - t;
    Item& whole = frame.items.back();
    whole.opacity = nimbridge::mix((breaks ? from : to).opacity, (breaks ? to : from).opacity, broken) *
                    std::max(1 - 10 * broken, late(broken));
    const Cubic cubic = std::get<Curve>(whole.shape).cubic;
    const double left = 0.5 * (1 - eased(broken));
    const double opacity = std::min(1.0, 10 * broken) * (1 - late(broken));
    frame.add(Key("half", to.key, 0), Curve{cubic.between(0, left)}, Role::WrongEdge).opacity = opacity;
    frame.add(Key("half", to.key, 1), Curve{cubic.between(1 - left, 1)}, Role::WrongEdge).opacity = opacity;
}

bool shrinksAway(const Item& from, const Item& to)
{
    return to.motion == Motion::Shrink && to.opacity == 0 && from.opacity > 0;
}

/// Leaves this share of a curve.
void shrinkTo(double share, const Item& from, Item& item)
{
    auto& points = std::get<Curve>(item.shape).cubic.points;
    for (Point& point : std::span(points).subspan(1))
        point = nimbridge::mix(points.front(), point, share);
    item.opacity = from.opacity;
}

using Index = std::pmr::unordered_map<std::uint64_t, const Item*>;

Index indexOf(const Picture& picture, std::pmr::memory_resource& memory)
{
    Index index(&memory);
    index.reserve(picture.items.size());
    for (const Item& item : picture.items)
        index[item.key.hash()] = &item;
    return index;
}

/// Takes an item of one picture along with its carrier, `share` of the way to where that is in the other.
Item carried(Item item, const Index& own, const Index& other, double share)
{
    if (!item.carrier || !own.contains(item.carrier->hash()) || !other.contains(item.carrier->hash()))
        return item;
    const Item& here = *own.at(item.carrier->hash());
    const Item& there = *other.at(item.carrier->hash());
    auto* curve = std::get_if<Curve>(&item.shape);
    const auto* from = std::get_if<Curve>(&here.shape);
    const auto* to = std::get_if<Curve>(&there.shape);
    if (curve && from && to && curve->cubic == from->cubic)
        mixInto(curve->cubic.points, to->cubic.points, 1 - share);
    else
        translate(item.shape, (centreOf(there) - centreOf(here)) * share);
    return item;
}

bool differs(const Item& from, const Item& to)
{
    const auto* label = std::get_if<Label>(&to.shape);
    return from.role != to.role || (label && label->text != std::get<Label>(from.shape).text);
}

} // namespace

Picture tween(const Picture& before, const Picture& after, double t, Changes changes)
{
    if (t >= 1)
        return after;
    std::pmr::monotonic_buffer_resource memory;
    const Index earlier = indexOf(before, memory);
    const Index later = indexOf(after, memory);
    // All else has arrived by the time that a curve begins to shrink.
    constexpr double arrival = 0.7;
    const double left = 1 - eased(std::max(0.0, t - arrival) / (1 - arrival));
    if (std::ranges::any_of(after.items, [&](const Item& to) {
            return to.motion == Motion::Shrink && earlier.contains(to.key.hash()) &&
                   shrinksAway(*earlier.at(to.key.hash()), to);
        }))
        t = std::min(1.0, t / arrival);
    std::vector<bool> isMatched(before.items.size());
    const auto placeOf = [&](const Item& item) { return static_cast<std::size_t>(&item - before.items.data()); };

    Picture frame{.frame = before.frame.isEmpty() ? after.frame : mix(before.frame, after.frame, eased(t)),
                  .legend = after.legend};
    frame.items.reserve(after.items.size());
    for (const Item& to : after.items) {
        const auto found = earlier.find(to.key.hash());
        if (found == earlier.end() || isMatched[placeOf(*found->second)] ||
            found->second->shape.index() != to.shape.index()) {
            frame.items.push_back(fading(carried(to, later, earlier, 1 - eased(t)), to.motion == Motion::Rise ? t
                                                                                    : to.motion == Motion::Merge
                                                                                        ? late(t)
                                                                                        : early(t)));
            continue;
        }
        const Item& from = *found->second;
        isMatched[placeOf(from)] = true;
        frame.items.push_back(between(from, to, t));
        if (shrinksAway(from, to))
            shrinkTo(left, from, frame.items.back());
        if ((from.motion == Motion::Snap) != (to.motion == Motion::Snap) && std::holds_alternative<Curve>(to.shape) &&
            (to.motion == Motion::Snap ? from : to).opacity > 0)
            addSnap(frame, from, to, t);
        if (changes == Changes::Flash && to.motion == Motion::Watch && differs(from, to)) {
            const Disc flash{centreOf(frame.items.back()), metrics::vertexRadius + metrics::haloMargin * (1 + t)};
            frame.add(Key("flash", to.key), flash, Role::Flash).opacity = std::min(early(t), 2 * (1 - t));
        }
    }
    for (const Item& from : before.items) {
        if (!isMatched[placeOf(from)] && from.opacity > 0.01 && !isMatched[placeOf(*earlier.at(from.key.hash()))]) {
            frame.items.push_back(
                fading(carried(from, earlier, later, eased(t)), 1 - (from.motion == Motion::Rise ? t : early(t))));
            frame.items.back().target.reset();
        }
    }
    return frame;
}

} // namespace nimbridge
