#include "core/impartial/value_probe.h"

#include "core/base/phrases.h"

#include <bit>
#include <utility>

namespace nimbridge {

Result<Grundy> ValueProbe::valueOf(StateView numbers, Budget& budget)
{
    std::vector<Piece> all;
    searched().forEachPiece(numbers, [&](StateView piece) { all.push_back(pieces().pieceOf(piece)); });
    Note total = 0;
    for (const Piece piece : all) {
        TRY_VALUE(value, exactly(piece, budget));
        total ^= value;
    }
    return Grundy{total};
}

Result<bool> ValueProbe::hasValue(StateView numbers, Grundy wanted, Budget& budget)
{
    // No value exceeds the number of moves left.
    if (toNumber(wanted) > 2 * std::ssize(numbers))
        return false;
    pieces().keepFirst(0);
    searched().forEachPiece(numbers, [&](StateView piece) { pieces().add(piece); });
    pieces().endOption();
    return anyOptionIs(0, static_cast<Note>(wanted), budget);
}

Result<ValueProbe::Note> ValueProbe::exactly(Piece piece, Budget& budget)
{
    if (const std::size_t first = pieces().entries.size(); (table()[piece] & valued) == 0) {
        RETURN_IF_FAILED(list(piece, 0, budget));
        for (learnFrom(first, piece); (table()[piece] & valued) == 0;)
            RETURN_IF_FAILED(tryLeast(first, piece, budget));
        pieces().keepFirst(first);
    }
    return table()[piece] & ~valued;
}

Result<bool> ValueProbe::is(Piece piece, Note wanted, Budget& budget)
{
    const auto isOpen = [&] { return (table()[piece] & (valued | bitOf(wanted))) == 0; };
    if (const std::size_t first = pieces().entries.size(); isOpen()) {
        RETURN_IF_FAILED(list(piece, 0, budget));
        learnFrom(first, piece);
        // One option with the value settles it, whatever the lesser values are.
        if (isOpen() && wanted < mostValues) {
            TRY_VALUE(isReached, anyOptionIs(first, wanted, budget));
            if (isReached)
                table().set(piece, table()[piece] | bitOf(wanted));
        }
        while (isOpen())
            RETURN_IF_FAILED(tryLeast(first, piece, budget));
        pieces().keepFirst(first);
    }
    return table()[piece] == (valued | wanted);
}

Status ValueProbe::tryLeast(std::size_t first, Piece piece, Budget& budget)
{
    const Note excluded = table()[piece];
    const auto least = static_cast<Note>(std::countr_one(excluded));
    if (least == mostValues)
        return overLimit({BasePhrase::TooManyTableValues, mostValues});
    TRY_VALUE(isReached, anyOptionIs(first, least, budget));
    table().set(piece, isReached ? excluded | bitOf(least) : valued | least);
    return {};
}

void ValueProbe::learnFrom(std::size_t first, Piece piece)
{
    Note excluded = table()[piece];
    Note all = valued;
    Note total = 0;
    for (const Pieces::Entry entry : std::span(pieces().entries).subspan(first)) {
        const Note note = table()[entry.piece()];
        all &= note;
        total ^= note & ~valued;
        if (!entry.endsOption)
            continue;
        excluded |= all != 0 ? bitOf(total) : 0;
        all = valued;
        total = 0;
    }
    if (excluded != 0)
        table().set(piece, excluded);
}

Result<bool> ValueProbe::anyLikelyOptionIs(std::size_t first, Note wanted, Budget& budget)
{
    Note all = valued;
    Note needed = wanted;
    for (std::size_t at = first; at < pieces().entries.size(); ++at) {
        const Pieces::Entry entry = pieces().entries[at];
        const Note note = table()[entry.piece()];
        if (!entry.endsOption) {
            all &= note;
            needed ^= note & ~valued;
            continue;
        }
        if (all != 0 && note != 0 && (note & valued) == 0 && std::cmp_equal(std::countr_one(note), needed)) {
            if (auto found = is(entry.piece(), needed, budget); !found || *found)
                return found;
        }
        all = valued;
        needed = wanted;
    }
    return false;
}

Result<bool> ValueProbe::anyOptionIs(std::size_t first, Note wanted, Budget& budget)
{
    if (auto found = anyLikelyOptionIs(first, wanted, budget); !found || *found)
        return found;
    Note others = 0;
    for (std::size_t at = first; at < pieces().entries.size(); ++at) {
        const Pieces::Entry entry = pieces().entries[at];
        if (!entry.endsOption) {
            TRY_VALUE(value, exactly(entry.piece(), budget));
            others ^= value;
        } else if (auto found = is(entry.piece(), wanted ^ std::exchange(others, 0), budget); !found || *found) {
            return found;
        }
    }
    return false;
}

} // namespace nimbridge
