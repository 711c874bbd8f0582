#include "core/impartial/pieces.h"

#include <ranges>

namespace nimbridge {

Piece Pieces::listed(StateView numbers)
{
    const auto known = m_long.find(numbers);
    return Piece{inList << payload | (known ? *known : m_long.add(numbers)).index()};
}

std::optional<Piece> Pieces::find(StateView numbers) const
{
    if (const auto packed = pack(numbers))
        return packed;
    const auto known = m_long.find(numbers);
    return known ? std::optional(Piece{inList << payload | known->index()}) : std::nullopt;
}

void Pieces::unpack(Piece piece, State& numbers) const
{
    auto bits = static_cast<std::uint64_t>(piece);
    const std::size_t length = bits >> payload;
    if (length == inList) {
        const StateView stored = m_long[VertexId(bits)];
        numbers.assign(stored.begin(), stored.end());
        return;
    }
    numbers.resize(length);
    for (Number& number : std::views::reverse(numbers)) {
        number = static_cast<Number>(bits & ((std::uint64_t{1} << widths[length]) - 1));
        bits >>= widths[length];
    }
}

} // namespace nimbridge
