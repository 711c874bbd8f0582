#pragma once

#include "ui/widgets/common/look.h"

#include <QFrame>
#include <QLineEdit>
#include <QTimer>

namespace nimbridge {

/// A bubble over the board that says why something was refused, or asks for one line, with no dialog.
class Prompt : public QFrame {
    Q_OBJECT

public:
    explicit Prompt(QWidget* board);

    /// Goes away by itself, unless a question is waiting for a better answer.
    void tell(const QString& text, QPointF near);
    void ask(const QString& question, const QString& answer, QPointF near);
    void dismiss();
    bool isAsking() const;

signals:
    void answered(const QString& answer);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showNear(QPointF near);

    QLabel* m_text = named("promptText", wrappedLabel("body"));
    QLineEdit* m_answer = named<QLineEdit>("promptAnswer");
    QTimer m_timer;
};

} // namespace nimbridge
