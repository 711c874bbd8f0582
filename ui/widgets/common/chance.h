#pragma once

#include <QThreadPool>

#include <functional>

namespace nimbridge {

// Besides the clock, these are all that makes one run of the window differ from the next. Their file is compiled alone,
// so that a test can link its own in their place.

void startOnWorker(QThreadPool& pool, std::function<void()> work);
quint64 freshSeed();

} // namespace nimbridge
