#include "ui/picture/maths.h"
#include "ui/render/drawing.h"
#include "ui/render/figure_files.h"

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

QString escaped(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString attribute(const char* name, const QString& value)
{
    return u' ' + QLatin1StringView(name) + u"=\""_s + value + u'"';
}

QString attribute(const char* name, double value)
{
    return attribute(name, decimal(value));
}

QString paintOf(const QColor& colour)
{
    return colour.alpha() == 0 ? u"none"_s : colour.name();
}

/// Items of one role share a group, so that an editor can select and restyle them together.
class SvgWriter {
public:
    SvgWriter(const Theme& theme, Point origin) : m_theme(theme), m_origin(origin) {}

    QString write(const Picture& picture)
    {
        std::optional<Role> open;
        for (const Item* item : paintOrder(picture)) {
            if (const auto* label = std::get_if<Label>(&item->shape); label && label->text.isEmpty())
                continue;
            if (open != item->role) {
                m_text += open ? u"</g>\n"_s : u""_s;
                openGroup(item->role, std::holds_alternative<Label>(item->shape));
                open = item->role;
            }
            m_item = item;
            std::visit([this](const auto& shape) { add(shape); }, item->shape);
        }
        return open ? m_text + u"</g>\n"_s : m_text;
    }

private:
    void openGroup(Role role, bool isText)
    {
        m_style = m_theme.style(role);
        m_text += u"<g"_s + attribute("class", styleName(role).replace(u' ', u'-')) +
                  attribute("fill", paintOf(m_style.fill));
        if (m_style.stroke.alpha() > 0)
            m_text += attribute("stroke", m_style.stroke.name()) + attribute("stroke-width", m_style.width);
        if (const auto [dash, gap] = dashPattern(m_style.dash); m_style.dash != Dash::Solid)
            m_text +=
                attribute("stroke-dasharray", decimal(dash * m_style.width) + u' ' + decimal(gap * m_style.width));
        if (isText && fontFor(role, metrics::text).bold())
            m_text += attribute("font-weight", u"bold"_s);
        m_text += u">\n"_s;
    }

    QString at(Point point) const { return decimal(point.x - m_origin.x) + u',' + decimal(point.y - m_origin.y); }

    QString place(const char* x, const char* y, Point point) const
    {
        return attribute(x, point.x - m_origin.x) + attribute(y, point.y - m_origin.y);
    }

    template <class Points>
    QString list(const Points& points) const
    {
        QStringList texts;
        for (const Point point : points)
            texts += at(point);
        return texts.join(u' ');
    }

    void element(const char* name, const QString& attributes, const QString& content = {})
    {
        m_text += u"  <"_s + QString::fromLatin1(name) + attributes;
        if (m_item->opacity < 1)
            m_text += attribute("opacity", m_item->opacity);
        m_text += content.isEmpty() ? u"/>\n"_s : u'>' + content + u"</"_s + QString::fromLatin1(name) + u">\n"_s;
    }

    QString inStrokeColour() const { return attribute("fill", m_style.stroke.name()) + attribute("stroke", u"none"_s); }

    void add(const Disc& disc)
    {
        element("circle", place("cx", "cy", disc.centre) + attribute("r", disc.radius));
        if (m_item->role != Role::Draw)
            return;
        const Point down{0, disc.radius};
        const QString half =
            u"M%1 A%2,%2 0 0 0 %3 Z"_s.arg(at(disc.centre - down), decimal(disc.radius), at(disc.centre + down));
        element("path", attribute("d", half) + inStrokeColour());
    }

    void add(const Box& box)
    {
        element("rect", place("x", "y", box.rect.low) + attribute("width", box.rect.width()) +
                            attribute("height", box.rect.height()) +
                            (box.corner > 0 ? attribute("rx", box.corner) : QString()));
    }

    void add(const Curve& curve)
    {
        const auto [shaft, head] = curve.tip == Tip::Arrow ? arrowOf(curve, m_style.width) : Arrow{curve.cubic};
        element("path",
                attribute("d", u'M' + at(shaft.points[0]) + u" C"_s + list(std::span(shaft.points).subspan(1))));
        if (curve.tip == Tip::Arrow)
            element("polygon", attribute("points", list(head)) + inStrokeColour());
    }

    void add(const Polyline& line) { element("polyline", attribute("points", list(line.points))); }

    void addFormulas(const Label& label, const SetLine& line)
    {
        const Point origin = originOf(label, line.width);
        QString spans;
        for (const auto& [text, at, size, face] : line.letters)
            spans += u"<tspan"_s + place("x", "y", origin + at) + attribute("font-size", std::round(size)) +
                     (face == Face::Italic ? attribute("font-style", u"italic"_s) : QString()) + u'>' + escaped(text) +
                     u"</tspan>"_s;
        element("text", attribute("xml:space", u"preserve"_s), spans);
        for (std::vector<Point> stroke : line.strokes) {
            for (Point& point : stroke)
                point += origin;
            element("polyline", attribute("points", list(stroke)) + attribute("fill", u"none"_s) +
                                    attribute("stroke", m_style.fill.name()) +
                                    attribute("stroke-width", strokeShare * label.size));
        }
    }

    void add(const Label& label)
    {
        if (shownText(label.text) != label.text) {
            addFormulas(label, setLine(label, m_item->role));
            return;
        }
        constexpr std::array anchors{"start", "middle", "end"};
        element("text",
                place("x", "y", label.anchor + Point{0, label.size * baselineDrop}) +
                    attribute("font-size", std::round(label.size)) +
                    attribute("text-anchor", QLatin1StringView(anchors[static_cast<std::size_t>(label.align)])),
                escaped(label.text));
    }

    const Theme& m_theme;
    Point m_origin;
    QString m_text;
    const Item* m_item = nullptr;
    Style m_style;
};

} // namespace

QByteArray toSvg(const Picture& picture, const FigureStyle& style, const QString& metadata)
{
    const double width = std::ceil(picture.frame.width());
    const double height = std::ceil(picture.frame.height());
    QString svg = u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\""_s;
    svg += attribute("width", width * style.scale) + attribute("height", height * style.scale) +
           attribute("viewBox", u"0 0 "_s + decimal(width) + u' ' + decimal(height)) +
           u"\n     font-family=\"Inter, Helvetica, Arial, 'DejaVu Sans', 'WenQuanYi Micro Hei', sans-serif\""_s
           u"\n     stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>"_s +
           escaped(style.title) + u"</title>\n"_s;
    if (!metadata.isEmpty())
        svg += u"<metadata>\n"_s + metadata + u"</metadata>\n"_s;
    if (!style.isTransparent)
        svg += u"<rect class=\"paper\""_s + attribute("width", width) + attribute("height", height) +
               attribute("fill", style.theme.palette().paper.name()) + u"/>\n"_s;
    svg += SvgWriter(style.theme, picture.frame.low).write(picture) + u"</svg>\n"_s;
    return svg.toUtf8();
}

} // namespace nimbridge
