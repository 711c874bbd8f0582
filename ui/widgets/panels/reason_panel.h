#pragma once

#include "core/play/reveal.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace nimbridge {

class FigureView;
class RowList;

/// The verdict, the reason or the current step with its figure, and the winning moves.
class ReasonPanel : public QWidget {
    Q_OBJECT

public:
    ReasonPanel();

    /// Puts the parts side by side, for a strip under a board.
    void lieFlat();

    void showAnswer(const Shown& shown, const Position& position);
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

private:
    void showVerdict(const QString& headline, const QString& summary);
    void showStep(const Step& step);
    void showMoves(const QString& heading, const QStringList& rows, std::vector<WinningMove> moves);
    QWidget* makeCard();
    QWidget* makeBody();

    QLabel* m_headline;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_reveal;
    QLabel* m_whyHeading;
    QLabel* m_why;
    FigureView* m_figure;
    QLabel* m_soFarHeading;
    QLabel* m_soFar;
    QLabel* m_movesHeading;
    RowList* m_moveList;
    /// Holds the two above once they lie flat.
    QWidget* m_movesArea = nullptr;
    std::vector<WinningMove> m_moves;
};

} // namespace nimbridge
