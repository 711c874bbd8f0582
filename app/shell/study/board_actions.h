#pragma once

#include "ui/widgets/common/job.h"

#include <QObject>

namespace nimbridge {

struct Actions;
class StudyPage;
class Tabs;

/// Does what the window's actions for playing, editing and zooming ask, on the tab that is in front.
class BoardActions : public QObject {
public:
    BoardActions(Tabs& tabs, const Actions& actions);

    /// Enables the actions that the current tab has a use for.
    void update();

private:
    void copy(StudyPage& page);

    Tabs& m_tabs;
    const Actions& m_actions;
    Job m_copier;
};

} // namespace nimbridge
