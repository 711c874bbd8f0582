#include "app/shell/learn/guided_page.h"

#include "app/shell/study/game_panel.h"
#include "app/shell/study/study_page.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QEvent>
#include <QScrollBar>
#include <QTimer>

namespace nimbridge {

GuidedPage::GuidedPage(QList<QAction*> buttons)
    : m_buttons(std::move(buttons)), m_tray(rowOf({spring()}, {.margins = {16, 4, 16, 8}}))
{
    m_excuse->setAlignment(Qt::AlignCenter);
    m_excuse->setMargin(40);
    m_excuse->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_stage->addWidget(m_excuse);
    m_stage->addWidget(m_slide, 1);
    m_slide->hide();
    QFrame* tray = frameOf("paper", m_tray);
    tray->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stage->addWidget(tray);

    m_words->setSpacing(8);
    for (QBoxLayout* part : {m_header, m_game, m_footer})
        part->setContentsMargins(0, 0, 6, 0);
    m_scroll = named("column", scrolling(columnOf({m_words, m_exercise, spring()}, {.margins = {0, 4, 6, 4}})));
    m_column = frameOf("column", columnOf({m_header, {m_scroll, 1}, m_game, m_footer}, {{16, 8, 8, 9}, 6}));
    keepOffStage(*m_column);
    m_column->installEventFilter(this);
    setLayout(rowOf({m_column, {m_stage, 1}}, noPadding));
    showTray();

    connect(m_exercise, &ExercisePanel::changed, this, &GuidedPage::followBoard);

    connect(m_exercise, &ExercisePanel::grew, this, &GuidedPage::scrollTo);
}

bool GuidedPage::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_column && (event->type() == QEvent::HideToParent || event->type() == QEvent::ShowToParent)) {
        m_exercise->lendControls(m_column->isHidden() ? m_tray : nullptr);
        showTray();
    }
    return false;
}

void GuidedPage::showTray()
{
    m_tray->parentWidget()->setVisible(m_column->isHidden() && m_exercise->isOpen());
}

StudyPage* GuidedPage::study()
{
    return m_board && !m_board->view().exercise ? m_board : nullptr;
}

void GuidedPage::setInView(bool isInView)
{
    if (m_board)
        m_board->setInView(isInView);
}

void GuidedPage::setHidesAnswers(bool hides)
{
    Page::setHidesAnswers(hides);
    if (study())
        study()->setHidesAnswers(hides);
}

Disclosure GuidedPage::disclosure()
{
    return m_exercise->isOpen() ? Disclosure::Nothing : study() ? study()->disclosure() : Disclosure::Moves;
}

void GuidedPage::revealMore()
{
    if (m_exercise->isOpen())
        m_exercise->revealMore();
    else if (study())
        study()->revealMore();
}

QString GuidedPage::notes()
{
    return study() ? study()->notes() : QString();
}

Slide GuidedPage::slide()
{
    Slide slide = m_board ? m_board->slide() : Slide{.headline = title(), .text = m_excuse->text()};
    m_exercise->caption(slide);
    return slide;
}

void GuidedPage::prepare(std::function<Result<Prepared>(Budget&)> work, const std::function<void(StudyPage&)>& then)
{
    m_exercise->clear();
    showTray();
    m_preparer.start(std::move(work), [this, then](Result<Prepared> prepared) {
        if (!prepared) {
            showExcuse(say(prepared.error()));
            return;
        }
        install(std::move(*prepared));
        if (then)
            then(*m_board);
        connect(m_board, &Page::changed, this, &GuidedPage::followBoard, Qt::UniqueConnection);
        followBoard();
    });
}

void GuidedPage::dropBoard()
{
    m_exercise->clear();
    delete std::exchange(m_controls, nullptr);
    delete std::exchange(m_board, nullptr);
    m_offersOpponents = false;
    showTray();
}

void GuidedPage::install(Prepared prepared)
{
    if (prepared.continues && !prepared.task && study()) {
        m_offersOpponents = false;
        m_board->load(prepared.opened);
        m_board->setHidesAnswers(hidesAnswers());
        return;
    }
    // Someone going through a list with the arrow keys must keep the focus.
    const QPointer<QWidget> focus = window()->focusWidget();
    const bool takesFocus = isVisible() && !(focus && focus->inherits("QComboBox"));
    dropBoard();
    m_excuse->hide();
    m_slide->hide();
    m_board = new StudyPage(prepared.opened, m_buttons, StudyPage::Shape::Inset);
    m_controls = new GamePanel(m_board->session());
    m_stage->insertWidget(0, m_board, 1);
    m_game->addWidget(m_controls);
    m_controls->hide();
    setFocusProxy(m_board);
    m_board->setFocus();
    if (prepared.task)
        m_exercise->pose(std::move(*prepared.task), *m_board);
    else
        m_board->setHidesAnswers(hidesAnswers());
    m_board->show();
    if (!takesFocus && focus)
        focus->setFocus();
}

void GuidedPage::showExcuse(const QString& text)
{
    m_preparer.cancel();
    dropBoard();
    m_excuse->setText(text);
    m_excuse->show();
    m_slide->hide();
    emit changed();
}

void GuidedPage::showWords(Caption caption, CaptionPlace place)
{
    showExcuse({});
    m_excuse->hide();
    m_slide->setPlace(place);
    m_slide->setCaption(std::move(caption), {});
    m_slide->show();
}

void GuidedPage::scrollTo(QWidget* widget)
{
    // The widget has its new place only once the layouts have run.
    constexpr std::chrono::milliseconds laidOut{30};
    QTimer::singleShot(laidOut, widget, [this, widget] { m_scroll->ensureWidgetVisible(widget, 0, 8); });
}

void GuidedPage::scrollToTop()
{
    m_scroll->verticalScrollBar()->setValue(0);
}

void GuidedPage::followBoard()
{
    showTray();
    if (m_controls)
        m_controls->setVisible(
            study() && (m_offersOpponents || (m_board->canUndo() && !m_board->session().document().plies.empty())));
    emit changed();
}

} // namespace nimbridge
