#include "core/base/budget.h"

#include "core/base/phrases.h"

#include <array>
#include <charconv>

namespace nimbridge {

Budget::Budget(Seconds allowed, std::stop_token stop, std::shared_ptr<Progress> progress)
    : m_allowed(allowed), m_stop(std::move(stop)), m_progress(std::move(progress))
{}

Budget Budget::slice(Seconds most) const
{
    const Seconds spent = std::chrono::steady_clock::now() - m_start;
    Budget inner(m_allowed ? std::min(most, *m_allowed - spent) : most, m_stop);
    inner.m_room = m_room;
    return inner;
}

Budget Budget::slice(Seconds most, double share) const
{
    const Seconds spent = std::chrono::steady_clock::now() - m_start;
    return slice(m_allowed ? std::min(most, (*m_allowed - spent) * share) : most);
}

Failed Budget::outOfRoom() const
{
    return overLimit({BasePhrase::OutOfRoom, m_room / 1'000'000});
}

bool Budget::check()
{
    if (m_stop.stop_requested() || (m_allowed && std::chrono::steady_clock::now() - m_start > *m_allowed))
        return false;
    m_sinceCheck = 0;
    return true;
}

Failed Budget::exhausted() const
{
    if (m_stop.stop_requested() || !m_allowed)
        return Failed({Failure::OutOfBudget, BasePhrase::Cancelled});
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), m_allowed->count()).ptr;
    return Failed({Failure::OutOfBudget, {BasePhrase::OutOfTime, std::string_view(digits.data(), end)}});
}

void Budget::report(std::size_t done, std::size_t total) const
{
    if (m_progress && total > 0)
        m_progress->store(static_cast<int>(done * 100 / total), std::memory_order_relaxed);
}

} // namespace nimbridge
