#pragma once

#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/position_bar.h"

#include <QDialog>

#include <array>

namespace nimbridge {

/// Says how two games compare as they are typed, and offers their difference to play. It deletes itself.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// The first game may be empty, for an example.
    CompareDialog(const std::string& first, QWidget* parent);

signals:
    void differenceChosen(const QString& position);

private:
    void compare();

    QString m_difference;
    Job m_job;
    std::array<PositionBar*, 2> m_games{new PositionBar, new PositionBar};
    QLabel* m_relation = named("compareResult", wrappedLabel("strong"));
    QLabel* m_note = named("compareNote", wrappedLabel("quiet"));
    QPushButton* m_play = namedButton("playDifference", tr("Play the difference"));
};

} // namespace nimbridge
