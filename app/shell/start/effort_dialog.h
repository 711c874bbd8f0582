#pragma once

#include "core/games/shannon/effort.h"
#include "ui/widgets/common/job.h"

#include <QDialog>

class QLabel;

namespace nimbridge {

class PictureView;

/// Times exhaustive search and the tree method on growing boards, and charts each result as it comes.
class EffortDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts measuring at once. Closing the dialog stops the work.
    explicit EffortDialog(QWidget* parent);

    const std::vector<Effort>& efforts() const { return m_efforts; }
    bool isMeasuring() const { return m_job.isRunning(); }
    void done(int result) override;

private:
    void start();
    void measure(Method method, Number size);
    void finish(const QString& state);
    void showEfforts();

    PictureView* m_chart;
    QLabel* m_summary;
    QLabel* m_state;
    QPushButton* m_toggle;
    std::vector<Effort> m_efforts;
    Job m_job;
};

} // namespace nimbridge
