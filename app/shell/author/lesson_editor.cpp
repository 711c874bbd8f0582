#include "app/shell/author/lesson_editor.h"

#include "app/shell/author/new_pages.h"
#include "app/shell/common/actions.h"
#include "app/shell/study/workspace.h"
#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QInputDialog>
#include <QMessageBox>

namespace nimbridge {

LessonEditor::LessonEditor(LessonFile file, const Actions& actions)
    : m_actions(actions), m_read(std::move(file)), m_pane(new BoardPane({actions.setUp}))
{
    setLayout(columnOf({makeBar(), {widgetOf(m_stack), 1}}, noPadding));
    m_stack->addWidget(widgetOf(rowOf({makePages(), m_form, {m_pane, 1}}, noPadding)));
    setFocusProxy(m_pages);
    connectParts();
    loadPage();
    if (m_read.lesson.pages.size() == 1)
        QTimer::singleShot(0, m_form, &PageForm::focusHeading);
}

QWidget* LessonEditor::makeBar()
{
    m_title->setAccessibleName(tr("Title of the lesson"));
    m_title->setToolTip(m_title->accessibleName());
    m_previewButton->setCheckable(true);
    m_previewButton->setToolTip(tr("See the lesson as a student will"));
    setKind(*m_add, "primary");
    QPushButton* exporter = buttonFor(*m_actions.exportLesson);
    exporter->setText(withoutMnemonic(m_actions.exportBoard->text()));
    QFrame* bar = frameOf("bar", rowOf({m_add,
                                        {m_title, 1},
                                        buttonFor(*m_actions.undo),
                                        buttonFor(*m_actions.redo),
                                        buttonFor(*m_actions.save),
                                        m_previewButton,
                                        exporter,
                                        buttonFor(*m_actions.present)},
                                       {.margins = {8, 4, 12, 8}}));
    keepOffStage(*bar);
    return bar;
}

QWidget* LessonEditor::makePages()
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, auto act) {
        QAction* action = named(name, m_pages->addAction(text, keys, this, [this, act] {
            act();
            if (commit())
                loadPage();
        }));
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    QAction* copy = add("copyPage", tr("Copy"), Qt::CTRL | Qt::Key_D, [this] { m_draft.insert(m_draft.page()); });
    m_delete = add("deletePage", tr("Delete"), Qt::Key_Delete, [this] {
        m_draft.remove();
        m_loadedPage.reset();
    });
    m_up = add("pageUp", tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { m_draft.moveTo(m_draft.index() - 1); });
    m_down = add("pageDown", tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { m_draft.moveTo(m_draft.index() + 1); });
    m_elementary = add("elementaryPage", tr("Solver’s words without the theory"), {}, [this] {
        m_draft.change([](Lesson::Page& page) {
            page.block->puzzle.isElementary = page.block->document.isElementary = !page.block->document.isElementary;
        });
    });
    m_elementary->setCheckable(true);
    m_pages->addAction(tr("Summary of the lesson…"), this, [this] {
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
        dialog->setLabelText(tr("What students read before the first page"));
        dialog->setTextValue(toQString(m_draft.lesson().summary));
        connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& summary) {
            m_draft.retitle(m_draft.lesson().title, summary.toStdString());
            commit();
        });
        dialog->open();
    });
    return frameOf("pages", columnOf({{m_pages, 1}, rowOf({buttonFor(*copy), buttonFor(*m_delete)}, {{0, 0, 6, 0}, 4})},
                                     {{6, 6, 0, 8}, 6}));
}

void LessonEditor::connectParts()
{
    m_add->menu()->addAction(tr("A further beat of this page"), this, [this] {
        const Lesson::Page& page = m_draft.page();
        addPage({.heading = std::string(beatHeading),
                 .block = page.block && !page.block->ask ? page.block : std::nullopt,
                 .shape = page.shape});
        m_form->focusText();
    });
    NewPages::fillMenu(*m_add->menu(), std::bind_front(&LessonEditor::addPage, this));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        m_draft.retitle(title.simplified().toStdString());
        if (commit() && m_draft.index() == 0)
            m_form->load(m_draft.page());
    });
    connect(m_previewButton, &QPushButton::clicked, this, [this](bool previews) {
        const auto page = m_preview ? m_preview->pageIndex() : m_draft.index();
        showPreview(previews ? std::optional(page) : std::nullopt);
        turnTo(page);
    });
    connect(m_pages, &PageList::pageChosen, this, &LessonEditor::turnTo);
    connect(m_pages, &PageList::moveRequested, this, [this](std::size_t page) {
        m_draft.moveTo(page);
        if (commit())
            loadPage();
    });
    connect(m_form, &PageForm::typed, this, &LessonEditor::edit);
    connect(m_form, &PageForm::openingChosen, this, [this](const PageForm::Edit& change) {
        edit(change, LessonDraft::Field::None);
        m_pane->adopt(*m_draft.page().block);
    });
    connect(m_form, &PageForm::pictureRequested, this, &LessonEditor::addPicture);
    connect(m_form, &PageForm::cueRequested, this, [this] {
        if (const QString cue = m_pane->takeHighlights(); !cue.isEmpty())
            m_form->link(cue, tr("this"));
        else
            messageBox(*this, title(), tr("First highlight the things on the board, with Mark."))->open();
    });
    connect(m_form, &PageForm::otherStarterRequested, m_pane, &BoardPane::letOtherSideStart);
    connect(m_pane, &BoardPane::edited, this, &LessonEditor::edit);
    connect(m_pane, &BoardPane::changed, this, [this] {
        StudyPage* board = m_pane->board();
        m_form->showProgramsWords(board && board->view().setting().showsAnswer ? shownText(board->slide().text)
                                                                               : QString());
        emit changed();
    });
    connect(&m_looks, &PageLooks::found, this, &LessonEditor::showLooks);
}

void LessonEditor::edit(const PageForm::Edit& edit, LessonDraft::Field field)
{
    m_awaitsFolder = false;
    const bool hadFault = m_draft.page().fault.has_value();
    m_draft.change(edit, field);
    // A block that has been mended leaves the text, and becomes a board.
    if (commit() && hadFault && !m_draft.page().fault)
        loadPage();
}

bool LessonEditor::commit()
{
    LessonFile written = withLesson(m_read, m_draft.lesson());
    if (const Status fits = checkLessonSize(written.bytes.size()); !fits && m_draft.canUndo()) {
        m_draft.undo();
        loadPage();
        messageBox(*this, title(), tr("That change was taken back.") + u' ' + say(fits.error()))->open();
        return false;
    }
    m_written = std::move(written);
    if (m_title->text().simplified() != toQString(m_draft.lesson().title))
        m_title->setText(toQString(m_draft.lesson().title));
    m_delete->setEnabled(m_draft.lesson().pages.size() > 1);
    m_elementary->setEnabled(m_draft.page().block.has_value());
    m_elementary->setChecked(m_elementary->isEnabled() && m_draft.page().block->document.isElementary);
    m_up->setEnabled(m_draft.index() > 0);
    m_down->setEnabled(m_draft.index() + 1 < m_draft.lesson().pages.size());
    m_form->follow(m_draft.page(), lesson()->folder());
    m_looks.follow(*lesson(), m_draft.index());
    if (!m_isInView)
        m_looks.rest();
    showLooks();
    emit changed();
    return true;
}

void LessonEditor::loadPage()
{
    m_form->load(m_draft.page());
    m_pane->load(m_draft.page(), std::exchange(m_loadedPage, m_draft.index()) == m_draft.index());
    commit();
}

void LessonEditor::showLooks()
{
    m_pages->showPages(m_draft.lesson(), m_draft.index(), m_looks);
    if (const PageLook* look = m_looks.of(m_draft.index())) {
        m_form->showLook(*look);
        m_pane->showLook(*look);
    }
}

void LessonEditor::turnTo(std::size_t page)
{
    if (page != m_draft.index() && page < m_draft.lesson().pages.size()) {
        m_draft.turnTo(page);
        loadPage();
    }
}

void LessonEditor::addPage(Lesson::Page page)
{
    showPreview(std::nullopt);
    m_draft.insert(std::move(page));
    if (!commit())
        return;
    loadPage();
    m_form->focusHeading();
}

void LessonEditor::addPicture()
{
    if (file().isEmpty()) {
        QMessageBox* box =
            messageBox(*this, title(), tr("Pictures are kept in the lesson’s folder, so save the lesson first."));
        connect(box, &QDialog::accepted, this, [this] {
            m_awaitsFolder = true;
            m_actions.save->trigger();
        });
        box->open();
    } else {
        NewPages::choosePicture(*this, lesson()->folder(), std::bind_front(&PageForm::insertText, m_form));
    }
}

void LessonEditor::showPreview(std::optional<std::size_t> page)
{
    if (m_preview) {
        m_preview->disconnect(this);
        m_stack->removeWidget(m_preview);
        m_preview->hide();
        std::exchange(m_preview, nullptr)->deleteLater();
    }
    if (page) {
        m_preview = new LessonPage(*lesson(), static_cast<int>(*page), {m_actions.hideAnswers});
        m_preview->setHidesAnswers(hidesAnswers());
        m_stack->setCurrentIndex(m_stack->addWidget(m_preview));
        connect(m_preview, &Page::changed, this, &Page::changed);
    }
    setFocusProxy(m_preview ? static_cast<QWidget*>(m_preview) : m_pages);
    m_title->setEnabled(!m_preview);
    m_previewButton->setChecked(m_preview != nullptr);
    emit changed();
}

void LessonEditor::setPresenting(bool isPresenting)
{
    if (std::exchange(m_isPresenting, isPresenting) != isPresenting && isPresenting != (m_preview != nullptr))
        showPreview(isPresenting ? std::optional<std::size_t>(0) : std::nullopt);
    if (m_preview)
        m_preview->setPresenting(m_isPresenting);
}

void LessonEditor::setInView(bool isInView)
{
    if (m_preview)
        m_preview->setInView(isInView);
    if (m_pane->board())
        m_pane->board()->setInView(isInView && !m_preview);
    if (std::exchange(m_isInView, isInView) != isInView)
        isInView ? m_looks.follow(*lesson(), m_draft.index()) : m_looks.rest();
}

bool LessonEditor::stepBy(int steps)
{
    if (m_preview)
        return m_preview->stepBy(steps);
    if (m_pane->board() && m_pane->board()->isAtStep())
        return m_pane->board()->stepBy(steps);
    const std::size_t before = m_draft.index();
    turnTo(before + steps);
    return m_draft.index() != before;
}

// Whether a page shows its answer is part of the page, so the window's switch reaches only the preview.
void LessonEditor::setHidesAnswers(bool hides)
{
    Page::setHidesAnswers(hides);
    if (m_preview)
        m_preview->setHidesAnswers(hides);
}

Disclosure LessonEditor::disclosure()
{
    return m_preview ? m_preview->disclosure() : Disclosure::Moves;
}

void LessonEditor::revealMore()
{
    if (m_preview)
        m_preview->revealMore();
}

bool LessonEditor::canUndo() const
{
    return m_preview ? m_preview->study() && m_preview->study()->canUndo() : m_draft.canUndo();
}

bool LessonEditor::canRedo() const
{
    return m_preview ? m_preview->study() && m_preview->study()->canRedo() : m_draft.canRedo();
}

void LessonEditor::undo()
{
    if (m_preview) {
        m_preview->study()->undo();
    } else {
        m_draft.undo();
        loadPage();
    }
}

void LessonEditor::redo()
{
    if (m_preview) {
        m_preview->study()->redo();
    } else {
        m_draft.redo();
        loadPage();
    }
}

void LessonEditor::setFile(const QString& path)
{
    Page::setFile(path);
    commit();
    if (std::exchange(m_awaitsFolder, false))
        addPicture();
}

QString LessonEditor::title() const
{
    return shownText(plainHeadingOf(m_draft.lesson().title));
}

QJsonObject LessonEditor::bookmark() const
{
    return {{editorKey.toString(), QString::fromLatin1(m_written.encoding)}};
}

} // namespace nimbridge
