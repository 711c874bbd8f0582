#include "app/shell/learn/lesson_page.h"

#include "app/files/lesson_file.h"
#include "app/shell/learn/lesson_board.h"
#include "app/shell/learn/progress_store.h"
#include "app/shell/study/study_page.h"
#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDir>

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
      m_progress(std::move(progress)), m_page(m_progress->record().of(m_source).page)
{
    arrange();
    connectButtons();
    connect(m_progress.get(), &ProgressStore::changed, this, &LessonPage::listPages);
    connect(&exercise(), &ExercisePanel::marked, this, [this](bool isRight) {
        if (isRight)
            m_progress->change([lesson = m_source, key = keyOf(*block())](StudentRecord& record) {
                record.lessons[lesson].solved.insert(key);
            });
    });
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
    connect(m_pages, &QComboBox::activated, this, &LessonPage::turnTo);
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
    m_encodings->setVisible(!m_encoding.isEmpty() ||
                            (!lesson && lesson.error().message.is(ProgramPhrase::NotInEncoding)));
    m_lesson = lesson ? std::optional(std::move(*lesson)) : std::nullopt;
    listPages();
    if (m_lesson) {
        arrive(std::min(m_page, pageCount() - 1), Arrival::AtStart);
        return;
    }
    m_heading->setText(tr("This lesson cannot be opened"));
    m_text->setText(asMarkdown(tr("Mend the file and save it, and then press Reload.")));
    showButtons();
    showExcuse(QDir::toNativeSeparators(m_source) + QStringLiteral("\n\n") + say(lesson.error()));
}

void LessonPage::reset()
{
    m_explored.erase(m_blockPage);
    if (block())
        showBlock(Arrival::AtStart);
}

void LessonPage::turnTo(int page)
{
    if (page >= 0 && page < pageCount())
        arrive(page, Arrival::AtStart);
}

void LessonPage::arrive(int page, Arrival arrival)
{
    m_page = page;
    const Lesson::Page& shown = m_lesson->pages[page];
    m_heading->setText(headingOf(shown));
    // The course's own summaries are in its list of lessons.
    const bool showsSummary = page == 0 && !isBuiltIn() && !m_lesson->summary.empty();
    m_text->setText(toQString(showsSummary ? m_lesson->summary + "\n\n" + shown.text : shown.text), folder());
    m_prose = readProse(toQString(shown.text), folder()).paragraphs;
    m_shown = arrival == Arrival::AtStart ? 0 : m_prose.size();
    m_pages->setCurrentIndex(page);
    scrollToTop();
    if (m_progress)
        m_progress->change(
            [lesson = m_source, page, isCourse = topicOfBuiltIn(m_source).has_value()](StudentRecord& record) {
                record.lessons[lesson].page = page;
                record.lastLesson = isCourse ? lesson : record.lastLesson;
            });

    const auto board = m_lesson->boardOf(page);
    const int blockPage = board ? static_cast<int>(*board) : -1;
    if (block() && !block()->ask && study() && !isPreparing() &&
        (study()->canUndo() || m_explored.contains(m_blockPage)))
        m_explored.insert_or_assign(m_blockPage, study()->session().document());
    if (std::exchange(m_blockPage, blockPage) != blockPage || blockPage < 0)
        showBlock(blockPage == page ? arrival : Arrival::AtEnd);
    showButtons();
    emit changed();
}

void LessonPage::showBlock(Arrival arrival)
{
    if (!block()) {
        if (current().fault || current().shape == Lesson::Page::Shape::Board)
            showExcuse(current().fault ? say(*current().fault) : QString());
        else
            showWords({plainHeadingOf(current().heading), m_prose},
                      current().shape == Lesson::Page::Shape::Title ? CaptionPlace::Title : CaptionPlace::Whole);
        return;
    }
    const auto explanation = std::make_shared<std::size_t>();
    const auto explored = m_explored.contains(m_blockPage) ? std::optional(m_explored.at(m_blockPage)) : std::nullopt;
    const auto work = [shown = m_lesson->pages[m_blockPage], explanation, explored,
                       isChecked = isBuiltIn()](Budget& budget) -> Result<Prepared> {
        // The tests check the built-in lessons, so a student need not wait for that.
        RETURN_IF_FAILED(isChecked ? Status() : checkPage(shown, budget));
        TRY_VALUE(board, openBlock(*shown.block, explored, budget));
        *explanation = board.explanation;
        if (!shown.block->ask)
            return Prepared{std::move(board.opened)};
        TRY_VALUE(posed, Exercise::pose(*shown.block->ask, board.opened.reading.position, budget));
        Task task{std::move(posed), toQString(shown.block->text)};
        for (const std::string& hint : shown.block->hints)
            task.hints += toQString(hint);
        return Prepared{std::move(board.opened), std::move(task)};
    };
    prepare(work, [this, arrival, explanation](StudyPage& board) { setUp(board, *explanation, arrival); });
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
    const bool isAtEnd = arrival == Arrival::AtEnd && (!hidesAnswers() || m_steppedThrough.contains(m_blockPage));
    if (show == Steps)
        board.startAt(explanation, isAtEnd ? LastStep : FirstStep);
    else
        board.startAt(explanation, isAtEnd && hidesAnswers() && show == Answer ? LastStep : Verdict);
    // While the window hides answers, a page that would show one keeps its step and its layers back too.
    if (!hidesAnswers() && block()->step && (show == Answer || !isAtEnd))
        board.adopt(block()->setting(explanation));
    for (const auto& [layer, isOn] : block()->layers) {
        if (!isOn || !hidesAnswers() || show == Play || show == Board || layer == Layer::EdgeNumbers)
            board.chooseLayer(layer, isOn);
    }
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
    const auto solved = m_progress ? m_progress->record().of(m_source).solved : std::set<QString>();
    while (m_pages->count() > pageCount())
        m_pages->removeItem(m_pages->count() - 1);
    for (int index = 0; index < pageCount(); ++index) {
        const Lesson::Page& listed = m_lesson->pages[index];
        const bool isSolved = listed.block && listed.block->ask && solved.contains(keyOf(*listed.block));
        if (index == m_pages->count())
            m_pages->addItem({});
        m_pages->setItemText(index, QStringLiteral("%1/%2   ").arg(index + 1).arg(pageCount()) +
                                        (isSolved ? QStringLiteral("✓ ") : QString()) + headingOf(listed));
    }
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
    m_next->setText(isLast && !sequel().isEmpty() ? tr("Next lesson") : tr("Next page"));
    m_next->setEnabled(m_lesson && (!isLast || !sequel().isEmpty()));
}

QString LessonPage::title() const
{
    if (m_lesson)
        return shownText(plainHeadingOf(m_lesson->title));
    return isBuiltIn() ? tr("Lesson") : QFileInfo(m_source).fileName();
}

bool LessonPage::isUntouchedFigure()
{
    return block()->show == LessonBlock::Show::Board && !block()->ask &&
           study()->view().reveal.disclosure == Disclosure::Nothing && study()->view().position == block()->position();
}

Slide LessonPage::slide()
{
    Slide slide = GuidedPage::slide();
    if (!m_lesson)
        return slide;
    slide.pageNumber = QStringLiteral("%1 / %2").arg(m_page + 1).arg(pageCount());
    slide.prose = m_prose;
    slide.shownParagraphs = current().isGradual ? m_shown : SIZE_MAX;
    const QString verdict = std::exchange(slide.headline, plainHeadingOf(current().heading));
    const QString caption = block() ? toQString(block()->caption) : QString();
    StudyPage* board = block() ? boardInView() : nullptr;
    if (!board) {
        if (!isPreparing())
            slide.place = current().shape == Lesson::Page::Shape::Title ? CaptionPlace::Title : CaptionPlace::Whole;
    } else if (board->isAtStep() && !exercise().isOpen()) {
        slide.headline = caption.isEmpty() ? slide.headline : caption;
        // The class has read the teacher's words by the second step.
        slide.yielding = board->view().reveal.step != block()->step.value_or(0) ? Caption::Yielding::Prose
                                                                                : Caption::Yielding::Neither;
    } else if (!exercise().isOpen() && (!current().block || isUntouchedFigure())) {
        slide.text = current().block ? caption : QString();
        slide.figure = {};
    } else {
        const bool isAsked = disclosure() == Disclosure::Nothing && !exercise().isOpen();
        slide.lead = isAsked ? QString() : verdict;
        slide.text = isAsked ? (caption + u'\n' + slide.text).trimmed() : slide.text;
        slide.yielding = block()->ask ? (exercise().isOpen() ? Caption::Yielding::Neither : Caption::Yielding::Prose)
                         : block()->show == LessonBlock::Show::Steps && !isAsked ? Caption::Yielding::Prose
                         : isAsked || board->canUndo()                           ? Caption::Yielding::Text
                                                                                 : Caption::Yielding::Neither;
    }
    // A board that is only looked at is nobody's to move.
    if (board && !block()->ask && block()->show != LessonBlock::Show::Play && !board->canUndo())
        slide.status.clear();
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
