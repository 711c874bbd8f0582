#include "core/partizan/value_search.h"

namespace nimbridge {

Game ValueSearch::valueOf(StateView numbers)
{
    Game total;
    for (const Piece piece : piecesOf(numbers))
        total = m_games.sum(total, valueOf(piece));
    return total;
}

Game ValueSearch::valueOf(Piece piece)
{
    auto& entries = pieces().entries;
    if (table()[piece] == 0)
        open(piece);
    while (!m_path.empty() && !m_games.hasFailed()) {
        Frame& frame = m_path.back();
        for (; frame.done > frame.first; --frame.done) {
            Pieces::Entry& entry = entries[frame.done - 1];
            const Note note =
                entry.piece() == Pieces::divider ? static_cast<Note>(Pieces::divider) : table()[entry.piece()];
            if (note == 0)
                break;
            entry.bits = note;
        }
        frame.done == frame.first ? close() : open(entries[frame.done - 1].piece());
    }
    m_path.clear();
    pieces().keepFirst(0);
    return Game(table()[piece] & ~valued);
}

void ValueSearch::open(Piece piece)
{
    pieces().unpack(piece, m_numbers);
    if (const auto value = m_play.valueAtOnce(m_numbers, m_games)) {
        if (!m_games.hasFailed())
            table().set(piece, valued | static_cast<Note>(value->index()));
        return;
    }
    const std::size_t first = pieces().entries.size();
    if (const Status listed = list(piece, m_games.bytes(), m_games.budget()); !listed)
        m_games.fail(Failed(listed.error()));
    m_path.push_back({piece, first, pieces().entries.size()});
}

void ValueSearch::close()
{
    const Frame frame = m_path.back();
    m_form[0].clear();
    m_form[1].clear();
    std::size_t side = 0;
    Game total;
    for (const Pieces::Entry entry : std::span(pieces().entries).subspan(frame.first)) {
        if (entry.piece() == Pieces::divider) {
            side = 1;
            continue;
        }
        const Game value(entry.bits & ~valued);
        total = total == Game() ? value : m_games.sum(total, value);
        if (entry.endsOption)
            m_form[side].push_back(std::exchange(total, {}));
    }
    if (const Game value = m_games.valueOf(m_form); !m_games.hasFailed())
        table().set(frame.piece, valued | static_cast<Note>(value.index()));
    pieces().keepFirst(frame.first);
    m_path.pop_back();
}

std::vector<Piece> ValueSearch::piecesOf(StateView numbers)
{
    std::vector<Piece> all;
    rule().forEachPiece(numbers, [&](StateView piece) { all.push_back(pieces().pieceOf(piece)); });
    return all;
}

ValueSearch::Options ValueSearch::optionsOf(Piece piece, Hand hand)
{
    if (const Status listed = list(piece, m_games.bytes(), m_games.budget()); !listed)
        m_games.fail(Failed(listed.error()));
    Options options(1);
    Hand whose = Hand::Left;
    for (const Pieces::Entry entry : pieces().entries) {
        if (entry.piece() == Pieces::divider) {
            whose = Hand::Right;
        } else if (whose == hand) {
            if (entry.piece() != Pieces::nothing)
                options.back().push_back(entry.piece());
            if (entry.endsOption)
                options.emplace_back();
        }
    }
    options.pop_back();
    pieces().keepFirst(0);
    return options;
}

PartizanPlay::Bounds ValueSearch::boundsOf(Piece piece)
{
    pieces().unpack(piece, m_numbers);
    return m_play.boundsOf(m_numbers);
}

} // namespace nimbridge
