#pragma once

#include "app/files/lesson_file.h"
#include "app/shell/author/board_pane.h"
#include "app/shell/author/page_list.h"
#include "app/shell/learn/lesson_page.h"
#include "core/teach/lesson_draft.h"

#include <QStackedLayout>

namespace nimbridge {

struct Actions;

/// A lesson that is being written. While it is previewed or presented, a copy of it is shown as a student would have
/// it, so nothing that is done there changes it.
class LessonEditor : public Page {
    Q_OBJECT
public:
    LessonEditor(LessonFile file, const Actions& actions);

    void turnTo(std::size_t page);
    /// After the current page.
    void addPage(Lesson::Page page);
    const LessonDraft& draft() const { return m_draft; }

    QString title() const override;
    StudyPage* study() override { return m_preview ? m_preview->study() : m_pane->board(); }
    StudyPage* boardInView() override { return m_preview ? m_preview->boardInView() : m_pane->board(); }
    void setInView(bool isInView) override;
    void setPresenting(bool isPresenting) override;
    bool stepBy(int steps) override;
    void setHidesAnswers(bool hides) override;
    Disclosure disclosure() override;
    void revealMore() override;
    bool canReset() const override { return m_preview && m_preview->canReset(); }
    void reset() override { m_preview->reset(); }
    Slide slide() override { return m_preview ? m_preview->slide() : Page::slide(); }
    QString notes() override { return m_preview ? m_preview->notes() : QString::fromStdString(m_draft.page().notes); }
    std::optional<LessonSource> lesson() const override { return LessonSource{m_draft.lesson(), file()}; }
    std::optional<Contents> contents() const override { return m_written.bytes; }
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override;
    void redo() override;
    void setFile(const QString& path) override;
    QJsonObject bookmark() const override;

private:
    QWidget* makeBar();
    QWidget* makePages();
    void connectParts();
    void edit(const PageForm::Edit& edit, LessonDraft::Field field);
    /// Follows a change of the draft. False if it made the lesson too large, and has been taken back.
    bool commit();
    /// Shows the current page afresh.
    void loadPage();
    void showLooks();
    void showPreview(std::optional<std::size_t> page);
    void addPicture();

    const Actions& m_actions;
    LessonFile m_read;
    /// The same, with the draft in it.
    LessonFile m_written = m_read;
    LessonDraft m_draft{m_read.lesson};
    std::optional<std::size_t> m_loadedPage;
    bool m_isInView = true;
    bool m_isPresenting = false;
    /// A picture was asked for before the lesson was saved.
    bool m_awaitsFolder = false;
    PageLooks m_looks;
    QLineEdit* m_title = named<QLineEdit>("lessonTitle");
    QPushButton* m_add = menuButton("addPage", tr("Add page"));
    QPushButton* m_previewButton = namedButton("previewLesson", tr("Preview"));
    QAction* m_delete = nullptr;
    QAction* m_elementary = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    PageList* m_pages = new PageList;
    PageForm* m_form = new PageForm;
    BoardPane* m_pane;
    QStackedLayout* m_stack = new QStackedLayout;
    LessonPage* m_preview = nullptr;
};

} // namespace nimbridge
