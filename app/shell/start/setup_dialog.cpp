#include "app/shell/start/setup_dialog.h"

#include "app/files/input.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace nimbridge {
namespace {

std::vector<SetupForm> forms()
{
    std::vector<SetupForm> all;
    for (const Offers& offers : gameOffers())
        all.insert(all.end(), offers.forms.begin(), offers.forms.end());
    return all;
}

} // namespace

SetupDialog::SetupDialog(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Set up a game"));
    for (const SetupForm& form : forms())
        m_game->addItem(form.title);
    m_game->setMaxVisibleItems(m_game->count());
    m_form->addRow(tr("Game"), m_game);
    for (QLineEdit*& field : m_fields) {
        field = named<QLineEdit>("setupField");
        m_form->addRow(plainLabel("body"), field);
        connect(field, &QLineEdit::textChanged, this, &SetupDialog::preview);
        // Pasted lines are read as a file of heaps would be, so that a count above them is no heap.
        connect(field, &QLineEdit::textEdited, field, [field](const QString& text) {
            const auto reading =
                text.trimmed().contains(u'\n') ? readContents(text.toUtf8(), {}).value_or(Reading()) : Reading();
            if (reading.used.as == Content::Heaps)
                field->setText(toQString(join(reading.position->sum()->terms().front().numbers, " ")));
        });
    }
    m_atOnce->setRange(1, 1'000'000);
    m_form->addRow(tr("Parts in one move, at most"), m_atOnce);
    m_form->addRow(m_misere);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_add, QDialogButtonBox::ResetRole);
    buttons->addButton(m_open, QDialogButtonBox::AcceptRole);
    m_add->setAutoDefault(false);
    m_open->setDefault(true);
    buttons->addButton(namedButton("setupCancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    setLayout(columnOf({m_form, spring(), m_notation, m_fault, buttons}));
    sizeDialog(*this, {640, 340});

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
    const SetupForm form = forms()[m_game->currentIndex()];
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
    const SetupForm form = forms()[m_game->currentIndex()];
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
