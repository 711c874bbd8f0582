#include "app/shell/learn/lesson_page.h"

#include "app/files/lesson_file.h"
#include "app/shell/learn/progress_store.h"
#include "app/shell/study/study_page.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDir>

namespace nimbridge {
namespace {

/// Whether any of the words that stand beside the board of this page hold a number.
bool mayNameEdges(const Lesson& lesson, std::size_t first)
{
    std::string words = lesson.pages[first].block->caption + lesson.pages[first].block->text;
    for (std::size_t page = first; page < lesson.pages.size() && (page == first || !lesson.pages[page].block); ++page)
        words += lesson.pages[page].text;
    return words.find_first_of("123456789") != std::string::npos;
}

QString headingOf(const Lesson::Page& page)
{
    return plainTextOf(QStringLiteral("# ") + toQString(page.heading));
}

} // namespace

LessonPage::LessonPage(QString source, QByteArray encoding, std::shared_ptr<ProgressStore> progress,
                       QList<QAction*> buttons)
    : GuidedPage(std::move(buttons)), m_source(std::move(source)), m_encoding(std::move(encoding)),
      m_progress(std::move(progress)), m_page(m_progress->record().of(m_source).page)
{
    arrange();
    connect(m_pages, &QComboBox::activated, this, &LessonPage::turnTo);
    connect(m_previous, &QPushButton::clicked, this, [this] { turnTo(m_page - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_page + 1 < pageCount())
            turnTo(m_page + 1);
        else
            emit lessonRequested(sequel());
    });
    connect(m_reload, &QPushButton::clicked, this, &LessonPage::reload);
    connect(m_again, &QPushButton::clicked, this, [this] {
        m_explored.erase(m_blockPage);
        showBlock(Arrival::AtStart);
    });
    connect(m_practise, &QPushButton::clicked, this, [this] { emit practiceRequested(*topicOfBuiltIn(m_source)); });
    connect(m_encodings, &QComboBox::activated, this, [this] {
        m_encoding = m_encodings->currentData().toByteArray();
        reload();
    });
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

    header().addLayout(rowOf({{m_pages, 1}, m_reload}));
    header().addWidget(m_encodings);
    words().addWidget(m_heading);
    words().addWidget(m_text);
    footer().addWidget(m_practise, 0, Qt::AlignRight);
    footer().addLayout(rowOf({m_previous, m_again, {m_next, 1}}));
}

bool LessonPage::isBuiltIn() const
{
    return QDir::isRelativePath(m_source);
}

QString LessonPage::sequel() const
{
    const QString next = builtInLessons().value(builtInLessons().indexOf(m_source) + 1);
    return topicOfBuiltIn(m_source) && topicOfBuiltIn(next) ? next : QString();
}

void LessonPage::reload()
{
    // The tests check the built-in lessons, so a student need not wait for that.
    m_reader.start(
        [path = isBuiltIn() ? pathOfBuiltIn(m_source) : m_source, encoding = m_encoding,
         isChecked = isBuiltIn()](Budget& budget) -> Result<Lesson> {
            TRY_VALUE(lesson, readLesson(path, encoding));
            RETURN_IF_FAILED(isChecked ? Status() : checkLesson(lesson, budget));
            return std::move(lesson);
        },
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
    m_text->setText(toQString(showsSummary ? m_lesson->summary + "\n\n" + shown.text : shown.text));
    m_pages->setCurrentIndex(page);
    scrollToTop();
    m_progress->change(
        [lesson = m_source, page, isCourse = topicOfBuiltIn(m_source).has_value()](StudentRecord& record) {
            record.lessons[lesson].page = page;
            record.lastLesson = isCourse ? lesson : record.lastLesson;
        });

    int blockPage = page;
    while (blockPage >= 0 && !m_lesson->pages[blockPage].block)
        --blockPage;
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
        showExcuse({});
        return;
    }
    const auto explanation = std::make_shared<std::size_t>(block()->explanation);
    const auto explored =
        m_explored.contains(m_blockPage) ? std::make_shared<const Document>(m_explored.at(m_blockPage)) : nullptr;
    const auto work = [shown = *block(), explanation, explored](Budget& budget) -> Result<Prepared> {
        TRY_VALUE(opened, explored ? withLayout(Reading{.position = explored->position(), .document = explored}, budget)
                          : shown.showsStates ? openStateGraph({shown.position, Reordering::Distinct}, budget)
                                              : withLayout(Reading{shown.position}, budget));
        if (!shown.explanationName.empty()) {
            TRY_VALUE(analysis,
                      opened.reading.position->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
            *explanation = analysis->explanationNamed(shown.explanationName).value_or(0);
        }
        if (!shown.ask)
            return Prepared{std::move(opened)};
        TRY_VALUE(posed, Exercise::pose(*shown.ask, opened.reading.position, budget));
        Task task{std::move(posed), toQString(shown.text)};
        for (const std::string& hint : shown.hints)
            task.hints += toQString(hint);
        return Prepared{std::move(opened), std::move(task)};
    };
    prepare(work, [this, arrival, explanation](StudyPage& board) {
        using enum ViewState::Entry;
        if (mayNameEdges(*m_lesson, m_blockPage))
            board.keepEdgeNumbers();
        if (block()->panes)
            board.choosePanes(*block()->panes);
        if (block()->ask)
            return;
        if (block()->show == LessonBlock::Show::Play) {
            board.setHidesAnswers(true);
            offerOpponents();
        }
        const bool isAtEnd = arrival == Arrival::AtEnd && (!hidesAnswers() || m_steppedThrough.contains(m_blockPage));
        if (block()->show == LessonBlock::Show::Steps)
            board.startAt(*explanation, isAtEnd ? LastStep : FirstStep);
        else
            board.startAt(*explanation,
                          isAtEnd && hidesAnswers() && block()->show == LessonBlock::Show::Answer ? LastStep : Verdict);
    });
}

// A board that is there to be played on or looked at has steps only once they are asked for.
bool LessonPage::takesSteps()
{
    if (isPreparing() || !study())
        return false;
    if (m_blockPage != m_page)
        return study()->isAtStep();
    return study()->tool() == Tool::Inspect || study()->isAtStep() ||
           (block()->show != LessonBlock::Show::Play && study()->hidesAnswers());
}

bool LessonPage::stepBy(int steps)
{
    // A quick second press must not skip steps that are not there yet.
    const bool isWaiting = isPreparing() || (study() && !study()->session().result());
    if (isWaiting && m_blockPage == m_page && block()->show == LessonBlock::Show::Steps)
        return true;
    if (takesSteps()) {
        if (study()->stepBy(steps))
            return true;
        if (steps > 0)
            m_steppedThrough.insert(m_blockPage);
    }
    if (m_page + steps < 0 || m_page + steps >= pageCount())
        return false;
    arrive(m_page + steps, steps > 0 ? Arrival::AtStart : Arrival::AtEnd);
    return true;
}

void LessonPage::listPages()
{
    const auto solved = m_progress->record().of(m_source).solved;
    while (m_pages->count() > pageCount())
        m_pages->removeItem(m_pages->count() - 1);
    for (int index = 0; index < pageCount(); ++index) {
        const Lesson::Page& page = m_lesson->pages[index];
        const bool isSolved = page.block && page.block->ask && solved.contains(keyOf(*page.block));
        if (index == m_pages->count())
            m_pages->addItem({});
        m_pages->setItemText(index, QStringLiteral("%1/%2   ").arg(index + 1).arg(pageCount()) +
                                        (isSolved ? QStringLiteral("✓ ") : QString()) + headingOf(page));
    }
}

void LessonPage::showButtons()
{
    const bool isLast = m_page + 1 == pageCount();
    m_reload->setVisible(!isBuiltIn());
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
        return plainTextOf(QStringLiteral("# ") + toQString(m_lesson->title));
    return isBuiltIn() ? tr("Lesson") : QFileInfo(m_source).fileName();
}

Slide LessonPage::slide()
{
    Slide slide = GuidedPage::slide();
    if (m_lesson)
        slide.pageNumber = QStringLiteral("%1 / %2").arg(m_page + 1).arg(pageCount());
    if (!m_lesson || exercise().isOpen())
        return slide;
    const Lesson::Page& page = m_lesson->pages[m_page];
    const QString caption = block() ? toQString(block()->caption) : QString();
    if (!page.block && !(study() && study()->isAtStep())) {
        slide.headline = m_heading->text();
        slide.text = m_text->toPlainText();
        slide.figure = {};
    } else if (study() && study()->isAtStep()) {
        slide.headline = caption.isEmpty() ? m_heading->text() : caption;
    } else if (disclosure() == Disclosure::Nothing) {
        slide.headline = m_heading->text();
        slide.text = (caption + u'\n' + slide.text).trimmed();
    }
    return slide;
}

QString LessonPage::notes()
{
    return block() ? toQString(block()->notes) : QString();
}

QJsonObject LessonPage::bookmark() const
{
    return {{QStringLiteral("lesson"), m_source}, {QStringLiteral("encoding"), QString::fromLatin1(m_encoding)}};
}

} // namespace nimbridge
