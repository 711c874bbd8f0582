#pragma once

#include "core/base/phrases.h"
#include "core/base/result.h"
#include "ui/widgets/common/chance.h"

#include <QObject>

namespace nimbridge {

/// Does work on files in the order asked, off the GUI thread. Unlike a Job's, its work is never dropped: destroying
/// the queue waits for it, and loses only the answers.
class FileQueue : public QObject {
public:
    FileQueue() { m_thread.setMaxThreadCount(1); }
    ~FileQueue() override { wait(); }

    /// `work` returns a Result, which `done` is given on the GUI thread.
    template <class Work, class Done>
    void add(Work work, Done done)
    {
        startOnWorker(m_thread, [this, work = std::move(work), done = std::move(done)] {
            const auto attempt = [&]() -> std::invoke_result_t<Work> {
                try {
                    return work();
                } catch (const std::bad_alloc&) {
                    return overLimit(BasePhrase::OutOfMemory);
                }
            };
            QMetaObject::invokeMethod(this, [done, outcome = attempt()] { done(outcome); }, Qt::QueuedConnection);
        });
    }

    void wait() { m_thread.waitForDone(); }

private:
    QThreadPool m_thread;
};

} // namespace nimbridge
