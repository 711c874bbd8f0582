#pragma once

#include "core/play/reveal.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/row_list.h"

#include <QProgressBar>
#include <QWidget>

namespace nimbridge {

class FigureView;

/// The verdict, the reason or the current step with its figure, and the winning moves.
class ReasonPanel : public QWidget {
    Q_OBJECT

public:
    ReasonPanel();

    /// Puts the parts side by side, for a strip under a board.
    void lieFlat();

    /// `result` says who has won a game that was played out, and then stands for the headline.
    void showAnswer(const Shown& shown, const Position& position, const QString& result = {});
    /// For a game whose answer is hidden: whose move it is, the last move, the rules, and the hint that was last asked
    /// for.
    void showGame(const QString& status, const QString& news, const Step& rules, const Step& hint, bool hasHint);
    /// Offers the stage after this one, if there is any.
    void offerReveal(Disclosure reached, const QString& ownWords = {});
    /// For words that are about no position.
    void showText(const QString& headline, const QString& summary, const Step& step);
    /// `percent` is negative if nobody can tell.
    void showWorking(int percent);
    void showUnknown(const Error& error);

signals:
    void movePointed(const std::optional<Move>& move);
    void moveChosen(const Move& move);
    void stopRequested();
    void revealRequested();
    void hintRequested();
    void reasonRequested();
    void movesRequested();

private:
    void showVerdict(const QString& headline, const QString& summary);
    void showStep(const Step& step);
    void showMoves(const QString& heading, const QStringList& rows, std::vector<WinningMove> moves);

    QLabel* m_headline = named("headline", wrappedLabel("headline"));
    QLabel* m_summary = named("summary", wrappedLabel("quiet"));
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_stop = namedButton("stop", tr("Stop"));
    QPushButton* m_reveal = namedButton("reveal", {});
    QLabel* m_whyHeading = plainLabel("heading", tr("WHY"));
    QLabel* m_why = named("why", wrappedLabel("body"));
    FigureView* m_figure;
    QPushButton* m_hint = namedButton("gameHint", tr("Hint"));
    QPushButton* m_whoWins = namedButton("whoWins", tr("Who wins, and why?"));
    QWidget* m_asks = new QWidget;
    QLabel* m_rulesHeading = plainLabel("heading", tr("RULES"));
    QLabel* m_rules = named("rules", wrappedLabel("body"));
    QPushButton* m_listMoves = namedButton("listMoves", tr("Show the winning moves"));
    QLabel* m_soFarHeading = plainLabel("heading", tr("SO FAR"));
    QLabel* m_soFar = wrappedLabel("quiet");
    QLabel* m_movesHeading = wrappedLabel("heading");
    RowList* m_moveList = new RowList("winningMoves", static_cast<int>(AnalysisRequest().mostMoves));
    /// Holds the two above once they lie flat.
    QWidget* m_movesArea = nullptr;
    std::vector<WinningMove> m_moves;
};

} // namespace nimbridge
