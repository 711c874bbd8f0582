#pragma once

#include "ui/games/game_view.h"
#include "ui/widgets/canvas/picture_view.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QDialog>

namespace nimbridge {

/// Runs a game's experiment, and charts each result as it comes. It deletes itself.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts measuring at once. Closing the dialog stops the work.
    ExperimentDialog(Experiment experiment, QWidget* parent);

    bool isMeasuring() const { return m_job.isRunning(); }

private:
    void start();
    void goOn(const Experiment::Stage& stage);
    void finish(const QString& state);

    PictureView* m_chart = new PictureView;
    QLabel* m_summary = named("effortSummary", wrappedLabel("body"));
    QLabel* m_state = wrappedLabel("quiet");
    QPushButton* m_toggle = namedButton("measure", {});
    Experiment m_experiment;
    Job m_job;
};

} // namespace nimbridge
