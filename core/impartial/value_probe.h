#pragma once

#include "core/impartial/piece_search.h"

namespace nimbridge {

/// Finds a value without those of all the options, for a rule whose positions fall into pieces. A piece has the value
/// n exactly when it is lost beside a Nim heap of n, and one winning move shows that it is not (J. Lemoine and
/// S. Viennot, "Nimbers are inevitable", 2012). It recurses once for each move, so the game must be short and finite.
/// The rule lists its likeliest options first, and each one's largest piece last.
class ValueProbe : public PieceSearch {
public:
    explicit ValueProbe(const Rule& rule) : PieceSearch(rule) {}

    Result<Grundy> valueOf(StateView numbers, Budget& budget);
    Result<bool> hasValue(StateView numbers, Grundy wanted, Budget& budget);

private:
    static constexpr Note mostValues = 31;

    // The note of a piece with no value yet has a bit for each value that it is known not to have.
    static Note bitOf(Note value) { return value < mostValues ? Note{1} << value : 0; }

    Result<Note> exactly(Piece piece, Budget& budget);
    Result<bool> is(Piece piece, Note wanted, Budget& budget);
    Result<bool> anyOptionIs(std::size_t first, Note wanted, Budget& budget);
    /// Tries only those that have been searched before, and for which every lesser value is ruled out.
    Result<bool> anyLikelyOptionIs(std::size_t first, Note wanted, Budget& budget);
    /// Notes the values that the options from `first` on are already known to have.
    void learnFrom(std::size_t first, Piece piece);
    /// Finds out whether the piece, whose options wait from `first` on, has the least value that it still may have.
    Status tryLeast(std::size_t first, Piece piece, Budget& budget);
};

} // namespace nimbridge
