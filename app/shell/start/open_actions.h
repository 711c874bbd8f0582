#pragma once

#include <QObject>

namespace nimbridge {

struct Actions;
class MainWindow;
class PositionRow;
class StartPage;

/// Does what the window's actions for starting, choosing, typing and pasting a position ask.
class OpenActions : public QObject {
    Q_OBJECT
public:
    OpenActions(MainWindow& window, const Actions& actions, StartPage& start);

private:
    /// That of the current board, or else the start page's.
    PositionRow& positionRow();
    void showRecentMenu();
    void chooseFiles();

    MainWindow& m_window;
    const Actions& m_actions;
    StartPage& m_start;
};

} // namespace nimbridge
