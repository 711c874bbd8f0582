#include "ui/widgets/common/prompt.h"

#include "ui/widgets/common/boxes.h"

#include <QKeyEvent>

namespace nimbridge {

Prompt::Prompt(QWidget* board) : QFrame(board)
{
    setKind(*this, "prompt");
    setLayout(columnOf({m_text, m_answer}));
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Prompt::dismiss);
    hide();
}

bool Prompt::isAsking() const
{
    return m_answer->isVisible();
}

void Prompt::tell(const QString& text, QPointF near)
{
    m_text->setText(text);
    if (!isAsking()) {
        constexpr std::chrono::milliseconds toNotice{2000};
        constexpr std::chrono::milliseconds perLetter{50};
        m_answer->hide();
        m_timer.start(toNotice + perLetter * text.size());
    }
    showNear(near);
}

void Prompt::ask(const QString& question, const QString& answer, QPointF near)
{
    m_timer.stop();
    m_text->setText(question);
    m_answer->setAccessibleName(question);
    m_answer->setText(answer);
    m_answer->show();
    showNear(near);
    m_answer->selectAll();
    m_answer->setFocus();
}

void Prompt::dismiss()
{
    if (m_answer->hasFocus())
        parentWidget()->setFocus();
    hide();
}

void Prompt::showNear(QPointF near)
{
    ensurePolished();
    // A message must not get in the way of the next click.
    setAttribute(Qt::WA_TransparentForMouseEvents, m_answer->isHidden());
    const double scale = scaleOf(*parentWidget());
    const int wide = std::clamp(m_text->fontMetrics().horizontalAdvance(m_text->text()) + 36,
                                static_cast<int>(200 * scale), static_cast<int>(420 * scale));
    const int high = layout()->totalHeightForWidth(wide);
    const int gap = static_cast<int>(40 * scale);
    const QPoint at = near.toPoint();
    const int top = at.y() + gap + high < parentWidget()->height() ? at.y() + gap : at.y() - gap - high;
    setGeometry(std::max(0, std::min(at.x() - wide / 2, parentWidget()->width() - wide)), std::max(0, top), wide, high);
    show();
}

// Escape belongs to an open question before it does to any shortcut.
bool Prompt::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QFrame::event(event);
    event->accept();
    return true;
}

// The keys that the line leaves alone come here, and must not go on to the board.
void Prompt::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit answered(m_answer->text());
}

} // namespace nimbridge
