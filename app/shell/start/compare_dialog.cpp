#include "app/shell/start/compare_dialog.h"

#include "core/notation/notation.h"
#include "core/partizan/comparison.h"
#include "core/partizan/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace nimbridge {

CompareDialog::CompareDialog(const std::string& first, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Compare two games"));
    auto* form = new QFormLayout;
    const std::array names{QStringLiteral("G"), QStringLiteral("H")};
    const std::array<std::string, 2> texts{first.empty() ? "hackenbush BR" : first,
                                           first.empty() ? "hackenbush BRR" : "value(0)"};
    for (std::size_t game = 0; game < m_games.size(); ++game) {
        form->addRow(names[game], named("comparedGame", m_games[game]));
        m_games[game]->setAccessibleName(names[game]);
        m_games[game]->setPosition(texts[game]);
        connect(m_games[game], &QLineEdit::textChanged, this, &CompareDialog::compare, Qt::QueuedConnection);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_play, QDialogButtonBox::AcceptRole);
    m_play->setDefault(true);
    setLayout(columnOf({form, m_relation, m_note, spring(), buttons}));
    sizeDialog(*this, {680, 270});
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit differenceChosen(m_difference);
    });
    compare();
}

void CompareDialog::compare()
{
    m_job.cancel();
    m_play->setEnabled(false);
    m_relation->clear();
    std::vector<PositionPtr> games;
    for (PositionBar* bar : m_games) {
        // A value needs no keyword here, unless it could be a Nim heap.
        const std::string text = bar->text().toStdString();
        const auto position = parsePosition(text).or_else([&](const Error& error) {
            auto value = parsePosition("value(" + text + ")");
            return value ? value : Failed(error);
        });
        if (!position) {
            setNote(*m_note, "error", bar->accessibleName() + QStringLiteral(": ") + say(position.error()));
            return;
        }
        games.push_back(*position);
    }
    setNote(*m_note, "quiet", tr("Comparing…"));
    m_job.start([games](Budget& budget) { return compareGames(*games[0], *games[1], budget); },
                [this](const Result<GameComparison>& found) {
                    m_difference = found ? toQString(found->difference->text()) : QString();
                    m_relation->setText(found ? say(found->reason) : QString());
                    setNote(*m_note, found ? "quiet" : "error",
                            found ? say(Message(PartizanPhrase::DifferenceIs, found->difference->text()))
                                  : say(found.error()));
                    m_play->setEnabled(found.has_value());
                });
}

} // namespace nimbridge
