#pragma once

#include "app/files/lesson_file.h"
#include "app/shell/study/documents.h"
#include "ui/widgets/common/job.h"

#include <QPointer>

namespace nimbridge {

struct Actions;
class LessonEditor;
class LessonPage;
class Tabs;

/// The ways into the editor of lessons: a new lesson, a board that is added to one, and a lesson that is being read.
class Authoring : public QObject {
    Q_OBJECT
public:
    Authoring(Tabs& tabs, const Actions& actions, Documents& documents);

    /// For the start page, which takes it over.
    QWidget* card() const { return m_card; }
    /// Enables the actions that the current tab has something for.
    void update();
    LessonEditor* open(const LessonFile& file, Filing filing);
    /// A built-in lesson is copied, and any other takes the place of the page that shows it.
    void edit(LessonPage* reader);
    /// Reads the editor's file again, whatever its changes.
    void reload(Page* editor);

signals:
    /// This page is to be closed with no question.
    void replaced(Page* page);

private:
    LessonEditor* openNew();
    void addToLesson();
    void read(const QString& path, const QByteArray& encoding, const std::function<void(const LessonFile&)>& then);

    Tabs& m_tabs;
    const Actions& m_actions;
    Documents& m_documents;
    QWidget* m_card;
    /// The one that was last in view, which is the one that is added to.
    QPointer<LessonEditor> m_latest;
    Job m_reader;
};

} // namespace nimbridge
