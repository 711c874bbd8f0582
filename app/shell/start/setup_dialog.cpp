#include "app/shell/start/setup_dialog.h"

#include "core/notation/notation.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace nimbridge {
namespace {

struct Form {
    QString title;
    /// The notation, with a gap for each field.
    const char* pattern;
    std::vector<std::pair<QString, const char*>> fields;
    /// Each field is a list, and the pattern is repeated for their first items, their second, and so on.
    bool isPerHeap = false;
};

std::vector<Form> forms()
{
    const QString heaps = SetupDialog::tr("Heaps");
    const QString most = SetupDialog::tr("Take at most");
    return {
        {SetupDialog::tr("Nim"), "nim %1", {{heaps, "3 4 5"}}},
        {SetupDialog::tr("Take within bounds"),
         "take(%1..%2) %3",
         {{SetupDialog::tr("Take at least"), "1"}, {most, "3"}, {heaps, "21"}}},
        {SetupDialog::tr("A limit for each heap"), "take(1..%2) %1", {{heaps, "9 10 14"}, {most, "3 5 7"}}, true},
        {SetupDialog::tr("Take an amount from a set"),
         "take(%1) %2",
         {{SetupDialog::tr("Amounts, or squares, primes, fibonacci, powers"), "1,3,4"}, {heaps, "14"}}},
        {SetupDialog::tr("Take by a condition"),
         "take(if %1) %2",
         {{SetupDialog::tr("Take k from n if"), "2*k >= n"}, {heaps, "12"}}},
        {SetupDialog::tr("Split by a condition"),
         "split(if %1) %2",
         {{SetupDialog::tr("Replace n by a and b if"), "a+b == n and a > 0"}, {heaps, "8"}}},
        {SetupDialog::tr("Octal game"), "octal(%1) %2", {{SetupDialog::tr("Code"), "0.137"}, {heaps, "10"}}},
        {SetupDialog::tr("Kayles"), "kayles %1", {{heaps, "12"}}},
        {SetupDialog::tr("Dawson’s chess"), "dawson %1", {{heaps, "10"}}},
        {SetupDialog::tr("Grundy’s game"), "grundy %1", {{heaps, "8"}}},
        {SetupDialog::tr("Lasker’s Nim"), "lasker %1", {{heaps, "2 5 7"}}},
        {SetupDialog::tr("Staircase"), "stairs %1", {{SetupDialog::tr("Stones, from step 1 up"), "2 1 3"}}},
        {SetupDialog::tr("Coins on a strip"), "coins %1", {{SetupDialog::tr("Cells with coins"), "1 5 6 9"}}},
        {SetupDialog::tr("Wythoff’s game"),
         "wythoff %1 %2",
         {{SetupDialog::tr("First heap"), "9"}, {SetupDialog::tr("Second heap"), "7"}}},
        {SetupDialog::tr("Tokens on a graph"),
         "digraph{%1} %2",
         {{SetupDialog::tr("Edges"), "a->b; b->c; a->c"}, {SetupDialog::tr("Tokens on"), "a"}}},
    };
}

} // namespace

SetupDialog::SetupDialog(QWidget* parent)
    : QDialog(parent), m_game(named<QComboBox>("setupGame")), m_form(new QFormLayout),
      m_atOnce(named<QSpinBox>("setupAtOnce")), m_misere(new QCheckBox(tr("Misère: whoever cannot move wins"))),
      m_notation(wrappedLabel("notation")), m_fault(wrappedLabel("error")),
      m_add(namedButton("setupAdd", tr("Add another game to the sum"))), m_open(namedButton("setupOpen", tr("Set up")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Set up a game"));
    for (const Form& form : forms())
        m_game->addItem(form.title);
    m_game->setMaxVisibleItems(m_game->count());
    m_form->addRow(tr("Game"), m_game);
    for (QLineEdit*& field : m_fields) {
        field = named<QLineEdit>("setupField");
        m_form->addRow(plainLabel("body"), field);
        connect(field, &QLineEdit::textChanged, this, &SetupDialog::preview);
    }
    m_atOnce->setRange(1, 1'000'000);
    m_form->addRow(tr("Parts in one move, at most"), m_atOnce);
    m_form->addRow(m_misere);
    m_notation->setObjectName(QStringLiteral("setupNotation"));
    m_open->setDefault(true);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_add, QDialogButtonBox::ResetRole);
    buttons->addButton(m_open, QDialogButtonBox::AcceptRole);
    m_add->setAutoDefault(false);
    m_open->setDefault(true);
    buttons->addButton(namedButton("setupCancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form);
    column->addStretch(1);
    column->addWidget(m_notation);
    column->addWidget(m_fault);
    column->addWidget(buttons);
    resize(QSize(640, 340) * scaleOf(*parent));

    connect(m_game, &QComboBox::currentIndexChanged, this, &SetupDialog::showForm);
    connect(m_atOnce, &QSpinBox::valueChanged, this, &SetupDialog::preview);
    connect(m_misere, &QCheckBox::toggled, this, &SetupDialog::preview);
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_earlierTerms += term();
        preview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(position()); });
    showForm();
}

void SetupDialog::showForm()
{
    const Form form = forms()[m_game->currentIndex()];
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        m_form->setRowVisible(m_fields[i], i < form.fields.size());
        if (i < form.fields.size()) {
            static_cast<QLabel*>(m_form->labelForField(m_fields[i]))->setText(form.fields[i].first);
            m_fields[i]->setAccessibleName(form.fields[i].first);
            m_fields[i]->setText(QLatin1StringView(form.fields[i].second));
        }
    }
    preview();
}

QString SetupDialog::term() const
{
    const Form form = forms()[m_game->currentIndex()];
    const QString pattern = QLatin1StringView(form.pattern);
    if (!form.isPerHeap)
        return fill(pattern, {m_fields[0]->text(), m_fields[1]->text(), m_fields[2]->text()});
    const QRegularExpression gaps(QStringLiteral("[\\s,;]+"));
    const QStringList first = m_fields[0]->text().split(gaps, Qt::SkipEmptyParts);
    const QStringList second = m_fields[1]->text().split(gaps, Qt::SkipEmptyParts);
    QStringList terms;
    for (qsizetype i = 0; i < std::max(first.size(), second.size()); ++i)
        terms += fill(pattern, {first.value(i), second.value(i)});
    return terms.join(QStringLiteral(" + "));
}

QString SetupDialog::position() const
{
    const QString sum = (m_earlierTerms + QStringList(term())).join(QStringLiteral(" + "));
    const QString ending = m_misere->isChecked() ? QStringLiteral("misere ") : QString();
    if (m_atOnce->value() == 1)
        return ending + sum;
    const bool isMoore = sum.startsWith(u"nim ") && !sum.contains(u'+');
    return ending + fill(isMoore ? QStringLiteral("moore(%1) %2") : QStringLiteral("upto(%1) %2"),
                         {QString::number(m_atOnce->value()), isMoore ? sum.sliced(4) : sum});
}

void SetupDialog::preview()
{
    const auto parsed = parsePosition(position().toStdString());
    m_notation->setText(position());
    m_fault->setText(parsed ? QString() : say(parsed.error().message));
    m_open->setEnabled(parsed.has_value());
    m_add->setEnabled(parsed.has_value());
}

} // namespace nimbridge
