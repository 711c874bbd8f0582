#include "app/files/disk.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "ui/layout/layouts.h"
#include "ui/layout/plane_layout.h"

#include <QActionGroup>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QScopeGuard>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QString noticesOf(Driver& user)
{
    return user.window().findChild<QLabel*>("notice")->text();
}

} // namespace

/// The window on a machine that lacks something. It says so once, and works.
class SurroundingsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    void keepSettingsIn(const QString& folder)
    {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home->filePath(folder));
    }

private slots:
    void init()
    {
        m_home.emplace();
        QSettings::setDefaultFormat(QSettings::IniFormat);
        keepSettingsIn("settings");
    }

    void aMissingGraphvizIsToldOnceAndOnlyForAnUndirectedGraph()
    {
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_home->path().toLocal8Bit());
        Driver user;
        for (const char* game : {"nim 1 2", "digraph{a->b} a", "bridgit 3"}) {
            user.enter(game);
            QCOMPARE(noticesOf(user), QString());
        }
        user.enter("shannon{s--a--t; s--a; a--t} s t");
        QVERIFY(user.label("notice").startsWith("Graphviz was not found"));
        QVERIFY(user.find<QLabel>("notice").width() > user.window().width() / 2);
        QCOMPARE(user.label("headline"), "Short wins");
        user.press("Dismiss");
        user.enter("shannon{s--a--b--t} s t");
        QCOMPARE(noticesOf(user), QString());
    }

    void withNoGraphvizFlatGraphsAreStillDrawnFlat()
    {
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_home->path().toLocal8Bit());
        for (const char* graph : {"s--a--t--b--s", "s--a--b--t--c--d--s; h--s; h--a; h--b; h--t; h--c; h--d",
                                  "s--a--b; c--d--e; f--g--t; s--c--f; a--d--g; b--e--t",
                                  "s--a; s--b; a--b; a--c; b--d; c--d; c--t; d--t; a--d; x--y"}) {
            const PositionPtr game = position(QString("shannon{%1} s t").arg(graph));
            const GraphInPosition found = game->graphs().front();
            Budget unlimited;
            const VertexPlaces places =
                undirectedLayout(found.graph.vertexCount(), found.graph.edges(), *found.terminals, unlimited);
            for (const auto& [a, b] : found.graph.edges()) {
                for (const auto& [c, d] : found.graph.edges())
                    QVERIFY2(a == c || a == d || b == c || b == d ||
                                 !segmentsCross(places[a], places[b], places[c], places[d]),
                             graph);
            }
        }
    }

    void aCommandThatDrawsTellsOfAMissingGraphvizToo()
    {
        const auto errorsOf = [this](const QStringList& arguments) {
            QProcess program;
            program.setEnvironment({"PATH=" + m_home->path(), "LC_ALL=C.UTF-8", "HOME=" + m_home->path()});
            program.start(PROGRAM, arguments + QStringList{"-o", m_home->filePath("out.pdf")});
            return program.waitForFinished(-1) && program.exitCode() == 0 ? program.readAllStandardError() : "failed";
        };
        QVERIFY(errorsOf({"export", "shannon{s--a--t} s t"}).contains("Graphviz was not found"));
        QVERIFY(errorsOf({"worksheet", "shannon", "--to", "5", "--count", "1", "--seed", "1"}).contains("Graphviz"));
        QCOMPARE(errorsOf({"export", "bridgit 3"}), "");
    }

    void withEverythingInPlaceNothingIsSaid()
    {
        needProgram("neato");
        Driver user;
        user.window().restore(m_home->filePath("tabs"), TabStore::Wanted::All);
        user.enter("shannon{s--a--t} s t");
        QCOMPARE(noticesOf(user), QString());
    }

    // Permissions would not stop an administrator, but no folder can be made inside a file.
    void aHomeThatCannotBeWrittenIsTold()
    {
        QVERIFY(writeBytes(m_home->filePath("file"), "not a folder"));
        keepSettingsIn("file/settings");
        Driver user;
        user.window().restore(m_home->filePath("file/tabs"), TabStore::Wanted::All);
        QVERIFY(user.label("notice").contains("cannot be written, so settings will not be kept"));
        user.enter("nim 1 2");
        QCOMPARE(user.label("headline"), "The player to move wins");
        QVERIFY(user.window().close());
    }

    void damagedSettingsAreToldAndTheSoundOnesHold()
    {
        const QString path = QSettings().fileName();
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QVERIFY(writeBytes(path, "[General]\ntheme=dark\n\xFF\x01 no setting\n[unclosed\n"));
        // The program reads its language before there is a window to tell.
        QCOMPARE(Preferences::language(), QString());
        MainWindow window;
        window.restore(m_home->filePath("tabs"), TabStore::Wanted::All);
        QVERIFY(window.findChild<QLabel*>("notice")->text().contains("are damaged"));
        QCOMPARE(window.findChild<QActionGroup*>("theme")->checkedAction()->text(), "&Dark");
    }

    void aScreenWithNoRoomForTheFrameGetsAMaximisedWindow()
    {
        MainWindow window;
        QVERIFY(window.screen()->availableSize().width() <= 1280);
        window.restore(m_home->filePath("tabs"), TabStore::Wanted::All);
        QVERIFY(window.isMaximized());
        QVERIFY(window.height() < window.screen()->availableSize().height());
    }
};

QTEST_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
