#pragma once

#include "app/shell/common/page.h"
#include "app/shell/values/values_model.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace nimbridge {

class ChartView;
class GuessPanel;
class ReasonPanel;
class Segmented;
class StepBar;
class ValueGrid;

/// A tab for one family: tabulate it, see the pattern, step through how each value is made, and test a guess.
class ValuesPage : public Page {
    Q_OBJECT

public:
    /// `current` are heaps to pick out, and `focus` one to explain at once.
    ValuesPage(const std::string& family, std::vector<Number> current, std::optional<Number> focus);

    const ValuesModel& model() const { return m_model; }

    QString title() const override { return tr("Values"); }
    bool stepBy(int steps) override;
    void setHidesAnswers(bool hides) override;
    /// A table has no verdict or move, so it comes out in one stage.
    Disclosure disclosure() override { return m_isBlank ? Disclosure::Nothing : Disclosure::Moves; }
    void revealMore() override;
    Slide slide() override { return m_slide; }
    QJsonObject bookmark() const override;

signals:
    void playRequested(const QString& position);
    void heapChosen(const std::string& family, Number size);

private:
    QWidget* makeTopBar();
    QLayout* makeToolRow();
    void arrange();
    void connectViews();
    void readFamilies();
    void zoom(double factor, double around);
    void goTo();
    void focusOn(std::optional<Number> heap, bool hidesLaterBars);
    void refresh();
    void showChart();
    void showReason();
    void showSteps(bool hasSteps);
    void showWords(const QString& headline, const QString& summary, const Step& step);
    void showNote(const char* kind, const QString& text);
    void showFailure(const Error& error);
    void copyCsv();
    void comparePasted();

    ValuesModel m_model;
    std::vector<Number> m_current;
    std::optional<Number> m_focus;
    bool m_hidesLaterBars = false;
    bool m_showsTable = false;
    /// Hidden, and not yet revealed.
    bool m_isBlank = false;
    Slide m_slide;
    Number m_grabbedAt = 0;
    QTimer m_progressPoll;
    Job m_job;

    QLineEdit* m_family;
    QLineEdit* m_compared;
    QLabel* m_note;
    Segmented* m_views;
    QLineEdit* m_range;
    QSpinBox* m_width;
    ChartView* m_chart;
    ValueGrid* m_grid;
    StepBar* m_steps;
    ReasonPanel* m_reasons;
    QPushButton* m_setHeap;
    GuessPanel* m_guesses;
};

} // namespace nimbridge
