#include "app/cli/terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace nimbridge {

Terminal::Terminal()
{
#ifdef _WIN32
    for (std::FILE* stream : {stdin, stdout}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    m_restore = [before = GetConsoleOutputCP()] { SetConsoleOutputCP(before); };
    SetConsoleOutputCP(CP_UTF8);
#endif
}

bool Terminal::showsErrors()
{
    return isatty(fileno(stderr)) != 0;
}

} // namespace nimbridge
