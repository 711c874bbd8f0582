#include "ui/widgets/panels/reason_panel.h"

#include "ui/picture/figures.h"
#include "ui/picture/maths.h"
#include "ui/render/paint.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/camera.h"
#include "ui/widgets/common/boxes.h"

#include <QBoxLayout>
#include <QPainter>

namespace nimbridge {

/// A small picture in a column of text: at the size of that text, or smaller if it would not fit.
class FigureView : public QWidget {
public:
    FigureView()
    {
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setFigure(Picture figure)
    {
        m_figure = std::move(figure);
        setVisible(!m_figure.items.empty());
        updateGeometry();
        update();
    }

    int heightForWidth(int width) const override
    {
        return m_figure.items.empty() ? 0 : static_cast<int>(std::ceil(m_figure.frame.height() * scaleFor(width)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_figure.items.empty())
            return;
        QPainter painter(this);
        const double scale = std::min(scaleFor(width()), height() / m_figure.frame.height());
        painter.setTransform(Camera{scale, m_figure.frame.low * -scale}.transform());
        paint(painter, m_figure, currentTheme());
    }

private:
    double scaleFor(int width) const { return std::min(scaleOf(*this), width / m_figure.frame.width()); }

    Picture m_figure;
};

ReasonPanel::ReasonPanel() : m_figure(new FigureView)
{
    m_moveList->setAccessibleName(tr("Winning moves"));
    m_moveList->setSelectionMode(QAbstractItemView::NoSelection);
    setKind(*m_moveList, "winning");
    m_progress->setTextVisible(false);
    m_asks->setLayout(columnOf({m_hint, m_whoWins}, {{0, 6, 0, 0}, 4}));
    setKind(*m_listMoves, "link");
    m_reveal->hide();
    showVerdict({}, {});
    for (QLabel* heading : {m_soFarHeading, m_movesHeading})
        heading->setContentsMargins(0, 6, 0, 0);

    QLayout* card =
        columnOf({m_headline, m_summary, rowOf({{m_progress, 1}, m_stop}), {m_reveal, 0, Qt::AlignLeft}, m_asks},
                 {{14, 10, 10, 10}, 3});
    QLayout* body = columnOf({m_whyHeading,
                              m_why,
                              m_figure,
                              m_rulesHeading,
                              m_rules,
                              m_soFarHeading,
                              m_soFar,
                              m_movesHeading,
                              m_moveList,
                              {m_listMoves, 0, Qt::AlignLeft},
                              spring()},
                             {{6, 2, 2, 0}, 6});
    setLayout(columnOf({frameOf("card", card), {scrolling(body), 1}}, {QMargins(), 10}));

    connect(m_reveal, &QPushButton::clicked, this, &ReasonPanel::revealRequested);
    connect(m_hint, &QPushButton::clicked, this, &ReasonPanel::hintRequested);
    connect(m_whoWins, &QPushButton::clicked, this, &ReasonPanel::reasonRequested);
    connect(m_listMoves, &QPushButton::clicked, this, &ReasonPanel::movesRequested);
    connect(m_stop, &QPushButton::clicked, this, &ReasonPanel::stopRequested);
    connect(m_moveList, &RowList::rowChosen, this, [this](int row) { emit moveChosen(Move(m_moves[row].move)); });
    connect(m_moveList, &RowList::rowPointed, this, [this](int row) {
        emit movePointed(row >= 0 && row < std::ssize(m_moves) ? std::optional(m_moves[row].move) : std::nullopt);
    });
}

void ReasonPanel::lieFlat()
{
    m_movesHeading->setContentsMargins({});
    m_movesArea = scrolling(columnOf({m_movesHeading, m_moveList, spring()}, {{0, 2, 0, 0}, 2}));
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
    // The card is too low for them.
    row->addWidget(m_asks, 0, Qt::AlignVCenter);
}

void ReasonPanel::showVerdict(const QString& headline, const QString& summary)
{
    m_headline->setText(headline);
    showOrHide(*m_summary, shownText(summary));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_progress, m_stop, m_asks, m_rulesHeading, m_rules, m_listMoves})
        part->hide();
    m_whyHeading->setText(tr("WHY"));
}

void ReasonPanel::showStep(const Step& step)
{
    m_whyHeading->setVisible(!step.sentences.empty());
    showOrHide(*m_why, shownText(say(step.sentences)));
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
    showOrHide(*m_movesHeading, heading);
    m_moveList->setRows(rows);
    if (m_movesArea)
        m_movesArea->setVisible(!heading.isEmpty());
}

void ReasonPanel::showAnswer(const Shown& shown, const Position& position, const QString& result)
{
    showVerdict(result.isEmpty() ? say(shown.headline) : result, say(shown.summary));
    showStep(shown.step);
    m_listMoves->setVisible(shown.hasUnlistedMoves);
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

void ReasonPanel::showGame(const QString& status, const QString& news, const Step& rules, const Step& hint,
                           bool hasHint)
{
    showText(status, news, hint);
    m_whyHeading->setText(tr("HINT"));
    m_reveal->hide();
    m_rules->setText(shownText(say(rules.sentences)));
    m_hint->setEnabled(hasHint);
    for (QWidget* part : std::initializer_list<QWidget*>{m_asks, m_rulesHeading, m_rules})
        part->show();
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
