#pragma once

#include "core/impartial/piece_search.h"
#include "core/impartial/valuation.h"

namespace nimbridge {

/// The definition itself: a piece's value is the least that none of its options has. Each piece is valued once, depth
/// first and with no recursion. Linear in the moves that play can reach.
class MemoisedMex : public Valuation, private PieceSearch {
public:
    explicit MemoisedMex(const Rule& rule) : Valuation(rule), PieceSearch(rule) {}

    /// Adds the values of all that these parts can become. After a failure it is of no further use.
    Status evaluate(StateView numbers, Budget& budget);

    bool covers(StateView numbers) const override;
    std::size_t tableSize() const override { return size(); }
    std::optional<Grundy> value(StateView part) const override { return known(part); }

private:
    /// A piece on the line of play that is being followed. Its options wait from `first` on, and from `done` on each
    /// entry holds its piece's note in place of the piece.
    struct Frame {
        Piece piece;
        std::uint32_t first;
        std::uint32_t done;
    };

    /// On the line of play; and able to reach a cycle.
    static constexpr Note open = 1;
    static constexpr Note endless = 2;

    Status search(Budget& budget);
    Note mexFrom(std::size_t first);
    std::string lineOf(std::span<const Frame> frames) const;
    Failed withGrowth(Error error) const;

    std::vector<Frame> m_path;
    std::vector<std::uint8_t> m_isTaken;
};

} // namespace nimbridge
