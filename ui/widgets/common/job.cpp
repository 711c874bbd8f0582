#include "ui/widgets/common/job.h"

#include "ui/widgets/common/chance.h"

#include <QCoreApplication>

namespace nimbridge {
namespace {

/// Cancelled work may still be using fonts, which the application frees before it waits for the pool.
void waitForWorkersAtTheEnd()
{
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

Q_COREAPP_STARTUP_FUNCTION(waitForWorkersAtTheEnd)

} // namespace

void Job::cancel()
{
    m_stop.request_stop();
    m_isRunning = false;
}

void Job::launch(std::function<std::function<void()>(Budget&)> task)
{
    cancel();
    m_stop = {};
    m_progress = std::make_shared<Progress>(-1);
    m_isRunning = true;

    // Long searches in other tabs must not hold up a short one, however few cores there are.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), pool.activeThreadCount() + 2));
    startOnWorker(pool, [this, task = std::move(task), stop = m_stop.get_token(), progress = m_progress,
                         application = QCoreApplication::instance()] {
        if (stop.stop_requested())
            return;
        Budget budget(allowed, stop, progress);
        budget.setRoom(room);
        // A stop is only ever asked for on the GUI thread, so the job is alive there if none has been.
        const auto deliver = [this, stop, finish = task(budget)] {
            if (!stop.stop_requested()) {
                m_isRunning = false;
                finish();
            }
        };
        if (!stop.stop_requested())
            QMetaObject::invokeMethod(application, deliver, Qt::QueuedConnection);
    });
}

} // namespace nimbridge
