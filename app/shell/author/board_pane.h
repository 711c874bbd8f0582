#pragma once

#include "app/shell/author/page_form.h"
#include "app/shell/study/study_page.h"
#include "ui/widgets/common/image_preview.h"
#include "ui/widgets/common/job.h"

#include <QBoxLayout>

namespace nimbridge {

/// The live board of the page that is being edited, or its slide if it has no board of its own. Whatever is done on
/// the board is an edit of the page.
class BoardPane : public QFrame {
    Q_OBJECT
public:
    /// `buttons` are the window's actions to show beside the position bar.
    explicit BoardPane(QList<QAction*> buttons);

    StudyPage* board() const { return m_board; }
    /// Sets up a new board. It takes over the tool of the old one if that was of the same page.
    void load(const Lesson::Page& page, bool isSamePage);
    /// Shows the board as the block now says, without that being an edit.
    void adopt(const LessonBlock& block);
    void showLook(const PageLook& look) { m_slide->setImage(look.image); }
    void letOtherSideStart();
    /// Takes the highlights off the board, and gives the cue for what they were on.
    QString takeHighlights();

signals:
    void edited(const PageForm::Edit& edit, LessonDraft::Field field);
    void changed();

private:
    void install(const Opened& opened, const BoardSetting& setting, std::optional<Tool> tool);
    void followBoard();

    QList<QAction*> m_buttons;
    /// The board as it was when it was last looked at.
    Document m_document;
    BoardSetting m_setting;
    bool m_isAdopting = false;
    Job m_opener;
    StudyPage* m_board = nullptr;
    ImagePreview* m_slide = named<ImagePreview>("slidePreview");
    QLabel* m_excuse = wrappedLabel("error");
};

} // namespace nimbridge
