#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/dot_names.h"
#include "core/formats/dot_writer.h"
#include "core/formats/graph_file.h"
#include "core/formats/kernels/plain_edges.h"
#include "core/formats/phrases.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
#include <set>
#include <unordered_set>
#include <utility>

namespace nimbridge {
namespace {

constexpr std::size_t mostGroupingEntries = 30'000'000;
constexpr std::size_t mostSpeltBytes = 2 * limits::fileBytes;

enum class Merging : std::uint8_t { ByKey, Strict };

struct Header {
    Directedness directedness;
    Merging merging;
    /// Nothing in the notation.
    std::optional<std::string> name;
};

std::optional<Header> readHeader(Scanner& scanner)
{
    const auto takeKeyword = [&](std::string_view keyword) {
        return skipDotSpace(scanner) && scanner.takeWord(keyword);
    };
    const Merging merging = takeKeyword("strict") ? Merging::Strict : Merging::ByKey;
    const bool directed = takeKeyword("digraph");
    if ((!directed && !takeKeyword("graph")) || !skipDotSpace(scanner))
        return std::nullopt;
    const auto name = scanner.peek() == '{' ? DotName() : readDotName(scanner);
    if (!name || !skipDotSpace(scanner) || scanner.peek() != '{')
        return std::nullopt;
    return Header{directed ? Directedness::Directed : Directedness::Undirected, merging, name->text};
}

constexpr std::array<std::string_view, 6> usedAttributes{"label", "pos", "key", "dir", "style", "color"};
using Attributes = std::map<std::string_view, DotName>;

std::string_view valueOf(const Attributes& attributes, std::string_view key)
{
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string_view() : found->second.text;
}

/// The graph or one of its subgraphs.
struct Scope {
    std::vector<VertexId> members;
    std::unordered_set<std::size_t> isMember;
    Attributes ofNodes;
    Attributes ofEdges;
    /// A subgraph that is opened again under its name keeps its members.
    std::map<std::string, std::shared_ptr<Scope>> children;
};

std::optional<Point> pointOf(std::string_view text)
{
    constexpr double farthest = 1e7;
    Point point;
    const char* end = text.data() + text.size();
    const auto x = fast_float::from_chars(text.data(), end, point.x);
    if (x.ec != std::errc() || x.ptr == end || fast_float::from_chars(x.ptr + 1, end, point.y).ec != std::errc() ||
        !(point.length() < farthest))
        return std::nullopt;
    return Point{point.x, -point.y};
}

class DotReader {
public:
    DotReader(Scanner& scanner, Header header, Notices& notices)
        : m_scanner(scanner), m_header(std::move(header)), m_notices(notices)
    {}

    Result<GraphFile> read()
    {
        RETURN_IF_FAILED(block(std::make_shared<Scope>()));
        if (m_mergedCount > 0)
            m_notices.emplace_back(DotPhrase::MergedEdges, m_mergedCount);
        m_file.directedness = m_header.directedness;
        if (m_places.size() == m_graph.vertexCount()) {
            for (const auto& [vertex, point] : m_places)
                m_file.places.add(point);
        }
        return std::move(m_file);
    }

private:
    /// One end of an edge statement: a subgraph, or vertices with commas between.
    struct Operand {
        std::vector<VertexId> listed;
        std::shared_ptr<Scope> subgraph;

        const std::vector<VertexId>& vertices() const { return subgraph ? subgraph->members : listed; }
    };

    Status skip() { return skipDotSpace(m_scanner); }

    Result<DotName> name()
    {
        RETURN_IF_FAILED(skip());
        TRY_VALUE(read, readDotName(m_scanner));
        RETURN_IF_FAILED(skip());
        return std::move(read);
    }

    Status block(std::shared_ptr<Scope> scope)
    {
        if (std::ssize(m_scopes) > limits::nesting)
            return overLimit({BasePhrase::TooDeep, limits::nesting}, m_scanner.place());
        RETURN_IF_FAILED(m_scanner.expect('{'));
        m_scopes.push_back(std::move(scope));
        for (;;) {
            RETURN_IF_FAILED(skip());
            RETURN_IF_FAILED(plainStatements());
            if (m_scanner.take('}'))
                break;
            if (!m_scanner.take(';'))
                RETURN_IF_FAILED(statement());
        }
        m_scopes.pop_back();
        return {};
    }

    /// Takes a run of lone edges at once, where nothing else has to be done for them.
    Status plainStatements()
    {
        if (m_scopes.size() > 1 || m_hasDefaults || m_header.merging == Merging::Strict)
            return {};
        for (std::string_view rest = m_scanner.rest();
             const auto edge = takePlainStatement(rest, m_header.directedness); rest = m_scanner.rest()) {
            RETURN_IF_FAILED(m_queue.add(*edge));
            m_scanner.seek(m_scanner.offset() + m_scanner.rest().size() - rest.size());
            m_scanner.take(';');
            m_scanner.skipSpace();
        }
        RETURN_IF_FAILED(m_queue.flush());
        return skip();
    }

    Status statement()
    {
        if (m_scanner.peek() != '{') {
            const std::size_t start = m_scanner.offset();
            TRY_VALUE(first, name());
            if (m_scanner.take('='))
                return name().map([](const DotName&) {});
            if ((first.is("node") || first.is("edge") || first.is("graph")) && m_scanner.peek() == '[') {
                TRY_VALUE(defaults, attributes());
                // Only a vertex has a label, and `\N` is what it has anyway.
                if (!first.is("node") || (valueOf(defaults, "label") == "\\N" && !m_hasDefaults))
                    defaults.erase("label");
                for (const auto& [key, value] : first.is("graph") ? Attributes() : defaults) {
                    (first.is("node") ? m_scopes.back()->ofNodes : m_scopes.back()->ofEdges)[key] = value;
                    m_hasDefaults = true;
                }
                return {};
            }
            m_scanner.seek(start);
        }
        return chain();
    }

    Status chain()
    {
        std::vector<Operand> operands;
        std::size_t count = m_graph.edges().size();
        for (bool goesOn = true; goesOn;) {
            TRY_VALUE(next, operand());
            TRY_VALUE(hasSign, takeEdgeSign());
            if (hasSign && !operands.empty() && next.listed.size() > 1 && !std::exchange(m_warnedOfComma, true))
                m_notices.emplace_back(DotPhrase::CommaInChain, m_scanner.place().line);
            // Edges wait for the attributes at the end of the chain, so they are counted as it is read.
            count += operands.empty()
                         ? 0
                         : std::max<std::size_t>(operands.back().vertices().size() * next.vertices().size(), 1);
            if (count > limits::edges)
                return overLimit({BasePhrase::TooManyEdges, limits::edges}, m_scanner.place());
            operands.push_back(std::move(next));
            goesOn = hasSign;
        }
        TRY_VALUE(given, attributes());
        for (const VertexId vertex : operands.size() == 1 ? operands.front().listed : std::vector<VertexId>())
            RETURN_IF_FAILED(describe(vertex, given));
        for (const auto& scope : std::views::reverse(m_scopes))
            given.insert(scope->ofEdges.begin(), scope->ofEdges.end());

        for (std::size_t i = 1; i < operands.size(); ++i) {
            for (const VertexId from : operands[i - 1].vertices()) {
                for (const VertexId to : operands[i].vertices())
                    RETURN_IF_FAILED(connect({from, to}, given));
            }
        }
        return {};
    }

    Result<bool> takeEdgeSign()
    {
        RETURN_IF_FAILED(skip());
        const std::size_t start = m_scanner.offset();
        const bool isArrow = m_scanner.take(U"->") || m_scanner.take(U'→');
        if (!isArrow && !m_scanner.take(U"--") && !m_scanner.take(U'—') && !m_scanner.take(U'–'))
            return false;
        if (isArrow != (m_header.directedness == Directedness::Directed))
            return m_scanner.failAt(start, {DotPhrase::WrongEdgeSign, m_scanner.since(start), isArrow ? "--" : "->"});
        return true;
    }

    Result<Operand> operand()
    {
        RETURN_IF_FAILED(skip());
        if (m_scanner.peek() == '{')
            return subgraph();
        Operand result;
        do {
            RETURN_IF_FAILED(skip());
            const std::size_t start = m_scanner.offset();
            TRY_VALUE(id, name());
            if (id.is("subgraph") && result.listed.empty())
                return subgraph();
            if (id.form == DotName::Form::Bare && isDotKeyword(id.text))
                return m_scanner.failAt(start, {DotPhrase::KeywordAsName, id.text});
            TRY_VALUE(vertex, mention(id.text));
            result.listed.push_back(vertex);
            // A port says only where an edge is drawn.
            while (m_scanner.take(':'))
                RETURN_IF_FAILED(name());
        } while (m_scanner.take(','));
        return result;
    }

    Result<Operand> subgraph()
    {
        auto scope = std::make_shared<Scope>();
        if (m_scanner.peek() != '{') {
            TRY_VALUE(id, name());
            scope = m_scopes.back()->children.try_emplace(id.text, scope).first->second;
        }
        // A subgraph takes as much memory as several members.
        RETURN_IF_FAILED(countGrouping(4));
        RETURN_IF_FAILED(block(scope));
        return Operand{{}, scope};
    }

    Result<Attributes> attributes()
    {
        Attributes found;
        while (m_scanner.take('[')) {
            for (;;) {
                RETURN_IF_FAILED(skip());
                if (m_scanner.take(']'))
                    break;
                if (m_scanner.take(',') || m_scanner.take(';'))
                    continue;
                TRY_VALUE(key, name());
                RETURN_IF_FAILED(m_scanner.expect('='));
                TRY_VALUE(value, name());
                if (const auto* used = std::ranges::find(usedAttributes, key.text);
                    used != usedAttributes.end() && (*used != "color" || !m_header.name))
                    found[*used] = std::move(value);
            }
            RETURN_IF_FAILED(skip());
        }
        return found;
    }

    /// A vertex is a member of every subgraph round it, so a small file can ask for a great deal.
    Status countGrouping(std::size_t entries)
    {
        m_groupingEntries += entries;
        return m_groupingEntries > mostGroupingEntries
                   ? overLimit({DotPhrase::TooManySubgraphs, mostGroupingEntries}, m_scanner.place())
                   : Status();
    }

    /// One name, label or key can serve any number of vertices and edges, and is copied or written out for each.
    Status countText(std::size_t bytes)
    {
        m_speltBytes += bytes;
        return m_speltBytes > mostSpeltBytes ? overLimit({DotPhrase::TooMuchText, mostSpeltBytes}, m_scanner.place())
                                             : Status();
    }

    Result<VertexId> mention(const std::string& vertexName)
    {
        const std::size_t known = m_graph.vertexCount();
        TRY_VALUE(vertex, m_graph.addVertex(vertexName));
        // With no label a name is drawn as if it were one.
        if (vertex.index() == known && m_header.name && vertexName.find_first_of("&\\") != std::string::npos)
            RETURN_IF_FAILED(describe(vertex, {{"label", DotName{vertexName}}}));
        for (const auto& scope : m_scopes) {
            if (vertex.index() == known)
                RETURN_IF_FAILED(describe(vertex, scope->ofNodes));
            if (scope != m_scopes.front() && scope->isMember.insert(vertex.index()).second) {
                RETURN_IF_FAILED(countGrouping(1));
                scope->members.push_back(vertex);
            }
        }
        return vertex;
    }

    Status describe(VertexId vertex, const Attributes& given)
    {
        if (const auto label = given.find("label"); label != given.end()) {
            const std::string& text = label->second.text;
            RETURN_IF_FAILED(countText(
                text.size() + std::ranges::count(text, '\\') *
                                  std::max(m_graph.name(vertex).size(), m_header.name ? m_header.name->size() : 0)));
            m_graph.setLabel(vertex, label->second.asLabel(m_graph.name(vertex), m_header.name));
        }
        if (const auto point = pointOf(valueOf(given, "pos")))
            m_places[vertex] = *point;
        if (valueOf(given, "style").find("invis") != std::string_view::npos)
            m_file.hidden.insert(vertex);
        else if (given.contains("style"))
            m_file.hidden.erase(vertex);
        return {};
    }

    Status connect(Edge edge, const Attributes& given)
    {
        RETURN_IF_FAILED(
            countText(m_graph.name(edge.from).size() + m_graph.name(edge.to).size() + valueOf(given, "key").size()));
        if (m_header.merging == Merging::Strict || given.contains("key")) {
            const Edge ends = m_header.directedness == Directedness::Undirected ? edge.undirected() : edge;
            if (!m_seen.emplace(ends, m_header.merging == Merging::Strict ? "" : valueOf(given, "key")).second) {
                ++m_mergedCount;
                return {};
            }
        }
        constexpr std::array<std::string_view, 4> directions{"none", "forward", "back", "both"};
        const auto* direction = std::ranges::find(directions, valueOf(given, "dir"));
        const EdgeId id(m_graph.edges().size());
        if (valueOf(given, "style").find("invis") != std::string_view::npos)
            m_file.drawings[id] = EdgeDrawing::Hidden;
        else if (direction != directions.end())
            m_file.drawings[id] = static_cast<EdgeDrawing>(direction - directions.begin());
        if (given.contains("color")) {
            RETURN_IF_FAILED(countText(valueOf(given, "color").size()));
            m_file.colours[id] = valueOf(given, "color");
        }
        return m_graph.addEdge(edge);
    }

    Scanner& m_scanner;
    Header m_header;
    Notices& m_notices;
    GraphFile m_file;
    Graph& m_graph = m_file.graph;
    EdgeQueue m_queue{m_graph};
    std::map<VertexId, Point> m_places;
    std::vector<std::shared_ptr<Scope>> m_scopes;
    std::set<std::pair<Edge, std::string>> m_seen;
    std::size_t m_mergedCount = 0;
    std::size_t m_groupingEntries = 0;
    std::size_t m_speltBytes = 0;
    bool m_warnedOfComma = false;
    bool m_hasDefaults = false;
};

} // namespace

bool startsAsDot(Scanner scanner)
{
    return readHeader(scanner).has_value();
}

Result<GraphFile> readDot(Scanner& scanner, Notices& notices)
{
    const auto header = readHeader(scanner);
    if (!header)
        return scanner.fail({BasePhrase::Expected, "digraph {", scanner.upcoming()});
    return DotReader(scanner, *header, notices).read();
}

Result<GraphFile> readDotBody(Scanner& scanner, Directedness directedness, Notices& notices)
{
    TRY_VALUE(file, DotReader(scanner, {directedness, Merging::ByKey}, notices).read());
    return asDrawn(std::move(file), directedness, notices);
}

} // namespace nimbridge
