#include "app/shell/start/open_actions.h"

#include "app/files/input.h"
#include "app/shell/common/actions.h"
#include "app/shell/common/position_row.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/common/tabs.h"
#include "app/shell/start/compare_dialog.h"
#include "app/shell/start/game_menus.h"
#include "app/shell/start/rule_dialog.h"
#include "app/shell/start/setup_dialog.h"
#include "app/shell/start/start_page.h"
#include "app/shell/study/study_page.h"
#include "core/formats/phrases.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace nimbridge {

OpenActions::OpenActions(Tabs& tabs, const Actions& actions, StartPage& start)
    : QObject(tabs.window()), m_tabs(tabs), m_actions(actions), m_start(start)
{
    addGameMenus(*tabs.mainWindow().menuBar(), tabs.mainWindow(), std::bind_front(&Tabs::textChosen, &tabs));
    connect(m_actions.newBoard, &QMenu::triggered, this, [this](const QAction* action) {
        if (action->data().typeId() == QMetaType::QString) {
            emit m_tabs.textChosen(action->data().toString());
            return;
        }
        const StartCard card = startCards().at(action->data().toInt());
        m_start.open(card, card.main.position);
    });
    connect(m_actions.open, &QAction::triggered, this, &OpenActions::chooseFiles);
    connect(m_actions.setUp, &QAction::triggered, this, [this] {
        auto* dialog = new SetupDialog(m_tabs.window());
        connect(dialog, &SetupDialog::chosen, this, [this](const QString& position) { positionRow().enter(position); });
        dialog->open();
    });
    connect(m_actions.writeRule, &QAction::triggered, this, &OpenActions::writeRule);
    connect(&start, &StartPage::ruleRequested, this, &OpenActions::writeRule);
    connect(m_actions.compare, &QAction::triggered, this, [this] {
        StudyPage* page = m_tabs.current().study();
        const PositionPtr shown = page ? page->session().document().position() : nullptr;
        auto* dialog =
            new CompareDialog(shown && shown->sum() && !shown->isMisere() ? shown->text() : "", m_tabs.window());
        connect(dialog, &CompareDialog::differenceChosen, &m_tabs, &Tabs::textChosen);
        dialog->open();
    });
    connect(m_actions.typePosition, &QAction::triggered, this, [this] { positionRow().focusBar(); });
    connect(m_actions.paste, &QAction::triggered, this, [this] {
        if (m_actions.editGraph->isChecked())
            pasteGraph(m_tabs.current().study()->board());
        else if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData())
            emit m_tabs.dataPasted(*mime);
    });
    connect(m_actions.recent, &QMenu::aboutToShow, this, &OpenActions::showRecentMenu);
    connect(&start, &StartPage::fileChosen, &tabs, &Tabs::fileChosen);
}

void OpenActions::writeRule()
{
    for (const Offers& offers : gameOffers()) {
        if (!offers.editor)
            continue;
        StudyPage* page = m_tabs.current().study();
        const QString present = page ? offers.editor->spread(*page->session().document().position()) : QString();
        auto* dialog = new RuleDialog(*offers.editor, present, m_tabs.window());
        connect(dialog, &RuleDialog::positionChosen, this, [this, isNew = present.isEmpty()](const QString& position) {
            if (isNew)
                m_start.open({}, position);
            else
                positionRow().enter(position);
        });
        connect(dialog, &RuleDialog::familyChosen, this,
                [this](const QString& family) { m_start.open({.isChart = true}, family); });
        dialog->open();
    }
}

PositionRow& OpenActions::positionRow()
{
    return m_tabs.current().study() ? m_tabs.current().study()->positionRow() : m_start.positionRow();
}

void OpenActions::pasteGraph(BoardView& board)
{
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    auto reading = readContents(text, {{.as = Content::Digraph}, "UTF-8"});
    // A line of notation takes no options.
    if (!reading && reading.error().message.is(ReadingPhrase::OptionNeedsGraph))
        reading = readContents(text, {});
    if (!reading) {
        board.tell(say(reading.error()));
        return;
    }
    const auto graphs = reading->position->graphs();
    board.edit(Edit::Paste,
               graphs.empty() ? GraphFile() : GraphFile{.graph = graphs.front().graph, .places = reading->places});
    std::erase_if(reading->notices, [](const Message& notice) { return notice.is(NotationPhrase::DefaultToken); });
    if (!reading->notices.empty())
        board.tell(say(reading->notices));
}

void OpenActions::showRecentMenu()
{
    m_actions.recent->clear();
    for (const QString& path : recentFiles())
        m_actions.recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                                    [this, path] { emit m_tabs.fileChosen(path); });
    m_actions.recent->addSeparator();
    QAction* clear = m_actions.recent->addAction(tr("Clear the list"), this, [this] {
        clearRecentFiles();
        m_start.showRecent();
    });
    clear->setEnabled(!recentFiles().empty());
}

void OpenActions::chooseFiles()
{
    const QString filter = tr("Graphs and positions") +
                           QStringLiteral(" (*.nimbridge *.dot *.gv *.graphml *.xml *.g6 *.csv *.tsv *.txt *.svg *.png "
                                          "*.tikz *.tex *.md *.papers);;") +
                           tr("Lessons") + QStringLiteral(" (*.md *.markdown);;") + tr("All files") +
                           QStringLiteral(" (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(m_tabs.window(), tr("Open"), {}, filter))
        emit m_tabs.fileChosen(path);
}

} // namespace nimbridge
