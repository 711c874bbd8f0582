#pragma once

#include "app/shell/author/page_looks.h"
#include "app/shell/author/puzzle_form.h"
#include "core/teach/lesson_draft.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/markdown_view.h"
#include "ui/widgets/common/segmented.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace nimbridge {

/// The words of one page, and how its board opens.
class PageForm : public QFrame {
    Q_OBJECT
public:
    using Edit = std::function<void(Lesson::Page&)>;

    PageForm();

    /// Fills in the fields that can be typed in.
    void load(const Lesson::Page& page);
    /// Brings the rest up to date.
    void follow(const Lesson::Page& page, const QString& folder);
    void showLook(const PageLook& look);
    /// What the stage would add to the teacher's words.
    void showProgramsWords(const QString& words);
    void focusHeading();
    void focusText() { m_text->setFocus(); }
    void insertText(const QString& markdown);
    /// Makes a link of the selected words, or of these if none are.
    void link(const QString& target, const QString& words);

signals:
    void typed(const Edit& edit, LessonDraft::Field field);
    /// After this the board is to be shown as the block has it.
    void openingChosen(const Edit& edit);
    void pictureRequested();
    void cueRequested();
    void otherStarterRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void connectFields();
    void connectChoices();
    void followBlock(const LessonBlock& block);
    void fillInsertMenu();

    bool m_hasClaims = false;
    QLineEdit* m_heading = named<QLineEdit>("pageHeading");
    QPlainTextEdit* m_text = named<QPlainTextEdit>("pageText");
    QCheckBox* m_gradual = named("pageGradual", new QCheckBox(tr("One paragraph for each press")));
    QPushButton* m_insert = menuButton("insertMenu", tr("Insert"));
    MarkdownView* m_preview = new MarkdownView("pagePreview");
    QLabel* m_programsWords = wrappedLabel("quiet");
    QLabel* m_fault = named("pageFault", wrappedLabel("error"));
    QPushButton* m_dropClaims = namedButton("dropClaims", tr("Remove what the page claims"));
    QLabel* m_notices = named("pageNotices", wrappedLabel("error"));
    QWidget* m_boardPart = nullptr;
    Segmented* m_opens = new Segmented("pageOpens", {tr("To play"), tr("As it is"), tr("As an exercise")});
    QLabel* m_opensHelp = wrappedLabel("quiet");
    QCheckBox* m_answer = named("pageShowsAnswer", new QCheckBox(tr("Show who wins, and why")));
    QCheckBox* m_goesOn = named("pageGoesOn", new QCheckBox(tr("The clicker goes on through the steps")));
    QCheckBox* m_holds = named("pageHoldsReply", new QCheckBox(tr("Its reply waits for the next press")));
    QPushButton* m_otherStarter = namedButton("otherStarter", {});
    QComboBox* m_ask = named<QComboBox>("pageAsk");
    QPlainTextEdit* m_task = named<QPlainTextEdit>("pageTask");
    QPlainTextEdit* m_hints = named<QPlainTextEdit>("pageHints");
    PuzzleForm* m_puzzle = new PuzzleForm;
    QLineEdit* m_caption = named<QLineEdit>("pageCaption");
    QPlainTextEdit* m_notes = named<QPlainTextEdit>("pageNotes");
};

} // namespace nimbridge
