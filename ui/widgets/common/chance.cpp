#include "ui/widgets/common/chance.h"

#include <QRandomGenerator>

namespace nimbridge {

void startOnWorker(QThreadPool& pool, std::function<void()> work)
{
    pool.start(std::move(work));
}

quint64 freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

} // namespace nimbridge
