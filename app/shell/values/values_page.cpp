#include "app/shell/values/values_page.h"

#include "core/explore/series.h"
#include "core/formats/lists.h"
#include "core/play/phrases.h"
#include "ui/picture/chart_picture.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace nimbridge {
namespace {

constexpr int widestTable = 2000;

ChartData::Focus focusOf(const Series& series, Number heap)
{
    ChartData::Focus focus = series.storyOf(heap).focusOn(heap);
    // The bars of outcomes are not the values that a mex is taken of.
    if (!series.outcomes().empty())
        focus.mex.reset();
    return focus;
}

struct Comparison {
    QString words;
    std::optional<Number> firstWrong;
};

Result<Comparison> compareWith(const Family& family, const std::string& pasted, Budget& budget)
{
    TRY_VALUE(values, readValues(pasted));
    TRY_VALUE(series, Series::tabulate(family, values.front().first, values.back().first + 1, budget));
    const auto firstDifference = [&](Number shift) {
        return std::ranges::find_if(
            values, [&](const auto& row) { return series.at(row.first + shift) != Grundy{row.second}; });
    };
    const auto wrong = firstDifference(0);
    if (wrong == values.end())
        return Comparison{
            fill(ValuesPage::tr("All %1 pasted values agree with the table."), {QString::number(values.size())})};
    if (values.size() > 3 && firstDifference(1) == values.end())
        return Comparison{
            fill(ValuesPage::tr("All %1 pasted values agree with the table if they start at heap 1, not 0."),
                 {QString::number(values.size())})};
    const auto truth = series.at(wrong->first);
    return Comparison{
        fill(ValuesPage::tr("The first difference is at heap %1: the pasted value is %2, and the true one is %3."),
             {QString::number(wrong->first), QString::number(wrong->second),
              truth ? QString::number(toNumber(*truth)) : QStringLiteral("—")}),
        wrong->first};
}

} // namespace

ValuesPage::ValuesPage(const std::string& family, std::vector<Number> current, std::optional<Number> focus,
                       const QList<QAction*>& buttons)
    : m_current(std::move(current))
{
    framePage(*this, makeTopBar(buttons), {makeToolRow(), {m_chart, 100}, {m_grid, 100}, spring(), m_steps},
              {{m_reasons, 1}, rowOf({m_build, m_setHeap, spring()}), gapOf(8), m_guesses});
    keepOffStage(*m_steps);
    m_setHeap->hide();
    m_grid->hide();
    connectViews();
    m_family->setText(toQString(family));
    readFamilies();
    if (focus)
        focusOn(focus, false);
    setFocusProxy(m_family);
}

QWidget* ValuesPage::makeTopBar(const QList<QAction*>& buttons)
{
    m_family->setAccessibleName(tr("Family"));
    m_family->setPlaceholderText(tr("A position with letters, such as take(2..4) n or wythoff a b"));
    m_compared->setPlaceholderText(tr("Compare with another rule"));
    m_compared->setAccessibleName(m_compared->placeholderText());
    for (QLineEdit* line : {m_family, m_compared}) {
        setKind(*line, "notation");
        connect(line, &QLineEdit::textEdited, this, &ValuesPage::readFamilies);
    }
    QPushButton* copy = namedButton("copyCsv", tr("Copy as CSV"));
    QPushButton* compare = namedButton("comparePasted", tr("Check copied values"));
    compare->setToolTip(tr("Compare the values on the clipboard with the true ones"));
    connect(copy, &QPushButton::clicked, this, &ValuesPage::copyCsv);
    connect(compare, &QPushButton::clicked, this, &ValuesPage::comparePasted);
    QLayout* row = rowOf({{m_family, 3}, {m_compared, 2}, copy, compare});
    for (QAction* action : buttons)
        row->addWidget(buttonFor(*action));
    return frameOf("bar", columnOf({row, m_note}, {.margins = {8, 4, 12, 8}}));
}

QWidget* ValuesPage::makeToolRow()
{
    m_width->setRange(1, widestTable);
    m_width->setValue(10);
    m_width->setPrefix(QStringLiteral("↔ "));
    m_range->setMinimumWidth(60);
    m_width->setToolTip(tr("How many values stand in a row"));
    m_range->setToolTip(tr("The first and the last heap to show, or one heap to go to"));
    QBoxLayout* row = rowOf(
        {m_views, gapOf(6), m_measures, m_width, spring(), plainLabel("quiet", tr("Heaps")), gapOf(6), {m_range, 1}},
        {.margins = {16, 12, 18, 6}});
    for (const auto& [text, factor] : {std::pair{QStringLiteral("−"), 0.1}, {QStringLiteral("+"), 10.0}}) {
        QPushButton* button = namedButton("zoom", text);
        button->setToolTip(factor > 1 ? tr("Show a tenth as many") : tr("Show ten times as many"));
        connect(button, &QPushButton::clicked, this, [this, by = factor] { zoom(by, 0); });
        row->addWidget(button);
    }
    QWidget* tools = widgetOf(row);
    keepOffStage(*tools);
    return tools;
}

void ValuesPage::connectViews()
{
    constexpr std::chrono::milliseconds pollInterval{200};
    m_progressPoll.setInterval(pollInterval);
    connect(&m_progressPoll, &QTimer::timeout, this, [this] { m_reasons->showWorking(m_model.progress()); });
    connect(m_reasons, &ReasonPanel::stopRequested, &m_model, &ValuesModel::stop);
    connect(&m_model, &ValuesModel::started, &m_progressPoll, qOverload<>(&QTimer::start));
    connect(&m_model, &ValuesModel::grew, this, [this] {
        if (!m_showsTable)
            showChart();
    });
    connect(&m_model, &ValuesModel::changed, this, &ValuesPage::refresh);
    connect(&m_model, &ValuesModel::failed, this, &ValuesPage::showFailure);
    connect(m_views, &Segmented::chosen, this, [this](int index) {
        m_showsTable = index == 1;
        // A table is for seeing periods line up, so it starts one period wide and several long.
        const auto& known = m_model.values().series ? m_model.values().series->period() : std::nullopt;
        if (m_showsTable && known && known->period.length > 1 && known->period.length <= widestTable)
            m_width->setValue(static_cast<int>(known->period.length));
        m_model.setWindow(m_model.first(), m_showsTable
                                               ? std::max<Number>(m_model.count(), Number{12} * m_width->value())
                                               : m_model.count());
    });
    connect(m_measures, &Segmented::chosen, this, [this](int index) { m_model.setWantsOutcomes(index == 1); });
    connect(m_width, &QSpinBox::valueChanged, this, &ValuesPage::refresh);
    connect(m_range, &QLineEdit::returnPressed, this, &ValuesPage::goTo);
    connect(m_chart, &ChartView::zoomed, this, &ValuesPage::zoom);
    connect(m_chart, &ChartView::grabbed, this, [this] { m_grabbedAt = m_model.first(); });
    connect(m_chart, &ChartView::dragged, this, [this](double share) {
        m_model.setWindow(m_grabbedAt - std::llround(share * static_cast<double>(m_model.count())), m_model.count());
    });
    connect(m_chart, &ChartView::barClicked, this,
            [this](Number heap) { focusOn(m_focus == heap ? std::nullopt : std::optional(heap), false); });
    connect(m_build, &QPushButton::clicked, this, [this] {
        m_steps->setFocus();
        focusOn(m_model.first(), true);
    });
    m_chart->storyOf = [this](Number heap) {
        const auto& series = m_model.values().series;
        return series && series->isOneHeap() && series->covers(heap) && series->at(heap)
                   ? std::optional(focusOf(*series, heap))
                   : std::nullopt;
    };
    connect(m_reasons, &ReasonPanel::revealRequested, this, &ValuesPage::revealMore);
    connect(m_steps, &StepBar::stepChosen, this, [this](int place) {
        const int index = hidesAnswers() ? place - 1 : place;
        m_isBlank = hidesAnswers() && index < m_model.count();
        focusOn(index >= 0 && index < m_model.count() ? std::optional(m_model.first() + index) : std::nullopt, true);
    });
    connect(m_grid, &ValueGrid::caseClicked, this, [this](const State& letters) {
        if (letters.size() == 1)
            focusOn(letters.front(), false);
        else
            emit playRequested(toQString(m_model.values().series->family().at(letters).value()->text()));
    });
    connect(m_setHeap, &QPushButton::clicked, this, [this] {
        // The button stays until the values of a newly typed rule are in.
        if (!m_focus)
            return;
        m_current = {*m_focus};
        emit heapChosen(m_model.values().series->family().text(), *m_focus);
    });
    connect(m_guesses, &GuessPanel::playRequested, this, &ValuesPage::playRequested);
}

void ValuesPage::readFamilies()
{
    const auto family = Family::parse(m_family->text().toStdString());
    const auto compared = Family::parse(m_compared->text().toStdString());
    const bool comparisonFails = !compared && !m_compared->text().trimmed().isEmpty();
    setKind(*m_family, family ? "notation" : "wrongNotation");
    setKind(*m_compared, comparisonFails ? "wrongNotation" : "notation");
    showNote("error", !family ? say(family.error()) : comparisonFails ? say(compared.error()) : QString());
    if (!family)
        return;
    if (m_model.family() && m_model.family()->text() != family->text()) {
        m_showsProof = false;
        m_isBlank = hidesAnswers();
        m_current.clear();
        m_focus.reset();
    }
    m_guesses->setFamily(*family);
    m_model.setFamilies(*family, compared ? std::optional(*compared) : std::nullopt);
}

void ValuesPage::zoom(double factor, double around)
{
    const auto count = static_cast<double>(m_model.count());
    const double wanted = std::clamp<double>(count / factor, ValuesModel::narrowestWindow, ValuesModel::widestWindow);
    m_model.setWindow(m_model.first() + std::llround((count - wanted) * around), std::llround(wanted));
}

void ValuesPage::goTo()
{
    const std::string text = m_range->text().replace(QStringLiteral(".."), QStringLiteral(" ")).toStdString();
    Scanner scanner(text);
    Notices ignored;
    const auto ends = readNumbers(scanner, ignored);
    if (!ends || ends->empty() || ends->size() > 2 || ends->front() > ends->back())
        showNote("error",
                 ends ? tr("Type one heap, or the first and the last, as in 0..100.") : say(ends.error().message));
    else if (ends->size() == 2)
        m_model.setWindow(ends->front(), ends->back() - ends->front() + 1);
    else
        focusOn(ends->front(), false);
}

void ValuesPage::focusOn(std::optional<Number> heap, bool hidesLaterBars)
{
    constexpr Number closeUp = 30;
    m_focus = heap;
    m_hidesLaterBars = hidesLaterBars || m_isBlank;
    const bool isInView =
        !heap || m_showsTable || (*heap >= m_model.first() && *heap <= m_model.last() && !m_model.values().chart.cloud);
    if (isInView)
        refresh();
    else
        m_model.setWindow(*heap - 2 * closeUp / 3, closeUp);
}

void ValuesPage::refresh()
{
    const auto& series = m_model.values().series;
    if (!series || m_model.job().isRunning() || !series->covers(m_model.last()))
        return;
    m_progressPoll.stop();
    if (m_focus && (series->isGrid() || !series->covers(*m_focus) || !series->at(*m_focus)))
        m_focus.reset();
    const bool showsGrid = series->isGrid() || (m_showsTable && series->covers(0));
    m_range->setText(QStringLiteral("%1..%2").arg(m_model.first()).arg(m_model.last()));
    m_views->setChoices(series->isGrid() ? QStringList{tr("Heat map")} : QStringList{tr("Chart"), tr("Table")});
    m_views->setCurrent(showsGrid && !series->isGrid() ? 1 : 0);
    m_measures->setCurrent(series->outcomes().empty() ? 0 : 1);
    m_measures->setVisible(usualFor(series->family()) == Tabulated::Values);
    m_compared->setEnabled(!showsGrid);
    m_width->setVisible(showsGrid && !series->isGrid());
    m_grid->setVisible(showsGrid && !m_isBlank);
    m_slide.charts.clear();
    if (showsGrid) {
        m_chart->setCharts({});
        m_grid->setSeries(series, m_model.last(), m_width->value(), m_focus);
    } else {
        showChart();
    }
    showSteps(series->isOneHeap() && !showsGrid && !m_model.values().chart.cloud);
    m_setHeap->setVisible(m_focus.has_value());
    showReason();
}

// While the values are hidden, the bar has one more place, for the blank chart, before the first heap.
void ValuesPage::showSteps(bool hasSteps)
{
    const bool isOnStep = m_focus && *m_focus >= m_model.first() && *m_focus <= m_model.last();
    const auto count = static_cast<int>(m_model.count());
    const int step = isOnStep ? static_cast<int>(*m_focus - m_model.first()) : count;
    m_build->setEnabled(hasSteps);
    if (!hasSteps)
        m_steps->setSteps(0, 0);
    else if (hidesAnswers())
        m_steps->setHiddenSteps(count + 2, m_isBlank && !isOnStep ? 0 : step + 1);
    else
        m_steps->setSteps(count + 1, step);
}

void ValuesPage::showChart()
{
    const auto& [series, compared, plain, digests] = m_model.values();
    ChartData chart = plain;
    for (ChartData::Bar& bar : chart.bars)
        bar.isCurrent = m_focus ? bar.heap == *m_focus : std::ranges::count(m_current, bar.heap) > 0;
    if (m_focus && series->isOneHeap() && series->covers(*m_focus) && !chart.cloud) {
        chart.focus = focusOf(*series, *m_focus);
        chart.focus->hidesLaterBars = m_hidesLaterBars;
    }
    if (compared)
        chart.family =
            fill(tr("%1 (◆ is %2)"), {toQString(chart.family), toQString(compared->family().text())}).toStdString();
    if (m_isBlank || (m_focus && m_hidesLaterBars)) {
        chart.period.reset();
        chart.compared.clear();
    }
    m_slide.charts = {m_isBlank && !chart.focus ? withoutValues(chart) : chart};
    m_chart->setCharts(m_slide.charts);
}

void ValuesPage::showReason()
{
    const Series& series = *m_model.values().series;
    const QString family = toQString(series.family().text());
    const auto& known = series.period();
    if (m_focus) {
        const Number found = toNumber(*series.at(*m_focus));
        const QString value = series.outcomes().empty()
                                  ? QStringLiteral("sg(%1) = %2").arg(*m_focus).arg(found)
                                  : QStringLiteral("%1: %2").arg(*m_focus).arg(outcomeMark(series.outcomes()[found]));
        showWords(value, family, series.isOneHeap() ? series.storyOf(*m_focus).step : Step());
    } else if (m_isBlank) {
        showWords(family, tr("The values are hidden"), {});
    } else if (series.isGrid()) {
        showWords(family,
                  tr("The dark cells are P. Point at a cell to light its options, the winning ones in green. Click it "
                     "to play from it."),
                  {});
    } else if (known) {
        showWords(known->proof ? tr("The period is proved") : tr("A period is observed"), periodInWords(*known),
                  disclosure() == Disclosure::Moves ? Step{reasonsFor(series)} : Step());
    } else {
        showWords(tr("No period is seen"), family, {{StudyPhrase::NoPeriodSeen}});
    }
}

void ValuesPage::showWords(const QString& headline, const QString& summary, const Step& step)
{
    m_reasons->showText(headline, summary, step);
    m_reasons->offerReveal(disclosure(), m_isBlank ? tr("Reveal the values") : tr("Show the proof"));
    m_slide = {.charts = m_slide.charts,
               .headline = headline,
               .text = step.sentences.empty() ? summary : say(step.sentences),
               .figure = figureOf(step)};
    emit changed();
}

void ValuesPage::setHidesAnswers(bool hides)
{
    if (hidesAnswers() == hides)
        return;
    Page::setHidesAnswers(hides);
    m_isBlank = hides;
    m_showsProof = false;
    focusOn(std::nullopt, false);
}

Disclosure ValuesPage::disclosure()
{
    const auto& series = m_model.values().series;
    const bool hasProof = series && !series->isGrid() && series->period() && series->period()->proof && !m_focus;
    return m_isBlank ? Disclosure::Nothing : hasProof && !m_showsProof ? Disclosure::Verdict : Disclosure::Moves;
}

void ValuesPage::revealMore()
{
    m_showsProof = !std::exchange(m_isBlank, false);
    focusOn(std::nullopt, false);
}

QJsonObject ValuesPage::bookmark() const
{
    // The line may hold a half-typed rule, while the page still shows the last whole one.
    return {{QStringLiteral("values"), m_model.family() ? toQString(m_model.family()->text()) : m_family->text()}};
}

void ValuesPage::showNote(const char* kind, const QString& text)
{
    setKind(*m_note, kind);
    showOrHide(*m_note, text);
}

void ValuesPage::showFailure(const Error& error)
{
    m_progressPoll.stop();
    m_slide.charts.clear();
    showWords(tr("There is no table"), toQString(m_model.family()->text()), {{error.message}});
    m_chart->setCharts({});
    m_steps->setSteps(0, 0);
    m_grid->hide();
    m_setHeap->hide();
}

void ValuesPage::copyCsv()
{
    const auto series = m_model.values().series;
    const Number first = m_grid->isVisible() ? 0 : m_model.first();
    if (m_isBlank) {
        showNote("error", tr("The values are hidden"));
        return;
    }
    if (!series || !series->covers(first) || !series->covers(m_model.last()) ||
        m_model.last() - first > ValuesModel::widestWindow) {
        showNote("error", tr("There is no finished table to copy."));
        return;
    }
    const auto write = [series, first, last = m_model.last()](Budget&) {
        std::string csv;
        writeCsv(*series, first, last, [&](std::string_view text) { csv += text; });
        return Result<QString>(toQString(csv));
    };
    m_job.start(write, [this](const Result<QString>& csv) {
        if (csv)
            QApplication::clipboard()->setText(*csv);
        showNote(csv ? "quiet" : "error", csv ? tr("The values on show were copied.") : say(csv.error()));
    });
}

void ValuesPage::comparePasted()
{
    if (!m_model.family() || m_model.family()->letters().size() != 1) {
        showNote("error", tr("Values can be checked only for a family with one letter."));
        return;
    }
    showNote("quiet", tr("Comparing…"));
    m_job.start([family = *m_model.family(), pasted = QApplication::clipboard()->text().toStdString()](
                    Budget& budget) { return compareWith(family, pasted, budget); },
                [this](const Result<Comparison>& found) {
                    if (found && found->firstWrong && !hidesAnswers())
                        focusOn(found->firstWrong, false);
                    showNote(found ? "strong" : "error", found ? found->words : say(found.error()));
                });
}

} // namespace nimbridge
