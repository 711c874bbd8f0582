#pragma once

#include <functional>

namespace nimbridge {

/// While it lives, the standard streams carry UTF-8 unchanged. Only Windows needs to be asked for that.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { m_restore(); }

    static bool showsErrors();

private:
    std::function<void()> m_restore = [] {};
};

} // namespace nimbridge
