#pragma once

#include "core/teach/exercise.h"
#include "ui/widgets/common/look.h"

#include <QLineEdit>
#include <QWidget>

namespace nimbridge {

/// The controls for an answer that is not played on the board: a choice, a number, or a button that hands in labels.
class AnswerRow : public QWidget {
    Q_OBJECT

public:
    AnswerRow();

    /// Null hides the row.
    void offer(const Exercise* exercise);
    /// Takes the keyboard's focus if the answer is to be typed.
    void invite();
    /// Side by side suits a wide strip, and one under another a column.
    void setOrientation(Qt::Orientation orientation);

signals:
    void answered(const Attempt& attempt);
    void labelsHandedIn();
    /// What was typed is no number.
    void refused(const QString& reason);

private:
    void check();

    Ask m_ask = Ask::Winner;
    std::vector<std::pair<QString, Attempt>> m_choices;
    std::vector<QPushButton*> m_buttons;
    QLineEdit* m_number = named<QLineEdit>("answerNumber");
    QPushButton* m_check = namedButton("checkAnswer", tr("Check"));
};

} // namespace nimbridge
