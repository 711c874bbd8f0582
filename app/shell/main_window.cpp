#include "app/shell/main_window.h"

#include "app/files/disk.h"
#include "app/files/lesson_file.h"
#include "app/shell/author/authoring.h"
#include "app/shell/author/lesson_editor.h"
#include "app/shell/common/position_row.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/export/export_actions.h"
#include "app/shell/learn/learning.h"
#include "app/shell/present/presenter.h"
#include "app/shell/start/help_dialog.h"
#include "app/shell/start/import_dialog.h"
#include "app/shell/start/open_actions.h"
#include "app/shell/start/start_page.h"
#include "app/shell/study/board_actions.h"
#include "app/shell/study/notes_pane.h"
#include "app/shell/study/study_page.h"
#include "app/shell/values/values_page.h"
#include "ui/export/document_json.h"
#include "ui/export/papers_json.h"
#include "ui/games/layout.h"
#include "ui/layout/layouts.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/panels/caption_band.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace nimbridge {
namespace {

constexpr QStringView geometrySetting = u"geometry";
constexpr QStringView tabSetting = u"currentTab";

QString tabText(QString title)
{
    return title.replace(u'&', QStringLiteral("&&"));
}

} // namespace

MainWindow::MainWindow()
    : m_actions(*menuBar()), m_tabs(new Tabs),
      m_start(new StartPage({m_actions.hideAnswers, m_actions.setUp, m_actions.newTable, m_actions.open})),
      m_notices(new NoticeBar), m_notes(new NotesPane), m_caption(new CaptionBand),
      m_presenter(new Presenter(*this, m_actions, *m_caption)), m_preferences(*m_actions.view), m_documents(*this),
      m_workspace(*m_tabs, m_documents)
{
    setWindowTitle(QStringLiteral("Nimbridge"));
    setWindowIcon(QIcon(QStringLiteral(":/icons/nimbridge.svg")));
    setMinimumSize(leastSize.boundedTo(roomOn(*screen())));
    setAcceptDrops(true);
    setCentralWidget(widgetOf(columnOf({{widgetOf(columnOf({m_tabs, m_caption}, noPadding)), 1}, m_notes}, noPadding)));
    // Over the legend, and clear of the steps.
    constexpr int aboveSteps = 56;
    floatOver(*centralWidget(), m_notices, Qt::AlignBottom, aboveSteps);
    QPushButton* home = namedButton("home", withoutMnemonic(m_actions.startPage->text()));
    setKind(*home, "link");
    m_tabs->setCornerWidget(home, Qt::TopRightCorner);
    connect(home, &QPushButton::clicked, m_actions.startPage, &QAction::trigger);
    m_tabs->setTabsClosable(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->addTab(m_start, m_start->title());
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide})
        m_tabs->tabBar()->setTabButton(0, side, nullptr);

    connect(&m_start->positionRow(), &PositionRow::entered, this, &MainWindow::addStudy);
    connect(&m_start->positionRow(), &PositionRow::dataPasted, this, &MainWindow::openData);
    addFeatures();
    connectTabActions();
    connectViewActions();
    // Shortcuts must go on working while the menu bar is hidden.
    addActions(menuBar()->actions());
    followTab();
    // Left without focus, the bar lets a paste go to the window, which reads files as well as positions.
    m_start->setFocus();
    const QSize room = roomOn(*screen());
    resize(designSize.expandedTo(room * 0.8).boundedTo(room));
}

// The pages and the presenter outlive the members that their signals would reach.
MainWindow::~MainWindow()
{
    for (QObject* child : findChildren<QObject*>())
        child->disconnect(this);
    delete m_presenter;
}

void MainWindow::addFeatures()
{
    new OpenActions(*m_tabs, m_actions, *m_start);
    m_exports = new ExportActions(*m_tabs, m_actions);
    connect(m_exports, &ExportActions::opened, this, &MainWindow::addStudy);
    connect(m_exports, &ExportActions::noticed, m_notices, &NoticeBar::addBriefly);
    m_learning = new Learning(*m_tabs, {m_actions.undo, m_actions.redo, m_actions.hideAnswers, m_actions.addToLesson,
                                        m_actions.exportBoard, m_actions.present});
    m_start->addToHeader(m_learning->cards());
    connect(m_learning, &Learning::noticed, m_notices, &NoticeBar::add);
    m_authoring = new Authoring(*m_tabs, m_actions, m_documents);
    m_learning->addCard(m_authoring->card());
    connect(m_learning, &Learning::editRequested, m_authoring, &Authoring::edit);
    connect(m_authoring, &Authoring::replaced, this, &MainWindow::removePage);
    m_learning->start();
    m_boardActions = new BoardActions(*m_tabs, m_actions);
    connectHelpActions(*m_tabs, m_actions);
}

void MainWindow::connectTabActions()
{
    connect(m_tabs, &Tabs::tabCloseRequested, this, &MainWindow::closePage);
    connect(m_tabs, &Tabs::currentChanged, this, &MainWindow::followTab);
    connect(m_tabs, &Tabs::pageMade, this, &MainWindow::addPage);
    connect(m_tabs, &Tabs::textChosen, this, [this](const QString& position) { openTyped(position); });
    connect(m_tabs, &Tabs::fileChosen, this, [this](const QString& path) { openFile(path); });
    connect(m_tabs, &Tabs::dataPasted, this, &MainWindow::openData);
    connect(m_actions.newTable, &QAction::triggered, this, [this] { addValuesPage({"take(2..4) n"}, {}, nullptr); });
    connect(m_start, &StartPage::chartChosen, this,
            [this](const QString& family) { addValuesPage({family.toStdString()}, {}, nullptr); });
    connect(m_actions.startPage, &QAction::triggered, this, [this] { m_tabs->setCurrentWidget(m_start); });
    connect(m_actions.holdReply, &QAction::toggled, this, [this](bool holds) {
        for (StudyPage* page : findChildren<StudyPage*>())
            page->session().setHoldsReplies(holds);
        if (StudyPage* page = currentTab().boardInView())
            page->board().tell(holds ? tr("The computer’s reply will wait for the next press.")
                                     : tr("The computer will reply at once."));
    });
    connect(m_actions.closeTab, &QAction::triggered, this, [this] { closePage(m_tabs->currentIndex()); });
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_actions.nextStep, &QAction::triggered, this, [this] { m_presenter->stepBy(1); });
    connect(m_actions.previousStep, &QAction::triggered, this, [this] { m_presenter->stepBy(-1); });
    connect(m_actions.hideAnswers, &QAction::triggered, this, &MainWindow::setHidesAnswers);
    connect(m_actions.save, &QAction::triggered, this, [this] { m_documents.save(*keeperIn(currentTab())); });
    connect(m_actions.saveAs, &QAction::triggered, this, [this] { m_documents.saveAs(*keeperIn(currentTab())); });

    connect(&m_documents, &Documents::attentionNeeded, m_tabs, &Tabs::setCurrentWidget);
    connect(&m_documents, &Documents::reloadRequested, this, [this](Page* page, const QString& path) {
        page->lesson() ? m_authoring->reload(page) : importFile(path, {}, page);
    });
    connect(&m_documents, &Documents::filed, this, [](Page* page) { emit page->changed(); });
}

void MainWindow::connectViewActions()
{
    connect(&m_preferences, &Preferences::changed, this, [this] {
        applyLook();
        for (StudyPage* page : findChildren<StudyPage*>())
            page->setAnimation(m_preferences.animation());
    });
    connect(&m_preferences, &Preferences::languageChosen, this, [this](const QString& language) {
        if (!store({})) {
            m_notices->add(tr("The language will change at the next start."));
            return;
        }
        m_mayClose = true;
        emit restartRequested(language);
        close();
    });
    connect(m_actions.notes, &QAction::triggered, this, [this](bool shows) {
        followTab();
        (shows ? static_cast<QWidget*>(m_notes) : &currentTab())->setFocus();
    });
    connect(m_presenter, &Presenter::modeChanged, this, [this] {
        const bool isBare = m_presenter->mode() == Presenter::Mode::OneScreen;
        menuBar()->setVisible(!isBare);
        m_tabs->tabBar()->setVisible(!isBare);

        m_actions.typePosition->setEnabled(!isBare);
        m_actions.notes->setEnabled(!isBare);
        m_notices->setMaximumHeight(isBare ? 0 : QWIDGETSIZE_MAX);
        m_actions.notes->setChecked(m_actions.notes->isChecked() || m_presenter->mode() == Presenter::Mode::TwoScreens);
        followTab();
        currentTab().setFocus();
    });
}

void MainWindow::followTab()
{
    for (Page* page : m_tabs->pages())
        page->setInView(page == &currentTab());
    // The start page has a tab only while it is in view.
    if (const bool isAtStart = &currentTab() == m_start; m_tabs->isTabVisible(0) != isAtStart) {
        m_tabs->setTabVisible(0, isAtStart);
        // That scrolls the bar to its start, and only setting a text brings the current tab back into sight.
        m_tabs->setTabText(m_tabs->currentIndex(), m_tabs->tabText(m_tabs->currentIndex()));
    }
    m_tabs->cornerWidget()->setVisible(&currentTab() != m_start && m_presenter->mode() != Presenter::Mode::OneScreen);
    m_presenter->follow(currentTab());
    m_notes->follow(currentTab());
    m_notes->setVisible(m_actions.notes->isChecked() && m_actions.notes->isEnabled() && &currentTab() != m_start);
    if (&currentTab() == m_start)
        m_start->showRecent();
    m_workspace.touch();
    m_boardActions->update();
    m_exports->update();
    m_authoring->update();
    checkGraphviz();
}

void MainWindow::checkGraphviz()
{
    StudyPage* page = currentTab().boardInView();
    if (m_hasCheckedGraphviz || !page || page->session().document().layout.empty() ||
        !wantsGraphviz(*page->session().document().position()))
        return;
    m_hasCheckedGraphviz = true;
    if (!hasGraphviz())
        m_notices->add(say(ProgramPhrase::NoGraphviz));
}

void MainWindow::openTyped(const QString& text, const ReadOptions& options)
{
    m_start->positionRow().enter(text, options);
}

void MainWindow::openFile(const QString& path, const InputOptions& options)
{
    if (Page* page = m_documents.pageOf(path)) {
        m_tabs->setCurrentWidget(page);
        return;
    }
    if (isLessonFile(path)) {
        if (QFile::exists(path))
            addRecentFile(path);
        m_learning->openLesson(QFileInfo(path).absoluteFilePath(), options.encoding);
        return;
    }
    if (path.endsWith(papersEnding, Qt::CaseInsensitive)) {
        m_exports->openPapers(path);
        return;
    }
    importFile(path, options, nullptr);
}

void MainWindow::importFile(const QString& path, const InputOptions& options, Page* replaced)
{
    const auto* dialog =
        new ImportDialog(QFileInfo(path).fileName(), [path] { return readBytes(path); }, options, this);
    connect(dialog, &ImportDialog::imported, this, [this, path, old = QPointer(replaced)](const Opened& opened) {
        if (old)
            removePage(old);
        // Any other file is only a source, which saving must not write over.
        const bool isDocument = path.endsWith(documentEnding, Qt::CaseInsensitive);
        if (path != u"-")
            addRecentFile(path);
        addDocument(opened, {isDocument ? QFileInfo(path).absoluteFilePath() : QString(), opened.document(),
                             isDocument || path == u"-" ? QString() : QFileInfo(path).fileName(), opened.digest});
        if (!currentTab().notes().isEmpty() && !m_start->hidesAnswers()) {
            m_actions.notes->setChecked(true);
            followTab();
        }
    });
}

void MainWindow::openData(const QMimeData& mime)
{
    const QList<QUrl> urls = mime.urls();
    if (!urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        for (const QUrl& url : urls)
            openFile(url.toLocalFile());
        return;
    }
    // A figure that was copied as an image holds its position.
    QByteArray bytes = mime.hasText() ? mime.text().toUtf8() : mime.data(QStringLiteral("image/png"));
    const auto* dialog = new ImportDialog(tr("pasted text"), [bytes] { return bytes; }, {.encoding = "UTF-8"}, this);
    connect(dialog, &ImportDialog::imported, this, &MainWindow::addStudy);
}

Page* MainWindow::addDocument(const Opened& opened, Filing filing)
{
    auto* page = new StudyPage(opened, {m_actions.setUp, m_actions.undo, m_actions.redo, m_actions.hideAnswers,
                                        m_actions.addToLesson, m_actions.exportBoard, m_actions.present});
    m_documents.add(*page, std::move(filing));
    addPage(page);
    return page;
}

void MainWindow::setHidesAnswers(bool hides)
{
    // Notes often hold the answer.
    if (hides && m_presenter->mode() != Presenter::Mode::TwoScreens)
        m_actions.notes->setChecked(false);
    for (Page* page : m_tabs->pages())
        page->setHidesAnswers(hides);
    followTab();
}

void MainWindow::connectStudy(Page& tab)
{
    StudyPage* page = tab.boardInView();
    if (!page || page->property("isConnected").toBool())
        return;
    page->setProperty("isConnected", true);
    page->setAnimation(m_preferences.animation());
    page->session().setHoldsReplies(m_actions.holdReply->isChecked());
    connect(&page->positionRow(), &PositionRow::dataPasted, this, &MainWindow::openData);
    connect(page, &StudyPage::stateGraphOpened, this, &MainWindow::addStudy);
    connect(page, &StudyPage::valuesRequested, this,
            [this, page](const ChartData& chart, std::optional<Number> focus) { addValuesPage(chart, focus, page); });
    connect(page, &StudyPage::comparisonRequested, m_actions.compare, &QAction::trigger);
    connect(&page->board(), &BoardView::editorRequested, m_actions.writeRule, &QAction::trigger);
    connect(&page->board(), &BoardView::editMenuRequested, m_actions.graph,
            [this](QPoint at) { m_actions.graph->popup(at); });
}

void MainWindow::addPage(Page* page)
{
    if (m_start->hidesAnswers())
        page->setHidesAnswers(true);
    connectStudy(*page);
    connect(page, &Page::changed, this, [this, page] {
        // A page may have made itself a new board.
        connectStudy(*page);
        m_tabs->setTabText(m_tabs->indexOf(page), tabText(m_documents.titleOf(*page)));
        page->setInView(page == &currentTab());
        if (page == &currentTab())
            followTab();
        else
            m_workspace.touch();
    });
    m_tabs->setCurrentIndex(m_tabs->addTab(page, tabText(m_documents.titleOf(*page))));
    page->setFocus();
}

void MainWindow::addValuesPage(const ChartData& chart, std::optional<Number> focus, StudyPage* origin)
{
    std::vector<Number> current;
    for (const ChartData::Bar& bar : chart.bars) {
        if (bar.isCurrent)
            current.push_back(bar.heap);
    }
    auto* page = new ValuesPage(chart.family, std::move(current), focus, {m_actions.hideAnswers, m_actions.present});
    connect(page, &ValuesPage::playRequested, m_tabs, &Tabs::textChosen);
    connect(page, &ValuesPage::heapChosen, this,
            [this, source = QPointer(origin)](const std::string& family, Number size) {
                if (source && source->setHeap(family, size))
                    m_tabs->setCurrentWidget(source);
                else if (const auto position = Family::parse(family).and_then(
                             [&](const Family& parsed) { return parsed.at(std::array{size}); }))
                    openTyped(toQString((*position)->text()));
            });
    addPage(page);
}

void MainWindow::closePage(int index)
{
    auto* page = static_cast<Page*>(m_tabs->widget(index));
    if (page != m_start)
        m_documents.askToLeave(*page, [this, page] { removePage(page); });
}

void MainWindow::removePage(Page* page)
{
    page->disconnect(this);
    m_documents.remove(*page);
    if (m_tabs->count() == 2)
        m_tabs->setCurrentWidget(m_start);
    m_tabs->removeTab(m_tabs->indexOf(page));
    page->deleteLater();
    m_workspace.touch();
}

void MainWindow::applyLook()
{
    const Theme theme = Theme::named(m_preferences.theme());
    if (theme.name() != currentTheme().name())
        useTheme(theme);
    constexpr int narrowWidth = 1120;
    const double scale = scaleFor(size()) * m_preferences.textSize();
    const QString sheet = styleSheetFor(theme, scale, width() < narrowWidth * scale);
    if (std::exchange(m_styleSheet, sheet) == sheet)
        return;
    setStyleSheet(sheet);
    m_presenter->setTextSize(m_preferences.textSize());
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    applyLook();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayClose) {
        m_exports->askToLeave([this] {
            m_documents.askToLeave(m_tabs->pages(), [this](const std::set<const Page*>& discarded) {
                store(discarded);
                m_mayClose = true;
                // This does nothing while the event is still being handled.
                close();
            });
        });
    }
    event->setAccepted(m_mayClose);
}

bool MainWindow::store(const std::set<const Page*>& discarded)
{
    if (m_presenter->mode() != Presenter::Mode::Off)
        m_actions.endPresenting->trigger();
    QSettings().setValue(geometrySetting, saveGeometry());
    QSettings().setValue(tabSetting, m_tabs->currentIndex());
    return m_workspace.finish(discarded);
}

void MainWindow::restore(const QString& folder, TabStore::Wanted wanted)
{
    const bool isCramped = roomOn(*screen()).boundedTo(designSize) != designSize;
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()) && isCramped && isHidden())
        setWindowState(Qt::WindowMaximized);
    m_notices->add(Preferences::fault());
    connect(&m_workspace, &Workspace::noticed, m_notices, &NoticeBar::add);
    connect(&m_workspace, &Workspace::recovered, m_notices, &NoticeBar::addBriefly);
    if (wanted == TabStore::Wanted::All)
        connect(&m_workspace, &Workspace::restored, this,
                [this] { m_tabs->setCurrentIndex(QSettings().value(tabSetting, -1).toInt()); });
    m_workspace.start(folder, wanted,
                      {std::bind_front(&MainWindow::addDocument, this), std::bind_front(&Authoring::open, m_authoring),
                       std::bind_front(&MainWindow::reopen, this)});
}

Page* MainWindow::reopen(const QJsonObject& bookmark)
{
    if (!bookmark.contains(u"values"))
        return m_learning->reopen(bookmark);
    const std::string family = bookmark[u"values"].toString().toStdString();
    if (!Family::parse(family))
        return nullptr;
    addValuesPage({family}, {}, nullptr);
    return &currentTab();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openData(*event->mimeData());
    // A move would let a file manager delete what was dropped.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace nimbridge
