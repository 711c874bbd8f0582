#include "core/formats/dot_writer.h"

#include "core/base/prefetch.h"
#include "core/base/scanner.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

bool isBare(std::string_view name)
{
    if (name.empty() || isDotKeyword(name))
        return false;
    if (std::ranges::all_of(name, [](char c) { return c >= '0' && c <= '9'; }))
        return true;
    if (name.front() >= '0' && name.front() <= '9')
        return false;
    for (Scanner scanner(name); !scanner.atEnd(); scanner.advance()) {
        const char32_t c = scanner.peek();
        const bool isSign = (c >= 0x2000 && c <= 0x2BFF) || (c < 0x80 && !isLetter(c) && !isDigit(c) && c != '_');
        if (isSign)
            return false;
    }
    return true;
}

std::string dotString(std::string_view text)
{
    std::string result = "\"";
    for (const char c : text)
        result.append(c == '"' ? "\\" : "").push_back(c);
    return result + '"';
}

} // namespace

// In a label, unlike a name, a backslash starts an escape.
std::string dotLabel(std::string_view label)
{
    std::string escaped;
    for (const char c : label) {
        if (c == '\n' || c == '\r')
            escaped += "\\n";
        else
            escaped.append(c == '\\' ? "\\" : "").push_back(c);
    }
    return dotString(escaped);
}

namespace {

/// Each name as DOT writes it, packed so that the names of a large graph stay in the cache.
class WrittenNames {
public:
    explicit WrittenNames(const Graph& graph)
    {
        m_short.reserve(graph.vertexCount());
        for (const VertexId vertex : graph.vertices()) {
            const std::string name = dotName(graph.name(vertex));
            m_length += name.size();
            if (m_short.emplace_back(name).isWhole())
                continue;
            m_starts.resize(vertex.index() + 1, m_long.size());
            m_starts.push_back((m_long += name).size());
        }
    }

    std::string_view operator[](VertexId vertex) const
    {
        if (m_short[vertex].isWhole())
            return m_short[vertex].text();
        return {m_long.data() + m_starts[vertex.index()], m_long.data() + m_starts[vertex.index() + 1]};
    }

    std::size_t averageLength() const { return m_length / (m_short.size() + 1) + 1; }

    [[gnu::always_inline]] void prefetchEntry(VertexId vertex) const
    {
        prefetchMemory(&m_short[vertex]);
        if (vertex.index() < m_starts.size())
            prefetchMemory(&m_starts[vertex.index()]);
    }

    [[gnu::always_inline]] void prefetchText(VertexId vertex) const
    {
        if (vertex.index() < m_starts.size())
            prefetchMemory(m_long.data() + m_starts[vertex.index()]);
    }

private:
    IdVector<VertexId, ShortText> m_short;
    std::string m_long;
    std::vector<std::size_t> m_starts; ///< In `m_long`, as far as the last long name.
    std::size_t m_length = 0;
};

} // namespace

bool isDotKeyword(std::string_view word)
{
    constexpr std::array<std::string_view, 6> keywords{"node", "edge", "graph", "digraph", "subgraph", "strict"};
    // Setting this bit lowers a letter, and makes a letter of nothing else.
    const auto lowered = [](char c) { return static_cast<char>(c | 0x20); };
    // The first letter settles it for most names, and more predictably than the length does.
    return !word.empty() && std::ranges::any_of(keywords, [&](std::string_view keyword) {
        return lowered(word.front()) == keyword.front() && std::ranges::equal(word, keyword, {}, lowered);
    });
}

std::string dotName(std::string_view name)
{
    return isBare(name) ? std::string(name) : dotString(name);
}

std::string dotBody(const Graph& graph, Directedness directedness)
{
    const WrittenNames names(graph);
    const Edges& edges = graph.edges();
    std::string body;
    body.reserve(names.averageLength() * (2 * edges.size() + graph.vertexCount()) + 4 * edges.size());
    const auto begin = [&](VertexId vertex) {
        if (!body.empty())
            (body += ';') += ' ';
        body += names[vertex];
    };
    // Vertices are numbered as they first appear, so one that the edges would bring in out of turn is named alone.
    std::size_t named = 0;
    const auto nameAllBefore = [&](std::size_t end) {
        for (; named < end; ++named)
            begin(VertexId(named));
    };

    for (const EdgeId edge : edges.ids()) {
        constexpr std::size_t lookAhead = 16;
        for (const auto end : {&Edge::from, &Edge::to}) {
            names.prefetchEntry(edges[EdgeId(std::min(edge.index() + 2 * lookAhead, edges.size() - 1))].*end);
            names.prefetchText(edges[EdgeId(std::min(edge.index() + lookAhead, edges.size() - 1))].*end);
        }
        const auto [from, to] = edges[edge];
        const std::size_t last = std::max(from, to).index();
        nameAllBefore(from.index() + 1 == to.index() ? from.index() : last);
        named = std::max(named, last + 1);
        begin(from);
        (body += '-') += directedness == Directedness::Directed ? '>' : '-';
        body += names[to];
    }
    nameAllBefore(graph.vertexCount());
    for (const VertexId vertex : graph.vertices()) {
        if (graph.label(vertex) != graph.name(vertex)) {
            begin(vertex);
            body.append("[label=").append(dotLabel(graph.label(vertex))).append("]");
        }
    }
    return body;
}

} // namespace nimbridge
