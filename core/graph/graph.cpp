#include "core/graph/graph.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/prefetch.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

std::size_t hashOf(std::string_view name)
{
    return std::hash<std::string_view>()(name);
}

/// DOT has no way to write a line break on one line, or a lone backslash just before a quotation mark.
std::string writable(std::string_view name)
{
    std::string result;
    bool escaping = false;
    for (const char c : name) {
        const bool breaksLine = c == '\n' || c == '\r';
        if (escaping && (breaksLine || c == '"'))
            result += '\\';
        result += breaksLine ? std::string("\\n") : std::string(1, c);
        escaping = c == '\\' && !escaping;
    }
    return escaping ? result + '\\' : result;
}

} // namespace

[[gnu::always_inline]] inline std::optional<VertexId> Graph::find(std::string_view name, std::size_t hash) const
{
    const ShortText wanted(name);
    VertexId vertex;
    const auto matches = [&](const Entry& entry) {
        vertex = entry.vertex;
        return entry.name == wanted && (wanted.isWhole() || m_names[vertex] == name);
    };
    return m_index.find(hash, matches) ? std::optional(vertex) : std::nullopt;
}

Result<VertexId> Graph::addVertex(std::string_view name)
{
    return addVertex(name, hashOf(name));
}

Result<VertexId> Graph::addVertex(std::string_view name, std::size_t hash)
{
    constexpr std::size_t longestName = std::size_t{16} << 20;
    if (name.size() > longestName)
        return overLimit({BasePhrase::NameTooLong, longestName});
    if (std::ranges::any_of(name, [](char c) { return c == '\\' || c == '\n' || c == '\r'; })) {
        if (const std::string written = writable(name); written != name)
            return addVertex(written).map([&](VertexId vertex) {
                setLabel(vertex, std::string(name));
                return vertex;
            });
    }
    if (const auto known = find(name, hash))
        return *known;
    if (m_names.size() == limits::vertices)
        return overLimit({BasePhrase::TooManyVertices, limits::vertices});
    const VertexId vertex = m_names.add(std::string(name));
    m_index.insert(hash, {vertex, ShortText(name)});
    return vertex;
}

Status Graph::addEdge(Edge edge)
{
    if (m_edges.size() == limits::edges)
        return overLimit({BasePhrase::TooManyEdges, limits::edges});
    m_edges.add(edge);
    return {};
}

// Finding a name waits for memory, for its slot and then for a long name's text. Both are asked for some names ahead.
Status Graph::addEdges(std::span<const NamedEdge> edges)
{
    constexpr std::size_t lookAhead = 16;
    const std::size_t count = 2 * edges.size();
    const auto nameAt = [&](std::size_t i) { return i % 2 == 0 ? edges[i / 2].from : edges[i / 2].to; };
    std::array<std::size_t, 4 * lookAhead> hashes{};
    const auto hashAt = [&](std::size_t i) -> std::size_t& { return hashes[i % hashes.size()]; };
    std::array<VertexId, 2> ends;
    for (std::size_t i = 0, hashed = 0; i < count; ++i) {
        for (; hashed < std::min(i + 2 * lookAhead, count); ++hashed)
            m_index.prefetch(hashAt(hashed) = hashOf(nameAt(hashed)));
        if (i + lookAhead < count && !ShortText::holds(nameAt(i + lookAhead))) {
            if (const auto likely = m_index.find(hashAt(i + lookAhead), [](const Entry&) { return true; })) {
                // The name may lie inside its string, which may straddle two cache lines.
                prefetchMemory(&m_names[likely->vertex]);
                prefetchMemory(reinterpret_cast<const char*>(&m_names[likely->vertex] + 1) - 1);
            }
        }
        if (const auto known = find(nameAt(i), hashAt(i))) {
            ends[i % 2] = *known;
        } else {
            TRY_VALUE(added, addVertex(nameAt(i), hashAt(i)));
            ends[i % 2] = added;
        }
        if (i % 2 == 1)
            RETURN_IF_FAILED(addEdge({ends[0], ends[1]}));
    }
    return {};
}

void Graph::setLabel(VertexId vertex, std::string label)
{
    if (label == name(vertex))
        m_labels.erase(vertex);
    else
        m_labels[vertex] = std::move(label);
}

const std::string& Graph::label(VertexId vertex) const
{
    const auto found = m_labels.find(vertex);
    return found == m_labels.end() ? name(vertex) : found->second;
}

std::optional<VertexId> Graph::find(std::string_view name) const
{
    return find(name, hashOf(name));
}

} // namespace nimbridge
