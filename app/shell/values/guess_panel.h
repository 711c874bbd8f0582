#pragma once

#include "core/explore/conjecture.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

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
    QComboBox* m_claim = named<QComboBox>("claim");
    QSpinBox* m_most = named<QSpinBox>("guessUpTo");
    QLineEdit* m_guess = named<QLineEdit>("guess");
    QPushButton* m_test = namedButton("testGuess", tr("Test"));
    QLabel* m_result = named("guessResult", wrappedLabel("body"));
    QPushButton* m_play = namedButton("playCounterexample", tr("Play it"));
};

} // namespace nimbridge
