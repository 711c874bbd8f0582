#include "app/shell/start/experiment_dialog.h"

#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {

ExperimentDialog::ExperimentDialog(Experiment experiment, QWidget* parent)
    : QDialog(parent), m_experiment(std::move(experiment))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_experiment.title);
    m_chart->setAccessibleName(m_experiment.chartName);
    m_summary->setMinimumHeight(static_cast<int>(44 * scaleOf(*parent)));
    auto* close = namedButton("closeEffort", tr("Close"));
    setLayout(columnOf({wrappedLabel("strong", m_experiment.heading),
                        {frameOf("paper", columnOf({m_chart})), 1},
                        m_summary,
                        rowOf({{m_state, 1}, m_toggle, close})}));
    sizeDialog(*this, {880, 620});

    connect(this, &QDialog::finished, this, [this] { m_job.cancel(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (isMeasuring())
            finish(tr("Stopped."));
        else
            start();
    });
    start();
}

void ExperimentDialog::start()
{

    m_toggle->setText(tr("Stop"));
    goOn(m_experiment.begin());
}

void ExperimentDialog::goOn(const Experiment::Stage& stage)
{
    m_summary->setText(stage.summary);
    m_chart->setPicture(stage.chart, PictureView::Transition::Animate);
    m_state->setText(stage.state);
    if (!stage.next) {
        finish(stage.state);
        return;
    }
    m_job.start(stage.next, [this](const Result<Experiment::Stage>& next) {
        if (next)
            goOn(*next);
        else
            finish(next.error().failure == Failure::OutOfBudget
                       ? fill(m_experiment.ifTooSlow, {QString::number(Job::allowed.count())})
                       : say(next.error()));
    });
}

void ExperimentDialog::finish(const QString& state)
{
    m_job.cancel();
    m_state->setText(state);
    m_toggle->setText(tr("Measure again"));
}

} // namespace nimbridge
