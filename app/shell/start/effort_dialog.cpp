#include "app/shell/start/effort_dialog.h"

#include "ui/games/shannon/effort_picture.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/picture_view.h"
#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nimbridge {

EffortDialog::EffortDialog(QWidget* parent)
    : QDialog(parent), m_chart(new PictureView), m_summary(wrappedLabel("body")), m_state(wrappedLabel("quiet")),
      m_toggle(namedButton("measure", {}))
{
    setWindowTitle(tr("Without brute force"));
    m_chart->setAccessibleName(tr("Chart of the time that each method takes"));
    m_summary->setObjectName(QStringLiteral("effortSummary"));
    m_summary->setMinimumHeight(static_cast<int>(44 * scaleOf(*parent)));
    auto* close = namedButton("closeEffort", tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_state, 1);
    buttons->addWidget(m_toggle);
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(wrappedLabel("strong", tr("Who wins Bridg-it? Both methods are timed on this computer, now.")));
    auto* paper = new QFrame;
    setKind(*paper, "paper");
    (new QVBoxLayout(paper))->addWidget(m_chart);
    column->addWidget(paper, 1);
    column->addWidget(m_summary);
    column->addLayout(buttons);
    resize(QSize(880, 620) * scaleOf(*parent));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (isMeasuring())
            finish(tr("Stopped."));
        else
            start();
    });
    start();
}

void EffortDialog::done(int result)
{
    m_job.cancel();
    QDialog::done(result);
}

void EffortDialog::start()
{
    m_efforts.clear();
    m_toggle->setText(tr("Stop"));
    showEfforts();
    measure(Method::Trees, 1);
}

// The trees go first, since the search never comes to the end of its boards.
void EffortDialog::measure(Method method, Number size)
{
    constexpr Number mostTreeSize = 1023;
    m_state->setText(method == Method::Trees ? tr("Packing trees on the next board…")
                                             : tr("Searching the next board…"));
    const auto measured = [this, method, size](const Result<Effort>& effort) {
        if (!effort) {
            finish(
                effort.error().failure == Failure::OutOfBudget
                    ? fill(tr("The next board was not decided within %1 s."), {QString::number(Job::allowed.count())})
                    : say(effort.error()));
            return;
        }
        m_efforts.push_back(*effort);
        showEfforts();
        if (method == Method::Trees && size < mostTreeSize)
            measure(method, 2 * size + 1);
        else if (method == Method::Trees || size < mostSearchedSize)
            measure(Method::Search, method == Method::Trees ? 1 : size + 1);
        else
            finish(tr("All boards are measured."));
    };
    m_job.start([method, size](Budget& budget) { return measureEffort(method, size, budget); }, measured);
}

void EffortDialog::finish(const QString& state)
{
    m_job.cancel();
    m_state->setText(state);
    m_toggle->setText(tr("Measure again"));
}

void EffortDialog::showEfforts()
{
    QStringList lines;
    for (const Method method : {Method::Trees, Method::Search}) {
        const auto last = std::ranges::find(m_efforts.rbegin(), m_efforts.rend(), method, &Effort::method);
        if (last == m_efforts.rend())
            continue;
        const QString pattern =
            method == Method::Trees
                ? tr("Two trees took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.")
                : tr("Search took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.");
        lines += fill(pattern, {QString::number(last->edges), QString::number(last->seconds, 'f', 3),
                                QString::number(last->positions)});
    }
    m_summary->setText(lines.join(u'\n'));
    m_chart->setPicture(drawEfforts(m_efforts), PictureView::Transition::Animate);
}

} // namespace nimbridge
