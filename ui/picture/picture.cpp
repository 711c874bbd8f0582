#include "ui/picture/picture.h"

#include "ui/picture/set_line.h"

#include <algorithm>

namespace nimbridge {

void translate(Shape& shape, Point by)
{
    const auto moveAll = [by](auto& points) {
        for (Point& point : points)
            point += by;
    };
    std::visit(Overloaded{[&](Disc& disc) { disc.centre += by; }, [&](Box& box) { box.rect = box.rect.moved(by); },
                          [&](Curve& curve) { moveAll(curve.cubic.points); },
                          [&](Polyline& line) { moveAll(line.points); }, [&](Label& label) { label.anchor += by; }},
               shape);
}

void scale(Picture& picture, double factor)
{
    const auto scaleAll = [factor](auto& points) {
        for (Point& point : points)
            point = point * factor;
    };
    const auto scaled = [factor](const Rect& rect) { return Rect{rect.low * factor, rect.high * factor}; };
    for (Item& item : picture.items) {
        std::visit(Overloaded{[&](Disc& disc) { disc = {disc.centre * factor, disc.radius * factor}; },
                              [&](Box& box) { box = {scaled(box.rect), box.corner * factor}; },
                              [&](Curve& curve) { scaleAll(curve.cubic.points); },
                              [&](Polyline& line) { scaleAll(line.points); },
                              [&](Label& label) {
                                  label.anchor = label.anchor * factor;
                                  label.size *= factor;
                              }},
                   item.shape);
    }
    for (Photo& photo : picture.photos)
        photo.rect = scaled(photo.rect);
    picture.frame = scaled(picture.frame);
}

Item& Picture::add(Key key, Shape shape, Role role, std::optional<Target> target)
{
    items.push_back({key, std::move(shape), role, target});
    return items.back();
}

void Picture::addLegend(const LegendEntry& entry)
{
    if (std::ranges::count(legend, entry.text, &LegendEntry::text) == 0)
        legend.push_back(entry);
}

void Picture::append(Picture other, Point by)
{
    for (Item& item : other.items)
        translate(item.shape, by);
    if (items.empty())
        items = std::move(other.items);
    else
        std::ranges::move(other.items, std::back_inserter(items));
    for (const Photo& photo : other.photos)
        photos.push_back({photo.rect.moved(by), photo.image});
    for (const LegendEntry& entry : other.legend)
        addLegend(entry);
    frame.include(other.frame.moved(by));
    pace = std::max(pace, other.pace);
}

Rect Picture::bounds() const
{
    Rect bounds;
    for (const Item& item : items) {
        if (item.opacity > 0 && item.role != Role::HitArea)
            bounds.include(boundsOf(item));
    }
    return bounds;
}

double textWidth(const QString& text, Role role, double size)
{
    return setLine({{}, text, size}, role).width;
}

Rect boundsOf(const Item& item)
{
    const auto ofLabel = [&](const Label& label) {
        const SetLine line = setLine(label, item.role);
        const Point origin = originOf(label, line.width);
        Rect bounds = Rect::around({origin.x + line.width / 2, label.anchor.y}, line.width, label.size * 1.2);
        bounds.include(Rect{origin - Point{0, line.ascent}, origin + Point{0, line.descent}});
        return bounds;
    };
    return std::visit(
        Overloaded{[](const Disc& disc) { return Rect::around(disc.centre, 2 * disc.radius, 2 * disc.radius); },
                   [](const Box& box) { return box.rect; }, [](const Curve& curve) { return curve.cubic.bounds(); },
                   [](const Polyline& line) { return Rect::of(VertexPlaces(line.points.begin(), line.points.end())); },
                   ofLabel},
        item.shape);
}

Point centreOf(const Item& item)
{
    if (const auto* curve = std::get_if<Curve>(&item.shape))
        return curve->cubic.middle();
    if (const auto* label = std::get_if<Label>(&item.shape))
        return label->anchor;
    return boundsOf(item).centre();
}

Picture legendPicture(const std::vector<LegendEntry>& legend, double width)
{
    constexpr double rowHeight = 22;
    constexpr double gap = 22;
    constexpr double sampleSize = 13;
    Picture picture;
    Point at{0, rowHeight / 2};
    for (const auto& [sample, role, text] : legend) {
        const double sampleWidth = sample == LegendEntry::Sample::Line   ? 2 * sampleSize
                                   : sample == LegendEntry::Sample::None ? 0
                                                                         : sampleSize;
        const double entryWidth = sampleWidth + 8 + textWidth(text, Role::QuietText, metrics::smallText);
        if (at.x > 0 && at.x + entryWidth > width)
            at = {0, at.y + rowHeight};
        const Point centre = at + Point{sampleWidth / 2, 0};
        Shape shape = Disc{centre, sampleSize / 2};
        if (sample == LegendEntry::Sample::Square)
            shape = Box{Rect::around(centre, sampleSize, sampleSize), 3};
        else if (sample == LegendEntry::Sample::Line)
            shape = Curve{Cubic::line(at + Point{role == Role::LastMoveLine ? 11.0 : 4.0, 0},
                                      at + Point{sampleWidth - (role == Role::LastMoveLine ? 7 : 3), 0})};
        if (sample != LegendEntry::Sample::None)
            picture.add(Key("sample", picture.items.size()), shape, role);
        picture.add(Key("meaning", picture.items.size()),
                    Label{at + Point{sampleWidth + 8, 0}, text, metrics::smallText, Align::Left}, Role::QuietText);
        picture.frame.include(Rect::around(at + Point{entryWidth / 2, 0}, entryWidth, rowHeight));
        at.x += entryWidth + gap;
    }
    return picture;
}

} // namespace nimbridge
