#include "app/shell/author/authoring.h"

#include "app/files/disk.h"
#include "app/shell/author/lesson_editor.h"
#include "app/shell/author/new_pages.h"
#include "app/shell/common/actions.h"
#include "app/shell/common/tabs.h"
#include "app/shell/learn/card.h"
#include "app/shell/learn/lesson_board.h"
#include "app/shell/study/workspace.h"
#include "core/notation/family.h"
#include "ui/text/words.h"
#include "ui/widgets/chart/chart_view.h"

#include <QMessageBox>

namespace nimbridge {

namespace {

/// A heap of the tab's rule, over its chart.
std::optional<Lesson::Page> pageOfChart(const Page& tab)
{
    constexpr Number heap = 14;
    const auto* chart = tab.findChild<ChartView*>();
    if (!chart || !chart->current() || tab.findChild<StudyPage*>())
        return std::nullopt;
    const auto family = Family::parse(chart->current()->family);
    if (!family || family->letters().size() != 1)
        return std::nullopt;
    const auto position = family->at(std::array{heap});
    if (!position)
        return std::nullopt;
    return Lesson::Page{
        .heading = Authoring::tr("Sprague-Grundy chart").toStdString(),
        .block = LessonBlock{.document = {*position}, .layers = {{Layer::Chart, true}, {Layer::WinningMoves, false}}}};
}

} // namespace

Authoring::Authoring(Tabs& tabs, const Actions& actions, Documents& documents)
    : QObject(tabs.window()), m_tabs(tabs), m_actions(actions), m_documents(documents),
      m_card(new Card("newLessonCard"))
{
    auto* card = static_cast<Card*>(m_card);
    card->setWords(withoutMnemonic(actions.newLesson->text()), tr("Your own words, boards and slides"));
    connect(card, &QPushButton::clicked, actions.newLesson, &QAction::trigger);
    connect(actions.newLesson, &QAction::triggered, this, &Authoring::openNew);
    connect(actions.addToLesson, &QAction::triggered, this, &Authoring::addToLesson);
}

void Authoring::update()
{
    auto* editor = qobject_cast<LessonEditor*>(&m_tabs.current());
    m_latest = editor ? editor : m_latest.data();
    m_actions.addToLesson->setEnabled(
        !editor && (m_tabs.current().study() || m_tabs.current().lesson() || pageOfChart(m_tabs.current())));
}

LessonEditor* Authoring::open(const LessonFile& file, Filing filing)
{
    auto* editor = new LessonEditor(file, m_actions);
    m_documents.add(*editor, std::move(filing));
    emit m_tabs.pageMade(editor);
    return editor;
}

LessonEditor* Authoring::openNew()
{
    const LessonFile file = withLesson({}, NewPages::lesson());
    return open(file, {{}, file.bytes});
}

void Authoring::addToLesson()
{
    StudyPage* board = m_tabs.current().study();
    Lesson::Page page;
    if (const auto* reader = qobject_cast<LessonPage*>(&m_tabs.current())) {
        const Lesson lesson = reader->lesson()->lesson;
        page = lesson.pages[reader->pageIndex()];
        if (page.isBeat()) {
            page.heading = lesson.headingOf(reader->pageIndex());
            page.source.clear();
        }
        // A page that keeps an earlier board takes that with it.
        if (const auto own = lesson.boardOf(reader->pageIndex()); own && !page.block) {
            page.block = lesson.pages[*own].block;
            page.source.clear();
        }
    } else if (!board) {
        page = pageOfChart(m_tabs.current()).value();
    } else {
        const Document& document = board->session().document();
        page = {.heading = board->title().toStdString(),
                .block = LessonBlock{.show = board->isGame() && board->disclosure() == Disclosure::Nothing &&
                                                     !board->isAtStep()
                                                 ? LessonBlock::Show::Play
                                                 : LessonBlock::Show::Board},
                .notes = document.notes};
    }
    if (board && page.block && (!page.block->document.start || (board->canUndo() && !page.block->ask))) {
        takeDocument(*page.block, board->session().document());
        takeView(*page.block, *board);
        page.source.clear();
    }
    const auto editors = m_tabs.pages<LessonEditor>();
    LessonEditor* editor = editors.empty()                                    ? openNew()
                           : std::ranges::count(editors, m_latest.data()) > 0 ? m_latest.data()
                                                                              : editors.back();
    m_tabs.setCurrentWidget(editor);
    editor->addPage(std::move(page));
}

void Authoring::read(const QString& path, const QByteArray& encoding,
                     const std::function<void(const LessonFile&)>& then)
{
    m_reader.start(
        [path, encoding](Budget&) { return readLessonFile(path, encoding); },
        [this, then](const Result<LessonFile>& file) {
            if (file)
                then(*file);
            else
                messageBox(*m_tabs.window(), LessonPage::tr("This lesson cannot be opened"), say(file.error()))->open();
        });
}

void Authoring::edit(LessonPage* reader)
{
    const QString path = reader->isBuiltIn() ? QString() : reader->source();
    read(path.isEmpty() ? pathOfBuiltIn(reader->source()) : path, reader->encoding(),
         [this, path, page = reader->pageIndex(), old = QPointer(reader)](const LessonFile& file) {
             open(file, {path, file.bytes, {}, digestOf(file.bytes)})->turnTo(page);
             if (old && !path.isEmpty())
                 emit replaced(old);
         });
}

void Authoring::reload(Page* editor)
{
    read(editor->file(), editor->bookmark()[editorKey].toString().toLatin1(),
         [this, path = editor->file(), old = QPointer(editor)](const LessonFile& file) {
             open(file, {path, file.bytes, {}, digestOf(file.bytes)});
             if (old)
                 emit replaced(old);
         });
}

} // namespace nimbridge
