#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "ui/export/document_json.h"
#include "ui/text/language.h"
#include "ui/widgets/common/chance.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QCryptographicHash>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>
#include <random>

using namespace nimbridge;
using namespace nimbridge::test;

using namespace std::chrono_literals;

namespace {

/// Stands in for the workers, the clock and the fresh seeds of the thread that makes it, so that a seed repeats a run.
class Simulation {
public:
    static inline thread_local Simulation* current = nullptr;

    explicit Simulation(unsigned seed) : m_random(seed)
    {
        // Graphviz would run as another process, in its own time.
        qputenv("PATH", "/nowhere");
        current = this;
    }
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation() { current = nullptr; }

    quint64 seed() { return m_random(); }
    void hold(std::function<void()> work) { m_held.push_back(std::move(work)); }

    /// Finishes some of the work that is held, in any order, and lets a little time pass or now and then a lot.
    void advance()
    {
        std::ranges::shuffle(m_held, m_random);
        for (auto& work : std::exchange(m_held, {}))
            m_random() % 3 == 0 ? run(work) : hold(std::move(work));
        m_now += 1ms * (m_random() % (m_random() % 16 == 0 ? 400 : 10));
    }

    /// Time stands still between advances, except for a worker, whose budget so runs out after a set number of checks.
    std::chrono::nanoseconds now() { return m_workerTime ? *m_workerTime += 200ms : m_now; }

    void run(const std::function<void()>& work)
    {
        m_workerTime = m_now;
        work();
        m_workerTime.reset();
    }

private:
    std::mt19937_64 m_random;
    std::vector<std::function<void()>> m_held;
    /// Qt rounds its timers to parts of a second, so every run starts on a whole one.
    std::chrono::nanoseconds m_now =
        std::chrono::ceil<std::chrono::seconds>(std::chrono::steady_clock::now().time_since_epoch());
    std::optional<std::chrono::nanoseconds> m_workerTime;
};

} // namespace

void nimbridge::startOnWorker(QThreadPool& pool, std::function<void()> work)
{
    if (!Simulation::current)
        pool.start(std::move(work));
    else if (&pool == QThreadPool::globalInstance())
        Simulation::current->hold(std::move(work));
    else // A FileQueue's work keeps its order, and may be waited for.
        Simulation::current->run(work);
}

quint64 nimbridge::freshSeed()
{
    return Simulation::current ? Simulation::current->seed() : std::random_device()();
}

// Qt and the standard library find this before the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept
{
    if (clock != CLOCK_MONOTONIC || !Simulation::current)
        return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    const std::chrono::nanoseconds now = Simulation::current->now();
    *time = {.tv_sec = now / 1s, .tv_nsec = (now % 1s).count()};
    return 0;
}

namespace {

/// Works the window at random, and never waits for an animation or a solve to end.
class Monkey {
public:
    explicit Monkey(unsigned seed) : m_random(seed) { start({}); }

    void act()
    {
        // Results that are ready now are still delivered only after the clicks.
        letTimePass();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            leave(*dialog);
        else
            useWindow();
        // The panels now lag behind the session, as on a busy machine they can for several clicks.
        for (++m_actions; oneIn(3) && !QApplication::activeModalWidget() && !QApplication::activePopupWidget();
             ++m_actions)
            oneIn(2) ? pressAButton() : triggerAnAction();
        letTimePass();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!Simulation::current && oneIn(4))
            QTest::qWait(3);
        if (m_nextLanguage)
            start(*std::exchange(m_nextLanguage, std::nullopt));
    }

    Driver& user() { return *m_user; }
    int actions() const { return m_actions; }
    int movesSeen() const { return m_movesSeen; }

private:
    static void letTimePass()
    {
        if (Simulation::current)
            Simulation::current->advance();
    }

    bool oneIn(unsigned count) { return m_random() % count == 0; }

    template <class List>
    auto anyOf(const List& list)
    {
        return list[m_random() % list.size()];
    }

    void start(const QString& language)
    {
        m_user.reset();
        m_language.reset();
        m_language.emplace(language);
        m_user = std::make_unique<Driver>();
        window().findChild<QActionGroup*>("animationMilliseconds")->actions()[1]->trigger();
        window().restore(m_tabs.path(), TabStore::Wanted::All);
        QObject::connect(&window(), &MainWindow::restartRequested,
                         [this](const QString& code) { m_nextLanguage = code; });
    }

    MainWindow& window() { return m_user->window(); }

    void leave(QDialog& dialog)
    {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box && box->button(QMessageBox::Discard) && !oneIn(4))
            box->button(QMessageBox::Discard)->click();
        else
            dialog.reject();
    }

    QPoint anyPoint()
    {
        StudyPage* page = window().currentTab().boardInView();
        if (!page || page->board().frame().items.empty())
            return {static_cast<int>(m_random() % window().width()),
                    window().height() / 4 + static_cast<int>(m_random() % (window().height() / 2))};
        const BoardView& board = page->board();
        const QPoint pixel = board.camera().toScreen(centreOf(anyOf(board.frame().items))).toPoint() +
                             (oneIn(5) ? QPoint(37, 41) : QPoint());
        return board.mapTo(&window(), board.rect().contains(pixel) ? pixel : board.rect().center());
    }

    void pressAButton()
    {
        QList<QAbstractButton*> buttons = window().currentTab().findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !button->isVisible() || !button->isEnabled() || button->objectName() == "openButton";
        });
        if (buttons.empty())
            return;
        // A click would wait in the button's menu for good.
        QAbstractButton* button = anyOf(buttons);
        QMenu* menu = qobject_cast<QPushButton*>(button) ? qobject_cast<QPushButton*>(button)->menu() : nullptr;
        if (!menu) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
        emit menu->aboutToShow();
        if (!menu->actions().empty())
            anyOf(menu->actions())->trigger();
    }

    // Those left out end the program, or wait in a dialog for an answer.
    void triggerAnAction()
    {
        QList<QAction*> actions = window().menuBar()->findChildren<QAction*>();
        actions.removeIf([this](const QAction* action) {
            const bool isSlow = action->actionGroup() && !oneIn(12);
            return !action->isEnabled() || action->isSeparator() || isSlow ||
                   QStringList{"quit", "open", "about", "print"}.contains(action->objectName()) ||
                   (action->objectName().isEmpty() && !oneIn(6));
        });
        anyOf(actions)->trigger();
    }

    void useWindow()
    {
        static const QStringList games{"nim 3 4 5",
                                       "take(1,3,4) 14 9",
                                       "kayles 9",
                                       "stairs 2 1 3 4",
                                       "coins 1 5 6 9",
                                       "wythoff 5 8",
                                       "moore(2) 3 4 5 6",
                                       "misere grundy 7",
                                       "bridgit 3",
                                       "bridgit 7",
                                       "digraph{} ()",
                                       "digraph{a->b->c->d; a->c; d->b; c->e} a b",
                                       "shannon{s--a; s--b; a--b; a--t; b--t; a--a} s t",
                                       "nim 2 + digraph{a->b->c} a + stairs 1 2",
                                       "octal(0.6) 3000000",
                                       "game(a, b){ (k, a-k) for k in 1..a-1; (a-1, 0) + (0, b-1); () if b == 2 } 4 2",
                                       "fibnim 20 + ruler 2 5",
                                       "turtles(3) 2 5 7",
                                       "hackenbush{ground--a--b--ground; a--c} + cram 2 3",
                                       "hackenbush BRR GB + value({1,*|-1})",
                                       "domineering 3 3 + digraph{a->b} a",
                                       "nim 10^18 5",
                                       "nim ("};
        constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,      Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape,  Qt::Key_1,
                                  Qt::Key_E,     Qt::Key_Delete, Qt::Key_PageDown};
        auto* tabs = window().findChild<QTabWidget*>();
        QWindow* handle = window().windowHandle();
        const Qt::KeyboardModifiers shift = oneIn(6) ? Qt::ShiftModifier : Qt::NoModifier;
        for (QDialog* dialog : window().findChildren<QDialog*>()) {
            if (dialog->isVisible())
                dialog->reject();
        }
        window().activateWindow();
        if (const auto roll = m_random() % 100; tabs->count() > 6) {
            emit tabs->tabCloseRequested(1 + static_cast<int>(m_random() % 6));
        } else if (roll < 2 || (tabs->currentIndex() == 0 && roll < 30)) {
            window().openTyped(anyOf(games));
        } else if (roll < 4) {
            tabs->setCurrentIndex(static_cast<int>(m_random() % tabs->count()));
        } else if (roll < 30) {
            QTest::mouseClick(handle, Qt::LeftButton, shift, anyPoint());
        } else if (roll < 42) {
            QTest::mousePress(handle, Qt::LeftButton, shift, anyPoint());
            QTest::mouseMove(handle, anyPoint());
            if (oneIn(5))
                triggerAnAction();
            QTest::mouseRelease(handle, Qt::LeftButton, shift, anyPoint());
        } else if (roll < 50) {
            QTest::mouseMove(handle, anyPoint());
        } else if (roll < 65) {
            QTest::keyClick(handle, anyOf(keys), shift);
        } else if (roll < 80) {
            pressAButton();
        } else {
            triggerAnAction();
        }
        if (StudyPage* page = window().currentPage())
            m_movesSeen += page->session().document().plies.empty() ? 0 : 1;
    }

    std::mt19937 m_random;
    QTemporaryDir m_tabs;
    std::optional<Language> m_language;
    std::optional<QString> m_nextLanguage;
    std::unique_ptr<Driver> m_user;
    int m_actions = 0;
    int m_movesSeen = 0;
};

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

bool usesRealThreads()
{
    return setting("MONKEY_REAL_THREADS", 0) != 0;
}

/// The position, if there is one, and a digest of every pixel.
QByteArray sightOf(MainWindow& window)
{
    const QImage image = window.grab().toImage();
    const QByteArrayView pixels(image.constBits(), image.sizeInBytes());
    StudyPage* page = window.currentTab().boardInView();
    return QCryptographicHash::hash(pixels, QCryptographicHash::Md5).toHex() + ' ' +
           (page ? textOf(page->session().document().position()) : QString()).toUtf8();
}

/// A run in a process of its own, since Qt keeps the pointer, the clipboard and some timers from one window to the
/// next.
QByteArrayList traceOf(int seed)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MONKEY_SEED", QString::number(seed));
    environment.insert("MONKEY_ACTIONS", QString::number(setting("MONKEY_ACTIONS", 100)));
    environment.insert("MONKEY_TRACE", home.filePath("trace"));
    environment.insert("XDG_CONFIG_HOME", home.filePath("settings"));
    environment.insert("XDG_DATA_HOME", home.filePath("state"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationFilePath(), {"nothingCrashesAndEveryDocumentStaysWhole"});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        qFatal("seed %d failed:\n%s", seed, process.readAll().constData());
    return contentsOf(home.filePath("trace")).split('\n');
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:
    void aSeedRepeatsItsRun()
    {
        if (usesRealThreads())
            QSKIP("Real threads never repeat.");
        const int seed = setting("MONKEY_SEED", 1) + 1;
        const QByteArrayList trace = traceOf(seed);
        QCOMPARE(traceOf(seed), trace);
        QVERIFY(traceOf(seed + 1) != trace);
    }

    // MONKEY_ACTIONS and MONKEY_SEED give a longer or another run, and MONKEY_TRACE names a file for what it showed.
    // MONKEY_REAL_THREADS=1 races real workers by the real clock.
    void nothingCrashesAndEveryDocumentStaysWhole()
    {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
        QFile trace(qEnvironmentVariable("MONKEY_TRACE"));
        QVERIFY(trace.fileName().isEmpty() || trace.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        const int seed = setting("MONKEY_SEED", 1);
        std::optional<Simulation> simulation;
        if (!usesRealThreads())
            simulation.emplace(seed);
        Monkey monkey(seed);
        for (int turn = 1; monkey.actions() < setting("MONKEY_ACTIONS", usesRealThreads() ? 1200 : 500); ++turn) {
            monkey.act();
            if (turn % 5000 == 0)
                qInfo() << monkey.actions() << "actions";
            if (trace.isOpen() && turn % 10 == 0)
                trace.write(QByteArray::number(monkey.actions()) + ' ' + sightOf(monkey.user().window()) + '\n');
            StudyPage* page = monkey.user().window().currentPage();
            if (!page || turn % 10 != 0)
                continue;
            const QByteArray saved = toJson(page->session().document());
            const auto opened = documentFromJson(saved);
            QVERIFY2(opened && toJson(*opened) == saved, saved.constData());
        }
        // A short run of another seed need not come to a move.
        QVERIFY(monkey.movesSeen() > 0 || !trace.fileName().isEmpty());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
