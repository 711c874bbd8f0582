#include "core/tables/kernels/octal_values.h"

#include "core/base/limits.h"

#include <bit>
#include <utility>

namespace nimbridge {
namespace {

constexpr auto blockSize = static_cast<Number>(HeapBlock::size);
/// Bitmaps pay only in a table this long, and while its values are few.
constexpr Number leastHeapsForBlocks = 8192;
constexpr std::uint32_t mostBitmaps = 512;
/// The first splits each give a new value so often that marking them beats searching.
constexpr Number markedPerValue = 2;
constexpr Number leastMarked = 256;
/// About how many splits a vector search passes in the time that it takes to mark one.
constexpr Number searchedPerMarked = 16;
constexpr Number firstSearch = 1024;
/// Past this size a table gets all its room at once, as copying it would delay a cancellation.
constexpr Number mostCopied = 1 << 21;

std::vector<Number> takesThatLeave(const OctalCode& code, int bit)
{
    std::vector<Number> takes;
    for (Number taken = 0; taken <= std::min<Number>(code.lastPlace(), limits::tableValues); ++taken) {
        if ((code.digitAt(taken) & bit) != 0)
            takes.push_back(taken);
    }
    return takes;
}

/// Stamps the xors of `count` pairs of values, going up from `smaller` and down from `larger`.
void markPairs(const std::uint32_t* smaller, const std::uint32_t* larger, Number count, std::uint32_t* seenBy,
               std::uint32_t stamp)
{
    for (; count >= 4; count -= 4, smaller += 4, larger -= 4) {
        const std::array options{smaller[0] ^ larger[0], smaller[1] ^ larger[-1], smaller[2] ^ larger[-2],
                                 smaller[3] ^ larger[-3]};
        seenBy[options[0]] = seenBy[options[1]] = seenBy[options[2]] = seenBy[options[3]] = stamp;
    }
    for (Number i = 0; i < count; ++i)
        seenBy[smaller[i] ^ larger[-i]] = stamp;
}

} // namespace

OctalValues::OctalValues(const OctalCode& code, Number reach)
    : m_code(code), m_reach(reach), m_takes(takesThatLeave(code, 4)), m_singleTakes(takesThatLeave(code, 2)),
      m_values{0}, m_space(m_takes), m_seenBy(m_bound + 1)
{}

Status OctalValues::extend(Number size, Number goal, Budget& budget)
{
    if (std::cmp_greater(size, m_values.capacity())) {
        m_values.reserve(size > mostCopied ? goal : std::min(2 * size, goal));
        m_mirrored.reserve(m_values.capacity());
    }
    while (heap() < size) {
        const Number end = std::min(size, startStretch());
        const std::uint32_t bound = m_bound;
        while (heap() < end && m_bound == bound) {
            if (heap() == m_blockStart + blockSize) {
                budget.report(heap(), goal);
                startBlock();
            }
            append(nextValue());
            if (!budget.spend(std::exchange(m_work, 1)))
                return budget.exhausted();
        }
    }
    return {};
}

Number OctalValues::startStretch()
{
    const Number room = std::max(std::min(heap() / 4, 4 * m_reach), 2 * blockSize);
    m_mirrored.catchUp(m_values);
    if (!m_takes.empty() && heap() >= 2 * blockSize)
        m_space.chooseMask(m_values);
    m_isInBlocks = !m_takes.empty() && heap() >= std::min(leastHeapsForBlocks, 2 * m_reach) && m_bound <= mostBitmaps;
    m_hasMasks = m_isInBlocks && m_space.isSparse() && m_bound <= OptionMasks::bound;
    if (m_isInBlocks)
        m_blocks.reset(m_values, m_takes, m_space, {m_bound, std::min(m_reach, (heap() - 1) / 2), room});
    startBlock();
    return heap() + room;
}

void OctalValues::startBlock()
{
    m_blockStart = heap();
    m_nearSplits = 0;
    m_candidates.clear();
    m_masks.clear();
}

void OctalValues::addCandidate()
{
    std::uint32_t value = m_candidates.empty() ? 0 : m_candidates.back().value + 1;
    for (; value < m_bound; ++value) {
        m_work += m_blocks.rareSplits().size() + blockSize;
        const auto reached = m_blocks.reaching(value, m_blockStart, m_space);
        if (m_hasMasks)
            m_masks.add(reached);
        if (reached) {
            m_candidates.push_back({value, *reached});
            return;
        }
    }
    m_candidates.push_back({value});
}

[[gnu::always_inline]] inline void OctalValues::append(std::uint32_t value)
{
    if (value == m_bound) {
        m_bound *= 2;
        m_seenBy.resize(m_bound + 1);
    } else if (m_isInBlocks) {
        m_blocks.add(heap(), value);
    }

    m_values.push_back(value);
}

[[gnu::always_inline]] inline void OctalValues::markSingleHeaps(const auto& mark)
{
    const std::uint32_t now = stamp();
    if (m_code.mayLeaveOne(now, 0))
        mark(0);
    for (const Number taken : m_singleTakes) {
        if (taken >= now)
            break;
        mark(m_values[now - taken]);
    }
    m_work += m_singleTakes.size();
}

/// Marks the splits with a rare heap that the bitmaps may have missed: those whose other heap lies in the block
/// itself, and those of the rare heaps that are out of reach.
[[gnu::always_inline]] inline void OctalValues::markRareSplits(const auto& mark)
{
    const std::uint32_t now = stamp();
    std::span others = m_space.rareHeaps();
    if (m_isInBlocks) {
        const Number place = heap() - m_blockStart;
        const std::span splits = m_blocks.rareSplits();
        while (m_nearSplits < splits.size() && splits[m_nearSplits].distance <= place)
            ++m_nearSplits;
        for (const auto [value, distance] : splits.first(m_nearSplits))
            mark(value ^ m_values[now - distance]);
        m_work += m_nearSplits;
        others = others.subspan(m_blocks.rareHeapCount());
    }
    if (others.empty())
        return;
    for (const Number taken : m_takes) {
        const Number rest = heap() - taken;
        const Number barred = m_code.partsDiffer && rest % 2 == 0 ? rest / 2 : 0;
        for (const Number rare : others) {
            if (rare < rest && rare != barred)
                mark(m_values[rare] ^ m_values[rest - rare]);
        }
        m_work += others.size();
    }
}

/// Where the options fit in one word, their mex needs no search, and so no branch that is a matter of chance. Nothing
/// if that mex is rare, or is not yet a candidate.
[[gnu::always_inline]] inline std::optional<std::uint32_t> OctalValues::mexByMasks()
{
    std::uint64_t options = m_masks.at(heap() - m_blockStart);
    const auto mark = [&options](std::uint32_t option) { options |= std::uint64_t{1} << option; };
    markSingleHeaps(mark);
    markRareSplits(mark);
    const auto mex = static_cast<std::uint32_t>(std::countr_one(options));
    return mex < m_masks.count() && m_space.isCommon(heap(), mex) ? std::optional(mex) : std::nullopt;
}

[[gnu::always_inline]] inline std::uint32_t OctalValues::nextValue()
{
    if (const auto mex = m_hasMasks ? mexByMasks() : std::nullopt)
        return *mex;
    m_marked = 0;
    const auto mark = [seenBy = m_seenBy.data(), now = stamp()](std::uint32_t option) { seenBy[option] = now; };
    markSingleHeaps(mark);
    markRareSplits(mark);
    if (m_isInBlocks)
        return mexInBlock();
    markMoreSplits(m_bound > MirroredValues::bound ? heap() : markedPerValue * m_bound + leastMarked);
    std::uint32_t mex = 0;
    while (m_seenBy[mex] == stamp() || !isValue(mex))
        ++mex;
    return mex;
}

[[gnu::always_inline]] inline std::uint32_t OctalValues::mexInBlock()
{
    const std::size_t place = heap() - m_blockStart;
    // One test in place of two, since which of them passes is a matter of chance.
    const auto isOpen = [place, seenBy = m_seenBy.data(), now = stamp()](const Candidate& candidate) {
        return int{candidate.reached.has(place)} + int{seenBy[candidate.value] == now} == 0;
    };
    for (std::size_t next = 0;;) {
        next = std::find_if(m_candidates.begin() + next, m_candidates.end(), isOpen) - m_candidates.begin();
        if (next == m_candidates.size())
            addCandidate();
        else if (const std::uint32_t value = m_candidates[next++].value; isValue(value))
            return value;
    }
}

void OctalValues::markMoreSplits(Number count)
{
    const std::uint32_t now = stamp();
    for (const Number taken : m_takes) {
        const Number rest = heap() - taken;
        const Number left = std::min(count, m_code.largestSmallerPart(rest) - m_marked);
        if (left > 0)
            markPairs(&m_values[m_marked + 1], &m_values[rest - m_marked - 1], left, m_seenBy.data(), now);
    }
    m_marked += count;
    m_work += count * m_takes.size();
}

inline bool OctalValues::isValue(std::uint32_t candidate)
{
    if (m_space.isCommon(heap(), candidate))
        return true;
    if (candidate < m_bound && !m_takes.empty() && hasSplitTo(candidate))
        return false;
    m_space.addRare(heap());
    return true;
}

bool OctalValues::hasSplitTo(std::uint32_t value)
{
    m_mirrored.catchUp(m_values);
    // One take may never give the value, so they all advance together.
    for (Number done = m_marked, step = firstSearch; done < heap() / 2; done += step, step *= 2) {
        m_work += step * m_takes.size() / searchedPerMarked;
        for (const Number taken : m_takes) {
            const Number rest = heap() - taken;
            if (m_mirrored.hasSplit(rest, done + 1, std::min(done + step, m_code.largestSmallerPart(rest)), value)) {
                // Marking settles all candidates at once. Giving it as much time as searching bounds the cost of both.
                markMoreSplits(step / searchedPerMarked);
                return true;
            }
        }
    }
    return false;
}

} // namespace nimbridge
