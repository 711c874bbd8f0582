#include "core/impartial/valuation.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/impartial/state_index.h"
#include "core/model/search.h"

namespace nimbridge {
namespace {

/// The definition itself: a part's value is the least that none of its options has. Each part is valued once, depth
/// first and with no recursion. Linear in the moves that play can reach.
class MemoisedMex : public Valuation {
public:
    using Valuation::Valuation;

    bool covers(StateView numbers) const override
    {
        bool isKnown = true;
        forEachPart(numbers, [&](StateView part) { isKnown = isKnown && m_parts.find(part); });
        return isKnown;
    }

    std::size_t tableSize() const override { return m_parts.size(); }

    std::optional<Grundy> value(StateView option) const override
    {
        std::optional total = Grundy{0};
        forEachPart(option, [&](StateView part) { addTo(total, m_parts.find(part).value()); });
        return total;
    }

    Status evaluate(StateView numbers, Budget& budget)
    {
        forEachPart(numbers, [&](StateView part) { m_pending.emplace_back(idOf(part)); });
        for (m_path.push_back({}); m_path.size() > 1 || m_path.back().next < m_pending.size();) {
            if (m_path.back().next == m_pending.size())
                close();
            else if (const auto next = m_pending[m_path.back().next++]; next && !m_isOpened[*next])
                RETURN_IF_FAILED(open(*next, budget));
        }
        return {};
    }

private:
    /// A part on the line of play that is being followed. Its options are pending from `first` on.
    struct Frame {
        VertexId part;
        std::size_t first = 0;
        std::size_t next = 0;
    };

    void forEachPart(StateView numbers, const auto& visit) const
    {
        if (rule().grouping() == Grouping::Whole)
            return visit(numbers);
        for (const Number& number : numbers)
            visit(StateView(&number, 1));
    }

    /// A part that is still open lies on a cycle, and so whatever reaches it has no value.
    void addTo(std::optional<Grundy>& total, VertexId part) const
    {
        total = total && m_values[part] ? std::optional(*total ^ *m_values[part]) : std::nullopt;
    }

    VertexId idOf(StateView part)
    {
        if (const auto known = m_parts.find(part))
            return *known;
        m_values.emplace_back();
        m_isOpened.push_back(false);
        return m_parts.add(part);
    }

    Status open(VertexId id, Budget& budget)
    {
        m_isOpened[id] = true;
        m_path.push_back({id, m_pending.size(), m_pending.size()});
        const State from(m_parts[id].begin(), m_parts[id].end());
        Status status;
        RETURN_IF_FAILED(rule().forEachOption(from, budget, [&](StateView option) {
            forEachPart(option, [&](StateView part) { m_pending.emplace_back(idOf(part)); });
            m_pending.emplace_back();
            if (m_parts.size() > limits::searchPositions ||
                m_parts.entries() + m_pending.size() > limits::searchEntries)
                status = overLimit({BasePhrase::TooManyPositions, std::min(m_parts.size(), limits::searchPositions)});
            else if (bytesOfSearch(m_parts.size(), m_parts.entries() + m_pending.size(), 0) > budget.room())
                status = budget.outOfRoom();
            else if (!budget.spend(4 + option.size()))
                status = budget.exhausted();
            return status ? Flow::Continue : Flow::Stop;
        }));
        return status;
    }

    void close()
    {
        const Frame frame = m_path.back();
        std::vector<bool> isTaken(m_pending.size() - frame.first + 1);
        std::optional total = Grundy{0};
        for (std::size_t at = frame.first; at < m_pending.size() && total; ++at) {
            if (const auto part = m_pending[at])
                addTo(total, *part);
            else if (const Number value = toNumber(*std::exchange(total, Grundy{0})); value < std::ssize(isTaken))
                isTaken[value] = true;
        }
        if (total)
            m_values[frame.part] = Grundy{std::ranges::find(isTaken, false) - isTaken.begin()};
        m_pending.resize(frame.first);
        m_path.pop_back();
    }

    StateIndex m_parts;
    IdVector<VertexId, std::optional<Grundy>> m_values;
    IdVector<VertexId, bool> m_isOpened;
    std::vector<Frame> m_path;
    /// The parts that each option leaves, and after each option a gap.
    std::vector<std::optional<VertexId>> m_pending;
};

} // namespace

Result<ValuationPtr> Rule::evaluate(StateView numbers, Budget& budget) const
{
    auto valuation = std::make_shared<MemoisedMex>(*this);
    RETURN_IF_FAILED(valuation->evaluate(numbers, budget));
    return valuation;
}

Status Valuation::forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const
{
    std::vector<State> matching;
    RETURN_IF_FAILED(m_rule.forEachOption(part, budget, [&](StateView option) {
        if (value(option) == wanted)
            matching.emplace_back(option.begin(), option.end());
        return Flow::Continue;
    }));
    std::ranges::sort(matching, [&](StateView a, StateView b) { return m_rule.precedes(a, b); });
    for (const State& option : matching) {
        if (visit(option) == Flow::Stop)
            break;
    }
    return {};
}

} // namespace nimbridge
