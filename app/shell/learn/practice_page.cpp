#include "app/shell/learn/practice_page.h"

#include "app/shell/learn/progress_store.h"
#include "app/shell/study/study_page.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/chance.h"

#include <QComboBox>

namespace nimbridge {

PracticePage::PracticePage(std::shared_ptr<ProgressStore> progress, QList<QAction*> buttons)
    : GuidedPage(std::move(buttons)), m_progress(std::move(progress))
{
    m_topics->setAccessibleName(tr("Topic"));
    m_topics->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const PracticeTopic& topic : practiceTopics())
        m_topics->addItem((topic.lesson > 0 ? QStringLiteral("%1. ").arg(topic.lesson) : QString()) + say(topic.title));
    m_topics->setMaxVisibleItems(m_topics->count());
    QStringList levels;
    for (int level = 1; level <= hardestLevel; ++level)
        levels += QString::number(level);
    m_levels->setChoices(levels);
    m_levels->setAccessibleName(tr("Level"));

    header().addWidget(m_topics);
    header().addLayout(rowOf({plainLabel("quiet", tr("Level")), {m_levels, 1}}));
    words().addWidget(m_heading);
    footer().addWidget(m_score);
    footer().addWidget(m_next);

    connect(m_topics, &QComboBox::activated, this, [this](int index) { setTopic(Topic(index)); });
    connect(m_levels, &Segmented::chosen, this, [this](int index) {
        m_progress->change([which = topic(), index](StudentRecord& record) {
            record.of(which).streak =
                std::exchange(record.of(which).level, index + 1) == index + 1 ? record.of(which).streak : 0;
        });
        draw();
    });
    connect(m_next, &QPushButton::clicked, this, &PracticePage::advance);
    connect(&exercise(), &ExercisePanel::marked, this, &PracticePage::score);
    connect(m_progress.get(), &ProgressStore::wasReset, this, &PracticePage::draw);
    draw();
}

Topic PracticePage::topic() const
{
    return m_progress->record().topic;
}

void PracticePage::setTopic(Topic topic)
{
    if (topic == this->topic())
        return;
    m_progress->change([topic](StudentRecord& record) { record.topic = topic; });
    draw();
}

void PracticePage::draw()
{
    if (m_progress->record().seed == 0)
        m_progress->change(
            [seed = 1 + static_cast<int>(freshSeed() % 999'999'999)](StudentRecord& record) { record.seed = seed; });
    const StudentRecord& record = m_progress->record();
    m_number = record.of(topic()).next;
    m_isScored = m_hasRisen = false;
    m_heading->setText(fill(tr("Exercise %1"), {QString::number(record.of(topic()).answered + 1)}));
    const auto number = std::make_shared<int>(m_number);
    const auto work = [which = topic(), level = record.of(topic()).level, number, asked = m_asked,
                       seed = static_cast<std::uint64_t>(record.seed)](Budget& budget) -> Result<Prepared> {
        const std::vector<Ask>& asks = practiceTopics()[which].asks;
        // Small positions are few. Once those of a level have been asked, they come from the next.
        constexpr int triesAtLevel = 25;
        for (int tries = 0;; ++tries, *number += static_cast<int>(asks.size())) {
            TRY_VALUE(drawn, practiceExercise(which, level + tries / triesAtLevel, asks[*number % asks.size()],
                                              seed << 32 | *number, budget));
            if (asked.contains(drawn.position()->text()) && tries < hardestLevel * triesAtLevel)
                continue;
            TRY_VALUE(opened, withLayout(Reading{drawn.position()}, budget));
            return Prepared{std::move(opened), PosedTask{std::move(drawn)}};
        }
    };
    prepare(work, [this, number](StudyPage& board) {
        m_current = board.session().document().start->text();
        resumeAt(m_number = *number);
    });
    scrollToTop();
    showRecord();
}

void PracticePage::resumeAt(int number)
{
    m_progress->change([which = topic(), number](StudentRecord& record) { record.of(which).next = number; });
}

void PracticePage::advance()
{
    m_asked.insert(m_current);
    resumeAt(m_number + 1);
    draw();
}

void PracticePage::score(bool isRight)
{
    m_asked.insert(m_current);
    if (!std::exchange(m_isScored, true)) {
        const int level = m_progress->record().of(topic()).level;
        m_progress->change([which = topic(), next = m_number + 1, isRight](StudentRecord& record) {
            StudentRecord::InTopic& done = record.of(which);
            done.next = next;
            ++done.answered;
            done.right += isRight ? 1 : 0;
            done.streak = isRight ? done.streak + 1 : 0;
            if (done.streak >= streakToRise && done.level < hardestLevel) {
                ++done.level;
                done.streak = 0;
            }
        });
        m_hasRisen = m_progress->record().of(topic()).level > level;
    }
    showRecord();
}

void PracticePage::showRecord()
{
    const StudentRecord::InTopic& done = m_progress->record().of(topic());
    m_topics->setCurrentIndex(static_cast<int>(topic().index()));
    m_levels->setCurrent(done.level - 1);

    const QString score =
        fill(tr("Right at the first try: %1 of %2."), {QString::number(done.right), QString::number(done.answered)});
    m_score->setText(score + u'\n' +
                     (m_hasRisen ? fill(tr("The next exercise is at level %1."), {QString::number(done.level)})
                                 : fill(tr("In a row: %1."), {QString::number(done.streak)})));
    m_next->setText(m_isScored ? tr("Next exercise") : tr("Skip this exercise"));
    setKind(*m_next, m_isScored && !exercise().isOpen() ? "primary" : "");
}

bool PracticePage::stepBy(int steps)
{
    if (study() && (study()->isAtStep() || steps < 0))
        return study()->stepBy(steps);
    if (steps > 0)
        advance();
    return steps > 0;
}

} // namespace nimbridge
