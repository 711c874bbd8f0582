#pragma once

#include "core/base/limits.h"
#include "core/impartial/state_index.h"

#include <array>
#include <vector>

namespace nimbridge {

/// A piece of a position in one machine word: its length and its numbers if they fit, and otherwise its place in a
/// list.
enum class Piece : std::uint64_t {};

/// The options that a search has yet to deal with, each as the pieces that it leaves. Every option has one at least.
class Pieces {
public:
    /// What an option leaves that leaves nothing. It has no options.
    static constexpr Piece nothing{1};

    /// Stands between Left's options and Right's, as if it were one, where the sides have different moves.
    static constexpr Piece divider{2};

    struct Entry {
        std::uint64_t bits : 63;
        std::uint64_t endsOption : 1;

        Piece piece() const { return Piece{bits}; }
    };

    /// The number of a piece that is one number, and something above all of those for any other.
    static std::uint64_t loneNumberOf(Piece piece)
    {
        return static_cast<std::uint64_t>(piece) ^ std::uint64_t{1} << payload;
    }
    static bool isLone(Piece piece) { return loneNumberOf(piece) >> payload == 0; }

    /// Adds a piece to the option that is being listed.
    void add(StateView numbers) { entries.push_back({static_cast<std::uint64_t>(pieceOf(numbers)) & allBits, 0}); }
    /// Says to stop once there is no room for more.
    Flow endOption()
    {
        if (entries.size() == m_optionStart)
            entries.push_back({static_cast<std::uint64_t>(nothing), 0});
        entries.back().endsOption = 1;
        m_optionStart = entries.size();
        return size() > room ? Flow::Stop : Flow::Continue;
    }
    /// A whole option that is one piece of one number, below 2^58.
    void addOption(Number piece)
    {
        entries.push_back({(std::uint64_t{1} << payload | piece) & allBits, 1});
        m_optionStart = entries.size();
    }
    /// A whole option, with this many numbers in each piece.
    Flow addOption(StateView numbers, std::size_t length)
    {
        for (std::size_t at = 0; at < numbers.size(); at += std::min(length, numbers.size()))
            add(numbers.subspan(at, std::min(length, numbers.size())));
        return endOption();
    }
    void divide()
    {
        entries.push_back({static_cast<std::uint64_t>(divider), 1});
        m_optionStart = entries.size();
    }
    /// Drops the entries from this one on.
    void keepFirst(std::size_t count) { entries.resize(m_optionStart = count); }

    Piece pieceOf(StateView numbers)
    {
        const auto packed = pack(numbers);
        return packed ? *packed : listed(numbers);
    }
    /// Nothing for a long piece that has never been added.
    std::optional<Piece> find(StateView numbers) const;
    void unpack(Piece piece, State& numbers) const;
    /// How many words it holds.
    std::size_t size() const { return entries.size() + m_long.entries() + 3 * m_long.size(); }

    std::vector<Entry> entries;
    std::size_t room = limits::searchEntries;

private:
    static constexpr std::uint64_t allBits = ~std::uint64_t{0} >> 1;
    static constexpr std::size_t payload = 58;
    /// In place of a length, for a piece in the list.
    static constexpr std::uint64_t inList = 31;

    /// The bits for each number, by how many there are.
    static constexpr auto widths = [] {
        std::array<std::uint8_t, inList> table{};
        for (std::size_t length = 1; length < inList; ++length)
            table[length] = static_cast<std::uint8_t>(payload / length);
        return table;
    }();

    static std::optional<Piece> pack(StateView numbers)
    {
        if (numbers.empty() || numbers.size() >= inList)
            return numbers.empty() ? std::optional(nothing) : std::nullopt;
        const unsigned width = widths[numbers.size()];
        std::uint64_t bits = 0;
        std::uint64_t used = 0;
        for (const Number number : numbers) {
            bits = bits << width | number;
            used |= number;
        }
        return used >> width == 0 ? std::optional(Piece{numbers.size() << payload | bits}) : std::nullopt;
    }

    Piece listed(StateView numbers);

    StateIndex m_long;
    std::size_t m_optionStart = 0;
};

} // namespace nimbridge
