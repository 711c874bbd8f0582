#include "app/files/disk.h"
#include "app/shell/values/values_page.h"
#include "tests/bench/figures.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "ui/widgets/chart/chart_view.h"

#include <QChartView>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTest>
#include <QWindow>

#include <random>

namespace nimbridge::bench {
namespace {

using test::Driver;

/// Times each turn of the event loop, and notes those that paint a widget.
class Turns : public QObject {
public:
    explicit Turns(QWidget* painted = nullptr)
    {
        if (painted)
            painted->installEventFilter(this);
    }

    /// `act` counts as part of the first turn.
    void run(const std::function<void()>& act, const std::function<bool()>& isDone)
    {
        QElapsedTimer clock;
        clock.start();
        act();
        for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !deadline.hasExpired(); clock.start()) {
            QCoreApplication::processEvents();
            const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
            longest = std::max(longest, seconds);
            if (std::exchange(m_hasPainted, false))
                frames.push_back(seconds);
            if (isDone())
                return;
            QThread::usleep(200);
        }
        throw std::runtime_error("waited in vain");
    }

    /// Until no worker has been busy for a while.
    void runOut(const std::function<void()>& act)
    {
        QElapsedTimer idle;
        idle.start();
        run(act, [&] {
            if (QThreadPool::globalInstance()->activeThreadCount() > 0)
                idle.start();
            return idle.elapsed() > 600;
        });
    }

    std::vector<double> frames;
    double longest = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_hasPainted = m_hasPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    bool m_hasPainted = false;
};

void report(benchmark::State& state, const QString& work, std::vector<double> times, double target)
{
    std::ranges::sort(times);
    const double slow = times.at(times.size() * 95 / 100);
    state.SetIterationTime(slow);
    state.counters["samples"] = static_cast<double>(times.size());
    state.counters["median_ms"] = 1000 * times[times.size() / 2];
    record({.work = work, .seconds = slow, .target = target});
}

std::unique_ptr<Driver> largeWindow()
{
    auto user = std::make_unique<Driver>();
    user->window().resize(1920, 1080);
    user->settle();
    return user;
}

/// Each vertex has three edges to later ones nearby.
QString graphFile(int vertices)
{
    std::mt19937 random(1);
    QByteArray text = "digraph{";
    for (int edge = 0; edge < 3 * vertices; ++edge) {
        const auto from = std::min<unsigned long>(edge / 3, vertices - 2);
        text +=
            QByteArray::number(qulonglong{from}) + "->" +
            QByteArray::number(qulonglong{from + 1 + random() % std::min<unsigned long>(200, vertices - 1 - from)}) +
            ';';
    }
    QString path = scratchPath(QString("graph%1.txt").arg(vertices));
    std::ignore = writeBytes(path, text + "} 0");
    return path;
}

void contract(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state) {
        const auto user = largeWindow();
        user->enter("bridgit 12");
        user->page().choosePanes(Panes::Contracted);
        user->page().setAnimation(PictureView::usualDuration);
        Session& session = user->page().session();
        Turns turns(&user->board());
        turns.run([&] { session.setSelfPlay(true); }, [&] { return session.document().cursor > 24; });
        report(state, "Frame while contracting on `bridgit 12`, 95th percentile", turns.frames, 0.016);
        record({.work = "Longest hold of the GUI thread in that game", .seconds = turns.longest, .target = 0.1});
    }
}

void drag(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state) {
        const auto user = largeWindow();
        user->open(graphFile(2000));
        user->page().setTool(Tool::Select);
        Turns(nullptr).runOut([] {});
        QWindow* handle = user->window().windowHandle();
        const QPoint start = user->board().mapTo(&user->window(), user->pixelOf(user->vertex("1000")));
        QTest::mousePress(handle, Qt::LeftButton, {}, start);
        Turns turns(&user->board());
        std::vector<double> lags;
        for (int step = 1; step <= 200; ++step) {
            const auto before = user->board().sharedPicture();
            QElapsedTimer clock;
            clock.start();
            turns.run([&] { QTest::mouseMove(handle, start + QPoint(20 + step, step / 2)); },
                      [&, frames = turns.frames.size()]() mutable {
                          const bool isNew = user->board().sharedPicture() != before;
                          frames = isNew ? frames : turns.frames.size();
                          return turns.frames.size() > frames;
                      });
            lags.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        }
        report(state, "From a move of the pointer to its frame in that drag, 95th percentile", lags, 0.033);
        report(state, "Frame while dragging among 2,000 vertices and 6,000 edges, 95th percentile", turns.frames,
               0.016);
    }
}

void zoom(benchmark::State& state)
{
    for ([[maybe_unused]] auto once : state) {
        const auto user = largeWindow();
        user->choose("newTable");
        auto& page = dynamic_cast<ValuesPage&>(user->window().currentTab());
        user->find<QLineEdit>("family").selectAll();
        QTest::keyClicks(&user->find<QLineEdit>("family"), "octal(0.106)");
        user->find<QLineEdit>("range").setText("0..9999999");
        Turns(nullptr).runOut([&] { QTest::keyClick(&user->find<QLineEdit>("range"), Qt::Key_Return); });
        auto* chart = page.findChild<ChartView*>();
        Turns turns(chart->findChild<QChartView*>()->viewport());
        std::vector<double> lags;
        for (int notch = 0; notch < 120; ++notch) {
            QElapsedTimer clock;
            clock.start();
            turns.run([&] { emit chart->zoomed(notch % 24 < 12 ? 1.5 : 1 / 1.5, 0.4); },
                      [&, frames = turns.frames.size()] {
                          return !page.model().job().isRunning() && turns.frames.size() > frames;
                      });
            lags.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        }
        report(state, "From a notch of the wheel to its frame in a chart of 10^7 values, 95th percentile", lags, 0.033);
    }
}

void hold(benchmark::State& state, const QString& work, const std::function<void(MainWindow&)>& open)
{
    for ([[maybe_unused]] auto once : state) {
        const auto user = largeWindow();
        Turns turns;
        const auto trigger = [&](const char* name) {
            turns.runOut([&] { user->window().findChild<QAction*>(name)->trigger(); });
        };
        turns.runOut([&] { open(user->window()); });
        for (const char* action : {"previousStep", "nextStep", "zoomIn", "tidyGraph", "editGraph", "addVertex", "undo",
                                   "hideAnswers", "copy", "export"}) {
            const double before = std::exchange(turns.longest, 0);
            trigger(action);
            state.counters["open"] = state.counters.contains("open") ? state.counters["open"].value : 1000 * before;
            state.counters[action] = 1000 * turns.longest;
            turns.longest = std::max(turns.longest, before);
        }
        report(state, "Longest hold of the GUI thread: " + work, {turns.longest}, 0.1);
    }
}

const bool isRegistered = [] {
    addOnce("window/contract", contract);
    addOnce("window/drag", drag);
    addOnce("window/zoom", zoom);
    for (const int vertices : {20'000, 1'000'000}) {
        addOnce("window/hold/graph" + std::to_string(vertices), [vertices](benchmark::State& state) {
            hold(state, QString("a graph of %1 vertices").arg(vertices),
                 [path = graphFile(vertices)](MainWindow& window) { window.openFile(path); });
        });
    }
    for (const char* game : {"bridgit 12", "bridgit 100", "take(1,3,4) 1000000 77 5"}) {
        addOnce(std::string("window/hold/") + game, [game](benchmark::State& state) {
            hold(state, QString("`%1`").arg(game), [game](MainWindow& window) { window.openTyped(game); });
        });
    }
    return true;
}();

} // namespace
} // namespace nimbridge::bench
