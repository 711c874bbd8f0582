#pragma once

#include "app/shell/common/opened.h"
#include "app/shell/learn/exercise_panel.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/caption_band.h"

#include <QBoxLayout>

class QScrollArea;

namespace nimbridge {

/// A column of words beside a live board, which may hold an exercise. While that is open the page has no `study`,
/// so the window's actions can neither change the position nor export its answer.
class GuidedPage : public Page {
    Q_OBJECT

public:
    StudyPage* study() override;
    StudyPage* boardInView() override { return m_board; }
    void setInView(bool isInView) override;

    /// A board may hide its answers of its own accord, which does not count as the window's asking.
    void setHidesAnswers(bool hides) override;
    Disclosure disclosure() override;
    void revealMore() override;
    Slide slide() override;
    QString notes() override;

protected:
    /// A position that is laid out, and the exercise on it if there is one.
    struct Prepared {
        Opened opened;
        std::optional<PosedTask> task;
        /// The board that is there is to turn into this one.
        bool continues = false;
    };

    /// `buttons` are the window's actions to show beside the position bar.
    explicit GuidedPage(QList<QAction*> buttons);

    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Runs `work` on a worker, puts its position on a new board, and calls `then`. A failure is shown instead.
    void prepare(std::function<Result<Prepared>(Budget&)> work, const std::function<void(StudyPage&)>& then = {});
    bool isPreparing() const { return m_preparer.isRunning(); }
    /// Shows a text in place of the board.
    void showExcuse(const QString& text);
    /// Shows the choice of opponent even before a move is played.
    void offerOpponents() { m_offersOpponents = true; }
    void scrollToTop();
    void scrollTo(QWidget* widget);

    /// The parts of the column. `words` scrolls, with the exercise under it.
    QBoxLayout& header() const { return *m_header; }
    QBoxLayout& words() const { return *m_words; }
    QBoxLayout& footer() const { return *m_footer; }
    /// Shows a slide's words in place of the board.
    void showWords(Caption caption, CaptionPlace place);
    ExercisePanel& exercise() const { return *m_exercise; }

private:
    void showTray();
    void dropBoard();
    void install(Prepared prepared);
    void followBoard();

    QList<QAction*> m_buttons;
    bool m_offersOpponents = false;
    Job m_preparer;

    QBoxLayout* m_header = new QVBoxLayout;
    QBoxLayout* m_words = new QVBoxLayout;
    QBoxLayout* m_game = new QVBoxLayout;
    QBoxLayout* m_footer = new QVBoxLayout;
    QBoxLayout* m_stage = new QVBoxLayout;
    /// Holds the exercise's controls while the presenter hides the column.
    QBoxLayout* m_tray;
    QWidget* m_column = nullptr;
    QScrollArea* m_scroll = nullptr;
    ExercisePanel* m_exercise = new ExercisePanel;
    QLabel* m_excuse = named("excuse", wrappedLabel("body"));
    CaptionBand* m_slide = named<CaptionBand>("slideWords");
    StudyPage* m_board = nullptr;
    QWidget* m_controls = nullptr;
};

} // namespace nimbridge
