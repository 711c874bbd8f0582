#include "app/shell/export/export_actions.h"

#include "app/shell/common/actions.h"
#include "app/shell/common/tabs.h"
#include "app/shell/export/export_dialog.h"
#include "app/shell/export/lesson_dialog.h"
#include "app/shell/export/outlets.h"
#include "app/shell/export/worksheet_dialog.h"
#include "app/shell/study/study_page.h"
#include "app/shell/values/values_page.h"
#include "ui/games/boards.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"

#include <QAction>
#include <QMessageBox>
#include <QToolTip>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

View viewOf(Panes panes)
{
    return panes == Panes::Both ? View::Both : panes == Panes::Contracted ? View::Contracted : View::Board;
}

} // namespace

ExportActions::ExportActions(Tabs& tabs, const Actions& actions)
    : QObject(tabs.window()), m_tabs(tabs), m_actions(actions)
{
    const Outlets::Done done = [this](const Result<QString>& news) { report(news); };
    connect(actions.exportBoard, &QAction::triggered, this, [this] {
        m_tabs.current().lesson() && !m_tabs.current().study() ? m_actions.exportLesson->trigger() : openDialog({});
    });
    connect(actions.exportLesson, &QAction::triggered, this, [this] {
        (new LessonDialog(*m_tabs.current().lesson(), m_tabs.current().hidesAnswers(), m_tabs.window()))->open();
    });
    connect(actions.exportChart, &QAction::triggered, this, [this] { openDialog(View::Chart); });
    connect(actions.worksheet, &QAction::triggered, this, &ExportActions::openWorksheet);
    connect(actions.copyImage, &QAction::triggered, this, [this, done] {
        if (const auto shown = onScreen())
            Outlets::copy(m_copier, Format::Png, shown->source, shown->options, done);
    });
    connect(actions.print, &QAction::triggered, this, [this, done] {
        if (auto shown = onScreen()) {
            shown->options.theme = ThemeName::Print;
            Outlets::print(m_tabs.mainWindow(), m_printer, shown->source, shown->options, [] {}, done);
        }
    });
}

void ExportActions::update()
{
    const StudyPage* page = m_tabs.current().study();
    const bool isValues = qobject_cast<ValuesPage*>(&m_tabs.current()) != nullptr;
    for (QAction* action : {m_actions.exportBoard, m_actions.copyImage, m_actions.print})
        action->setEnabled(isValues || (page && m_tabs.current().study()->board().scene()));
    m_actions.exportLesson->setEnabled(m_tabs.current().lesson().has_value());
    if (m_actions.exportLesson->isEnabled() && !m_tabs.current().boardInView())
        m_actions.exportBoard->setEnabled(true);
    m_actions.exportChart->setEnabled(isValues || (page && page->chart()));
}

// An answer that the screen has not fully revealed is left out.
std::optional<ExportActions::OnScreen> ExportActions::onScreen() const
{
    Page& tab = m_tabs.current();
    StudyPage* page = tab.study();
    if (!page) {
        const auto* chart = tab.findChild<ChartView*>();
        if (!chart || !chart->current())
            return std::nullopt;
        return OnScreen{{.chart = *chart->current()}, {.view = View::Chart, .hidesAnswers = chart->current()->isBlank}};
    }
    const Session& session = page->session();
    OnScreen shown{{session.document(), session.analysis() ? **session.result() : nullptr}};
    shown.source.file = page->file();
    if (page->chart())
        shown.source.chart = *page->chart();

    shown.options.view = !contracts(*session.document().start) ? View::Board
                         : isEditing(page->tool())
                             ? View::Graph
                             : viewOf(page->board().scene() ? page->board().scene()->panes : Panes::Board);
    shown.options.hidesAnswers =
        page->disclosure() != Disclosure::Moves || isGuessing(page->tool()) || !session.analysis();
    const Reveal& reveal = page->view().reveal;
    shown.options.reveal.explanation = reveal.explanation;
    if (!shown.options.hidesAnswers) {
        shown.options.reveal.step = reveal.step;
        shown.options.reveal.inspected = reveal.inspected;
        shown.options.reveal.layers = reveal.layers;
    }
    return shown;
}

void ExportActions::openDialog(std::optional<View> view)
{
    auto shown = onScreen();
    if (!shown) {
        report(tr("There is no chart to export yet."));
        return;
    }
    shown->options.view = view.value_or(shown->options.view);
    auto* dialog = new ExportDialog(shown->source, shown->options, m_tabs.window());
    connect(dialog, &ExportDialog::exported, this, [this](const QString& news) { report(news); });
    dialog->open();
}

// The dialog is kept, so that a teacher who has gone to adjust a drawing comes back to the same problems.
void ExportActions::openWorksheet()
{
    if (!m_worksheet) {
        m_worksheet = new WorksheetDialog(m_tabs.window());
        connect(m_worksheet, &WorksheetDialog::problemChosen, this, [this](const Document& document) {
            emit opened({{.position = document.start, .document = std::make_shared<const Document>(document)},
                         document.layout});
            emit noticed(tr("Change it as you like. File ▸ Worksheet… then puts it back."));
        });
    }
    const StudyPage* board = m_tabs.current().study();
    m_worksheet->offer(board ? std::optional(std::get<Document>(*board->contents()).fromHere()) : std::nullopt);
    m_worksheet->open();
}

void ExportActions::openPapers(const QString& path)
{
    askToLeave([this, path] {
        openWorksheet();
        m_worksheet->load(path);
    });
}

void ExportActions::askToLeave(const std::function<void()>& then)
{
    if (!m_worksheet || !m_worksheet->hasUnsavedChanges()) {
        then();
        return;
    }
    QMessageBox* box = messageBox(*m_tabs.window(), tr("Unsaved changes"),
                                  tr("Problems of the worksheet were changed by hand, and the set is not saved."));
    box->setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Discard)
            then();
        else if (answer == QMessageBox::Open)
            openWorksheet();
    });
    box->open();
}

void ExportActions::report(const Result<QString>& news)
{
    if (news && m_tabs.current().study()) {
        m_tabs.current().study()->board().tell(*news);
    } else if (news) {
        QToolTip::showText(m_tabs.window()->mapToGlobal(m_tabs.window()->rect().center()),
                           u"<p>"_s + news->toHtmlEscaped() + u"</p>"_s, m_tabs.window());
    } else {
        messageBox(*m_tabs.window(), tr("Export"), say(news.error()))->open();
    }
}

} // namespace nimbridge
