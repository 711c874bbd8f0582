#include "core/formats/dot_writer.h"
#include "ui/render/drawing.h"
#include "ui/render/figure_files.h"
#include "ui/text/words.h"

#include <QRegularExpression>

#include <set>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

using Spot = std::pair<double, double>;

Spot spotOf(const Item& item)
{
    const Point centre = centreOf(item);
    return {centre.x, centre.y};
}

QString quoted(const QString& text)
{
    return toQString(dotLabel(text.toStdString()));
}

class DotWriter {
public:
    DotWriter(const Picture& picture, const GraphInPosition& graph, const FigureStyle& style)
        : m_picture(picture), m_found(graph), m_style(style), m_vertices(graph.graph.vertexCount())
    {
        const Item* value = nullptr;
        for (const Item& item : picture.items) {
            if (item.target && item.target->subject.thing == Thing::Vertex) {
                const VertexId vertex(item.target->subject.index);
                m_vertices[vertex] = &item;
                if (item.opacity > 0)
                    m_leaders[spotOf(item)] = vertex;
            } else if (item.target && item.role == Role::Token) {
                m_tokens.insert(VertexId(item.target->detail));
            } else if (const auto* label = std::get_if<Label>(&item.shape); label && item.motion == Motion::Watch) {
                m_values[spotOf(item)] = label->text;
                value = &item;
            } else if (label && value && item.carrier == value->key) {
                for (const QChar digit : label->text)
                    m_values[spotOf(*value)] += QChar(u'₀' + digit.digitValue());
            }
        }
    }

    QString write() const
    {
        const Palette& palette = m_style.theme.palette();
        QString dot = QLatin1StringView(isUndirected() ? "graph" : "digraph") + u" nimbridge {\n"_s;
        dot += QStringLiteral("  graph [layout=neato, inputscale=72, splines=true, bgcolor=\"%1\"];\n"
                              "  node [shape=circle, style=filled, fontname=\"Helvetica\", margin=0.02];\n")
                   .arg(m_style.isTransparent ? u"transparent"_s : palette.paper.name());
        for (const VertexId vertex : m_vertices.ids()) {
            if (m_vertices[vertex]->opacity > 0)
                dot += u"  "_s + nameOf(vertex) + u" ["_s + attributesOf(vertex).join(u", "_s) + u"];\n"_s;
        }
        for (const Item& item : m_picture.items) {
            if (item.opacity > 0 && item.target && item.target->subject.thing == Thing::Edge)
                dot += edgeLine(item);
        }
        return dot + u"}\n"_s;
    }

private:
    bool isUndirected() const { return m_found.directedness == Directedness::Undirected; }

    /// A vertex that has been contracted away goes by the one that stands for it.
    VertexId leaderOf(VertexId vertex) const
    {
        return m_vertices[vertex]->opacity > 0 ? vertex : m_leaders.at(spotOf(*m_vertices[vertex]));
    }

    QString nameOf(VertexId vertex) const { return toQString(dotName(m_found.graph.name(leaderOf(vertex)))); }

    QStringList attributesOf(VertexId vertex) const
    {
        const Item& item = *m_vertices[vertex];
        const Style look = m_style.theme.style(item.role);
        const Palette& palette = m_style.theme.palette();
        const bool isFilled = item.role == Role::Loss || item.role == Role::LeftDot;
        const Point at =
            (centreOf(item) - Point{m_picture.frame.low.x, m_picture.frame.high.y}) * (pointsInUnit * m_style.scale);
        QStringList attributes{u"pos=\"%1,%2!\""_s.arg(decimal(at.x, 1), decimal(-at.y, 1))};
        // Graphviz reads escapes in a name that stands in for a label, and HTML's entities in both.
        static const QRegularExpression entity(u"&(?=#?\\w+;)"_s);
        const std::string label = toQString(m_found.graph.label(vertex)).replace(entity, u"&amp;"_s).toStdString();
        if (label != m_found.graph.name(vertex) || label.find('\\') != std::string::npos)
            attributes += u"label="_s + toQString(dotLabel(label));
        const auto value = m_values.find(spotOf(item));
        if (value != m_values.end() && value->second != u"?"_s)
            attributes += u"xlabel="_s + quoted(item.role == Role::Draw ? Words::tr("draw") : value->second);
        const auto isTerminal = [&](Edge ends) { return leaderOf(ends.from) == vertex || leaderOf(ends.to) == vertex; };
        if (m_found.terminals ? isTerminal(*m_found.terminals) : m_tokens.contains(vertex))
            attributes += u"peripheries=2"_s;
        return attributes << u"color="_s + quoted((isFilled ? look.fill : look.stroke).name())
                          << u"fillcolor="_s + quoted(look.fill.name())
                          << u"fontcolor="_s + quoted((isFilled ? palette.card : palette.ink).name());
    }

    QString edgeLine(const Item& item) const
    {
        const EdgeId edge(item.target->subject.index);
        const auto [from, to] = m_found.graph.edges()[edge];
        const Style look = m_style.theme.style(item.role);
        QStringList attributes{u"color="_s + quoted(look.stroke.name()),
                               u"penwidth="_s + decimal(look.width * pointsInUnit)};
        if (look.dash != Dash::Solid || item.motion == Motion::Snap)
            attributes += look.dash == Dash::Dotted ? u"style=dotted"_s : u"style=dashed"_s;
        if (isUndirected())
            attributes << u"label="_s + QString::number(edge.number())
                       << u"fontcolor="_s + quoted(m_style.theme.palette().quiet.name());
        return u"  "_s + nameOf(from) + (isUndirected() ? u" -- "_s : u" -> "_s) + nameOf(to) + u" ["_s +
               attributes.join(u", "_s) + u"];\n"_s;
    }

    const Picture& m_picture;
    const GraphInPosition& m_found;
    const FigureStyle& m_style;
    IdVector<VertexId, const Item*> m_vertices;
    std::map<Spot, VertexId> m_leaders;
    std::map<Spot, QString> m_values;
    std::set<VertexId> m_tokens;
};

} // namespace

QByteArray toDot(const Picture& picture, const GraphInPosition& graph, const FigureStyle& style)
{
    return DotWriter(picture, graph, style).write().toUtf8();
}

} // namespace nimbridge
