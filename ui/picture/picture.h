#pragma once

#include "core/model/marks.h"
#include "ui/picture/geometry.h"
#include "ui/picture/theme.h"

#include <QImage>
#include <QString>

#include <variant>

namespace nimbridge {

/// Tells an item from the others of its picture, and finds it again in the next.
class Key {
public:
    Key() = default;

    /// From any names, numbers, ids and other keys.
    template <class... Parts>
    explicit Key(std::string_view kind, const Parts&... parts)
    {
        add(kind);
        (add(parts), ...);
    }

    std::uint64_t hash() const { return m_hash; }
    bool operator==(const Key&) const = default;

private:
    void add(std::uint64_t part) { m_hash = ((m_hash ^ m_hash >> 31) + part + 1) * 0x9E37'79B9'7F4A'7C15; }
    void add(std::string_view part) { add(std::hash<std::string_view>()(part)); }
    void add(Key part) { add(part.m_hash); }
    template <class Tag>
    void add(Id<Tag> part)
    {
        add(part.index());
    }

    std::uint64_t m_hash = 0;
};

struct Disc {
    Point centre;
    double radius;
};

struct Box {
    Rect rect;
    double corner = 0;
};

enum class Tip : std::uint8_t { Plain, Arrow };

struct Curve {
    Cubic cubic;
    Tip tip = Tip::Plain;
    /// The radii of the discs at its ends, which are cut off when it is painted.
    double startGap = 0;
    double endGap = 0;
};

struct Polyline {
    std::vector<Point> points;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// In the usual face `$…$` is mathematics. The others show a text as it is.
enum class Face : std::uint8_t { Usual, Upright, Italic, Code };

/// One line of text, centred on its anchor from top to bottom.
struct Label {
    Point anchor;
    QString text;
    double size = metrics::text;
    Align align = Align::Centre;
    Face face = Face::Usual;
};

using Shape = std::variant<Disc, Box, Curve, Polyline, Label>;

/// What a click on an item is about.
struct Target {
    Subject subject;
    /// Which piece of it, such as a stone of a heap.
    Number detail = 0;

    bool operator==(const Target&) const = default;
};

/// How an item behaves in an animation.
enum class Motion : std::uint8_t {
    Glide,
    Hop,    ///< Travels in an arc, and fades only as it lands.
    Merge,  ///< Fades only as it arrives.
    Rise,   ///< Comes and goes from above.
    Snap,   ///< A curve that has broken: as it takes this motion, its halves spring back to its ends.
    Shrink, ///< A curve that takes its new shape with the rest, and only then shrinks away into its start.
    Watch,  ///< Flashes when an edit changes its text or role.
};

struct Item {
    Key key;
    Shape shape;
    Role role;
    std::optional<Target> target;
    Motion motion = Motion::Glide;
    /// An item at 0 is not painted. It gives a thing a place to travel to as it vanishes.
    double opacity = 1;
    /// In a frame of an animation, the role that it is coming from and how much of that look is left.
    Role formerRole = Role::HitArea;
    double formerShare = 0;
    /// The item that it marks, and travels with as it fades in or out.
    std::optional<Key> carrier;
    /// The label that it is the ground of, and grows or goes with.
    std::optional<Key> label;
};

struct LegendEntry {
    enum class Sample : std::uint8_t { Dot, Square, Line, None };

    Sample sample;
    Role role;
    QString text;

    bool operator==(const LegendEntry&) const = default;
};

/// An image from a lesson's folder. It is only ever painted.
struct Photo {
    Rect rect;
    QImage image;
};

/// A drawing as plain data. The same picture is painted, hit-tested, animated and exported.
struct Picture {
    std::vector<Item> items;
    /// What a view should show. It keeps still through a game, where the bounds of the items do not.
    Rect frame;
    std::vector<LegendEntry> legend;
    /// How long the change to this picture takes, where 1 is usual.
    double pace = 1;
    std::vector<Photo> photos;

    Item& add(Key key, Shape shape, Role role, std::optional<Target> target = {});
    void addLegend(const LegendEntry& entry);
    /// Takes in another picture, moved, and grows the frame to hold its frame.
    void append(Picture other, Point by = {});
    /// Of the items that show.
    Rect bounds() const;
};

void translate(Shape& shape, Point by);
/// About the origin. Lines keep their thickness.
void scale(Picture& picture, double factor);
double textWidth(const QString& text, Role role, double size);
Rect boundsOf(const Item& item);
/// The point that stands for the item, such as the middle of a curve.
Point centreOf(const Item& item);

/// The legend as a row that starts at the origin, and wraps where it would pass `width`.
Picture legendPicture(const std::vector<LegendEntry>& legend, double width);

/// Makes one visitor for a variant out of a lambda for each alternative.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// The item with a target that a pointer here means: a disc before a curve before a box, and the nearest of its kind.
/// `reach` is how far off a curve still counts.
const Item* itemAt(const Picture& picture, Point point, double reach);

/// The first item that shows with this target.
const Item* itemWith(const Picture& picture, const Target& target);

/// The nearest item with another target in this direction, for the arrow keys. Stepping on from each reaches all.
const Item* itemToward(const Picture& picture, Point from, Point direction, const std::optional<Target>& current);

/// Brings each smaller label up to this size, or drops it if it would then be out of all proportion or lie on another.
Picture withLeastText(Picture picture, double size);

/// Whether watched items that change draw the eye with a flash.
enum class Changes : std::uint8_t { Quiet, Flash };

/// The frame at time t, from 0 to 1, of the change from one picture to another. Items with the same key travel, and
/// the rest fade. Looks change early and places smoothly, so that an edge is seen claimed and then contracted.
/// `before` may itself be a frame, which is how an interrupted animation goes on.
Picture tween(const Picture& before, const Picture& after, double t, Changes changes = Changes::Quiet);

} // namespace nimbridge
