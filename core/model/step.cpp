#include "core/model/step.h"

#include <algorithm>

namespace nimbridge {

std::string worthOf(int bit)
{
    constexpr int mostWrittenOut = 12;
    return bit <= mostWrittenOut ? toText(Number{1} << bit) : "2^" + toText(bit);
}

MexRow MexRow::of(std::vector<Grundy> values)
{
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    Number mex = 0;
    while (mex < std::ssize(values) && values[mex] == Grundy{mex})
        ++mex;
    return {std::move(values), Grundy{mex}};
}

Passage Passage::single(Step step, std::function<void(Marks&)> mark, std::function<void(Marks&)> settle)
{
    Passage passage{.words = [step = std::move(step)](std::size_t) { return step; }, .settle = std::move(settle)};
    if (mark)
        passage.mark = [mark = std::move(mark)](std::size_t, Marks& marks) { mark(marks); };
    return passage;
}

void Explanation::add(Passage passage)
{
    m_starts.push_back(m_length);
    m_length += passage.length;
    m_passages.push_back(std::move(passage));
}

std::size_t Explanation::passageOf(std::size_t index) const
{
    return std::ranges::upper_bound(m_starts, index) - m_starts.begin() - 1;
}

Step Explanation::step(std::size_t index) const
{
    const std::size_t at = passageOf(index);
    return m_passages[at].words(index - m_starts[at]);
}

Marks Explanation::marks(std::size_t index) const
{
    const std::size_t at = passageOf(index);
    Marks marks;
    for (const Passage& earlier : std::span(m_passages).first(at)) {
        if (earlier.settle)
            earlier.settle(marks);
    }
    if (m_passages[at].mark)
        m_passages[at].mark(index - m_starts[at], marks);
    return marks;
}

void Explanation::settle(Marks& marks) const
{
    for (const Passage& passage : m_passages) {
        if (passage.settle)
            passage.settle(marks);
    }
}

} // namespace nimbridge
