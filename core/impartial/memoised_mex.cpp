#include "core/impartial/memoised_mex.h"

#include "core/model/phrases.h"

#include <utility>

namespace nimbridge {

bool MemoisedMex::covers(StateView numbers) const
{
    bool isKnown = true;
    rule().forEachPiece(numbers, [&](StateView piece) { isKnown = isKnown && noteOf(piece); });
    return isKnown;
}

Status MemoisedMex::evaluate(StateView numbers, Budget& budget)
{
    rule().forEachPiece(numbers, [&](StateView piece) { pieces().add(piece); });
    m_path = {{Pieces::nothing, 0, static_cast<std::uint32_t>(pieces().entries.size())}};
    const Status searchedAll = search(budget);
    if (!searchedAll)
        return withGrowth(searchedAll.error());
    pieces().keepFirst(0);
    pieces().entries.shrink_to_fit();
    m_path.shrink_to_fit();
    return {};
}

// The last options are the largest changes, and taking them first keeps the line short.
Status MemoisedMex::search(Budget& budget)
{
    auto& entries = pieces().entries;
    pieces().keepFirst(entries.size());
    for (;;) {
        Frame& frame = m_path.back();
        Note note = 0;
        for (; frame.done > frame.first && (note = table()[entries[frame.done - 1].piece()]) > open; --frame.done)
            entries[frame.done - 1].bits = note;
        if (frame.done == frame.first) {
            if (m_path.size() == 1)
                return {};
            table().set(frame.piece, mexFrom(frame.first));
            pieces().keepFirst(frame.first);
            m_path.pop_back();
            continue;
        }
        const Piece next = entries[frame.done - 1].piece();
        if (note == open && rule().splits()) {
            m_path.push_back({next, 0, 0});
            return badInput({TheoryPhrase::SplitsAndCycles,
                             lineOf({std::ranges::find(m_path, next, &Frame::piece), m_path.end()})});
        }
        if (note == open) {
            entries[--frame.done].bits = endless;
            continue;
        }
        table().set(next, open);
        m_path.push_back({next, static_cast<std::uint32_t>(entries.size()), 0});
        RETURN_IF_FAILED(list(next, m_path.size() * sizeof(Frame), budget));
        m_path.back().done = static_cast<std::uint32_t>(entries.size());
    }
}

MemoisedMex::Note MemoisedMex::mexFrom(std::size_t first)
{
    const auto options = std::span(pieces().entries).subspan(first);
    m_isTaken.assign(options.size() + 2, 0);
    Note all = valued;
    Note total = 0;
    for (const Pieces::Entry entry : options) {
        all &= static_cast<Note>(entry.bits);
        total ^= static_cast<Note>(entry.bits) & ~valued;
        if (entry.endsOption)
            m_isTaken[std::min<std::size_t>(std::exchange(total, 0), options.size() + 1)] = 1;
    }
    return all == 0 ? endless : valued | static_cast<Note>(std::ranges::find(m_isTaken, 0) - m_isTaken.begin());
}

std::string MemoisedMex::lineOf(std::span<const Frame> frames) const
{
    constexpr std::size_t mostShown = 6;
    State numbers;
    const auto spelt = [&](const Frame& frame) {
        pieces().unpack(frame.piece, numbers);
        return "(" + rule().spell(numbers) + ")";
    };
    if (frames.size() <= mostShown)
        return join(frames, " → ", spelt);
    const std::string opening = join(frames.first(mostShown - 2), " → ", spelt);
    return opening + " → … → " + spelt(frames.back());
}

/// The error, with the line of play if that has grown far past its start.
Failed MemoisedMex::withGrowth(Error error) const
{
    if (m_path.size() < 3 || rule().grouping() == Grouping::Whole || error.message.is(TheoryPhrase::SplitsAndCycles))
        return Failed(std::move(error));
    State start;
    State end;
    pieces().unpack(m_path[1].piece, start);
    pieces().unpack(m_path.back().piece, end);
    constexpr Number far = 1000;
    if (std::ranges::max(end) > std::ranges::max(start) + far)
        error.message =
            Message(TheoryPhrase::KeepsGrowing, lineOf(std::span(m_path).subspan(1))).about({error.message});
    return Failed(std::move(error));
}

} // namespace nimbridge
