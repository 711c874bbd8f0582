#include "ui/boards/graph_figure.h"

#include "ui/text/words.h"

namespace nimbridge {

QString drawnLabel(const Graph& graph, VertexId vertex)
{
    constexpr qsizetype longest = 60;
    constexpr qsizetype mostLines = 4;
    QStringList lines = toQString(graph.label(vertex).substr(0, 100 * longest)).split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    const QString label = lines.join(lines.size() > mostLines ? u' ' : u'\n');
    return label.size() > longest ? label.left(label[longest - 1].isHighSurrogate() ? longest - 1 : longest) + u'…'
                                  : label;
}

Rect addLines(Picture& picture, const Key& key, const Label& label, Role role, bool isMeasured)
{
    constexpr double widthOfLetter = 0.62;
    const QStringList lines = label.text.split(u'\n');
    Rect bounds;
    for (int i = 0; i < lines.size(); ++i) {
        const Point at = label.anchor +
                         Point{0, metrics::lineSpacing * label.size * (i - static_cast<double>(lines.size() - 1) / 2)};
        const Item& item =
            picture.add(i == 0 ? key : Key("line", key, i), Label{at, lines[i], label.size, label.align}, role);
        bounds.include(
            isMeasured
                ? boundsOf(item)
                : Rect::spanning(at, at + Point{widthOfLetter * static_cast<double>(lines[i].size()), 1} * label.size));
    }
    return bounds;
}

GraphFigure::GraphFigure(const Scene& scene, const GraphInPosition& graph)
    : GraphKeys(graph), m_scene(scene), m_graph(graph), m_places(*scene.document.layout.at(graph.term)),
      m_routes(routeEdges(m_places, graph.graph.edges(), metrics::vertexRadius)),
      m_selected(scene.selection.begin(), scene.selection.end())
{}

GraphKeys::GraphKeys(const GraphInPosition& graph) : m_term(graph.term), m_named(graph.graph)
{
    std::unordered_map<std::uint64_t, std::size_t> parallels;
    for (const auto [from, to] : graph.graph.edges()) {
        const Key ends("edge", keyOf(from), keyOf(to));
        m_edgeKeys.add(Key("copy", ends, parallels[ends.hash()]++));
    }
}

bool GraphFigure::isLit(Subject subject) const
{
    const bool answersClick = m_scene.preview || m_scene.tool != Tool::Play;
    return m_selected.contains(subject) || (answersClick && m_scene.isHovered(subject));
}

Item& GraphFigure::addVertex(Picture& picture, VertexId vertex, Role role) const
{
    const Subject subject = Subject::of(vertex, m_graph.term);
    const Disc halo{m_places[vertex], metrics::vertexRadius + metrics::haloMargin};
    if (m_scene.marks->has(subject, Trait::Wrong))
        picture.add(Key("wrong", keyOf(vertex)), halo, Role::WrongHalo);
    else if (m_scene.marks->has(subject, Trait::Focus) || m_selected.contains(subject))
        picture.add(Key("halo", keyOf(vertex)), halo, Role::Halo);
    else if (isLit(subject))
        picture.add(Key("hover", keyOf(vertex)), halo, Role::HoverHalo);
    return picture.add(keyOf(vertex), Disc{m_places[vertex], metrics::vertexRadius}, role, Target{subject});
}

Item& GraphFigure::addEdge(Picture& picture, EdgeId edge, Role role) const
{
    const Subject subject = Subject::of(edge, m_graph.term);
    if (isLit(subject))
        picture.add(Key("hover", keyOf(edge)), Curve{m_routes[edge]},
                    m_selected.contains(subject) ? Role::EdgeHalo : Role::HoverEdgeHalo);
    const Tip tip = m_graph.directedness == Directedness::Directed ? Tip::Arrow : Tip::Plain;
    return picture.add(keyOf(edge), Curve{m_routes[edge], tip, metrics::vertexRadius, metrics::vertexRadius + 3}, role,
                       Target{subject});
}

std::vector<Rect> GraphFigure::addLabels(Picture& picture, const IdVector<VertexId, QString>& texts,
                                         std::optional<Point> avoid) const
{
    const bool isSmall = m_places.size() <= metrics::classroomVertices;
    Rect frame = Rect::of(m_places).grown(metrics::vertexRadius + metrics::haloMargin);
    for (const Cubic& route : m_routes)
        frame.include(route.bounds());

    std::vector<Rect> boxes;
    const auto labels = placeLabels(m_places, texts, m_routes, metrics::vertexRadius, avoid);
    for (const VertexId vertex : labels.ids()) {
        const Label& label = labels[vertex];
        if (label.text.isEmpty())
            continue;
        // Measuring thousands of labels is slow, and an estimate serves for the frame.
        constexpr std::size_t mostMeasured = 300;

        const bool isMeasured = m_places.size() <= mostMeasured;
        const Rect box =
            addLines(picture, Key("name", keyOf(vertex)), label, isSmall ? Role::QuietText : Role::Text, isMeasured);
        if (isMeasured)
            boxes.push_back(box);
        // Among many edges a label needs a clear ground.
        if (isMeasured && !isSmall)
            picture.add(Key("plate", keyOf(vertex)), Box{boxes.back(), 6}, Role::Plate).label =
                Key("name", keyOf(vertex));
        frame.include(box);
    }
    picture.frame = frame.grown(metrics::margin);
    return boxes;
}

} // namespace nimbridge
