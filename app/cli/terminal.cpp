#include "app/cli/terminal.h"

#ifdef _WIN32
#include <QStringDecoder>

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

void Terminal::write(std::FILE* stream, std::string_view text)
{
#ifdef _WIN32
    // The C library hands a console one byte at a time, which breaks every letter outside ASCII.
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
        static QStringDecoder output(QStringDecoder::Utf8);
        const QByteArrayView bytes(text);
        const QString wide = stream == stdout ? QString(output(bytes)) : QString::fromUtf8(bytes);
        DWORD written = 0;
        WriteConsoleW(console, wide.utf16(), static_cast<DWORD>(wide.size()), &written, nullptr);
        return;
    }
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
}

} // namespace nimbridge
