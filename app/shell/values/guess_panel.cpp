#include "app/shell/values/guess_panel.h"

#include "ui/text/check_words.h"
#include "ui/text/words.h"

#include <QGridLayout>

namespace nimbridge {

GuessPanel::GuessPanel()
{
    m_claim->addItems({tr("The value is"), tr("The mover loses if")});
    m_claim->setAccessibleName(tr("Kind of guess"));
    m_most->setRange(0, 100'000'000);
    m_most->setPrefix(QStringLiteral("0 … "));
    m_most->setToolTip(tr("Every letter runs over this range"));
    m_guess->setAccessibleName(tr("Guess"));
    setKind(*m_guess, "notation");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 0, 0);
    grid->addWidget(plainLabel("heading", tr("TEST A GUESS")), 0, 0, 1, 3);
    grid->addWidget(m_claim, 1, 0);
    grid->addWidget(m_most, 1, 1, 1, 2);
    grid->addWidget(m_guess, 2, 0, 1, 2);
    grid->addWidget(m_test, 2, 2);
    grid->addWidget(m_result, 3, 0, 1, 3);
    grid->addWidget(m_play, 4, 0, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    showResult("body", {});

    connect(m_guess, &QLineEdit::returnPressed, this, &GuessPanel::test);
    connect(m_guess, &QLineEdit::textEdited, this, [this] { showResult("body", {}); });
    connect(m_claim, &QComboBox::currentIndexChanged, this, [this] { showResult("body", {}); });
    connect(m_test, &QPushButton::clicked, this, [this] { m_job.isRunning() ? showResult("body", {}) : test(); });
    connect(m_play, &QPushButton::clicked, this, [this] { emit playRequested(toQString(m_counterexample->text())); });
}

void GuessPanel::setFamily(const Family& family)
{
    // A few thousand cases, however many letters share them.
    constexpr std::array usualRange{1000, 50, 20, 7, 4, 3};
    if (!m_family || m_family->letters().size() != family.letters().size())
        m_most->setValue(usualRange[std::min(family.letters().size(), usualRange.size()) - 1]);
    m_family = family;
    m_guess->setPlaceholderText(fill(tr("A formula in %1"), {toQString(join(family.letters(), ", "))}));
    showResult("body", {});
}

void GuessPanel::test()
{
    if (!m_family)
        return;
    const auto claim = static_cast<Claim>(m_claim->currentIndex());
    showResult("quiet", tr("Trying every case…"));
    m_test->setText(tr("Stop"));
    m_job.start([family = *m_family, claim, guess = m_guess->text().toStdString(),
                 most = m_most->value()](Budget& budget) { return checkGuess(family, claim, guess, most, budget); },
                [this, claim](const Result<CheckResult>& result) {
                    if (result)
                        showResult("body", (say(*result, claim) + u' ' + say(result->notices)).trimmed(),
                                   result->counterexample ? result->counterexample->position : nullptr);
                    else
                        showResult("error", say(result.error()));
                });
}

void GuessPanel::showResult(const char* kind, const QString& text, PositionPtr counterexample)
{
    m_job.cancel();
    m_test->setText(tr("Test"));
    setNote(*m_result, kind, text);
    m_counterexample = std::move(counterexample);
    m_play->setVisible(m_counterexample != nullptr);
}

} // namespace nimbridge
