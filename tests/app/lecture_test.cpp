#include "app/files/disk.h"
#include "core/games/shannon/shannon_position.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/window_words.h"
#include "tests/support/workbench.h"
#include "ui/games/boards.h"
#include "ui/widgets/panels/caption_band.h"

#include <QComboBox>
#include <QMenu>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

std::ptrdiff_t countOf(Driver& user, std::initializer_list<Role> roles)
{
    return std::ranges::count_if(user.board().picture().items, [&](const Item& item) {
        return item.opacity > 0 && std::ranges::count(roles, item.role) > 0;
    });
}

std::optional<Grundy> valueAt(Driver& user, const char* vertex)
{
    return user.board().scene()->marks->value(user.vertex(vertex).subject);
}

} // namespace

/// A whole lecture, on one projector of 1280×720 and by clicker, mouse and keys. Each step goes on from the last.
class LectureTest : public QObject {
    Q_OBJECT
private slots:
    void theLessonOpensWithItsAnswersHidden()
    {
        QVERIFY(writeBytes(m_bench.path("lecture.md"), m_prepared));
        m_user.open(m_bench.path("lecture.md"));
        QTRY_VERIFY(m_user.window().currentPage());
        m_user.settle();
        m_user.key(Qt::Key_H);
        m_user.key(Qt::Key_F5);
        QCOMPARE(caption().headline(), "Twenty-one");
        QVERIFY(wordsOf(m_user.window()).filter(QRegularExpression("wins only|winning move|sg\\(21\\) = 1")).empty());
    }

    void theClassLosesAndIsTakenBackToItsFirstMistake()
    {
        // Taking one stone is right the first time, and never again.
        while (!m_user.page().session().analysis()->isOver) {
            const Number heap = m_user.position().section(' ', -1).toLongLong();
            m_user.click(Target{Subject::item(TermId(), 0), heap - 1});
        }
        QCOMPARE(caption().lead(), "The computer has won");
        QCOMPARE(caption().footer(), "1 / 7");
        // The chart would show the class which heaps to leave.
        QVERIFY(m_user.page().chart()->isBlank && m_user.window().currentTab().slide().charts.empty());
        QVERIFY(caption().text().contains("The computer’s move: heap 1: 3 → 0"));
        m_user.key(Qt::Key_M);
        QCOMPARE(m_user.position(), "take(1..3) 19");
        QCOMPARE(caption().text(),
                 "Take one, two or three stones. Whoever takes the last stone wins.\nThe class moves first.\n"
                 "Take 1, 2 or 3. The last stone wins.\nThe move that threw the win away here: heap 1: 19 → 18");
    }

    void eachPressLabelsOneVertexAndThenGivesOneMex()
    {
        pressUntil([&] { return m_user.position().startsWith("digraph"); });
        QCOMPARE(countOf(m_user, {Role::Unknown}), 15);
        for (std::ptrdiff_t unknown = 15; unknown > 0;) {
            pressUntil([&] { return countOf(m_user, {Role::Unknown}) != unknown; });
            QCOMPARE(countOf(m_user, {Role::Unknown}), --unknown);
        }
        QCOMPARE(countOf(m_user, {Role::Loss}), 5);
        QVERIFY(!valueAt(m_user, "5"));
        pressUntil([&] { return m_user.page().disclosure() == Disclosure::Moves && valueAt(m_user, "14"); });
        QCOMPARE(valueAt(m_user, "5"), Grundy{3});
    }

    void aStudentsEdgeChangesValuesAndNoPlace()
    {
        const VertexPlaces before = *m_user.page().session().document().layout.at(TermId());
        m_user.key(Qt::Key_E);
        m_user.drag(m_user.pixelOf(m_user.vertex("14")), m_user.pixelOf(m_user.vertex("9")));
        QCOMPARE(valueAt(m_user, "14"), Grundy{3});
        QCOMPARE(countOf(m_user, {Role::Draw}), 0);
        m_user.drag(m_user.pixelOf(m_user.vertex("2")), m_user.pixelOf(m_user.vertex("5")));
        QVERIFY(countOf(m_user, {Role::Draw}) > 0);
        m_user.drag(m_user.pixelOf(m_user.vertex("0")), m_user.pixelOf(m_user.vertex("8")));
        for (const Item& item : m_user.board().picture().items) {
            if (const auto* curve = std::get_if<Curve>(&item.shape))
                QVERIFY(m_user.board().rect().contains(m_user.pixelOf(curve->cubic.middle())));
        }
        QVERIFY(*m_user.page().session().document().layout.at(TermId()) == before);
    }

    void nimASumAndTheStaircaseShowEveryWinningMove()
    {
        for (const QStringList& moves : {QStringList{"13 → 4", "12 → 5", "8 → 1"}, QStringList{"9 → 6", "14 → 13"},
                                         QStringList{"step 2", "step 3"}}) {
            const auto listed = [&] { return caption().text().section("Winning moves:", 1).simplified(); };
            pressUntil([&] { return listed().contains(moves.front()); });
            for (const QString& move : moves)
                QVERIFY2(listed().contains(move), qPrintable(caption().text()));
            QVERIFY(drawsTable(*m_user.board().scene()) == m_user.window().currentTab().slide().figure.items.empty());
        }
    }

    void theClassCutsWhileTheComputerMendsItsTrees()
    {
        pressUntil([&] { return m_user.position().startsWith("bridgit"); });
        QCOMPARE(countOf(m_user, {Role::FirstSet, Role::SecondSet}), 0);
        m_user.key(Qt::Key_L);
        m_user.press("Trees");
        QApplication::activePopupWidget()->close();
        m_user.window().activateWindow();
        m_user.settle();
        for (int cut = 0; cut < 2; ++cut) {
            const auto position =
                std::static_pointer_cast<const ShannonPosition>(m_user.page().session().document().position());
            m_user.click(Target{Subject::of(position->freeEdges().front())});
            QCOMPARE(caption().headline(), "Bridg-it");
            QVERIFY(countOf(m_user, {Role::FirstSet}) > 0 && countOf(m_user, {Role::SecondSet}) > 0);
        }
        QCOMPARE(m_user.page().session().document().plies.size(), 4U);
    }

    void theStepsBecomeAHandoutAndTheFileIsUnchanged()
    {
        m_user.key(Qt::Key_H);
        m_user.key(Qt::Key_E, Qt::ControlModifier);
        m_user.find<QComboBox>("exportRun").setCurrentText("Every step of the explanation");
        auto& formats = m_user.find<QComboBox>("exportFormat");
        formats.setCurrentIndex(formats.findText("PDF", Qt::MatchContains));
        m_user.settle();
        m_user.press("Save…");
        m_user.nameFile(m_bench.path("handout.pdf"));
        QTRY_VERIFY(m_bench.files().contains("handout.pdf"));
        QVERIFY(m_bench.pagesOf("handout.pdf").join(' ').simplified().contains("Short wins"));
        QCOMPARE(m_bench.read("lecture.md"), m_prepared);
    }

private:
    const CaptionBand& caption() { return m_user.find<CaptionBand>("caption"); }

    void pressUntil(const std::function<bool()>& isThere)
    {
        for (int press = 0; press < 60; ++press) {
            m_user.key(Qt::Key_PageDown);
            if (isThere())
                return;
        }
        throw std::runtime_error("the clicker never got there");
    }

    QByteArray m_prepared = contentsOf(TEST_DATA "/release/lecture.md");
    Workbench m_bench;
    Driver m_user;
};

QTEST_MAIN(LectureTest)
#include "lecture_test.moc"
