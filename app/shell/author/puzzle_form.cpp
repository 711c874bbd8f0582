#include "app/shell/author/puzzle_form.h"

#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

namespace nimbridge {

PuzzleForm::PuzzleForm()
{
    setLayout(columnOf({named("puzzleLines", m_lines)}, {QMargins(), 4}));
    m_lines->setProperty("kind", QStringLiteral("short"));
    m_lines->setTabChangesFocus(true);
    m_lines->setAccessibleName(tr("The steps of the argument, one on each line"));
    m_lines->setPlaceholderText(m_lines->accessibleName());
    connect(m_lines, &QPlainTextEdit::textChanged, this, [this] {
        m_puzzle.lines.clear();
        for (const QString& line : m_lines->toPlainText().split(u'\n')) {
            if (!line.trimmed().isEmpty())
                m_puzzle.lines.push_back(line.toStdString());
        }
        emit edited(m_puzzle);
    });
    for (const auto& [name, member] : {std::pair{"puzzleFamily", &Puzzle::family},
                                       {"puzzleProperty", &Puzzle::property},
                                       {"puzzleAnswer", &Puzzle::answer},
                                       {"puzzleWhy", &Puzzle::why}}) {
        auto* field = named<QLineEdit>(name);
        layout()->addWidget(field);
        m_fields.emplace_back(field, member);
        connect(field, &QLineEdit::textEdited, this, [this, which = member](const QString& text) {
            m_puzzle.*which = text.trimmed().toStdString();
            emit edited(m_puzzle);
        });
    }
}

void PuzzleForm::load(const Puzzle& puzzle)
{
    const QSignalBlocker quiet(m_lines);
    m_puzzle = puzzle;
    m_lines->setPlainText(toQString(join(puzzle.lines, "\n")));
    for (const auto& [field, member] : m_fields)
        field->setText(toQString(puzzle.*member));
}

void PuzzleForm::offer(std::optional<Ask> ask)
{
    const bool hasFamily = ask == Ask::Formula || ask == Ask::Condition;
    const QStringList names{hasFamily ? tr("The family, such as take(1..3) n") : QString(),
                            ask == Ask::Build ? tr("The property, such as loses and count == 3") : QString(),
                            hasFamily           ? tr("A right answer, such as n % 4")
                            : ask == Ask::Build ? tr("A position that has it")
                                                : tr("The number of the first false step"),
                            ask == Ask::Flaw ? tr("Why it is false") : QString()};
    for (qsizetype i = 0; i < names.size(); ++i) {
        m_fields[i].first->setPlaceholderText(names[i]);
        m_fields[i].first->setAccessibleName(names[i]);
        m_fields[i].first->setHidden(names[i].isEmpty());
    }
    m_lines->setHidden(ask != Ask::Flaw);
    setHidden(!ask || !needsPuzzle(*ask));
}

} // namespace nimbridge
