#include "app/files/input.h"
#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/phrases.h"
#include "ui/text/phrases.h"

#include <QSet>
#include <QXmlStreamReader>

namespace nimbridge {
namespace {

class GraphMlReader {
public:
    explicit GraphMlReader(QXmlStreamReader& xml) : m_xml(xml) { m_xml.setNamespaceProcessing(false); }

    Result<Reading> read(const ReadOptions& options)
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                RETURN_IF_FAILED(open());
            else if (m_xml.isEndElement())
                m_open.pop_back();
        }
        if (m_xml.hasError())
            return badInput({ProgramPhrase::BadXml, m_xml.errorString().toStdString()}, place());
        if (!m_hasGraph)
            return badInput(ProgramPhrase::NotGraphMl);

        // An edge may come before its nodes, which are numbered in their own order all the same.
        Notices notices;
        for (const auto& [source, target] : m_edges) {
            for (const std::string& end : {source, target}) {
                if (!m_file.graph.find(end) && notices.size() < 3)
                    notices.emplace_back(ProgramPhrase::UndeclaredNode, end);
            }
            TRY_VALUE(from, m_file.graph.addVertex(source));
            TRY_VALUE(to, m_file.graph.addVertex(target));
            RETURN_IF_FAILED(m_file.graph.addEdge({from, to}));
            // A group that an edge ends at is a vertex after all.
            m_file.hidden.erase(from);
            m_file.hidden.erase(to);
        }
        if (m_file.places.size() != m_file.graph.vertexCount())
            m_file.places.clear();
        return gameOf(std::move(m_file), options, std::move(notices));
    }

private:
    /// What an open element passes on to those inside it.
    struct Context {
        std::optional<VertexId> node;
        std::optional<Directedness> edgeDefault;
        bool isInEdge = false;
    };

    TextPlace place() const { return {m_xml.lineNumber(), std::max<qint64>(m_xml.columnNumber(), 1)}; }
    QString attribute(const char* name) const
    {
        return composed(m_xml.attributes().value(QLatin1StringView(name)).toString());
    }

    Result<std::string> required(const char* name) const
    {
        if (!m_xml.attributes().hasAttribute(QLatin1StringView(name)))
            return badInput({ProgramPhrase::MissingAttribute, m_xml.qualifiedName().toString().toStdString(), name},
                            place());
        return attribute(name).toStdString();
    }

    Status open()
    {
        if (std::ssize(m_open) > limits::nesting)
            return overLimit({BasePhrase::TooDeep, limits::nesting}, place());
        m_open.push_back(m_open.back());
        const QString name = m_xml.qualifiedName().toString().section(u':', -1);
        const auto node = m_open.back().node;
        if (name == u"graph")
            return openGraph();
        if (name == u"node")
            return openNode();
        if (name == u"edge")
            return openEdge();
        if (name == u"Arrows" && m_open.back().isInEdge)
            m_file.drawings[EdgeId(m_edges.size() - 1)] = static_cast<EdgeDrawing>(
                (attribute("target") == u"none" ? 0 : 1) + (attribute("source") == u"none" ? 0 : 2));
        if (name == u"hyperedge")
            return badInput(ProgramPhrase::Hyperedge, place());
        if (const QString meaning = attribute("attr.name").toLower();
            name == u"key" && (meaning == u"label" || meaning == u"name"))
            m_labelKeys += attribute("id");
        if (node && name == u"Geometry" && m_file.places.size() == node->index())
            readPlace();
        else if (node && (name == u"NodeLabel" || (name == u"data" && m_labelKeys.contains(attribute("key")))))
            readLabel(*node);
        return {};
    }

    Status openGraph()
    {
        const bool isOuter = !m_open.back().edgeDefault;
        if (isOuter && std::exchange(m_hasGraph, true))
            return badInput(ReadingPhrase::SeveralGraphs, place());
        if (const auto group = m_open.back().node)
            m_file.hidden.insert(*group);
        const bool isUndirected = attribute("edgedefault").compare(u"undirected", Qt::CaseInsensitive) == 0;
        m_open.back() = {{}, isUndirected ? Directedness::Undirected : Directedness::Directed};
        if (isOuter)
            m_file.directedness = *m_open.back().edgeDefault;
        return {};
    }

    Status openNode()
    {
        TRY_VALUE(id, required("id"));
        if (m_file.graph.find(id))
            return badInput({ProgramPhrase::NodeTwice, id}, place());
        TRY_VALUE(vertex, m_file.graph.addVertex(id));
        m_open.back().node = vertex;
        return {};
    }

    Status openEdge()
    {
        if (m_edges.size() == limits::edges)
            return overLimit({BasePhrase::TooManyEdges, limits::edges}, place());
        TRY_VALUE(source, required("source"));
        TRY_VALUE(target, required("target"));
        auto directedness = m_open.back().edgeDefault;
        if (const QString own = attribute("directed").toLower(); !own.isEmpty())
            directedness = own == u"true" || own == u"1" ? Directedness::Directed : Directedness::Undirected;
        if (directedness != m_file.directedness)
            m_file.drawings[EdgeId(m_edges.size())] =
                directedness == Directedness::Directed ? EdgeDrawing::Forward : EdgeDrawing::Plain;
        m_edges.emplace_back(std::move(source), std::move(target));
        m_open.back() = {{}, m_open.back().edgeDefault, true};
        return {};
    }

    void readPlace()
    {
        constexpr double farthest = 1e7;
        const Point corner{attribute("x").toDouble(), attribute("y").toDouble()};
        const Point centre = corner + Point{attribute("width").toDouble(), attribute("height").toDouble()} * 0.5;
        if (centre.length() < farthest)
            m_file.places.add(centre);
    }

    void readLabel(VertexId node)
    {
        const QString label = composed(m_xml.readElementText(QXmlStreamReader::SkipChildElements)).trimmed();
        m_open.pop_back();
        if (!label.isEmpty() && m_file.graph.label(node) == m_file.graph.name(node))
            m_file.graph.setLabel(node, label.toStdString());
    }

    QXmlStreamReader& m_xml;
    std::vector<Context> m_open{Context()};
    QSet<QString> m_labelKeys;
    GraphFile m_file;
    std::vector<std::pair<std::string, std::string>> m_edges;
    bool m_hasGraph = false;
};

} // namespace

bool looksLikeXml(const QByteArray& text)
{
    const QByteArray start = text.left(1024).trimmed();
    return start.startsWith("<?xml") || start.startsWith("<graphml") || start.startsWith("<!");
}

Result<Reading> readGraphMl(QXmlStreamReader& xml, const ReadOptions& options)
{
    return GraphMlReader(xml).read(options);
}

} // namespace nimbridge
