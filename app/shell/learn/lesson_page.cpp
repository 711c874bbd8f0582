#include "app/shell/learn/lesson_page.h"

#include "app/files/lesson_file.h"
#include "app/shell/learn/lesson_board.h"
#include "app/shell/learn/lesson_slide.h"
#include "app/shell/learn/progress_store.h"
#include "app/shell/study/study_page.h"
#include "core/teach/practice.h"
#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/chance.h"

#include <QAbstractItemView>
#include <QDir>
#include <QScreen>
#include <QScrollBar>

namespace nimbridge {
namespace {

QString headingOf(const Lesson::Page& page)
{
    return shownText(plainHeadingOf(page.heading));
}

} // namespace

LessonPage::LessonPage(QString source, QByteArray encoding, std::shared_ptr<ProgressStore> progress,
                       QList<QAction*> buttons)
    : GuidedPage(std::move(buttons)), m_source(std::move(source)), m_encoding(std::move(encoding)),
      m_progress(std::move(progress)), m_resumeAt(m_progress->record().of(m_source).page)
{
    arrange();
    connectButtons();
    connect(m_progress.get(), &ProgressStore::changed, this, &LessonPage::listPages);

    showButtons();
    reload();
}

LessonPage::LessonPage(const LessonSource& draft, int page, QList<QAction*> buttons)
    : GuidedPage(std::move(buttons)), m_source(draft.file), m_page(page)
{
    arrange();
    connectButtons();
    take(draft.lesson);
}

void LessonPage::connectButtons()
{
    connect(m_edit, &QPushButton::clicked, this, &LessonPage::editRequested);
    for (const auto& [button, action] : {std::pair{m_export, "exportLesson"}, {m_present, "present"}})
        connect(button, &QPushButton::clicked, this,
                [this, name = QString::fromLatin1(action)] { window()->findChild<QAction*>(name)->trigger(); });
    connect(&exercise(), &ExercisePanel::marked, this, &LessonPage::takeMark);
    connect(m_pages, &QComboBox::activated, this, [this](int number) {
        // The list would take a typed answer for the number of a page.
        m_next->setFocus();
        turnTo(static_cast<int>(m_lesson->runStarts()[number]));
    });
    // The words stay where they are, under the pointer.
    connect(m_text, &LessonText::beatChosen, this, [this](qsizetype beat) {
        arrive(static_cast<int>(m_lesson->runOf(m_page).first + beat), Arrival::ByPointer);
    });
    connect(m_text, &LessonText::pointed, this, &LessonPage::light);
    connect(m_previous, &QPushButton::clicked, this, [this] { turnTo(m_page - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_page + 1 < pageCount())
            turnTo(m_page + 1);
        else
            emit lessonRequested(sequel());
    });
    connect(m_reload, &QPushButton::clicked, this, &LessonPage::reload);
    connect(m_again, &QPushButton::clicked, this, &LessonPage::reset);
    connect(m_practise, &QPushButton::clicked, this, [this] { emit practiceRequested(*topicOfBuiltIn(m_source)); });
    connect(m_encodings, &QComboBox::activated, this, [this] {
        m_encoding = m_encodings->currentData().toByteArray();
        reload();
    });
}

void LessonPage::arrange()
{
    m_pages->setAccessibleName(tr("Page of the lesson"));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pages->setMaxVisibleItems(20);
    m_encodings->setAccessibleName(tr("Encoding"));
    m_encodings->addItem(tr("Unicode"), QByteArray());
    for (const char* name : {"GB18030", "Windows-1251"})
        m_encodings->addItem(QLatin1StringView(name), QByteArray(name));
    m_encodings->setCurrentIndex(std::max(0, m_encodings->findData(m_encoding)));
    m_encodings->setVisible(false);
    m_reload->setToolTip(tr("Read the lesson’s file again"));
    m_again->setToolTip(tr("Set the board up as the lesson has it"));
    setKind(*m_practise, "link");
    setKind(*m_next, "primary");

    header().addLayout(rowOf({{m_pages, 1}, m_reload, m_present}));
    header().addWidget(m_encodings);
    m_edit->setText(isBuiltIn() ? tr("Copy and edit") : tr("Edit the lesson"));
    for (QPushButton* link : {m_edit, m_export})
        setKind(*link, "link");
    header().addLayout(rowOf({m_edit, m_export, spring()}, noPadding));
    words().addWidget(m_heading);
    words().addWidget(m_text);
    footer().addWidget(m_practise, 0, Qt::AlignRight);
    footer().addLayout(rowOf({m_previous, m_again, {m_next, 1}}));
}

std::optional<LessonSource> LessonPage::lesson() const
{
    return m_lesson ? std::optional(LessonSource{*m_lesson, isBuiltIn() ? QString() : m_source}) : std::nullopt;
}

QString LessonPage::sequel() const
{
    const QString next = builtInLessons().value(builtInLessons().indexOf(m_source) + 1);
    return topicOfBuiltIn(m_source) && topicOfBuiltIn(next) ? next : QString();
}

void LessonPage::reload()
{
    m_reader.start([path = isBuiltIn() ? pathOfBuiltIn(m_source) : m_source,
                    encoding = m_encoding](Budget&) { return readLesson(path, encoding); },
                   [this](Result<Lesson> lesson) { take(std::move(lesson)); });
}

void LessonPage::take(Result<Lesson> lesson)
{
    m_blockPage = -1;
    m_steppedThrough.clear();
    m_explored.clear();
    m_efforts.clear();
    exercise().clear();
    m_encodings->setVisible(!m_encoding.isEmpty() ||
                            (!lesson && lesson.error().message.is(ProgramPhrase::NotInEncoding)));
    m_lesson = lesson ? std::optional(std::move(*lesson)) : std::nullopt;
    listPages();
    if (m_lesson) {
        const std::vector<std::size_t> starts = m_lesson->runStarts();
        if (const auto number = std::exchange(m_resumeAt, std::nullopt))
            m_page = static_cast<int>(starts[std::min(*number, starts.size() - 1)]);
        m_page = std::min(m_page, pageCount() - 1);
        arrive(m_page, Arrival::AtStart);
        return;
    }
    m_heading->setText(tr("This lesson cannot be opened"));
    m_text->showBeats({asMarkdown(tr("Mend the file and save it, and then press Reload."))}, 0, {});
    showButtons();
    showExcuse(QDir::toNativeSeparators(m_source) + QStringLiteral("\n\n") + say(lesson.error()));
}

void LessonPage::reset()
{
    keepWork();
    m_explored.erase(m_blockPage);
    m_efforts.erase(m_blockPage);
    if (block())
        showBlock(Arrival::AtStart);
    showButtons();
}

void LessonPage::turnTo(int page)
{
    if (page >= 0 && page < pageCount())
        arrive(page, Arrival::AtStart);
}

void LessonPage::takeMark(bool isRight)
{
    if (!isRight || exercise().hasGivenHints())
        m_helped.insert(m_blockPage);
    if (m_progress && !exercise().isOpen())
        m_progress->change([lesson = m_source, key = keyOf(*block()),
                            merit = !isRight                         ? Merit::Shown
                                    : m_helped.contains(m_blockPage) ? Merit::Helped
                                                                     : Merit::Alone](StudentRecord& record) {
            record.lessons[lesson].record(key, merit);
        });
    showButtons();
}

bool LessonPage::wantsFreshPosition() const
{
    return block() && (block()->ask == Ask::Winner || block()->ask == Ask::Class) && m_progress &&
           m_progress->record().of(m_source).meritOf(keyOf(*block())) == Merit::Shown;
}

void LessonPage::keepWork()
{
    if (!block() || isPreparing() || !boardInView())
        return;
    if (const auto effort = exercise().effort()) {
        m_efforts.insert_or_assign(m_blockPage, *effort);
        m_asked.insert(effort->document.start->text());
        if (exercise().hasGivenHints())
            m_helped.insert(m_blockPage);
    } else if (study() && (study()->canUndo() || m_explored.contains(m_blockPage))) {
        m_explored.insert_or_assign(m_blockPage, study()->session().document());
    }
}

void LessonPage::showText()
{
    const auto [first, end] = m_lesson->runOf(m_page);
    QStringList beats;
    for (std::size_t beat = first; beat < end; ++beat)
        beats += toQString(m_lesson->pages[beat].text);
    // The course's own summaries are in its list of lessons.
    if (first == 0 && !isBuiltIn() && !m_lesson->summary.empty())
        beats.front().prepend(toQString(m_lesson->summary + "\n\n"));
    m_heading->setText(headingOf(m_lesson->pages[first]));
    m_text->showBeats(beats, m_page - static_cast<qsizetype>(first), folder());
}

void LessonPage::light(const QString& cue)
{
    m_cue = cue;
    if (boardInView())
        boardInView()->board().light(isPreparing() ? QString() : cue);
}

void LessonPage::arrive(int page, Arrival arrival)
{
    const bool isSameRun = m_lesson->runOf(std::exchange(m_page, page)) == m_lesson->runOf(page);
    const auto number = static_cast<int>(m_lesson->numberOf(page));
    showText();
    if (arrival != Arrival::ByPointer)
        std::cmp_equal(page, m_lesson->runOf(page).first) ? scrollToTop() : scrollTo(m_text->currentBeat());
    m_prose = readProse(toQString(current().text), folder()).paragraphs;
    m_shown = arrival == Arrival::AtEnd ? m_prose.size() : 0;
    m_pages->setCurrentIndex(number);
    if (m_progress)
        m_progress->change(
            [lesson = m_source, number, isCourse = topicOfBuiltIn(m_source).has_value()](StudentRecord& record) {
                record.lessons[lesson].page = number;
                record.lastLesson = isCourse ? lesson : record.lastLesson;
            });
    keepWork();
    light({});
    const auto board = m_lesson->boardOf(page);
    const int blockPage = board ? static_cast<int>(*board) : -1;
    if (std::exchange(m_blockPage, blockPage) != blockPage || blockPage < 0)
        showBlock(blockPage == page ? arrival : Arrival::AtEnd, isSameRun);
    showButtons();
    emit changed();
}

void LessonPage::showBlock(Arrival arrival, bool continues)
{
    if (!block()) {
        if (current().fault || current().shape == Lesson::Page::Shape::Board)
            showExcuse(current().fault ? say(*current().fault) : QString());
        else
            showWords({plainHeadingOf(m_lesson->headingOf(m_page)), m_prose},
                      current().shape == Lesson::Page::Shape::Title ? CaptionPlace::Title : CaptionPlace::Whole);
        return;
    }
    const auto explanation = std::make_shared<std::size_t>();
    BlockRequest request{.page = m_lesson->pages[m_blockPage], .isChecked = isBuiltIn()};
    if (m_explored.contains(m_blockPage))
        request.document = m_explored.at(m_blockPage);
    if (const auto effort = m_efforts.find(m_blockPage); effort != m_efforts.end() && block()->ask != Ask::Build)
        request.document = Document{.start = effort->second.document.start,
                                    .layout = effort->second.document.layout,
                                    .annotations = block()->document.annotations,
                                    .isElementary = block()->puzzle.isElementary};
    else if (wantsFreshPosition()) {
        request.freshSeed = freshSeed();
        request.asked = m_asked;
        m_helped.insert(m_blockPage);
    }
    const auto work = [request, explanation, continues](Budget& budget) -> Result<Prepared> {
        TRY_VALUE(prepared, prepareBlock(request, budget));
        *explanation = prepared.first.explanation;
        return Prepared{std::move(prepared.first.opened), std::move(prepared.second), continues};
    };
    prepare(work, [this, arrival, explanation](StudyPage& board) {
        setUp(board, *explanation, arrival);
        board.board().light(m_cue);
        if (m_efforts.contains(m_blockPage))
            exercise().resume(m_efforts.at(m_blockPage));
    });
}

void LessonPage::setUp(StudyPage& board, std::size_t explanation, Arrival arrival)
{
    using enum ViewState::Entry;
    using enum LessonBlock::Show;
    const LessonBlock::Show show = block()->show;
    if (m_lesson->mayNameEdges(m_blockPage))
        board.keepEdgeNumbers();
    if (block()->panes)
        board.choosePanes(*block()->panes);
    if (block()->ask)
        return;
    if (show == Play || show == Board)
        board.setHidesAnswers(true);
    if (show == Play)
        offerOpponents();
    else if (!block()->document.plies.empty())
        board.session().setComputer(std::nullopt);
    const bool isAtEnd = arrival == Arrival::AtEnd && (!hidesAnswers() || m_steppedThrough.contains(m_blockPage));
    if (show == Steps)
        board.startAt(explanation, isAtEnd ? LastStep : FirstStep);
    else
        board.startAt(explanation, isAtEnd && hidesAnswers() && show == Answer ? LastStep : Verdict);
    // While the window hides answers, a page that would show one keeps its step and its layers back too.
    if (show == Board || (!hidesAnswers() && block()->step && (show == Answer || !isAtEnd)))
        board.adopt(block()->setting(explanation));
    for (const auto& [layer, isOn] : block()->layers) {
        if (!isOn || !hidesAnswers() || show == Play || show == Board || layer == Layer::EdgeNumbers)
            board.chooseLayer(layer, isOn);
    }
    board.session().setPageHoldsReplies(m_isPresenting && block()->holdsReply);
    if (show == Board || (show == Answer && block()->step && !hidesAnswers()))
        board.keepQuiet();
}

// A board that is there to be played on or looked at has steps only once they are asked for.
bool LessonPage::takesSteps(int steps)
{
    if (isPreparing() || !study())
        return false;
    using enum LessonBlock::Show;
    if (block()->step && study()->view().reveal.step == block()->step && !study()->hidesAnswers() &&
        (steps < 0 || block()->show == Answer))
        return false;
    if (m_blockPage != m_page)
        return study()->isAtStep();
    return study()->view().toolApartFromMarking() == Tool::Inspect || study()->isAtStep() ||
           (block()->show != Play && block()->show != Board && study()->hidesAnswers());
}

bool LessonPage::showParagraph(int steps)
{
    if (!m_lesson || !m_isPresenting || !current().isGradual || m_shown + steps > m_prose.size())
        return false;
    m_shown += steps;
    emit changed();
    return true;
}

void LessonPage::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    if (StudyPage* board = block() && !isPreparing() ? boardInView() : nullptr)
        board->session().setPageHoldsReplies(isPresenting && block()->holdsReply);
}

bool LessonPage::stepBy(int steps)
{
    if (steps > 0 && showParagraph(steps))
        return true;
    // A quick second press must not skip steps that are not there yet.
    const bool isWaiting = isPreparing() || (study() && !study()->session().result());
    if (isWaiting && m_blockPage == m_page && block()->show == LessonBlock::Show::Steps)
        return true;
    // A clicker has no other button for the hints and the answer.
    if (steps > 0 && m_isPresenting && exercise().isOpen() && m_blockPage == m_page) {
        exercise().revealMore();
        return true;
    }
    if (takesSteps(steps)) {
        if (study()->stepBy(steps))
            return true;
        if (steps > 0)
            m_steppedThrough.insert(m_blockPage);
    }
    if (steps < 0 && showParagraph(steps))
        return true;
    if (m_page + steps < 0 || m_page + steps >= pageCount())
        return false;
    arrive(m_page + steps, steps > 0 ? Arrival::AtStart : Arrival::AtEnd);
    return true;
}

void LessonPage::listPages()
{
    const auto done = m_progress ? m_progress->record().of(m_source) : StudentRecord::InLesson();
    const std::vector<std::size_t> starts = m_lesson ? m_lesson->runStarts() : std::vector<std::size_t>();
    while (m_pages->count() > std::ssize(starts))
        m_pages->removeItem(m_pages->count() - 1);
    for (int number = 0; number < std::ssize(starts); ++number) {
        const Lesson::Page& listed = m_lesson->pages[starts[number]];
        const auto merit = listed.block && listed.block->ask ? done.meritOf(keyOf(*listed.block)) : std::nullopt;
        const QString pattern = !merit                   ? QStringLiteral("%1")
                                : merit == Merit::Alone  ? QStringLiteral("✓ %1")
                                : merit == Merit::Helped ? tr("✓ %1 (hint or retry)")
                                                         : tr("%1 (answer shown)");
        if (number == m_pages->count())
            m_pages->addItem({});
        m_pages->setItemText(number, QStringLiteral("%1/%2   ").arg(number + 1).arg(starts.size()) +
                                         fill(pattern, {headingOf(listed)}));
    }
    QAbstractItemView* list = m_pages->view();
    list->setMinimumWidth(
        std::min(list->sizeHintForColumn(0) + list->verticalScrollBar()->sizeHint().width(), screen()->size().width()));
}

void LessonPage::showButtons()
{
    const bool isLast = m_page + 1 == pageCount();
    m_reload->setVisible(m_progress && !isBuiltIn());
    for (QPushButton* link : {m_edit, m_export})
        link->setVisible(m_progress && m_lesson);
    // A board has the button beside its position.
    m_present->setVisible(m_progress && m_lesson && !block());
    m_pages->setEnabled(m_lesson.has_value());
    m_previous->setEnabled(m_lesson && m_page > 0);
    m_again->setEnabled(block() != nullptr);
    m_practise->setVisible(isLast && topicOfBuiltIn(m_source));
    const bool hasNextBeat = m_lesson && std::cmp_less(m_page + 1, m_lesson->runOf(m_page).second);
    m_again->setText(wantsFreshPosition() ? tr("Another position") : tr("Reset"));
    m_next->setText(hasNextBeat ? tr("Go on") : isLast && !sequel().isEmpty() ? tr("Next lesson") : tr("Next page"));
    m_next->setEnabled(m_lesson && (!isLast || !sequel().isEmpty()));
}

QString LessonPage::title() const
{
    if (m_lesson)
        return shownText(plainHeadingOf(m_lesson->title));
    return isBuiltIn() ? tr("Lesson") : QFileInfo(m_source).fileName();
}

Slide LessonPage::slide()
{
    if (!m_lesson)
        return GuidedPage::slide();
    StudyPage* board = block() && m_lesson->boardOf(m_page) ? boardInView() : nullptr;
    Slide slide = slideOfPage(*m_lesson, m_page, GuidedPage::slide(), board);
    slide.prose = m_prose;
    slide.shownParagraphs = current().isGradual ? m_shown : SIZE_MAX;
    if (!board && !isPreparing())
        slide.place = current().shape == Lesson::Page::Shape::Title ? CaptionPlace::Title : CaptionPlace::Whole;
    return slide;
}

QString LessonPage::notes()
{
    return !m_lesson
               ? QString()
               : toQString(current().notes.empty() && block() ? m_lesson->pages[m_blockPage].notes : current().notes);
}

QJsonObject LessonPage::bookmark() const
{
    return {{QStringLiteral("lesson"), m_source}, {QStringLiteral("encoding"), QString::fromLatin1(m_encoding)}};
}

} // namespace nimbridge
