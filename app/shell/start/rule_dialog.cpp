#include "app/shell/start/rule_dialog.h"

#include "core/notation/family.h"
#include "core/notation/notation.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDialogButtonBox>
#include <QRegularExpression>
#include <QTextBlock>

namespace nimbridge {
namespace {

constexpr std::size_t mostListedMoves = 200;

Result<QStringList> movesInWords(const Position& position, Budget& budget)
{
    Budget moment = budget.slice(Budget::Seconds(3));
    TRY_VALUE(moves, position.firstMoves(mostListedMoves + 1, moment));
    QStringList words;
    for (const Move& move : moves)
        words += words.size() < qsizetype{mostListedMoves} ? say(position.describe(move)) : QStringLiteral("…");
    return words;
}

} // namespace

RuleDialog::RuleDialog(const RuleEditing& editing, const QString& text, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Write a rule"));
    m_examples->setPlaceholderText(tr("Start from an example"));
    m_examples->setAccessibleName(m_examples->placeholderText());
    for (const Example& example : editing.examples)
        m_examples->addItem(example.title, example.position);
    m_text->setAccessibleName(tr("Rule and position"));
    m_text->setTabChangesFocus(true);
    m_text->setStyleSheet(QStringLiteral("font-family: 'DejaVu Sans Mono', monospace"));
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setSelectionMode(QAbstractItemView::NoSelection);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_table, QDialogButtonBox::ActionRole);
    buttons->addButton(m_play, QDialogButtonBox::AcceptRole);
    m_play->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_play->setDefault(true);
    setLayout(
        columnOf({wrappedLabel("body", editing.help),
                  {rowOf({{columnOf({m_examples, {m_text, 1}}), 2}, {columnOf({m_heading, {m_moves, 1}}), 1}}), 1},
                  m_note,
                  buttons}));
    sizeDialog(*this, {900, 500});

    // The text goes in as an edit, so that Undo brings back what was typed.
    connect(m_examples, &QComboBox::activated, this, [this] {
        m_text->selectAll();
        m_text->insertPlainText(m_examples->currentData().toString());
        m_text->setFocus();
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &RuleDialog::read);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_play, &QPushButton::clicked, this, [this] {
        accept();
        emit positionChosen(m_position);
    });
    connect(m_table, &QPushButton::clicked, this, [this] {
        accept();
        emit familyChosen(m_family);
    });
    m_text->setPlainText(text.isEmpty() ? editing.examples.front().position : text);
    m_text->setFocus();
}

void RuleDialog::read()
{
    const std::string text = m_text->toPlainText().toStdString();
    Notices notices;
    const auto position = parsePosition(text, notices);
    const auto family = Family::parse(text);
    const Sum* sum = position ? (*position)->sum() : nullptr;
    m_position = position ? toQString((*position)->text()) : QString();
    // A line end between two moves would be lost in the one line of a table's bar.
    static const QRegularExpression betweenMoves(QStringLiteral(R"((?<![{+,;\s])\s*\n\s*(?=\([^{}]*\}))"));
    m_family = family ? toQString(family->text()).replace(betweenMoves, QStringLiteral("; ")).simplified()
                      : toQString(sum ? sum->family().value_or("") : "");
    m_play->setEnabled(!m_position.isEmpty());
    m_table->setEnabled(!m_family.isEmpty());
    m_text->setExtraSelections({});
    m_job.cancel();
    m_moves->clear();
    m_heading->setText(tr("MOVES"));
    setNote(*m_note, "quiet", say(notices));
    if (!position) {
        showFault(position.error());
        return;
    }
    m_job.start([start = *position](Budget& budget) { return movesInWords(*start, budget); },
                [this](const Result<QStringList>& moves) {
                    if (!moves)
                        return showFault(moves.error());
                    m_moves->addItems(*moves);
                    m_heading->setText(moves->empty() ? tr("THERE IS NO MOVE") : tr("MOVES"));
                });
}

void RuleDialog::showFault(const Error& error)
{
    setNote(*m_note, "error", say(error));
    if (!error.place)
        return;
    QTextCursor cursor(m_text->document()->findBlockByNumber(static_cast<int>(error.place->line) - 1));
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::MoveAnchor, static_cast<int>(error.place->column) - 1);
    if (cursor.atBlockEnd()) {
        cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    } else {
        const auto isInWord = [&](int at) { return m_text->document()->characterAt(at).isLetterOrNumber(); };
        do
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        while (isInWord(cursor.anchor()) && isInWord(cursor.position()));
    }
    const Palette colours = currentTheme().palette();
    QTextCharFormat wrong;
    wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.setUnderlineColor(colours.vermilion);
    wrong.setBackground(mix(colours.card, colours.vermilion, 0.25));
    m_text->setExtraSelections({{cursor, wrong}});
}

} // namespace nimbridge
