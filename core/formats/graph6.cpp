#include "core/base/limits.h"
#include "core/formats/graph_file.h"
#include "core/formats/phrases.h"
#include "core/formats/rows.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr std::string_view header = ">>graph6<<";

/// Each character holds six bits, offset by 63.
bool isCode(char c)
{
    return c >= '?' && c <= '~';
}
unsigned bitsOf(char c)
{
    return static_cast<unsigned>(c - '?');
}

struct Parts {
    std::size_t vertexCount;
    std::string_view matrix;
};

std::string_view codeOf(Line line)
{
    std::string_view code = line.text;
    code.remove_prefix(std::min(code.find_first_not_of(" \t"), code.size()));
    code = code.substr(0, code.find_last_not_of(" \t") + 1);
    return code.starts_with(header) ? code.substr(header.size()) : code;
}

std::optional<Parts> partsOf(std::string_view code)
{
    if (code.empty() || !std::ranges::all_of(code, isCode))
        return std::nullopt;
    // The count takes one character, or three after `~`, or six after `~~`.
    const std::size_t marks = code.starts_with("~~") ? 2 : code.starts_with('~') ? 1 : 0;
    const std::size_t digits = std::max<std::size_t>(3 * marks, 1);
    if (code.size() < marks + digits)
        return std::nullopt;
    std::size_t count = 0;
    for (const char c : code.substr(marks, digits))
        count = count << 6 | bitsOf(c);
    const std::string_view matrix = code.substr(marks + digits);
    if (count > limits::vertices || matrix.size() != (count * (count - 1) / 2 + 5) / 6)
        return std::nullopt;
    return Parts{count, matrix};
}

} // namespace

bool looksLikeGraph6(std::string_view text)
{
    Lines lines(text);
    const auto first = lines.next();
    if (!first || first->text.find(header) != std::string_view::npos)
        return first.has_value();
    const auto second = lines.next();
    return partsOf(codeOf(*first)) && (!second || partsOf(codeOf(*second)));
}

Result<GraphFile> readGraph6(std::string_view text)
{
    Lines lines(text);
    auto line = lines.next();
    if (line && codeOf(*line).empty())
        line = lines.next();
    const auto parts = line ? partsOf(codeOf(*line)) : std::nullopt;
    if (!parts)
        return badInput(ReadingPhrase::BadGraph6, TextPlace{line ? line->number : 1, 1});
    if (const auto another = lines.next())
        return badInput(ReadingPhrase::SeveralGraphs, TextPlace{another->number, 1});

    GraphFile file{.directedness = Directedness::Undirected};
    std::size_t bit = 0;
    for (std::size_t to = 0; to < parts->vertexCount; ++to) {
        RETURN_IF_FAILED(file.graph.addVertex(toText(to)));
        for (std::size_t from = 0; from < to; ++from, ++bit) {
            if ((bitsOf(parts->matrix[bit / 6]) >> (5 - bit % 6) & 1U) != 0)
                RETURN_IF_FAILED(file.graph.addEdge({VertexId(from), VertexId(to)}));
        }
    }
    return file;
}

} // namespace nimbridge
