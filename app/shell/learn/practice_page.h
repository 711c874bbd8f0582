#pragma once

#include "app/shell/learn/guided_page.h"
#include "core/teach/practice.h"
#include "ui/widgets/common/choice_box.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <set>

class QComboBox;

namespace nimbridge {

class ProgressStore;

/// Endless exercises on one topic at a time. It resumes at the first one that was not answered.
class PracticePage : public GuidedPage {
    Q_OBJECT

public:
    /// So many right in a row raise the level.
    static constexpr int streakToRise = 5;

    PracticePage(std::shared_ptr<ProgressStore> progress, QList<QAction*> buttons);

    void setTopic(Topic topic);

    QString title() const override { return tr("Practice"); }
    /// Goes through the steps of an answer that is shown, if they have been begun, and then to the next exercise.
    bool stepBy(int steps) override;
    QJsonObject bookmark() const override { return {{QStringLiteral("practice"), true}}; }

private:
    Topic topic() const;
    void draw();
    void resumeAt(int number);
    void advance();
    void score(bool isRight);
    void showRecord();

    std::shared_ptr<ProgressStore> m_progress;
    /// Of the exercise on the board, from 0.
    int m_number = 0;
    bool m_isScored = false;
    bool m_hasRisen = false;
    /// The positions of the exercises that have been left behind, which are not asked again while others remain.
    std::set<std::string> m_asked;
    std::string m_current;

    QComboBox* m_topics = named<ChoiceBox>("practiceTopic");
    Segmented* m_levels = new Segmented("practiceLevel");
    QLabel* m_heading = named("exerciseNumber", wrappedLabel("name"));
    QLabel* m_score = named("score", wrappedLabel("quiet"));
    QPushButton* m_next = namedButton("nextExercise", {});
};

} // namespace nimbridge
