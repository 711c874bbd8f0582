#include "app/shell/learn/learning.h"

#include "app/files/lesson_file.h"
#include "app/shell/common/tabs.h"
#include "app/shell/learn/course_page.h"
#include "app/shell/learn/lesson_page.h"
#include "app/shell/learn/practice_page.h"
#include "app/shell/learn/progress_store.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace nimbridge {

Learning::Learning(Tabs& tabs, QList<QAction*> boardButtons)
    : QObject(tabs.window()), m_tabs(tabs), m_boardButtons(std::move(boardButtons)),
      m_progress(std::make_shared<ProgressStore>(ProgressStore::usualPath()))
{
    m_cards->setLayout(rowOf({{m_courseCard, 1}, {m_practiceCard, 1}}, {QMargins(), 18}));
    addMenu();
    showProgress();
    connect(m_courseCard, &QPushButton::clicked, this, &Learning::openCourse);
    connect(m_practiceCard, &QPushButton::clicked, m_practise, &QAction::trigger);
    connect(m_progress.get(), &ProgressStore::changed, this, &Learning::showProgress);
    connect(m_progress.get(), &ProgressStore::noticed, this, &Learning::noticed);
}

void Learning::start()
{
    m_progress->load();
    m_reader.start([](Budget&) { return readCourse(); },
                   [this](Result<Course> course) {
                       if (!course) {
                           emit noticed(say(course.error()));
                           return;
                       }
                       m_course = std::move(*course);
                       for (const CourseEntry& entry : m_course)
                           m_lessons->addAction(QString(entry.title).replace(u'&', QStringLiteral("&&")), this,
                                                [this, name = entry.name] { openLesson(name); });
                       showProgress();
                   });
}

void Learning::addMenu()
{
    QMenuBar* bar = m_tabs.mainWindow().menuBar();
    auto* menu = new QMenu(tr("&Learn"), bar);
    bar->insertMenu(bar->actions().constLast(), menu);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, auto act) {
        QAction* action = menu->addAction(text, keys, this, act);
        action->setObjectName(QLatin1StringView(name));
        return action;
    };
    add("course", tr("The &course"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { openCourse(); });
    m_resume = add("resumeCourse", {}, {}, [this] {
        openLesson(m_course.empty() ? builtInLessons().constFirst()
                                    : lessonToResume(m_course, m_progress->record()).name);
    });
    m_lessons = menu->addMenu(tr("&Lessons"));
    m_lessons->setObjectName(QStringLiteral("lessons"));
    m_practise = add("practise", tr("&Practice"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] { openPractice(); });
    menu->addSeparator();
    m_reset = add("resetProgress", tr("&Reset progress…"), {}, [this] { askToReset(); });
}

void Learning::askToReset()
{
    QMessageBox* box = messageBox(m_tabs.mainWindow(), tr("Reset progress"),
                                  tr("Forget every solved exercise, score and level? This cannot be undone."));
    box->setStandardButtons(QMessageBox::Reset | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this](int answer) {
        if (answer == QMessageBox::Reset)
            m_progress->reset();
    });
    box->open();
}

void Learning::showProgress()
{
    const StudentRecord& record = m_progress->record();
    std::size_t solved = 0;
    std::size_t total = 0;
    for (const CourseEntry& entry : m_course) {
        solved += entry.solvedIn(record);
        total += entry.exercises.size();
    }
    m_resume->setText(record.lastLesson.isEmpty() ? tr("&Begin the course") : tr("C&ontinue the course"));
    m_courseCard->setWords(tr("Take the course"), record.lastLesson.isEmpty() || m_course.empty()
                                                      ? tr("Nineteen lessons, from no knowledge")
                                                      : fill(tr("Exercises solved: %1 of %2"),
                                                             {QString::number(solved), QString::number(total)}));
    m_practiceCard->setWords(
        tr("Practise"), record.seed == 0 ? tr("Endless exercises, with hints")
                                         : fill(tr("%1, level %2"), {say(practiceTopics()[record.topic].title),
                                                                     QString::number(record.of(record.topic).level)}));
    for (CoursePage* page : m_tabs.pages<CoursePage>())
        page->showCourse(m_course, record);
}

Page* Learning::openLesson(const QString& source, const QByteArray& encoding)
{
    for (LessonPage* page : m_tabs.pages<LessonPage>()) {
        if (page->source() != source)
            continue;
        if (QDir::isAbsolutePath(source))
            page->reload();
        m_tabs.setCurrentWidget(page);
        return page;
    }
    auto* page = new LessonPage(source, encoding, m_progress, m_boardButtons);
    connect(page, &LessonPage::lessonRequested, this, [this](const QString& name) { openLesson(name); });
    connect(page, &LessonPage::editRequested, this, [this, page] { emit editRequested(page); });
    connect(page, &LessonPage::practiceRequested, this, [this](Topic topic) { openPractice(topic); });
    emit m_tabs.pageMade(page);
    return page;
}

Page* Learning::openCourse()
{
    if (const auto open = m_tabs.pages<CoursePage>(); !open.empty()) {
        m_tabs.setCurrentWidget(open.front());
        return open.front();
    }
    auto* page = new CoursePage({m_resume, m_practise, m_reset});
    page->showCourse(m_course, m_progress->record());
    connect(page, &CoursePage::lessonChosen, this, [this](const QString& name) { openLesson(name); });
    emit m_tabs.pageMade(page);
    return page;
}

Page* Learning::openPractice(std::optional<Topic> topic)
{
    const auto open = m_tabs.pages<PracticePage>();
    auto* page = open.empty() ? new PracticePage(m_progress, m_boardButtons) : open.front();
    if (topic)
        page->setTopic(*topic);
    if (open.empty())
        emit m_tabs.pageMade(page);
    m_tabs.setCurrentWidget(page);
    return page;
}

Page* Learning::reopen(const QJsonObject& bookmark)
{
    if (bookmark.contains(u"lesson"))
        return openLesson(bookmark[u"lesson"].toString(), bookmark[u"encoding"].toString().toLatin1());
    if (bookmark.contains(u"course"))
        return openCourse();
    return bookmark.contains(u"practice") ? openPractice() : nullptr;
}

void Learning::addCard(QWidget* card)
{
    static_cast<QBoxLayout*>(m_cards->layout())->addWidget(card, 1);
}

} // namespace nimbridge
