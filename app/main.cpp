#include "app/cli/console.h"
#include "app/cli/terminal.h"
#include "app/files/disk.h"
#include "app/shell/main_window.h"
#include "core/base/phrases.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QApplication>
#include <QOperatingSystemVersion>
#include <QThreadPool>

#include <cerrno>

using namespace nimbridge;

namespace {

/// Qt is given none of the arguments, which are all ours.
struct NoArguments {
    int count = 1;
    char** values;
};

Result<ExitStatus> runCommand(const Request& request, const Console& console)
{
    try {
        switch (request.task) {
        case Task::Solve: return runSolve(request, console);
        case Task::Explain: return runExplain(request);
        case Task::Table: return runTable(request);
        case Task::Check: return runCheck(request);
        case Task::Compare: return runCompare(request);
        case Task::Export: return runExport(request, console);
        case Task::Worksheet: return runWorksheet(request, console);
        default: Console::print(request.help); return ExitStatus::Done;
        }
    } catch (const std::bad_alloc&) {
        return overLimit(BasePhrase::OutOfMemory);
    }
}

/// Outside a desktop session Qt warns of a missing folder or monitor, which no command uses, and of a locale that it
/// has mended.
void dropHarmlessWarnings()
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.startsWith(u"QStandardPaths") && !text.startsWith(u"Detected locale") &&
            !text.contains(u"monitor interface"))
            Console::note(text);
    });
}

/// Qt aborts when it finds no display, and cannot be asked beforehand on every platform. So its last words are caught.
std::unique_ptr<QApplication> makeWindowApplication(NoArguments& arguments, const QString& ifNoDisplay)
{
    static QString excuse;
    static QString firstWarning;
    excuse = ifNoDisplay;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg) {
            Console::note(excuse + (firstWarning.isEmpty() ? QString()
                                                           : QStringLiteral(" (Qt: %1)").arg(firstWarning.trimmed())));
            std::_Exit(static_cast<int>(ExitStatus::BadInput));
        }
        if (firstWarning.isEmpty())
            firstWarning = text;
    });
    auto application = std::make_unique<QApplication>(arguments.count, arguments.values);
    qInstallMessageHandler(nullptr);
    return application;
}

void openRequested(MainWindow& window, const Request& request)
{
    const bool isTyped = !request.words.empty() && isMeantAsPosition(request.words);
    if (isTyped)
        window.openTyped(request.words.join(u' '), request.input.reading);
    for (const QString& path : isTyped ? request.files : request.files + request.words)
        window.openFile(path, request.input);
}

/// Runs one window until it closes. Gives the language of the next, if it asked for one.
std::optional<QString> showWindow(const Request& request, const QString& languageCode)
{
    const Language language(languageCode);
    std::optional<QString> next;
    {
        MainWindow window;
        QObject::connect(&window, &MainWindow::restartRequested, [&next](const QString& code) { next = code; });
        // Someone who names what to open does not want the last tabs too, unless they hold unsaved work.
        window.restore(dataFolder() + QStringLiteral("/tabs"), request.words.empty() && request.files.empty()
                                                                   ? TabStore::Wanted::All
                                                                   : TabStore::Wanted::Unsaved);
        window.show();
        openRequested(window, request);
        QApplication::exec();
    }
    // Closing the window has cancelled all work, which may still be using fonts and the language.
    QThreadPool::globalInstance()->waitForDone();
    return next;
}

int runWindow(const Request& request, const QString& languageCode, NoArguments& arguments, const QString& ifNoDisplay)
{
    const auto application = makeWindowApplication(arguments, ifNoDisplay);
    QApplication::setDesktopFileName(QStringLiteral("org.nimbridge.Nimbridge"));
    addOwnFonts();
    useTheme(Theme::light());
    auto next = showWindow(request, languageCode.isEmpty() ? Preferences::language() : languageCode);
    while (next)
        next = showWindow({}, *next);
    return static_cast<int>(ExitStatus::Done);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("Nimbridge"));
    QCoreApplication::setApplicationName(QStringLiteral("Nimbridge"));
    QCoreApplication::setApplicationVersion(QStringLiteral(NIMBRIDGE_VERSION));
    const Terminal terminal;
    dropHarmlessWarnings();
    // On Windows `argv` is in the local code page, and Qt goes back to the command line itself.
    const QStringList arguments = QCoreApplication(argc, argv).arguments().sliced(1);
    const Glance glance = glanceAt(arguments);
    NoArguments forQt{.values = argv};

    Request request;
    QString ifNoDisplay;
    {
        // Figures need fonts, but no display. Windows and macOS have their fonts only through their own platforms.
        const bool draws = glance.task == Task::Export || glance.task == Task::Worksheet;
        if (draws && QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Unknown)
            qputenv("QT_QPA_PLATFORM", "offscreen");
        const auto application = draws ? std::make_unique<QGuiApplication>(forQt.count, forQt.values)
                                       : std::make_unique<QCoreApplication>(forQt.count, forQt.values);
        if (draws)
            addOwnFonts();
        Language language(glance.language);
        const Console console(language, glance.json);
        auto parsed = parseArguments(arguments);
        if (!parsed)
            return static_cast<int>(console.fail(parsed.error()));
        if (parsed->task != Task::Window) {
            const auto outcome = runCommand(*parsed, console);
            const ExitStatus status = outcome ? *outcome : console.fail(outcome.error());
            if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
                return static_cast<int>(status);
            if (errno == ENOSPC)
                Console::note(say(Message(ProgramPhrase::DiskFull, "stdout")));
            return static_cast<int>(ExitStatus::File);
        }
        request = std::move(*parsed);
        ifNoDisplay = say(ProgramPhrase::NoDisplay);
    }
    return runWindow(request, glance.language, forQt, ifNoDisplay);
}
