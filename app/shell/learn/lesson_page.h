#pragma once

#include "app/files/progress_file.h"
#include "app/shell/learn/guided_page.h"
#include "app/shell/learn/lesson_text.h"
#include "core/teach/lesson.h"
#include "core/teach/practice.h"
#include "ui/widgets/common/choice_box.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDir>

#include <map>
#include <set>

namespace nimbridge {

class ProgressStore;

/// One lesson, a page at a time. Its file is only ever read.
class LessonPage : public GuidedPage {
    Q_OBJECT

public:
    /// `source` is the name of a built-in lesson, or else an absolute path. An empty encoding is guessed.
    LessonPage(QString source, QByteArray encoding, std::shared_ptr<ProgressStore> progress, QList<QAction*> buttons);

    /// The preview of a lesson that is being edited. It keeps no progress.
    LessonPage(const LessonSource& draft, int page, QList<QAction*> buttons);

    const QByteArray& encoding() const { return m_encoding; }
    bool isBuiltIn() const { return m_progress && QDir::isRelativePath(m_source); }
    int pageIndex() const { return m_page; }
    const QString& source() const { return m_source; }
    /// Reads the lesson again, and stays on its page.
    void reload();
    void turnTo(int page);
    void reset() override;
    bool canReset() const override { return block() != nullptr; }

    QString title() const override;
    bool stepBy(int steps) override;
    Slide slide() override;
    QString notes() override;
    QJsonObject bookmark() const override;
    void setPresenting(bool isPresenting) override;
    std::optional<LessonSource> lesson() const override;

signals:
    void lessonRequested(const QString& name);
    void practiceRequested(Topic topic);
    void editRequested();

private:
    enum class Arrival : std::uint8_t { AtStart, AtEnd, ByPointer };

    void arrange();
    void connectButtons();
    QString folder() const { return isBuiltIn() ? QString() : LessonSource{.file = m_source}.folder(); }
    const Lesson::Page& current() const { return m_lesson->pages[m_page]; }

    /// The built-in lesson of the course that comes after this one, if any.
    QString sequel() const;
    int pageCount() const { return m_lesson ? static_cast<int>(m_lesson->pages.size()) : 0; }
    /// The block that is on the board, which may be that of an earlier page.
    const LessonBlock* block() const { return m_blockPage < 0 ? nullptr : &*m_lesson->pages[m_blockPage].block; }
    void take(Result<Lesson> lesson);
    void arrive(int page, Arrival arrival);
    void showBlock(Arrival arrival, bool continues = false);
    void setUp(StudyPage& board, std::size_t explanation, Arrival arrival);
    bool takesSteps(int steps);
    bool showParagraph(int steps);
    void keepWork();
    void takeMark(bool isRight);
    void showText();
    void light(const QString& cue);
    /// The exercise is a choice that was got wrong, so that asking it again takes another position.
    bool wantsFreshPosition() const;
    void listPages();
    void showButtons();

    QString m_source;
    QByteArray m_encoding;
    std::shared_ptr<ProgressStore> m_progress;
    std::optional<Lesson> m_lesson;
    int m_page = 0;
    /// What was played or drawn on the boards of other pages, so that a stray press of the clicker loses no game.
    std::map<int, Document> m_explored;
    std::map<int, ExercisePanel::Effort> m_efforts;
    /// The exercises that have had a hint or a wrong answer in this sitting, and the positions that have been asked.
    std::set<int> m_helped;
    std::set<std::string> m_asked;
    /// Until the lesson is read, the number of the page to open at.
    std::optional<std::size_t> m_resumeAt;
    int m_blockPage = -1;
    /// The pages whose steps have been gone through, so that coming back to their end gives nothing away.
    std::set<int> m_steppedThrough;
    /// What the pointer is on, for a board that is still being prepared.
    QString m_cue;
    Paragraphs m_prose;
    /// How many of them the stage shows, if they appear one by one.
    std::size_t m_shown = 0;
    bool m_isPresenting = false;
    Job m_reader;

    QComboBox* m_pages = named<ChoiceBox>("lessonPages");
    QLabel* m_heading = named("lessonHeading", wrappedLabel("name"));
    LessonText* m_text = new LessonText;
    QComboBox* m_encodings = named<QComboBox>("lessonEncoding");
    QPushButton* m_previous = namedButton("previousPage", tr("Previous"));
    QPushButton* m_reload = namedButton("reloadLesson", tr("Reload"));
    QPushButton* m_edit = namedButton("editLesson", {});
    QPushButton* m_export = namedButton("exportThisLesson", tr("Slides and handout…"));
    QPushButton* m_present = namedButton("presentLesson", tr("Present"));
    QPushButton* m_again = namedButton("resetPage", tr("Reset"));
    QPushButton* m_practise = namedButton("practiseTopic", tr("Practise this topic"));
    QPushButton* m_next = namedButton("nextPage", {});
};

} // namespace nimbridge
