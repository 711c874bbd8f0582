#include "app/files/file_queue.h"
#include "ui/widgets/common/job.h"

#include <QTest>
#include <QThread>

using namespace nimbridge;

namespace {

Result<int> spendAll(Budget& budget)
{
    while (budget.spend(1000))
        QThread::yieldCurrentThread();
    return budget.exhausted();
}

void letAllWorkEnd()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT
private slots:
    void workRunsElsewhereAndItsResultArrivesHere()
    {
        Job job;
        std::vector<QThread*> threads;
        job.start([](Budget&) { return Result<QThread*>(QThread::currentThread()); },
                  [&](const Result<QThread*>& worker) { threads = {*worker, QThread::currentThread()}; });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void onlyTheLastOfManyStartsArrives()
    {
        Job job;
        std::vector<int> arrived;
        for (int number = 0; number <= 500; ++number) {
            job.start([number](Budget& budget) { return number % 2 == 0 ? Result<int>(number) : spendAll(budget); },
                      [&](const Result<int>& result) { arrived.push_back(result.value_or(-1)); });
        }
        letAllWorkEnd();
        QCOMPARE(arrived, std::vector{500});
    }

    void aResultOnItsWayIsDroppedWithItsJob()
    {
        bool hasArrived = false;
        {
            Job job;
            job.start([](Budget&) { return Status(); }, [&](const Status&) { hasArrived = true; });
            QThreadPool::globalInstance()->waitForDone();
        }
        letAllWorkEnd();
        QVERIFY(!hasArrived);
    }

    void longJobsDoNotHoldUpAShortOne()
    {
        std::vector<Job> endless(QThread::idealThreadCount() + 2);
        for (Job& job : endless)
            job.start(spendAll, [](const Result<int>&) {});
        Job job;
        int answer = 0;
        job.start([](Budget&) { return Result<int>(7); }, [&](const Result<int>& result) { answer = *result; });
        QTRY_COMPARE_WITH_TIMEOUT(answer, 7, 30'000);
    }

    void runningOutOfMemoryIsAResult()
    {
        Job job;
        std::optional<Error> error;
        job.start([](Budget&) -> Status { throw std::bad_alloc(); },
                  [&](const Status& status) { error = status.error(); });
        letAllWorkEnd();
        QVERIFY(error && error->message.is(BasePhrase::OutOfMemory));
    }

    void aFileQueueDoesAllItsWorkInOrder()
    {
        std::vector<int> done;
        {
            FileQueue queue;
            for (int number = 0; number < 3; ++number) {
                queue.add(
                    [&done, number] {
                        done.push_back(number);
                        return Status();
                    },
                    [](const Status&) {});
            }
        }
        QCOMPARE(done, (std::vector{0, 1, 2}));
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
