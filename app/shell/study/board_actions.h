#pragma once

#include "ui/widgets/common/job.h"

#include <QObject>

namespace nimbridge {

struct Actions;
class MainWindow;
class StudyPage;

/// Does what the window's actions for playing, editing and zooming ask, on the tab that is in front.
class BoardActions : public QObject {
public:
    BoardActions(MainWindow& window, const Actions& actions);

    /// Enables the actions that the current tab has a use for.
    void update();

private:
    void copy(StudyPage& page);

    MainWindow& m_window;
    const Actions& m_actions;
    Job m_copier;
};

} // namespace nimbridge
