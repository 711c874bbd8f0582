#include "ui/export/lesson_stills.h"

#include "core/explore/state_graph.h"
#include "core/impartial/sum.h"
#include "core/model/phrases.h"
#include "core/notation/notation.h"
#include "core/teach/exercise.h"
#include "ui/export/export_pictures.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/picture/chart_picture.h"
#include "ui/picture/figures.h"
#include "ui/prose/lines.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

bool isSquarish(const Scene& shown)
{
    // A table of many rows needs the height too.
    constexpr std::size_t mostRowsUnder = 5;
    const Position& start = *shown.document.start;
    if (start.sum() && start.sum()->partCount() > mostRowsUnder)
        return true;
    if (shown.panes == Panes::Both)
        return false;
    const Rect frame =
        isSlowToDraw(start)
            ? Rect::of(*shown.document.layout.begin()->second)
            : drawBoard({.document = {shown.document.start, shown.document.layout}, .panes = Panes::Board}).frame;
    // Here a board comes out as large in either place.
    constexpr double evenAspect = 1.85;
    return frame.width() < evenAspect * frame.height();
}

QString numberedLines(const Puzzle& puzzle)
{
    QString text;
    for (std::size_t line = 0; line < puzzle.lines.size(); ++line)
        text +=
            u'\n' + fill(Words::tr("%1. %2"), {QString::number(line + 1), plainTextOf(toQString(puzzle.lines[line]))});
    return text;
}

class BlockDrawing {
public:
    BlockDrawing(const LessonBlock& block, bool namesEdges, BlockOptions options, Budget& budget)
        : m_block(block), m_options(options), m_budget(budget), m_document(block.opening())
    {
        m_view.keepsEdgeNumbers = namesEdges;
    }

    Result<BlockStills> draw()
    {
        RETURN_IF_FAILED(setUp());
        if (m_block.ask) {
            RETURN_IF_FAILED(addExercise(m_options.showsSolution && m_options.mostSteps > 1));
        } else {
            RETURN_IF_FAILED(addSteps(m_options.mostSteps));
        }
        frameRun();
        return std::move(m_drawn);
    }

private:
    Status setUp()
    {
        if (m_block.showsStates) {
            TRY_VALUE(states, stateGraphOf(*m_block.position(), Reordering::Distinct, m_budget));
            m_document = {states.position, layOut(states, m_budget)};
        }
        RETURN_IF_FAILED(checkDrawable(*m_document.position()));
        m_document.layout = layOut(m_document, m_budget);
        m_view.position = m_document.position();
        m_view.adopt(m_block.setting(m_block.explanation));
        return {};
    }

    /// Gives one frame to the stills that have come since the board last changed its form. Their figures stay apart.
    void frameRun()
    {
        std::vector<Picture> figures;
        for (Still& still : m_run)
            figures.push_back(std::exchange(still.figure, {}));
        if (!m_run.empty())
            align(m_run, m_options.isForWeb ? Legend::Apart : Legend::With);
        for (std::size_t i = 0; i < m_run.size(); ++i)
            m_drawn.stills.push_back(
                {std::move(m_run[i].picture), std::move(figures[i]), m_run[i].words, m_run[i].description});
        m_run.clear();
    }

    Status solve()
    {
        TRY_VALUE(analysis, analyseInGame(m_document, nullptr, m_budget));
        m_analysis = analysis;
        if (!m_block.explanationName.empty())
            m_view.reveal.explanation = analysis->explanationNamed(m_block.explanationName).value_or(0);
        m_view.orderButtons(*analysis);
        return {};
    }

    /// A board that hides its answer is drawn with no analysis, and so needs none to be found.
    void addBlank(const QString& words, Marks marks = {})
    {
        Shown nothing{.headline = TheoryPhrase::WhoWins, .summary = TheoryPhrase::WhoWins, .marks = std::move(marks)};
        nothing.marks.numbering = (m_block.ask || m_view.keepsEdgeNumbers) && !m_document.layout.empty()
                                      ? Numbering::AllIfFew
                                      : Numbering::Named;
        add(std::move(nothing), words);
    }

    void add(Shown shown, const QString& words)
    {
        Picture figure = figureOf(shown.step);
        const bool hasChart = m_view.reveal.layers.contains(Layer::Chart) && m_view.reveal.layers.at(Layer::Chart) &&
                              !shown.charts.empty();
        Picture chart = hasChart ? chartPicture(shown.charts.front()) : Picture();
        const Scene scene = sceneOf(m_document, m_view, m_analysis.get(), std::move(shown));
        Picture board = drawBoard(scene);
        if (hasChart) {
            const Point by{board.frame.centre().x - chart.frame.centre().x,
                           board.frame.high.y + metrics::margin - chart.frame.low.y};
            board.append(std::move(chart), by);
        }
        if (m_drawn.scenes.empty())
            m_drawn.hasChart = hasChart;
        m_drawn.scenes.push_back(scene);
        const QString description = m_options.isForWeb ? spokenPicture(scene, board) : QString();
        if (std::exchange(m_isTable, drawsTable(scene)) != drawsTable(scene))
            frameRun();
        m_run.push_back({std::move(board), drawsTable(scene) ? Picture() : std::move(figure), words, description});
    }

    void addShown(const QString& opening = {})
    {
        Shown shown = m_view.shown(*m_analysis, Marking::With);
        const QString words = m_view.hidesAnswers                 ? QString()
                              : m_view.isAtStep(m_analysis.get()) ? say(shown.step.sentences)
                                                                  : verdictInWords(shown, *m_view.position);
        add(std::move(shown), (opening + u'\n' + words).trimmed());
    }

    Status addExercise(bool showsSolution)
    {
        TRY_VALUE(exercise, Exercise::pose(*m_block.ask, m_document.position(), m_budget, m_block.puzzle));
        addBlank(
            (say(exercise.question()) + u'\n' + plainTextOf(toQString(m_block.text)) + numberedLines(m_block.puzzle))
                .trimmed());
        m_drawn.exercise = exercise;
        if (!showsSolution)
            return {};
        for (MarkedStep& hint : m_options.isForWeb ? hintsFor(*m_block.ask, exercise.analysis()) : Hints()) {
            addBlank(say(hint.step.sentences), std::move(hint.marks));
            ++m_drawn.hintCount;
        }
        if (m_block.ask == Ask::Build) {
            frameRun();
            TRY_VALUE(built, parsePosition(m_block.puzzle.answer));
            RETURN_IF_FAILED(checkDrawable(*built));
            m_document = {built};
            m_document.layout = layOut(m_document, m_budget);
            m_view.position = built;
        }
        if (needsPuzzle(*m_block.ask)) {
            addBlank(say(exercise.solution()));
            return {};
        }
        RETURN_IF_FAILED(solve());
        m_view.adopt({.panes = m_block.panes, .explanation = exercise.explanation(), .layers = m_block.layers});
        if (const auto layer = exercise.layerOfSolution())
            choose(m_view.reveal.layers, *layer, true);
        addShown(say(exercise.solution()));
        return {};
    }

    Status addSteps(std::size_t most)
    {
        constexpr std::size_t costOfStill = 100'000;
        if (m_view.hidesAnswers && m_block.layers.empty()) {
            addBlank({});
            return {};
        }
        RETURN_IF_FAILED(solve());
        const std::size_t length = m_analysis->explanations[m_view.reveal.explanation].length();
        const std::size_t first = std::min(m_view.reveal.step.value_or(length), length);
        const std::size_t count = m_block.show == LessonBlock::Show::Steps ? length + 1 - first : 1;
        if (m_block.show == LessonBlock::Show::Steps)
            m_view.tool = Tool::Inspect;
        for (std::size_t still = 0; still < std::min(count, most); ++still) {
            if (!m_budget.spend(costOfStill))
                return m_budget.exhausted();
            if (still > 0)
                m_view.reveal.step = still + 1 == most ? length : first + still;
            addShown();
        }
        m_drawn.cutFrom = count > most ? std::optional(count) : std::nullopt;
        return {};
    }

    const LessonBlock& m_block;
    BlockOptions m_options;
    Budget& m_budget;
    Document m_document;
    ViewState m_view;
    AnalysisPtr m_analysis;
    BlockStills m_drawn;
    std::vector<Still> m_run;
    bool m_isTable = false;
};

} // namespace

CaptionPlace captionPlaceFor(const Scene& scene, bool hasChart, Paragraphs prose, const QString& question)
{
    std::ranges::move(paragraphsOf(question), std::back_inserter(prose));
    constexpr double mostUnder = 3.6 * leastSlideText;
    const bool isWordy = heightOf(setParagraphs(prose, {slideSize.x - 3 * leastSlideText, leastSlideText})) > mostUnder;
    return isWordy || (!hasChart && isSquarish(scene)) ? CaptionPlace::Beside : CaptionPlace::Under;
}

Result<BlockStills> stillsOf(const Lesson& lesson, std::size_t page, const BlockOptions& options, Budget& budget)
{
    return BlockDrawing(*lesson.pages[page].block, lesson.mayNameEdges(page), options, budget).draw();
}

} // namespace nimbridge
