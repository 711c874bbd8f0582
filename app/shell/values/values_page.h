#pragma once

#include "app/shell/common/page.h"
#include "app/shell/values/guess_panel.h"
#include "app/shell/values/values_model.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/chart/value_grid.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>
#include <QWidget>

namespace nimbridge {

/// A tab for one family: tabulate it, see the pattern, step through how each value is made, and test a guess.
class ValuesPage : public Page {
    Q_OBJECT

public:
    /// `current` are heaps to pick out, and `focus` one to explain at once.
    ValuesPage(const std::string& family, std::vector<Number> current, std::optional<Number> focus,
               const QList<QAction*>& buttons = {});

    const ValuesModel& model() const { return m_model; }

    QString title() const override { return tr("Values"); }
    bool stepBy(int steps) override { return m_steps->stepBy(steps); }
    void setHidesAnswers(bool hides) override;
    /// The values come first, and then the proof of their period, which may hold the formula that a student is to
    /// guess.
    Disclosure disclosure() override;
    void revealMore() override;
    void setInView(bool isInView) override { m_model.setInView(isInView); }
    Slide slide() override { return m_slide; }
    QJsonObject bookmark() const override;

signals:
    void playRequested(const QString& position);
    void heapChosen(const std::string& family, Number size);

private:
    QWidget* makeTopBar(const QList<QAction*>& buttons);
    QWidget* makeToolRow();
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
    bool m_showsProof = false;
    Slide m_slide;
    Number m_grabbedAt = 0;
    QTimer m_progressPoll;
    Job m_job;

    QLineEdit* m_family = named<QLineEdit>("family");
    QLineEdit* m_compared = named<QLineEdit>("compared");
    QLabel* m_note = named("valuesNote", wrappedLabel("quiet"));
    Segmented* m_views = new Segmented("views", {tr("Chart"), tr("Table")});
    Segmented* m_measures = new Segmented("measures", {tr("Values"), tr("Who wins")});
    QLineEdit* m_range = named<QLineEdit>("range");
    QSpinBox* m_width = named<QSpinBox>("wrapWidth");
    ChartView* m_chart = new ChartView;
    ValueGrid* m_grid = new ValueGrid;
    StepBar* m_steps = new StepBar;
    ReasonPanel* m_reasons = new ReasonPanel;
    QPushButton* m_setHeap = namedButton("setHeap", tr("Play this heap"));
    QPushButton* m_build = namedButton("buildBars", tr("Build it bar by bar"));
    GuessPanel* m_guesses = new GuessPanel;
};

} // namespace nimbridge
