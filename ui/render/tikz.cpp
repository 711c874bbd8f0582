#include "ui/render/drawing.h"
#include "ui/render/tex.h"
#include "ui/text/phrases.h"

#include <QRegularExpression>

#include <set>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

/// At this size the text of a board is 10 points high.
constexpr double centimetresInUnit = 0.02;
constexpr double texPointsInUnit = centimetresInUnit * 28.45;

QString styleOf(Role role)
{
    return u"nb "_s + styleName(role);
}

/// The sizes that every TeX has fonts for.
QString pointSizeOf(const Label& label)
{
    constexpr std::array sizes{5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0, 14.4, 17.28, 20.74, 24.88};
    return decimal(
        std::ranges::min(sizes, {}, [&](double size) { return std::abs(size - label.size * texPointsInUnit); }));
}

QString sizeStyle(const QString& points)
{
    return u"nb "_s + points.section(u'.', 0, 0) + u"pt"_s;
}

QString colourName(const QColor& colour, const Palette& p)
{
    const std::initializer_list<std::pair<QColor, const char*>> named{
        {p.paper, "Paper"}, {p.card, "Card"}, {p.border, "Border"},       {p.ink, "Ink"},
        {p.quiet, "Quiet"}, {p.idle, "Idle"}, {p.navy, "Navy"},           {p.amber, "Amber"},
        {p.green, "Green"}, {p.blue, "Blue"}, {p.vermilion, "Vermilion"}, {p.plum, "Plum"}};
    const auto* found = std::ranges::find(named, colour.rgb(), [](const auto& entry) { return entry.first.rgb(); });
    return u"nb"_s + (found != named.end() ? QString::fromLatin1(found->second) : colour.name().sliced(1).toUpper());
}

bool fillsPaper(const FigureStyle& style)
{
    return !style.isTransparent && style.theme.palette().paper != Qt::white;
}

bool isVertex(const Item& item)
{
    return std::holds_alternative<Disc>(item.shape) && item.target && item.target->subject.thing == Thing::Vertex;
}

/// Tokens go by their number, and stones by their heap or step and their place in it.
QString pieceName(const Item& item)
{
    const QString number = QString::number(item.target->subject.index + 1);
    return item.role == Role::Token ? u"token"_s + number
                                    : u"stone"_s + number + u'-' + QString::number(item.target->detail);
}

/// A lone letter or a whole number is set as maths.
QString labelText(const QString& text)
{
    static const QRegularExpression symbol(QStringLiteral(R"(\A(?:[A-Za-z]|[0-9]+)\z)"));
    return symbol.match(text).hasMatch() ? u'$' + text + u'$' : texText(text);
}

class TikzWriter {
public:
    TikzWriter(const Picture& picture, const FigureStyle& style, const VertexNames& names)
        : m_picture(picture), m_style(style), m_order(paintOrder(picture))
    {
        std::map<Spot, const Item*> discs;
        std::set<QString> taken;
        for (const Item* item : m_order) {
            if (std::holds_alternative<Disc>(item->shape))
                discs[spotOf(centreOf(*item))] = item;
            if (isVertex(*item)) {
                m_names[item] = freeName(names ? names(item->target->subject) : QString(), taken);
                m_vertices[spotOf(centreOf(*item))] = item;
            } else if (item->target && std::holds_alternative<Disc>(item->shape)) {
                m_names[item] = freeName(pieceName(*item), taken);
            }
            const auto* label = std::get_if<Label>(&item->shape);
            const auto disc = label && label->align == Align::Centre ? discs.find(spotOf(label->anchor)) : discs.end();
            if (disc != discs.end() && !m_inside.contains(disc->second) && disc->second->opacity == item->opacity) {
                m_inside[disc->second] = item;
                m_written.insert(item);
            }
        }
    }

    /// Vertices come first, so that the rest can refer to them. A layer then puts the edges back under them.
    QString write()
    {
        QString vertices;
        QString under;
        QString over;
        if (fillsPaper(m_style))
            under += u"    \\fill[nbPaper] "_s + at(m_picture.frame.low) + u" rectangle "_s + at(m_picture.frame.high) +
                     u";\n"_s;
        for (const Item* item : m_order) {
            m_item = item;
            const QString line = m_written.contains(item)
                                     ? QString()
                                     : std::visit([this](const auto& shape) { return code(shape); }, item->shape);
            if (line.isEmpty())
                continue;
            if (isVertex(*item))
                vertices += u"  "_s + line + u";\n"_s;
            else if (item->role < Role::LeftDot)
                under += u"    "_s + line + u";\n"_s;
            else
                over += u"  "_s + line + u";\n"_s;
        }
        const QString frame =
            u"  \\path "_s + at(m_picture.frame.low) + u" rectangle "_s + at(m_picture.frame.high) + u";\n"_s;
        if (vertices.isEmpty())
            return frame + under.replace(u"    \\"_s, u"  \\"_s) + over;
        return frame + vertices + u"  \\begin{pgfonlayer}{nb under}\n"_s + under + u"  \\end{pgfonlayer}\n"_s + over;
    }

private:
    using Spot = std::pair<long, long>;

    static Spot spotOf(Point point) { return {std::lround(point.x * 10), std::lround(point.y * 10)}; }

    static QString freeName(QString wanted, std::set<QString>& taken)
    {
        static const QRegularExpression unsafe(u"[^A-Za-z0-9]+"_s);
        constexpr qsizetype longest = 16;
        wanted = wanted.replace(unsafe, u" "_s).left(longest).trimmed().replace(u' ', u'-');
        if (wanted.isEmpty() || wanted[0].isDigit())
            wanted.prepend(u'v');
        QString name = wanted;
        for (std::size_t copy = taken.size() + 1; !taken.insert(name).second; ++copy)
            name = wanted + u'-' + QString::number(copy);
        return name;
    }

    static QString offset(Point by)
    {
        return u'(' + decimal(by.x * centimetresInUnit) + u',' + decimal(-by.y * centimetresInUnit) + u')';
    }
    QString at(Point point) const { return offset(point - Point{m_picture.frame.low.x, m_picture.frame.high.y}); }

    const Item* vertexAt(Point point) const
    {
        const auto found = m_vertices.find(spotOf(point));
        return found == m_vertices.end() ? nullptr : found->second;
    }

    /// A name, a token or a halo is placed from its vertex, and so follows when that is moved.
    QString besideVertex(Point point) const
    {
        if (const Item* vertex = vertexAt(point))
            return u'(' + m_names.at(vertex) + u')';
        const bool isAttached = m_item->role == Role::Token || m_item->role == Role::TokenText ||
                                (std::holds_alternative<Label>(m_item->shape) && !m_item->carrier);
        const Item* nearest = nullptr;
        double least = metrics::vertexRadius + 20;
        const Rect bounds = boundsOf(*m_item);
        for (const auto& [spot, vertex] : m_vertices) {
            if (const double distance = bounds.distanceTo(centreOf(*vertex)); isAttached && distance < least) {
                least = distance;
                nearest = vertex;
            }
        }
        return nearest
                   ? u"([shift={"_s + offset(point - centreOf(*nearest)) + u"}]"_s + m_names.at(nearest) + u".center)"_s
                   : at(point);
    }

    QString options(QStringList more = {}) const
    {
        more.prepend(styleOf(m_item->role));
        if (m_item->opacity < 1)
            more += u"opacity="_s + decimal(m_item->opacity);
        return u'[' + more.join(u", "_s) + u"] "_s;
    }

    QString code(const Disc& disc) const
    {
        QStringList more{u"nb disc"_s, u"minimum size="_s + decimal(2 * disc.radius * centimetresInUnit) + u"cm"_s};
        QString text;
        if (const auto inside = m_inside.find(m_item); inside != m_inside.end()) {
            const auto& label = std::get<Label>(inside->second->shape);
            text = labelText(label.text);
            if (!text.isEmpty())
                more << styleOf(inside->second->role) << sizeStyle(pointSizeOf(label));
        }
        const QString name = m_names.contains(m_item) ? u'(' + m_names.at(m_item) + u") "_s : QString();
        const QString place = name + u"at "_s + (isVertex(*m_item) ? at(disc.centre) : besideVertex(disc.centre));
        return u"\\node"_s + options(more) + place + u" {"_s + text + u'}';
    }

    QString code(const Box& box) const
    {
        const double corner = std::min({box.corner, box.rect.width() / 2, box.rect.height() / 2});
        const QStringList more =
            corner > 0 ? QStringList(u"rounded corners="_s + decimal(corner * texPointsInUnit, 1) + u"pt"_s)
                       : QStringList();
        return u"\\path"_s + options(more) + at(box.rect.low) + u" rectangle "_s + at(box.rect.high);
    }

    QString code(const Curve& curve) const
    {
        const auto& points = curve.cubic.points;
        const Item* from = vertexAt(points[0]);
        const Item* to = vertexAt(points[3]);
        const bool hasHead = curve.tip == Tip::Arrow;
        // TikZ starts an edge on a node's rim, so it needs the controls of the stretch between the rims.
        const auto gapAt = [&](const Item* vertex, double gap) {
            return vertex ? std::get<Disc>(vertex->shape).radius : hasHead ? gap : 0;
        };
        const Cubic shown = curve.cubic.trimmed(gapAt(from, curve.startGap), gapAt(to, curve.endGap));
        const Point start = from ? points[0] : shown.points[0];
        const Point end = to ? points[3] : shown.points[3];
        const auto isOnChord = [&](Point control) {
            return gapFromSegment(control, points[0], points[3]).length() < 0.5;
        };
        const QString link = isOnChord(points[1]) && isOnChord(points[2])
                                 ? u" -- "_s
                                 : u" .. controls +"_s + offset(shown.points[1] - start) + u" and +"_s +
                                       offset(shown.points[2] - end) + u" .. "_s;
        const auto endOf = [&](const Item* vertex, Point point) {
            return vertex ? u'(' + m_names.at(vertex) + u')' : at(point);
        };
        return u"\\draw"_s + options(hasHead ? QStringList(u"nb arrow"_s) : QStringList()) + endOf(from, start) + link +
               endOf(to, end);
    }

    QString code(const Polyline& line) const
    {
        QStringList points;
        for (const Point point : line.points)
            points += at(point);
        points.erase(std::unique(points.begin(), points.end()), points.end());
        return points.size() < 2 ? QString() : u"\\draw"_s + options() + points.join(u" -- "_s);
    }

    QString code(const Label& label) const
    {
        constexpr std::array anchors{"anchor=base west", "anchor=base", "anchor=base east"};
        if (label.text.isEmpty())
            return {};
        return u"\\node"_s +
               options(
                   {sizeStyle(pointSizeOf(label)), QLatin1StringView(anchors[static_cast<std::size_t>(label.align)])}) +
               u"at "_s + besideVertex(label.anchor + Point{0, label.size * baselineDrop}) + u" {"_s +
               labelText(label.text) + u'}';
    }

    const Picture& m_picture;
    const FigureStyle& m_style;
    std::vector<const Item*> m_order;
    std::map<Spot, const Item*> m_vertices;
    std::map<const Item*, QString> m_names;
    /// The label in the middle of a disc is that node's own text.
    std::map<const Item*, const Item*> m_inside;
    std::set<const Item*> m_written;
    const Item* m_item = nullptr;
};

QString definitionOf(Role role, bool isText, const Theme& theme, const std::function<QString(const QColor&)>& colour)
{
    const Style look = theme.style(role);
    const auto length = [&](double widths) { return decimal(widths * look.width * texPointsInUnit, 1) + u"pt"_s; };
    if (isText)
        return u"text="_s + colour(look.fill) + u", inner sep=0pt"_s +
               (fontFor(role, metrics::text).bold() ? u", node font=\\bfseries\\boldmath"_s : u""_s);
    QStringList keys;
    if (look.fill.alpha() > 0)
        keys += u"fill="_s + colour(look.fill);
    if (look.stroke.alpha() > 0)
        keys << u"draw="_s + colour(look.stroke) << u"line width="_s + length(1) << u"nb round"_s;
    if (const auto [dash, gap] = dashPattern(look.dash); look.dash != Dash::Solid)
        keys += u"dash pattern=on "_s + length(dash) + u" off "_s + length(gap);
    if (role == Role::Draw)
        keys += u"path picture={\\fill["_s + colour(look.stroke) +
                u"] (path picture bounding box.north) rectangle (path picture bounding box.south west);}"_s;
    return keys.join(u", "_s);
}

} // namespace

QString tikzStyles(const std::vector<const Picture*>& pictures, const FigureStyle& style)
{
    std::map<Role, bool> roles;
    std::map<double, QString> sizes;
    for (const Picture* picture : pictures) {
        for (const Item* item : paintOrder(*picture)) {
            const auto* label = std::get_if<Label>(&item->shape);
            roles[item->role] = label != nullptr;
            if (label)
                sizes[pointSizeOf(*label).toDouble()] = pointSizeOf(*label);
        }
    }
    std::map<QString, QColor> colours;
    const auto colour = [&](const QColor& used) {
        return colours.emplace(colourName(used, style.theme.palette()), used).first->first;
    };
    if (fillsPaper(style)) {
        colour(style.theme.palette().paper);
        colour(style.theme.palette().ink);
    }
    QString styles = QStringLiteral("\\tikzset{\n"
                                    "  nb disc/.style={circle, inner sep=0pt, outer sep=0pt},\n"
                                    "  nb round/.style={line cap=round, line join=round},\n"
                                    "  nb arrow/.style={-latex},\n");
    for (const auto& [role, isText] : roles)
        styles +=
            u"  "_s + styleOf(role) + u"/.style={"_s + definitionOf(role, isText, style.theme, colour) + u"},\n"_s;
    for (const auto& [size, points] : sizes)
        styles += u"  "_s + sizeStyle(points) + u"/.style={font=\\fontsize{"_s + points + u"}{"_s + points +
                  u"}\\selectfont},\n"_s;
    QString tex;
    for (const auto& [name, value] : colours)
        tex += u"\\definecolor{"_s + name + u"}{HTML}{"_s + value.name().sliced(1).toUpper() + u"}%\n"_s;
    return tex + styles + u"}%\n\\pgfdeclarelayer{nb under}\\pgfsetlayers{nb under,main}%\n"_s;
}

QString tikzPicture(const Picture& picture, const FigureStyle& style, const VertexNames& names, const QString& tallest)
{
    QString scale = decimal(style.scale, 3);
    QString tex;
    if (!tallest.isEmpty()) {
        const auto length = [](double units) { return decimal(units * centimetresInUnit + 0.05, 1) + u"cm"_s; };
        tex = u"\\ifdefined\\nbscale\\else\\pgfmathsetmacro\\nbscale{min(%1, \\linewidth/%2, %3/%4)}\\fi\n"_s.arg(
            scale, length(picture.frame.width()), tallest, length(picture.frame.height()));
        scale = u"\\nbscale"_s;
    }
    // The standalone class makes a page of the outermost picture, and cannot if that is inside a box.
    return tex + u"\\noindent\\begin{tikzpicture}\\node[inner sep=0pt, outer sep=0pt] {\\scalebox{"_s + scale +
           u"}{\\begin{tikzpicture}\n"_s + TikzWriter(picture, style, names).write() +
           u"\\end{tikzpicture}}};\\end{tikzpicture}%\n"_s;
}

Status checkFitsTex(const Picture& picture, double scale)
{
    // TeX's lengths end near 575 cm, and its memory is fixed.
    constexpr std::size_t mostItems = 6000;
    constexpr Number longestSide = 400;
    if (picture.items.size() > mostItems ||
        std::max(picture.frame.width(), picture.frame.height()) * centimetresInUnit * std::max(scale, 1.0) >
            longestSide)
        return overLimit({ExportPhrase::TooLargeForTex, mostItems, longestSide});
    return {};
}

} // namespace nimbridge
