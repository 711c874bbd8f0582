#include "ui/widgets/panels/reason_panel.h"

#include "ui/picture/figures.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/figure_view.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/row_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace nimbridge {
namespace {

QWidget* scrolling(QWidget* body)
{
    auto* area = new QScrollArea;
    area->setWidget(body);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    return area;
}

} // namespace

ReasonPanel::ReasonPanel()
    : m_headline(wrappedLabel("headline")), m_summary(wrappedLabel("quiet")), m_progress(new QProgressBar),
      m_stop(namedButton("stop", tr("Stop"))), m_reveal(namedButton("reveal", {})),
      m_whyHeading(plainLabel("heading", tr("WHY"))), m_why(wrappedLabel("body")), m_figure(new FigureView),
      m_soFarHeading(plainLabel("heading", tr("SO FAR"))), m_soFar(wrappedLabel("quiet")),
      m_movesHeading(wrappedLabel("heading")),
      m_moveList(new RowList("winningMoves", static_cast<int>(AnalysisRequest().mostMoves)))
{
    m_headline->setObjectName(QStringLiteral("headline"));
    m_summary->setObjectName(QStringLiteral("summary"));
    m_why->setObjectName(QStringLiteral("why"));
    m_moveList->setAccessibleName(tr("Winning moves"));
    m_moveList->setSelectionMode(QAbstractItemView::NoSelection);
    setKind(*m_moveList, "winning");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(makeCard());
    column->addWidget(makeBody(), 1);

    connect(m_reveal, &QPushButton::clicked, this, &ReasonPanel::revealRequested);
    connect(m_stop, &QPushButton::clicked, this, &ReasonPanel::stopRequested);
    connect(m_moveList, &RowList::rowChosen, this, [this](int row) { emit moveChosen(Move(m_moves[row].move)); });
    connect(m_moveList, &RowList::rowPointed, this, [this](int row) {
        emit movePointed(row >= 0 && row < std::ssize(m_moves) ? std::optional(m_moves[row].move) : std::nullopt);
    });
}

QWidget* ReasonPanel::makeCard()
{
    auto* card = new QFrame;
    setKind(*card, "card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 10, 10);
    column->setSpacing(3);
    column->addWidget(m_headline);
    column->addWidget(m_summary);
    auto* working = new QHBoxLayout;
    m_progress->setTextVisible(false);
    working->addWidget(m_progress, 1);
    working->addWidget(m_stop);
    column->addLayout(working);
    column->addWidget(m_reveal, 0, Qt::AlignLeft);
    m_reveal->hide();
    return card;
}

QWidget* ReasonPanel::makeBody()
{
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(6, 2, 2, 0);
    column->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_whyHeading, m_why, m_figure, m_soFarHeading, m_soFar,
                                                           m_movesHeading, m_moveList})
        column->addWidget(widget);
    column->addStretch(1);
    for (QLabel* heading : {m_soFarHeading, m_movesHeading})
        heading->setContentsMargins(0, 6, 0, 0);

    return scrolling(body);
}

void ReasonPanel::lieFlat()
{
    auto* moves = new QVBoxLayout(new QWidget);
    moves->setContentsMargins(0, 2, 0, 0);
    moves->setSpacing(2);
    m_movesHeading->setContentsMargins({});
    moves->addWidget(m_movesHeading);
    moves->addWidget(m_moveList);
    moves->addStretch(1);
    m_movesArea = scrolling(moves->parentWidget());
    m_figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_whyHeading->parentWidget()->layout()->setSpacing(2);
    setKind(*m_headline, "name");

    auto* row = static_cast<QBoxLayout*>(layout());
    row->setDirection(QBoxLayout::LeftToRight);
    row->addWidget(m_figure);
    row->addWidget(m_movesArea);
    setKind(*m_headline->parentWidget(), "flatCard");
    auto* card = static_cast<QBoxLayout*>(m_headline->parentWidget()->layout());
    card->setContentsMargins(12, 4, 8, 4);
    card->insertStretch(0, 1);
    card->addStretch(1);
    int place = 1;
    for (const int share : {8, 5, 4}) {
        row->itemAt(place)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->setStretch(place++, share);
    }
}

void ReasonPanel::showVerdict(const QString& headline, const QString& summary)
{
    m_headline->setText(headline);
    m_summary->setText(shownText(summary));
    m_summary->setVisible(!summary.isEmpty());
    m_progress->hide();
    m_stop->hide();
}

void ReasonPanel::showStep(const Step& step)
{
    m_whyHeading->setVisible(!step.sentences.empty());
    m_why->setText(shownText(say(step.sentences)));
    m_figure->setFigure(figureOf(step));
    QStringList earlier;
    for (const Message& result : step.soFar)
        earlier += shownText(say(result));
    m_soFar->setText(earlier.join(u'\n'));
    m_soFar->setVisible(!earlier.empty());
    m_soFarHeading->setVisible(!earlier.empty());
}

void ReasonPanel::showMoves(const QString& heading, const QStringList& rows, std::vector<WinningMove> moves)
{
    m_moves = std::move(moves);
    m_movesHeading->setText(heading);
    m_movesHeading->setVisible(!heading.isEmpty());
    m_moveList->setRows(rows);
    if (m_movesArea)
        m_movesArea->setVisible(!heading.isEmpty());
}

void ReasonPanel::showAnswer(const Shown& shown, const Position& position)
{
    showVerdict(say(shown.headline), say(shown.summary));
    showStep(shown.step);
    if (shown.everyMoveWins || shown.winningMoves.empty()) {
        showMoves(shown.everyMoveWins ? tr("EVERY MOVE WINS") : QString(), {}, {});
        return;
    }
    QStringList rows;
    for (const auto& [move, note] : shown.winningMoves)
        rows += shownText(say(position.describe(move))) +
                (note && !m_movesArea ? QStringLiteral("     ") + say(*note) : QString());
    showMoves(shown.moreMoves ? fill(tr("THE FIRST %1 WINNING MOVES"), {QString::number(rows.size())})
                              : tr("WINNING MOVES"),
              rows, shown.winningMoves);
}

void ReasonPanel::offerReveal(Disclosure reached, const QString& ownWords)
{
    m_reveal->setText(!ownWords.isEmpty()              ? ownWords
                      : reached == Disclosure::Nothing ? tr("Reveal the verdict")
                      : reached == Disclosure::Verdict ? tr("Reveal the reason")
                                                       : tr("Reveal the move"));
    m_reveal->setVisible(reached != Disclosure::Moves);
}

void ReasonPanel::showWorking(int percent)
{
    if (!m_stop->isVisibleTo(this) || !m_why->text().isEmpty() || m_headline->text().isEmpty()) {
        showVerdict(tr("Solving…"), {});
        showStep({});
        showMoves({}, {}, {});
    }
    m_progress->setRange(0, percent < 0 ? 0 : 100);
    m_progress->setValue(percent);
    m_progress->show();
    m_stop->show();
}

void ReasonPanel::showUnknown(const Error& error)
{
    showText(tr("The winner is unknown"), {}, {{error.message}});
}

void ReasonPanel::showText(const QString& headline, const QString& summary, const Step& step)
{
    showVerdict(headline, summary);
    showStep(step);
    showMoves({}, {}, {});
}

} // namespace nimbridge
