#pragma once

#include "app/shell/learn/card.h"
#include "app/shell/learn/course.h"
#include "ui/widgets/common/job.h"

#include <QObject>

class QAction;
class QJsonObject;
class QMenu;
class QWidget;

namespace nimbridge {

class LessonPage;
class Page;
class ProgressStore;
class Tabs;

/// The Learn menu and the start page's cards, and the opening of the course, lessons and practice in tabs.
/// Each is opened once: asking again goes to its tab.
class Learning : public QObject {
    Q_OBJECT

public:
    /// `boardButtons` are the window's actions to show beside each board's position bar.
    Learning(Tabs& tabs, QList<QAction*> boardButtons);

    /// For the start page, which takes it over.
    QWidget* cards() const { return m_cards; }
    void addCard(QWidget* card);
    /// Reads the student's progress and the list of lessons.
    void start();

    /// `source` is the name of a built-in lesson, or an absolute path. A file that is already open is read again.
    Page* openLesson(const QString& source, const QByteArray& encoding = {});
    Page* openCourse();
    Page* openPractice(std::optional<Topic> topic = {});
    /// Null if the bookmark is not that of one of these pages.
    Page* reopen(const QJsonObject& bookmark);

signals:
    void noticed(const QString& text);
    void editRequested(LessonPage* page);

private:
    void addMenu();
    void askToReset();
    void showProgress();

    Tabs& m_tabs;
    QList<QAction*> m_boardButtons;
    std::shared_ptr<ProgressStore> m_progress;
    Course m_course;
    Job m_reader;

    QMenu* m_lessons = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_practise = nullptr;
    QAction* m_reset = nullptr;
    QWidget* m_cards = new QWidget;
    Card* m_courseCard = new Card("courseCard");
    Card* m_practiceCard = new Card("practiceCard");
};

} // namespace nimbridge
