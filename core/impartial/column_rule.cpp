#include "core/impartial/column_rule.h"

#include <bit>

namespace nimbridge {
namespace {

bool isLarge(Number heap)
{
    return heap > 1;
}

/// The move that leaves no heap over 1, and a count of ones that loses under misère play.
State misereEnding(StateView heaps, Number modulus)
{
    const Number large = std::ranges::count_if(heaps, isLarge);
    const Number excess = (std::ranges::count(heaps, 1) - 1 + modulus) % modulus;
    Number toKeep = (modulus - excess) % modulus <= large ? (modulus - excess) % modulus : 0;
    Number toClear = toKeep > 0 ? 0 : excess;
    State result;
    for (const Number heap : heaps) {
        if (isLarge(heap))
            result.push_back(toKeep-- > 0 ? 1 : 0);
        else
            result.push_back(heap == 1 && toClear-- > 0 ? 0 : heap);
    }
    return result;
}

} // namespace

std::vector<Number> columnSums(StateView heaps, const Convention& convention)
{
    std::vector<Number> sums(1);
    for (const Number heap : heaps) {
        sums.resize(std::max<std::size_t>(sums.size(), std::bit_width(static_cast<std::uint64_t>(heap))));
        for (auto bits = static_cast<std::uint64_t>(heap); bits != 0; bits &= bits - 1)
            ++sums[std::countr_zero(bits)];
    }
    for (Number& sum : sums)
        sum %= convention.atOnce + 1;
    return sums;
}

bool isLost(StateView heaps, const Convention& convention)
{
    const std::vector<Number> sums = columnSums(heaps, convention);
    if (convention.isMisere && sums.size() == 1)
        return sums.front() == 1;
    return std::ranges::count(sums, 0) == std::ssize(sums);
}

BuiltMove buildWinningMove(StateView heaps, const Convention& convention)
{
    const Number modulus = convention.atOnce + 1;
    if (convention.isMisere && std::ranges::count_if(heaps, isLarge) <= convention.atOnce)
        return {misereEnding(heaps, modulus)};

    BuiltMove built{State(heaps.begin(), heaps.end())};
    std::vector<bool> isChosen(heaps.size());
    Number chosenCount = 0;
    // A column is changed only in its own turn, so the sums need not be taken again.
    const std::vector<Number> sums = columnSums(heaps, convention);
    for (int bit = static_cast<int>(sums.size()) - 1; bit >= 0; --bit) {
        if (sums[bit] == 0)
            continue;
        ColumnStep step{bit, sums[bit], 0};
        const auto flip = [&](bool amongChosen, Number digit, Number count) {
            for (std::size_t i = 0; i < heaps.size() && std::ssize(step.changes) < count; ++i) {
                if (isChosen[i] == amongChosen && (built.heaps[i] >> bit & 1) == digit)
                    step.changes.emplace_back(i, built.heaps[i] ^ Number{1} << bit);
            }
        };
        flip(true, 1, step.sum);
        if (const Number lacking = step.sum - std::ssize(step.changes); chosenCount + lacking <= convention.atOnce) {
            flip(false, 1, step.sum);
            chosenCount += lacking;
        } else {
            step.changes.clear();
            step.zerosSet = modulus - step.sum;
            flip(true, 0, step.zerosSet);
        }
        for (const auto& [heap, size] : step.changes) {
            built.heaps[heap] = size;
            isChosen[heap] = true;
        }
        built.steps.push_back(std::move(step));
    }
    return built;
}

} // namespace nimbridge
