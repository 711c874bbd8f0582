#pragma once

#include "app/shell/common/page.h"
#include "app/shell/learn/course.h"

#include <QGridLayout>

namespace nimbridge {

class Card;

/// The built-in lessons as cards, each with how far the student has come.
class CoursePage : public Page {
    Q_OBJECT

public:
    /// `buttons` are shown beside the title.
    explicit CoursePage(const QList<QAction*>& buttons);

    /// The cards are made from the first course that is not empty.
    void showCourse(const Course& course, const StudentRecord& record);

    QString title() const override { return tr("Course"); }
    bool followsClicker() const override { return false; }
    QJsonObject bookmark() const override { return {{QStringLiteral("course"), true}}; }

signals:
    void lessonChosen(const QString& name);

private:
    QGridLayout* m_grid = new QGridLayout;
    std::vector<Card*> m_cards;
};

} // namespace nimbridge
