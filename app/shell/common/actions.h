#pragma once

#include "ui/boards/scene.h"

#include <QCoreApplication>

class QAction;

class QMenu;
class QMenuBar;

namespace nimbridge {

/// Every action of the window, by name, in its menus with its shortcut. What each does is the window's business.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::Actions)

public:
    explicit Actions(QMenuBar& bar);

    /// Each action of `newBoard` carries as data the place of its start card, or else its position.
    QMenu* newBoard = nullptr;
    QAction* startPage = nullptr;
    QAction* setUp = nullptr;
    QAction* writeRule = nullptr;
    QAction* compare = nullptr;
    QAction* newTable = nullptr;
    QAction* newLesson = nullptr;
    QAction* addToLesson = nullptr;
    QAction* exportLesson = nullptr;
    QAction* open = nullptr;
    QMenu* recent = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* exportBoard = nullptr;
    QAction* exportChart = nullptr;
    QAction* print = nullptr;
    QAction* worksheet = nullptr;
    QAction* closeTab = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* copy = nullptr;
    QAction* copyImage = nullptr;
    QAction* paste = nullptr;
    QAction* typePosition = nullptr;

    QMenu* graph = nullptr;
    QAction* editGraph = nullptr;
    QAction* tidy = nullptr;
    std::vector<std::pair<Edit, QAction*>> edits;

    QAction* fit = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* notes = nullptr;
    QMenu* view = nullptr;

    QAction* present = nullptr;
    QAction* endPresenting = nullptr;
    QAction* blank = nullptr;
    QAction* pointer = nullptr;
    QAction* hideAnswers = nullptr;
    QAction* reveal = nullptr;
    QAction* holdReply = nullptr;
    QAction* boardMenu = nullptr;
    QAction* mark = nullptr;
    QAction* nextStep = nullptr;
    QAction* previousStep = nullptr;
    QAction* nextMove = nullptr;
    QAction* previousMove = nullptr;
    QAction* firstMistake = nullptr;
    QAction* resetPage = nullptr;

    QAction* helpKeys = nullptr;
    QAction* helpNotation = nullptr;
    QAction* about = nullptr;

private:
    void addFileMenu(QMenuBar& bar);
    void addEditMenu(QMenuBar& bar);
    void addGraphMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addPresentMenu(QMenuBar& bar);
};

} // namespace nimbridge
