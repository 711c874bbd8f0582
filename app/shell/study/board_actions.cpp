#include "app/shell/study/board_actions.h"

#include "app/shell/common/actions.h"
#include "app/shell/common/tabs.h"
#include "app/shell/study/documents.h"
#include "app/shell/study/study_page.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace nimbridge {

BoardActions::BoardActions(Tabs& tabs, const Actions& actions)
    : QObject(tabs.window()), m_tabs(tabs), m_actions(actions)
{
    const auto onPage = [this](QAction* action, auto act) {
        connect(action, &QAction::triggered, this, [this, act] {
            if (StudyPage* page = m_tabs.current().study())
                act(*page);
        });
    };
    constexpr double zoomStep = 1.25;
    connect(m_actions.undo, &QAction::triggered, this, [this] { keeperIn(m_tabs.current())->undo(); });
    connect(m_actions.redo, &QAction::triggered, this, [this] { keeperIn(m_tabs.current())->redo(); });
    onPage(m_actions.copy, [this](StudyPage& page) { copy(page); });
    onPage(m_actions.editGraph,
           [](StudyPage& page) { page.setTool(isEditing(page.tool()) ? Tool::Play : Tool::Draw); });
    onPage(m_actions.boardMenu,
           [](StudyPage& page) { emit page.board().viewMenuRequested(page.board().mapToGlobal(QPoint(12, 12))); });
    connect(m_actions.mark, &QAction::triggered, this, [this] { m_tabs.current().boardInView()->toggleMarking(); });
    onPage(m_actions.tidy, [](StudyPage& page) { page.tidy(); });
    connect(m_actions.fit, &QAction::triggered, this, [this] { m_tabs.current().boardInView()->board().fit(); });
    for (const auto& [action, factor] : {std::pair{m_actions.zoomIn, zoomStep}, {m_actions.zoomOut, 1 / zoomStep}}) {
        connect(action, &QAction::triggered, this, [this, by = factor] {
            BoardView& board = m_tabs.current().boardInView()->board();
            board.zoomBy(by, board.rect().center());
        });
    }
    connect(m_actions.reveal, &QAction::triggered, this, [this] { m_tabs.current().revealMore(); });
    connect(m_actions.resetPage, &QAction::triggered, this, [this] { m_tabs.current().reset(); });
    onPage(m_actions.previousMove, [](StudyPage& page) { page.session().seek(page.session().document().cursor - 1); });
    onPage(m_actions.nextMove, [](StudyPage& page) { page.session().seek(page.session().document().cursor + 1); });
    onPage(m_actions.firstMistake,
           [](StudyPage& page) { page.session().seek(page.session().firstMistake().value_or(0)); });
    for (const auto& [edit, action] : m_actions.edits)
        onPage(action, [chosen = edit](StudyPage& page) { page.board().edit(chosen); });
}

void BoardActions::update()
{
    StudyPage* page = m_tabs.current().study();
    const bool isDrawn = page && page->board().scene();
    const bool hasGraph = isDrawn && !page->session().document().layout.empty();
    const bool edits = hasGraph && isEditing(page->tool());
    const bool hasTerminals = hasGraph && page->session().document().position()->graphs().front().terminals;
    m_actions.closeTab->setEnabled(m_tabs.currentIndex() > 0);
    for (QAction* action : {m_actions.nextStep, m_actions.previousStep})
        action->setEnabled(m_tabs.current().followsClicker());
    m_actions.hideAnswers->setChecked(m_tabs.current().hidesAnswers());
    m_actions.reveal->setEnabled(m_tabs.current().disclosure() != Disclosure::Moves);
    const Page* keeper = keeperIn(m_tabs.current());
    m_actions.copy->setEnabled(page != nullptr);
    for (QAction* action : {m_actions.save, m_actions.saveAs})
        action->setEnabled(keeper != nullptr);
    for (QAction* action : {m_actions.fit, m_actions.zoomIn, m_actions.zoomOut, m_actions.mark})
        action->setEnabled(m_tabs.current().boardInView() && m_tabs.current().boardInView()->board().scene());
    m_actions.undo->setEnabled(keeper && keeper->canUndo());
    m_actions.redo->setEnabled(keeper && keeper->canRedo());
    m_actions.previousMove->setEnabled(page && page->session().document().cursor > 0);
    m_actions.nextMove->setEnabled(page && page->session().document().cursor < page->session().document().plies.size());
    m_actions.resetPage->setEnabled(m_tabs.current().canReset());
    m_actions.firstMistake->setEnabled(page && page->session().firstMistake());
    m_actions.editGraph->setEnabled(hasGraph);
    m_actions.editGraph->setChecked(edits);
    m_actions.tidy->setEnabled(hasGraph);
    m_actions.boardMenu->setEnabled(isDrawn);
    m_actions.mark->setChecked(m_actions.mark->isEnabled() && isMarking(m_tabs.current().boardInView()->tool()));
    for (const auto& [edit, action] : m_actions.edits) {
        const bool isForTokens = edit == Edit::AddToken || edit == Edit::RemoveToken;
        const bool isForTerminals = edit == Edit::MakeFirstTerminal || edit == Edit::MakeSecondTerminal;
        action->setEnabled(edits && (hasTerminals ? !isForTokens : !isForTerminals));
    }
}

// The selected vertices while editing, and otherwise the whole position.
void BoardActions::copy(StudyPage& page)
{
    if (isEditing(page.tool()) && page.board().scene() && !page.board().scene()->selection.empty()) {
        page.board().edit(Edit::Copy);
        return;
    }
    m_copier.start(
        [position = page.session().document().position()](Budget&) {
            return Result<QString>(toQString(position->text()));
        },
        [](const Result<QString>& text) { QGuiApplication::clipboard()->setText(text.value_or(QString())); });
}

} // namespace nimbridge
