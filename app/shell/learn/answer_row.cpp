#include "app/shell/learn/answer_row.h"

#include "core/base/scanner.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QBoxLayout>

namespace nimbridge {
namespace {

std::vector<std::pair<QString, Attempt>> choicesFor(const Exercise& exercise)
{
    const Position& position = *exercise.position();
    std::vector<std::pair<QString, Attempt>> choices;
    for (std::size_t i = 0; exercise.ask() == Ask::Class && i < position.sides()->classes.size(); ++i)
        choices.emplace_back(say(position.sides()->classes[i].choice), ClassChoice{i});
    if (exercise.ask() != Ask::Winner)
        return choices;
    if (position.sides())
        return {{say(position.nameOf(Player::First)), Outcome::Win},
                {say(position.nameOf(Player::Second)), Outcome::Loss}};
    choices = {{AnswerRow::tr("The player to move"), Outcome::Win}, {AnswerRow::tr("The other player"), Outcome::Loss}};
    if (exercise.canBeDrawn())
        choices.emplace_back(AnswerRow::tr("Neither: it is a draw"), Outcome::Draw);
    return choices;
}

} // namespace

AnswerRow::AnswerRow()
{
    constexpr std::size_t mostChoices = 3;
    QBoxLayout* column = columnOf({}, {QMargins(), 5});
    setLayout(column);
    for (std::size_t index = 0; index < mostChoices; ++index) {
        m_buttons.push_back(namedButton("answerChoice", {}));
        column->addWidget(m_buttons.back());
        connect(m_buttons.back(), &QPushButton::clicked, this,
                [this, index] { emit answered(Attempt(m_choices.at(index).second)); });
    }
    m_number->setAccessibleName(tr("Your answer"));
    m_number->setPlaceholderText(tr("Your answer"));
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
    m_number->setVisible(m_ask == Ask::Value || m_ask == Ask::Count);
    m_check->setVisible(m_choices.empty());
}

void AnswerRow::invite()
{
    if (m_number->isVisible()) {
        m_number->setFocus();
        m_number->selectAll();
    }
}

void AnswerRow::setOrientation(Qt::Orientation orientation)
{
    static_cast<QBoxLayout*>(layout())->setDirection(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight
                                                                                   : QBoxLayout::TopToBottom);
}

void AnswerRow::check()
{
    if (m_number->isHidden()) {
        emit labelsHandedIn();
        return;
    }
    const std::string text = m_number->text().toStdString();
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
