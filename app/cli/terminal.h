#pragma once

#include <cstdio>
#include <functional>
#include <string_view>

namespace nimbridge {

/// While it lives, the standard streams carry UTF-8 unchanged. Only Windows needs to be asked for that.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { m_restore(); }

    static bool showsErrors();
    /// The text is in UTF-8. Only on standard output may it end in the middle of a letter.
    static void write(std::FILE* stream, std::string_view text);

private:
    std::function<void()> m_restore = [] {};
};

} // namespace nimbridge
