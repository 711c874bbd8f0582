#pragma once

#include "app/shell/common/page.h"

#include <QBoxLayout>
#include <QWidget>

namespace nimbridge {

class PositionRow;
struct StartCard;

/// The first tab: a position bar, and a live thumbnail with some examples for each board.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(const QList<QAction*>& buttons);

    PositionRow& positionRow() { return *m_positionRow; }

    QString title() const override { return tr("Start"); }
    bool followsClicker() const override { return false; }
    void setHidesAnswers(bool hides) override;

    /// Shows the widget beside the title, and takes it over.
    void addToHeader(QWidget* widget) { m_header->addWidget(widget, 1); }
    void open(const StartCard& card, const QString& position);
    /// Lists the recent files afresh.
    void showRecent();

signals:
    void ruleRequested();
    void fileChosen(const QString& path);
    void chartChosen(const QString& family);

private:
    QWidget* makeMoreGames();
    QLayout* columnFor(const StartCard& offer);

    PositionRow* m_positionRow;
    QBoxLayout* m_header = nullptr;
    QWidget* m_recent = nullptr;
};

} // namespace nimbridge
