#include "ui/widgets/panels/step_bar.h"

#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {

StepBar::StepBar()
{
    setKind(*this, "steps");

    setKind(*m_next, "primary");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_slider->setAccessibleName(tr("Step of the explanation"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setPageStep(1);
    setFocusProxy(m_slider);
    setLayout(
        rowOf({m_back, m_play, m_next, gapOf(14), {m_slider, 5}, gapOf(8), {m_count, 1}}, {.margins = {16, 9, 18, 9}}));

    constexpr std::chrono::milliseconds timeToRead{2200};
    m_timer.setInterval(timeToRead);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_slider->setValue(m_slider->value() + 1); });
    connect(m_back, &QPushButton::clicked, this, [this] { stepBy(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { stepBy(1); });
    connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!isPlaying()); });
    connect(m_slider, &QSlider::valueChanged, this, &StepBar::stepChosen);
}

void StepBar::setSteps(int count, int current)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, std::max(count - 1, 0));
    m_slider->setValue(current);
    m_slider->setEnabled(count > 1);
    m_slider->show();
    m_play->setEnabled(count > 1);
    m_back->setEnabled(current > 0);
    m_next->setEnabled(current + 1 < count);
    m_count->setText(count == 0 ? QString()
                                : fill(tr("Step %1 of %2"), {QString::number(current + 1), QString::number(count)}));
    if (current + 1 >= count)
        setPlaying(false);
}

void StepBar::setHiddenSteps(int count, int current)
{
    setSteps(count, current);
    m_slider->hide();
    m_count->setText(current == 0 ? QString() : fill(tr("Step %1"), {QString::number(current)}));
}

bool StepBar::stepBy(int steps)
{
    setPlaying(false);
    const int wanted = m_slider->value() + steps;
    m_slider->setValue(wanted);
    return wanted >= 0 && wanted <= m_slider->maximum();
}

void StepBar::setPlaying(bool playing)
{
    if (playing && m_slider->value() == m_slider->maximum())
        m_slider->setValue(0);
    if (playing && m_slider->maximum() > 0)
        m_timer.start();
    else
        m_timer.stop();
    // The button keeps its width, so that Next stays under the pointer.
    m_play->setMinimumWidth(isPlaying() ? m_play->width() : 0);
    m_play->setText(isPlaying() ? tr("Pause") : tr("Play steps"));
}

} // namespace nimbridge
