#include "app/shell/start/open_actions.h"

#include "app/shell/common/position_row.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/main_window.h"
#include "app/shell/start/setup_dialog.h"
#include "app/shell/start/shannon_menu.h"
#include "app/shell/start/start_page.h"
#include "app/shell/study/study_page.h"
#include "ui/widgets/canvas/board_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace nimbridge {

OpenActions::OpenActions(MainWindow& window, const Actions& actions, StartPage& start)
    : QObject(&window), m_window(window), m_actions(actions), m_start(start)
{
    addShannonMenu(*window.menuBar(), window, [this](const QString& position) { m_window.openTyped(position); });
    connect(m_actions.newBoard, &QMenu::triggered, this,
            [this](const QAction* action) { m_window.openTyped(action->data().toString()); });
    connect(m_actions.open, &QAction::triggered, this, &OpenActions::chooseFiles);
    connect(m_actions.setUp, &QAction::triggered, this, [this] {
        auto* dialog = new SetupDialog(&m_window);
        connect(dialog, &SetupDialog::chosen, this, [this](const QString& position) { positionRow().enter(position); });
        dialog->open();
    });
    connect(m_actions.typePosition, &QAction::triggered, this, [this] { positionRow().focusBar(); });
    connect(m_actions.paste, &QAction::triggered, this, [this] {
        if (m_actions.editGraph->isChecked())
            m_window.currentPage()->board().edit(Edit::Paste);
        else if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData())
            m_window.openData(*mime);
    });
    connect(m_actions.recent, &QMenu::aboutToShow, this, &OpenActions::showRecentMenu);
    connect(&start, &StartPage::fileChosen, this, [this](const QString& path) { m_window.openFile(path); });
}

PositionRow& OpenActions::positionRow()
{
    return m_window.currentPage() ? m_window.currentPage()->positionRow() : m_start.positionRow();
}

void OpenActions::showRecentMenu()
{
    m_actions.recent->clear();
    for (const QString& path : recentFiles())
        m_actions.recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                                    [this, path] { m_window.openFile(path); });
    m_actions.recent->addSeparator();
    m_actions.recent
        ->addAction(tr("Clear the list"), this,
                    [this] {
                        clearRecentFiles();
                        m_start.showRecent();
                    })
        ->setEnabled(!recentFiles().empty());
}

void OpenActions::chooseFiles()
{
    const QString filter =
        tr("Graphs and positions") +
        QStringLiteral(
            " (*.nimbridge *.dot *.gv *.graphml *.xml *.g6 *.csv *.tsv *.txt *.svg *.png *.tikz *.tex *.md);;") +
        tr("Lessons") + QStringLiteral(" (*.md *.markdown);;") + tr("All files") + QStringLiteral(" (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(&m_window, tr("Open"), {}, filter))
        m_window.openFile(path);
}

} // namespace nimbridge
