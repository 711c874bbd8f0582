#include "ui/render/svg_elements.h"

#include "ui/picture/maths.h"
#include "ui/render/drawing.h"

#include <span>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

struct ElementMaker {
    using Elements = std::vector<SvgElement>;

    Role role;
    double lineWidth;
    Point origin;

    QString x(Point point) const { return decimal(point.x - origin.x); }
    QString y(Point point) const { return decimal(point.y - origin.y); }
    QString at(Point point) const { return x(point) + u',' + y(point); }

    QString list(std::span<const Point> points, Point by = {}) const
    {
        QStringList texts;
        for (const Point point : points)
            texts += at(point + by);
        return texts.join(u' ');
    }

    Elements operator()(const Disc& disc) const
    {
        Elements elements{{"circle", {{"cx", x(disc.centre)}, {"cy", y(disc.centre)}, {"r", decimal(disc.radius)}}}};
        if (const Point down{0, disc.radius}; role == Role::Draw) {
            const QString half =
                u"M%1 A%2,%2 0 0 0 %3 Z"_s.arg(at(disc.centre - down), decimal(disc.radius), at(disc.centre + down));
            elements.push_back({"path", {{"d", half}}, SvgElement::Ink::FilledAsStroke});
        }
        return elements;
    }

    Elements operator()(const Box& box) const
    {
        SvgElement rect{"rect",
                        {{"x", x(box.rect.low)},
                         {"y", y(box.rect.low)},
                         {"width", decimal(box.rect.width())},
                         {"height", decimal(box.rect.height())}}};
        if (box.corner > 0)
            rect.attributes.emplace_back("rx", decimal(box.corner));
        return {rect};
    }

    Elements operator()(const Curve& curve) const
    {
        const auto [shaft, head] = curve.tip == Tip::Arrow ? arrowOf(curve, lineWidth) : Arrow{curve.cubic};
        Elements elements{
            {"path", {{"d", u'M' + at(shaft.points[0]) + u" C"_s + list(std::span(shaft.points).subspan(1))}}}};
        if (curve.tip == Tip::Arrow)
            elements.push_back({"polygon", {{"points", list(head)}}, SvgElement::Ink::FilledAsStroke});
        return elements;
    }

    Elements operator()(const Polyline& line) const { return {{"polyline", {{"points", list(line.points)}}}}; }

    Elements operator()(const Label& label) const
    {
        if (label.text.isEmpty())
            return {};
        if (shownText(label.text) != label.text)
            return formulas(label, setLine(label, role));
        constexpr std::array anchors{"start", "middle", "end"};
        const Point base = label.anchor + Point{0, label.size * baselineDrop};
        return {{.name = "text",
                 .attributes = {{"x", x(base)},
                                {"y", y(base)},
                                {"font-size", decimal(std::round(label.size))},
                                {"text-anchor", QLatin1StringView(anchors[static_cast<std::size_t>(label.align)])}},
                 .content = xmlText(label.text)}};
    }

    Elements formulas(const Label& label, const SetLine& line) const
    {
        const Point start = originOf(label, line.width);
        Elements elements{{"text", {{"xml:space", u"preserve"_s}}}};
        for (const auto& [text, place, size, face] : line.letters) {
            const SvgElement span{.name = "tspan",
                                  .attributes = {{"x", x(start + place)},
                                                 {"y", y(start + place)},
                                                 {"font-size", decimal(std::round(size))}},
                                  .content = xmlText(text)};
            elements.front().content +=
                span.markup(face == Face::Italic ? xmlAttribute("font-style", u"italic"_s) : QString());
        }
        for (const std::vector<Point>& stroke : line.strokes)
            elements.push_back({"polyline",
                                {{"points", list(stroke, start)}, {"stroke-width", decimal(strokeShare * label.size)}},
                                SvgElement::Ink::StrokedAsFill});
        return elements;
    }
};

} // namespace

QString xmlText(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString xmlAttribute(const char* name, const QString& value)
{
    return u' ' + QLatin1StringView(name) + u"=\""_s + value + u'"';
}

QString SvgElement::markup(const QString& more) const
{
    QString text = u'<' + QString::fromLatin1(name);
    for (const auto& [attribute, value] : attributes)
        text += xmlAttribute(attribute, value);
    return text + more + (content.isEmpty() ? u"/>"_s : u'>' + content + u"</"_s + QString::fromLatin1(name) + u'>');
}

std::vector<SvgElement> elementsOf(const Item& item, double lineWidth, Point origin)
{
    return std::visit(ElementMaker{item.role, lineWidth, origin}, item.shape);
}

QString dashArrayOf(const Style& style)
{
    const auto [dash, gap] = dashPattern(style.dash);
    return style.dash == Dash::Solid ? QString() : decimal(dash * style.width) + u' ' + decimal(gap * style.width);
}

} // namespace nimbridge
