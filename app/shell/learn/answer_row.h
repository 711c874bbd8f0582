#pragma once

#include "core/teach/exercise.h"
#include "ui/widgets/common/look.h"

#include <QLineEdit>
#include <QWidget>

namespace nimbridge {

/// The controls for an answer that is not played on the board: a choice, a line to type, or a button that hands in the
/// board.
class AnswerRow : public QWidget {
    Q_OBJECT

public:
    AnswerRow();

    /// Null hides the row.
    void offer(const Exercise* exercise);
    QString typed() const { return m_number->text(); }
    void setTyped(const QString& text) { m_number->setText(text); }
    /// Takes the keyboard's focus if the answer is to be typed.
    void invite();
    /// Side by side suits a wide strip, and one under another a column.
    void setOrientation(Qt::Orientation orientation);

signals:
    void answered(const Attempt& attempt);
    /// The answer is what is on the board.
    void boardHandedIn();
    /// What was typed is no number.
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesNumbers() const { return m_ask == Ask::Value || m_ask == Ask::Count || m_ask == Ask::Reduce; }
    void check();

    Ask m_ask = Ask::Winner;
    Qt::Orientation m_orientation = Qt::Vertical;
    std::vector<std::pair<QString, Attempt>> m_choices;
    std::vector<QPushButton*> m_buttons;
    QLineEdit* m_number = named<QLineEdit>("answerNumber");
    QPushButton* m_check = namedButton("checkAnswer", tr("Check"));
};

} // namespace nimbridge
