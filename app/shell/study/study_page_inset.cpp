// What a StudyPage does for a lesson or an exercise that holds it.

#include "app/shell/common/position_row.h"
#include "app/shell/study/mode_bar.h"
#include "app/shell/study/study_page.h"
#include "core/model/phrases.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

#include <QBoxLayout>

namespace nimbridge {

void StudyPage::arrangeInset()
{

    auto* paper = new QVBoxLayout(new QFrame);
    setKind(*paper->parentWidget(), "paper");
    paper->setContentsMargins({});
    paper->setSpacing(0);
    paper->addWidget(m_modes);
    paper->addWidget(m_board, 5);
    paper->addWidget(m_chart, 4);

    m_reasons->lieFlat();
    auto* strip = new QVBoxLayout(new QFrame);
    setKind(*strip->parentWidget(), "strip");
    strip->setContentsMargins(12, 8, 8, 8);
    strip->addWidget(m_reasons);

    // The presenter shows and hides the inner widgets, and an open exercise the outer ones.
    const auto wrapped = [this](std::initializer_list<QWidget*> widgets) {
        auto* column = new QVBoxLayout(m_answerWidgets.emplace_back(new QWidget));
        column->setContentsMargins({});
        column->setSpacing(0);
        for (QWidget* widget : widgets)
            column->addWidget(widget);
        return column->parentWidget();
    };
    keepOffStage(*m_positionRow);
    keepOffStage(*strip->parentWidget());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(wrapped({m_positionRow}));
    column->addWidget(paper->parentWidget(), 1);
    column->addWidget(wrapped({strip->parentWidget(), m_steps}));
}

void StudyPage::startAt(std::size_t explanation, Entry entry)
{
    followPosition();
    setTool(entry == Entry::Verdict ? Tool::Play : Tool::Inspect);
    m_chosenButton.reset();
    m_reveal = {.explanation = explanation};
    if (entry == Entry::FirstStep && !hidesAnswers())
        m_reveal.step = 0;
    m_stage = entry == Entry::LastStep ? Disclosure::Moves : m_disclosure;
    refresh();
}

bool StudyPage::isAtStep() const
{
    const Analysis* analysis = m_session.analysis();
    return analysis && m_reveal.step && m_reveal.explanation < analysis->explanations.size() &&
           *m_reveal.step < analysis->explanations[m_reveal.explanation].length();
}

void StudyPage::restart()
{
    m_begun.reset();
    m_guesses.clear();
    const Document& document = m_session.document();
    if (document.plies.empty() || !m_session.apply(Replace{document.start, document.layout}))
        refresh();
}

void StudyPage::setOpenExercise(std::optional<OpenExercise> veil)
{
    m_exercise = std::move(veil);
    for (QWidget* part : m_answerWidgets)
        part->setVisible(!m_exercise);
    refresh();
}

Scene StudyPage::showExercise()
{
    m_explanations.clear();
    m_chart->setCharts({});
    m_steps->setSteps(0, 0);
    m_reasons->showText({}, {}, {});
    m_slide = {.scene = sceneOf(
                   {.headline = TheoryPhrase::WhoWins, .summary = TheoryPhrase::WhoWins, .marks = m_exercise->marks})};
    return *m_slide.scene;
}

} // namespace nimbridge
