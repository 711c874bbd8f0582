#include "app/shell/learn/answer_row.h"

#include "core/base/scanner.h"
#include "ui/text/choices.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace nimbridge {

AnswerRow::AnswerRow()
{
    constexpr std::size_t mostChoices = 6;
    QBoxLayout* column = columnOf({}, {QMargins(), 5});
    setLayout(column);
    for (std::size_t index = 0; index < mostChoices; ++index) {
        m_buttons.push_back(namedButton("answerChoice", {}));
        column->addWidget(m_buttons.back());
        connect(m_buttons.back(), &QPushButton::clicked, this,
                [this, index] { emit answered(Attempt(m_choices.at(index).second)); });
    }
    m_number->setAccessibleName(tr("Your answer"));
    m_number->installEventFilter(this);
    setKind(*m_check, "primary");
    column->addLayout(rowOf({{m_number, 1}, m_check}));
    connect(m_number, &QLineEdit::returnPressed, this, &AnswerRow::check);
    connect(m_check, &QPushButton::clicked, this, &AnswerRow::check);
}

void AnswerRow::offer(const Exercise* exercise)
{
    setVisible(exercise && exercise->ask() != Ask::Move && exercise->ask() != Ask::Beat);
    if (!exercise)
        return;
    m_ask = exercise->ask();
    m_choices = choicesFor(*exercise);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < m_choices.size());
        m_buttons[index]->setText(index < m_choices.size() ? m_choices[index].first : QString());
    }
    m_number->clear();
    m_number->setVisible(takesNumbers() || m_ask == Ask::Worth || (needsPuzzle(m_ask) && m_ask != Ask::Flaw));
    m_number->setPlaceholderText(m_ask == Ask::Build ? tr("Empty for the board’s position") : tr("Your answer"));
    setOrientation(m_orientation);
    m_check->setVisible(m_choices.empty());
}

void AnswerRow::invite()
{
    if (m_number->isVisible() && m_ask != Ask::Build) {
        m_number->setFocus();
        m_number->selectAll();
    }
}

void AnswerRow::setOrientation(Qt::Orientation orientation)
{
    m_orientation = orientation;
    static_cast<QBoxLayout*>(layout())->setDirection(
        orientation == Qt::Horizontal || m_ask == Ask::Flaw ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

// No number has a letter in it, but for the e of 1e9. So there the letters stay the window's keys, such as R for a
// hint.
bool AnswerRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QString typed = event->type() == QEvent::ShortcutOverride && takesNumbers()
                              ? static_cast<QKeyEvent*>(event)->text().toLower()
                              : QString();
    return typed.size() == 1 && typed[0].isLetter() &&
           !QStringView(m_ask == Ask::Reduce ? u"enim" : u"e").contains(typed[0]);
}

void AnswerRow::check()
{
    const std::string text = m_number->text().trimmed().toStdString();
    if (m_number->isHidden() || (m_ask == Ask::Build && text.empty())) {
        emit boardHandedIn();
        return;
    }
    if (m_ask != Ask::Value && m_ask != Ask::Count) {
        if (text.empty())
            emit refused(tr("Type your answer first."));
        else
            emit answered(text);
        return;
    }
    Scanner scanner(text);
    scanner.skipSpace();
    const auto number = scanner.number(std::numeric_limits<Number>::max());
    scanner.skipSpace();
    if (!number || !scanner.atEnd())
        emit refused(tr("Type one whole number, 0 or more."));
    else
        emit answered(m_ask == Ask::Value ? Attempt(Grundy{*number}) : Attempt(MoveCount{*number}));
}

} // namespace nimbridge
