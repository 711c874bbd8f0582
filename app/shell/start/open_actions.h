#pragma once

#include <QObject>

namespace nimbridge {

class BoardView;

struct Actions;
class PositionRow;
class StartPage;
class Tabs;

/// Does what the window's actions for starting, choosing, typing and pasting a position ask.
class OpenActions : public QObject {
    Q_OBJECT
public:
    OpenActions(Tabs& tabs, const Actions& actions, StartPage& start);

private:
    /// That of the current board, or else the start page's.
    PositionRow& positionRow();
    void writeRule();
    static void pasteGraph(BoardView& board);
    void showRecentMenu();
    void chooseFiles();

    Tabs& m_tabs;
    const Actions& m_actions;
    StartPage& m_start;
};

} // namespace nimbridge
