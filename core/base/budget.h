#pragma once

#include "core/base/result.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <stop_token>

namespace nimbridge {

/// How far a piece of work has come, in percent, for another thread to read. Negative where nobody can tell.
using Progress = std::atomic<int>;

/// The time that a piece of work may take, and the way to cancel it. Every loop that can run long spends from one.
class Budget {
public:
    using Seconds = std::chrono::duration<double>;

    /// No limit on time.
    Budget() = default;
    explicit Budget(Seconds allowed, std::stop_token stop = {}, std::shared_ptr<Progress> progress = {});

    /// Counts `work` simple operations, and says whether to go on. Reads the clock only now and then.
    [[nodiscard]] bool spend(std::size_t work = 1)
    {
        m_sinceCheck += work;
        return m_sinceCheck < checkEvery || check();
    }

    /// The error to return once `spend` has said no.
    Failed exhausted() const;
    /// For work inside this work: it ends after so long or when this does, and one cancel stops both.
    [[nodiscard]] Budget slice(Seconds most) const;
    /// The same for at most this share of the time that is left.
    [[nodiscard]] Budget slice(Seconds most, double share) const;
    /// Bounds the memory of one table or search, more tightly than limits.h does.
    void setRoom(std::size_t bytes) { m_room = bytes; }
    std::size_t room() const { return m_room; }
    /// The error for work that needs more.
    Failed outOfRoom() const;

    bool isCancelled() const { return m_stop.stop_requested(); }

    void report(std::size_t done, std::size_t total) const;

private:
    static constexpr std::size_t checkEvery = 20'000;

    bool check();

    std::optional<Seconds> m_allowed;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::stop_token m_stop;
    std::shared_ptr<Progress> m_progress;
    std::size_t m_sinceCheck = 0;
    std::size_t m_room = SIZE_MAX;
};

} // namespace nimbridge
