#include "tests/support/driver.h"

#include "core/play/graph_draft.h"
#include "tests/support/helpers.h"
#include "ui/picture/picture.h"
#include "ui/widgets/common/look.h"

#include <QAbstractButton>
#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QThreadPool>

namespace nimbridge::test {

void waitFor(const std::function<bool()>& condition)
{
    constexpr int patience = 30'000;
    if (!QTest::qWaitFor(condition, patience))
        throw std::runtime_error("waited in vain");
}

Driver::Driver(const QString& position)
{
    useTheme(Theme::light());
    m_window.findChild<QActionGroup*>("animationMilliseconds")->actions().constLast()->trigger();
    m_window.resize(1280, 720);
    m_window.show();
    waitFor([this] { return m_window.isActiveWindow(); });
    if (!position.isEmpty())
        enter(position);
}

Driver::~Driver()
{
    auto* tabs = m_window.findChild<QTabWidget*>();
    while (tabs->count() > 1) {
        QWidget* page = tabs->widget(1);
        tabs->removeTab(1);
        delete page;
    }
    QThreadPool::globalInstance()->waitForDone();
}

StudyPage& Driver::page()
{
    if (!m_window.currentTab().boardInView())
        throw std::runtime_error("no page is open");
    return *m_window.currentTab().boardInView();
}

QString Driver::position()
{
    return textOf(page().session().document().position());
}

QWidget& Driver::findWidget(const char* name)
{
    for (QWidget* widget : m_window.findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            return *widget;
    }
    throw std::runtime_error(std::string("nothing visible is named ") + name);
}

QString Driver::label(const char* name)
{
    return find<QLabel>(name).text();
}

void Driver::settle()
{
    // One piece of work may start the next, so the pool must be found idle several times running.
    int idleRounds = 0;
    waitFor([&] {
        const bool isIdle = QThreadPool::globalInstance()->waitForDone(5);
        QCoreApplication::sendPostedEvents();
        const bool isThinking = m_window.currentTab().boardInView() && page().session().isComputerThinking() &&
                                !page().session().isReplyHeld();
        idleRounds =
            isIdle && !isThinking && QThreadPool::globalInstance()->activeThreadCount() == 0 ? idleRounds + 1 : 0;
        return idleRounds > 2;
    });
}

void Driver::enter(const QString& position)
{
    auto& bar = find<QLineEdit>("positionBar");
    bar.setFocus();
    bar.selectAll();
    QTest::keyClicks(&bar, position);
    key(Qt::Key_Return);
}

void Driver::press(const QString& text)
{
    if (auto* open = qobject_cast<QMenu*>(QApplication::activePopupWidget()); open && pick(*open, text))
        return;
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (button->text() == text || button->accessibleName() == text) &&
            !(qobject_cast<QPushButton*>(button) && qobject_cast<QPushButton*>(button)->menu())) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    for (QPushButton* button : m_window.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->menu() && pick(*button->menu(), text))
            return;
    }
    throw std::runtime_error("no button says " + text.toStdString());
}

bool Driver::pick(QMenu& menu, const QString& text)
{
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (withoutMnemonic(action->text()) == text) {
            action->trigger();
            settle();
            return true;
        }
    }
    return false;
}

void Driver::key(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
    settle();
}

void Driver::click(QPoint pixel, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, modifiers, board().mapTo(&m_window, pixel));
    settle();
}

void Driver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QWindow* handle = m_window.windowHandle();
    const QPoint origin = board().mapTo(&m_window, QPoint());
    QTest::mousePress(handle, Qt::LeftButton, modifiers, origin + from);
    QTest::mouseMove(handle, origin + (from + to) / 2);
    QTest::mouseMove(handle, origin + to);
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, origin + to);
    settle();
}

void Driver::choose(const char* action)
{
    auto* found = m_window.findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        throw std::runtime_error(std::string("no action can be chosen that is named ") + action);
    found->trigger();
    settle();
}

void Driver::nameFile(const QString& path)
{
    auto& line = find<QLineEdit>("fileNameEdit");
    line.setText(path);
    QTest::keyClick(&line, Qt::Key_Return);
    m_window.activateWindow();
    settle();
}

QString Driver::reply(QMessageBox::StandardButton button)
{
    waitFor([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; });
    const auto* box = static_cast<QMessageBox*>(QApplication::activeModalWidget());
    QString text = box->text();
    QTest::mouseClick(box->button(button), Qt::LeftButton);
    if (!QApplication::activeModalWidget())
        m_window.activateWindow();
    settle();
    return text;
}

void Driver::open(const QString& path)
{
    const Page* before = &m_window.currentTab();
    m_window.openFile(path);
    waitFor([&] { return &m_window.currentTab() != before; });
    m_window.activateWindow();
    settle();
}

void Driver::answer(const QString& text)
{
    QTest::keyClicks(&find<QLineEdit>("promptAnswer"), text);
    key(Qt::Key_Return);
}

QPoint Driver::pixelOf(const Target& target)
{
    const Item* item = itemWith(board().frame(), target);
    if (!item)
        throw std::runtime_error("the board does not show that");
    return pixelOf(centreOf(*item));
}

Target Driver::vertex(const std::string& name)
{
    const GraphInPosition found = page().session().document().position()->graphs().at(0);
    return {Subject::of(found.graph.find(name).value(), found.term)};
}

} // namespace nimbridge::test
