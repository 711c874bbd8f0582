#include "app/shell/learn/course_page.h"

#include "app/shell/learn/card.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/markdown_view.h"

#include <QAction>
#include <QScrollArea>

namespace nimbridge {
namespace {

QString statusOf(const CourseEntry& entry, const StudentRecord& record)
{
    const std::size_t solved = entry.solvedIn(record);
    if (entry.exercises.empty())
        return {};
    QStringList lines{solved == entry.exercises.size()
                          ? CoursePage::tr("✓ Every exercise solved")
                          : fill(CoursePage::tr("Exercises solved: %1 of %2"),
                                 {QString::number(solved), QString::number(entry.exercises.size())})};
    for (const auto& [merit, pattern] : {std::pair{Merit::Helped, CoursePage::tr("hint or retry: %1")},
                                         {Merit::Shown, CoursePage::tr("only shown: %1")}}) {
        const auto hasMerit = [&, wanted = merit](const QString& key) {
            return record.of(entry.name).meritOf(key) == wanted;
        };
        if (const auto count = std::ranges::count_if(entry.exercises, hasMerit); count > 0)
            lines += fill(pattern, {QString::number(count)});
    }
    return lines.join(QStringLiteral(" · "));
}

} // namespace

CoursePage::CoursePage(const QList<QAction*>& buttons)
{
    QBoxLayout* top = rowOf({{plainLabel("headline", tr("A course in combinatorial games")), 1}});
    for (QAction* action : buttons) {
        QPushButton* button = namedButton("courseButton", withoutMnemonic(action->text()));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, button, [=] { button->setText(withoutMnemonic(action->text())); });
        top->addWidget(button);
    }
    m_grid->setSpacing(10);
    QScrollArea* area = scrolling(columnOf({top, m_grid, spring()}, {{28, 12, 28, 16}, 10}));
    area->setFocusPolicy(Qt::StrongFocus);
    setLayout(columnOf({area}, noMargins));
}

void CoursePage::showCourse(const Course& course, const StudentRecord& record)
{
    constexpr int columns = 3;
    for (int index = 0; index < std::ssize(course); ++index) {
        const CourseEntry& entry = course[index];
        if (index == std::ssize(m_cards)) {
            m_cards.push_back(new Card("lessonCard"));
            m_grid->addWidget(m_cards.back(), index / columns, index % columns);
            m_grid->setColumnStretch(index % columns, 1);
            connect(m_cards.back(), &QPushButton::clicked, this,
                    [this, name = entry.name] { emit lessonChosen(name); });
        }
        m_cards[index]->setWords(entry.title, plainTextOf(entry.summary), statusOf(entry, record));
    }
}

} // namespace nimbridge
