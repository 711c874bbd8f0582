#pragma once

#include "core/explore/conjecture.h"
#include "ui/widgets/common/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace nimbridge {

/// Tests a formula for a family's value, or a condition for losing, and offers its smallest counterexample to play.
class GuessPanel : public QWidget {
    Q_OBJECT

public:
    GuessPanel();

    void setFamily(const Family& family);

signals:
    void playRequested(const QString& position);

private:
    void test();
    void showResult(const char* kind, const QString& text, PositionPtr counterexample = {});

    std::optional<Family> m_family;
    PositionPtr m_counterexample;
    Job m_job;
    QComboBox* m_claim;
    QSpinBox* m_most;
    QLineEdit* m_guess;
    QPushButton* m_test;
    QLabel* m_result;
    QPushButton* m_play;
};

} // namespace nimbridge
