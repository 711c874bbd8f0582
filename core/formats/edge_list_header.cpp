#include "core/formats/edge_list_header.h"

#include "core/base/scanner.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

struct Headings {
    std::string_view from;
    std::string_view to;
    bool isDoubtful = false;
};

constexpr auto knownHeadings = std::to_array<Headings>({
    {"from", "to"},
    {"source", "target"},
    {"source", "destination"},
    {"source", "dest"},
    {"src", "dst"},
    {"src", "dest"},
    {"src", "tgt"},
    {"origin", "destination"},
    {"откуда", "куда"},
    {"из", "в"},
    {"от", "до"},
    {"от", "к"},
    {"источник", "цель"},
    {"从", "到"},
    {"源", "目标"},
    {"tail", "head", true},
    {"parent", "child", true},
    {"start", "end", true},
    {"u", "v", true},
    {"node1", "node2", true},
    {"vertex1", "vertex2", true},
    {"начало", "конец", true},
    {"起点", "终点", true},
});

/// Lower case, Cyrillic too, without spaces, underscores or a word such as "node" that adds nothing.
std::string normalised(std::string_view heading)
{
    std::string plain;
    for (Scanner scanner(heading); !scanner.atEnd();) {
        const std::size_t start = scanner.offset();
        const char32_t c = scanner.peek();
        scanner.advance();
        if (c >= U'А' && c <= U'Я') {
            const char32_t lower = c + (U'а' - U'А');
            plain += {static_cast<char>(0xC0U | lower >> 6), static_cast<char>(0x80U | (lower & 0x3FU))};
        } else if (c >= 0x80) {
            plain += scanner.since(start);
        } else if (isLetter(c) || isDigit(c)) {
            plain += static_cast<char>(c);
        }
    }
    plain = lowerCase(plain);
    for (const std::string_view filler : {"id", "node", "vertex"}) {
        if (plain.size() > filler.size() && plain.ends_with(filler))
            plain.erase(plain.size() - filler.size());
    }
    return plain;
}

} // namespace

std::optional<EdgeColumns> columnsNamedBy(const std::vector<Field>& row)
{
    std::vector<std::string> headings;
    headings.reserve(row.size());
    for (const Field& field : row)
        headings.push_back(normalised(field.text));
    for (const Headings& known : knownHeadings) {
        const auto from = static_cast<std::size_t>(std::ranges::find(headings, known.from) - headings.begin());
        const auto to = static_cast<std::size_t>(std::ranges::find(headings, known.to) - headings.begin());
        if (from < headings.size() && to < headings.size() && (!known.isDoubtful || from < to))
            return EdgeColumns{from, to, known.isDoubtful};
    }
    return std::nullopt;
}

} // namespace nimbridge
