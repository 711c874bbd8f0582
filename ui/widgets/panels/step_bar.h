#pragma once

#include "ui/widgets/common/look.h"

#include <QFrame>
#include <QSlider>
#include <QTimer>

namespace nimbridge {

/// Back, Play, Next and a slider over the steps of an explanation.
class StepBar : public QFrame {
    Q_OBJECT

public:
    StepBar();

    /// A count of 0 turns the bar off.
    void setSteps(int count, int current);
    /// The same for a hidden answer, whose number of steps could tell what it is. Step 0 is the question.
    void setHiddenSteps(int count, int current);
    /// False if there is no step that way.
    bool stepBy(int steps);
    /// Playing from the last step starts again from the first.
    void setPlaying(bool playing);
    bool isPlaying() const { return m_timer.isActive(); }

signals:
    void stepChosen(int index);

private:
    QPushButton* m_back = namedButton("stepBack", tr("Back"));
    QPushButton* m_play = namedButton("stepPlay", tr("Play steps"));
    QPushButton* m_next = namedButton("stepNext", tr("Next"));
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_count = named("stepCount", plainLabel("quiet"));
    QTimer m_timer;
};

} // namespace nimbridge
