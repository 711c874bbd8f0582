#pragma once

#include "core/base/budget.h"
#include "core/base/phrases.h"

#include <functional>

namespace nimbridge {

/// One piece of work at a time on a worker thread. Starting another, cancelling, or destroying the job stops the
/// work and drops its result, so a stale answer can never arrive.
class Job {
public:
    static constexpr Budget::Seconds allowed{60};
    static constexpr std::size_t room = 600'000'000;

    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work` takes a Budget and returns a Result, which `done` is given on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Budget& budget) -> std::function<void()> {
            using Returned = std::invoke_result_t<Work, Budget&>;
            try {
                return [done, outcome = std::make_shared<Returned>(work(budget))] { done(std::move(*outcome)); };
            } catch (const std::bad_alloc&) {
                return [done] { done(Returned(overLimit(BasePhrase::OutOfMemory))); };
            }
        });
    }

    void cancel();
    bool isRunning() const { return m_isRunning; }
    /// In percent, or negative if the work cannot tell.
    int progress() const { return m_progress->load(); }

private:
    void launch(std::function<std::function<void()>(Budget&)> task);

    std::stop_source m_stop;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>(-1);
    bool m_isRunning = false;
};

} // namespace nimbridge
