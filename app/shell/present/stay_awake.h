#pragma once

#include <QString>

#include <functional>

namespace nimbridge {

/// Keeps the screen saver off while it lives, on Windows or a desktop that has the freedesktop.org service for that.
class StayAwake {
public:
    explicit StayAwake(const QString& reason);
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;
    ~StayAwake() { m_release(); }

private:
    std::function<void()> m_release = [] {};
};

} // namespace nimbridge
