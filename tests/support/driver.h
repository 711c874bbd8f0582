#pragma once

#include "app/shell/main_window.h"
#include "app/shell/study/study_page.h"
#include "ui/widgets/canvas/board_view.h"

#include <QMessageBox>

namespace nimbridge::test {

/// The real window, worked by mouse and key events as a person would. Whatever it cannot find or wait for throws,
/// which fails the test.
class Driver {
public:
    /// Types the position on the start page, if one is given. Animation is off.
    explicit Driver(const QString& position = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    MainWindow& window() { return m_window; }
    StudyPage& page();
    BoardView& board() { return page().board(); }
    QString position();

    /// The visible widget of this name.
    template <class Widget>
    Widget& find(const char* name)
    {
        return dynamic_cast<Widget&>(findWidget(name));
    }
    QString label(const char* name);

    // Each of these waits until the position is solved and the computer has replied.
    void enter(const QString& position);
    /// The visible button with this text, or else the item with it in the menu of a visible button.
    void press(const QString& text);
    void key(int key, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void click(const Target& target, Qt::KeyboardModifiers modifiers = {}) { click(pixelOf(target), modifiers); }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Types into the question that the board has asked.
    void answer(const QString& text);
    /// Triggers the window's action of this name, as its menu item would.
    void choose(const char* action);
    /// Types a name into the file dialog that is open, and accepts it.
    void nameFile(const QString& path);
    /// Answers the message box that is open, and gives its text.
    QString reply(QMessageBox::StandardButton button);
    /// Opens a file that needs no preview, and waits for its tab.
    void open(const QString& path);
    void settle();

    QPoint pixelOf(const Target& target);
    QPoint pixelOf(Point point) { return board().camera().toScreen(point).toPoint(); }
    Target vertex(const std::string& name);

private:
    QWidget& findWidget(const char* name);
    bool pick(QMenu& menu, const QString& text);

    MainWindow m_window;
};

void waitFor(const std::function<bool()>& condition);

} // namespace nimbridge::test
