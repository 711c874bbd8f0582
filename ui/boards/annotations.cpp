#include "ui/boards/annotations.h"

#include "ui/boards/anchors.h"
#include "ui/text/words.h"

#include <algorithm>
#include <cmath>

namespace nimbridge {
namespace {

using MarkKind = Annotation::Kind;

/// One mark as items. It has none if its thing is gone.
class MarkDrawing {
public:
    MarkDrawing(const Annotation& annotation, const Anchors& anchors, const Picture& board)
        : m_mark(annotation), m_anchors(anchors), m_board(board),
          m_key("mark", static_cast<int>(annotation.kind), annotation.text, annotation.path.size())
    {
        for (const auto& [subject, piece, offset] : annotation.anchors)
            m_key =
                Key("on", m_key, subject.value_or(Subject()).term, static_cast<int>(subject.value_or(Subject()).thing),
                    subject.value_or(Subject()).index, piece, std::llround(offset.x), std::llround(offset.y));
    }

    Picture draw()
    {
        const auto place = m_anchors.placeOf(m_mark.anchors.front());
        const auto end = m_anchors.placeOf(m_mark.anchors.back());
        if (!place || !end)
            return {};
        if (m_mark.kind == MarkKind::Highlight)
            addHighlight();
        else if (m_mark.kind == MarkKind::Arrow)
            addArrow(*place, *end);
        else if (m_mark.kind == MarkKind::Label)
            addLabel(*place);
        else if (m_mark.kind == MarkKind::Pen)
            translate(m_picture.add(m_key, Polyline{m_mark.path}, Role::MarkLine).shape, *place);
        return std::move(m_picture);
    }

private:
    void addHalo(const Item& item)
    {
        const Key key("halo", m_key, m_picture.items.size());
        if (const auto* curve = std::get_if<Curve>(&item.shape))
            m_picture.add(key, Curve{curve->cubic}, Role::EdgeHalo);
        else if (const auto* disc = std::get_if<Disc>(&item.shape))
            m_picture.add(key, Disc{disc->centre, disc->radius + metrics::haloMargin}, Role::Flash);
        else
            m_picture.add(key, Box{boundsOf(item).grown(4), 6}, Role::Halo);
    }

    /// A thing can be drawn in several places, as a side of Bridg-it is.
    void addHighlight()
    {
        const Anchor& anchor = m_mark.anchors.front();
        const Item& own = *m_anchors.itemOf(anchor);
        for (const Item& item : m_board.items) {
            if (item.target && item.opacity > 0 && item.role != Role::HitArea && Anchors::on(*item.target) == anchor)
                addHalo(item);
        }
        if (m_picture.items.empty() || (!own.target && anchor.subject->thing == Thing::Edge))
            addHalo(own);
    }

    double gapAt(const Anchor& anchor) const
    {
        const Item* item = anchor.offset == Point() ? m_anchors.itemOf(anchor) : nullptr;
        const auto* disc = item ? std::get_if<Disc>(&item->shape) : nullptr;
        return !item ? 0 : 6 + (disc ? disc->radius : 2);
    }

    /// It is bent, so that it is not taken for an edge.
    void addArrow(Point from, Point to)
    {
        const double length = (to - from).length();
        const double startGap = gapAt(m_mark.anchors.front());
        const double endGap = gapAt(m_mark.anchors.back());
        if (length > 1) {
            const double bend = std::max(length / 5, startGap + endGap + 45 - length);
            m_picture.add(m_key, Curve{Cubic::bent(from, to, bend, bend).trimmed(startGap, endGap), Tip::Arrow},
                          Role::MarkLine);
        }
    }

    void addLabel(Point place)
    {
        const Rect text = boundsOf(m_picture.add(m_key, Label{place, toQString(m_mark.text)}, Role::MarkText));
        m_picture.add(Key("plate", m_key), Box{text.grown(2), 5}, Role::MarkPlate).label = m_key;
    }

    const Annotation& m_mark;
    const Anchors& m_anchors;
    const Picture& m_board;
    Key m_key;
    Picture m_picture;
};

double distanceFromMark(const Item& item, Point point)
{
    if (const auto* curve = std::get_if<Curve>(&item.shape))
        return curve->cubic.distanceTo(point);
    const auto* line = std::get_if<Polyline>(&item.shape);
    double least = line ? Rect::infinity : boundsOf(item).distanceTo(point);
    for (std::size_t i = 1; line && i < line->points.size(); ++i)
        least = std::min(least, gapFromSegment(point, line->points[i - 1], line->points[i]).length());
    return least;
}

class Marker {
public:
    Marker(const Scene& scene, const Picture& picture, const Gesture& gesture)
        : m_marks(scene.document.annotations), m_picture(picture), m_gesture(gesture),
          m_anchors(picture, *scene.document.position())
    {}

    Response toggle(MarkKind kind) const
    {
        const auto& target = m_gesture.kind == Gesture::Kind::Drop ? m_gesture.origin : m_gesture.target;
        if (!target || (kind != MarkKind::Highlight && target->subject.thing != Thing::Edge))
            return Response::refusing(kind == MarkKind::Highlight
                                          ? Words::tr("Click the thing that is to be highlighted.")
                                          : Words::tr("Click an edge to colour it."));
        const Annotation mark{kind, {Anchors::on(*target)}};
        Annotations marks = m_marks;
        if (std::erase(marks, mark) > 0)
            return {.command = Annotate{marks}};
        std::erase_if(marks, [&](const Annotation& other) {
            return std::min(kind, other.kind) >= MarkKind::FirstSet && other.anchors == mark.anchors;
        });
        return adding(marks, mark);
    }

    Response drawArrow() const
    {
        const auto endAt = [this](Point point, const std::optional<Target>& target,
                                  const std::optional<Target>& other) {
            return isSmall(target) ? Anchors::on(*target) : placeAt(point, target ? target : other);
        };
        const Annotation arrow{MarkKind::Arrow,
                               {endAt(m_gesture.start, m_gesture.origin, m_gesture.target),
                                endAt(m_gesture.point, m_gesture.target, m_gesture.origin)}};
        return m_gesture.kind != Gesture::Kind::Drop || arrow.anchors.front() == arrow.anchors.back()
                   ? Response()
                   : adding(m_marks, arrow);
    }

    /// A click on a label changes it. A new one stands clear of the thing that was clicked.
    Response writeLabel() const
    {
        Annotations others = m_marks;
        Annotation label{MarkKind::Label, {placeAt(m_gesture.point, m_gesture.target)}};
        if (const auto old = std::ranges::find_if(others,
                                                  [this](const Annotation& mark) {
                                                      return mark.kind == MarkKind::Label &&
                                                             distanceTo(mark, m_gesture.point) == 0;
                                                  });
            old != others.end()) {
            label = *old;
            others.erase(old);
        } else if (isSmall(m_gesture.target)) {
            label.anchors = {Anchors::on(*m_gesture.target)};
            const auto* disc = std::get_if<Disc>(&m_anchors.itemOf(label.anchors.front())->shape);
            label.anchors.front().offset = {0, -std::round(metrics::text + (disc ? disc->radius : 0))};
        }
        const auto write = [others, label](const QString& answer) {
            constexpr qsizetype longest = 200;
            Annotation written = label;
            written.text = answer.simplified().toStdString();
            if (answer.size() > longest)
                return Response::refusing(
                    fill(Words::tr("A label can have up to %1 characters."), {QString::number(longest)}));
            return written.text.empty() ? Response{.command = Annotate{others}} : adding(others, written);
        };
        return {.question = Response::Question{Words::tr("The label’s words. Put mathematics between dollar signs."),
                                               toQString(label.text), write}};
    }

    /// It is tied by its middle, so a ring goes with what it is round.
    Response drawStroke() const
    {
        constexpr double finest = 4;
        if (m_gesture.path.size() < 2)
            return {};
        const Point middle = Rect::of(VertexPlaces(m_gesture.path.begin(), m_gesture.path.end())).centre();
        Annotation stroke{MarkKind::Pen, {m_anchors.at(middle)}};
        for (const Point point : m_gesture.path) {
            const Point step{std::round(point.x - middle.x) + 0.0, std::round(point.y - middle.y) + 0.0};
            if (stroke.path.empty() || (step - stroke.path.back()).length() >= finest)
                stroke.path.push_back(step);
        }
        return stroke.path.size() < 2 ? Response() : adding(m_marks, stroke);
    }

    /// A click takes the latest mark that it touches, and a drag all of them.
    Response erase() const
    {
        constexpr double reach = 10;
        const bool isDrag = m_gesture.kind == Gesture::Kind::Drop;
        const auto isTouched = [&](const Annotation& mark) {
            const Picture drawn = MarkDrawing(mark, m_anchors, m_picture).draw();
            return std::ranges::any_of(isDrag ? m_gesture.path : std::vector{m_gesture.point}, [&](Point point) {
                const Item* under = mark.kind >= MarkKind::FirstSet ? itemAt(m_picture, point, reach) : nullptr;
                return (under && Anchors::on(*under->target) == mark.anchors.front()) ||
                       distanceTo(drawn, point) <= reach;
            });
        };
        Annotations marks = m_marks;
        if (isDrag)
            std::erase_if(marks, isTouched);
        else if (const auto last = std::find_if(marks.rbegin(), marks.rend(), isTouched); last != marks.rend())
            marks.erase(std::next(last).base());
        return marks == m_marks ? Response() : Response{.command = Annotate{marks}};
    }

private:
    static Response adding(Annotations marks, const Annotation& mark)
    {
        marks.push_back(mark);
        return {.command = Annotate{std::move(marks)}};
    }

    /// A label and the end of an arrow that stand together are tied to the same thing, and so stay together.
    Anchor placeAt(Point point, const std::optional<Target>& target) const
    {
        constexpr double together = 45;
        for (const Annotation& mark : m_marks) {
            for (const Anchor& anchor : mark.anchors) {
                const auto place = anchor.subject && anchor.offset != Point() && mark.kind != MarkKind::Pen
                                       ? m_anchors.placeOf(anchor)
                                       : std::nullopt;
                if (place && (*place - point).length() < together)
                    return m_anchors.at(point, Target{*anchor.subject, anchor.piece});
            }
        }
        return m_anchors.at(point, target);
    }

    /// Whether its middle can stand for it, unlike that of a whole heap.
    bool isSmall(const std::optional<Target>& target) const
    {
        const Item* item = target ? m_anchors.itemOf(Anchors::on(*target)) : nullptr;
        return item && (!std::holds_alternative<Box>(item->shape) ||
                        boundsOf(*item).width() + boundsOf(*item).height() < 8 * metrics::vertexRadius);
    }

    static double distanceTo(const Picture& drawn, Point point)
    {
        double least = Rect::infinity;
        for (const Item& item : drawn.items)
            least = std::min(least, distanceFromMark(item, point));
        return least;
    }

    double distanceTo(const Annotation& mark, Point point) const
    {
        return distanceTo(MarkDrawing(mark, m_anchors, m_picture).draw(), point);
    }

    const Annotations& m_marks;
    const Picture& m_picture;
    const Gesture& m_gesture;
    Anchors m_anchors;
};

} // namespace

void addAnnotations(Picture& picture, const Document& document)
{
    if (document.annotations.empty())
        return;
    const Anchors anchors(picture, *document.position());
    Picture marks;
    for (const Annotation& annotation : document.annotations)
        marks.append(MarkDrawing(annotation, anchors, picture).draw());
    if (!marks.items.empty())
        marks.frame = marks.bounds().grown(metrics::haloMargin / 2);
    picture.append(std::move(marks));
}

Response annotate(const Scene& scene, const Picture& picture, const Gesture& gesture)
{
    if (gesture.kind == Gesture::Kind::Edit)
        return {};
    const Marker marker(scene, picture, gesture);
    switch (scene.tool) {
    case Tool::Arrow: return marker.drawArrow();
    case Tool::Label: return marker.writeLabel();
    case Tool::Pen: return marker.drawStroke();
    case Tool::Erase: return marker.erase();
    case Tool::FirstSet: return marker.toggle(MarkKind::FirstSet);
    case Tool::SecondSet: return marker.toggle(MarkKind::SecondSet);
    default: return marker.toggle(MarkKind::Highlight);
    }
}

} // namespace nimbridge
