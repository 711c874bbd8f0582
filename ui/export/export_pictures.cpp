#include "ui/export/export_pictures.h"

#include "core/impartial/sum.h"
#include "core/model/phrases.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/picture/chart_picture.h"
#include "ui/picture/figures.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <set>

namespace nimbridge {
namespace {

constexpr std::size_t mostStills = 999;

std::optional<XorTable> xorTableOf(const Analysis& analysis)
{
    const Step reason = analysis.verdict().reason;
    const auto* table = std::get_if<XorTable>(&reason.figure);
    return table ? std::optional(*table) : std::nullopt;
}

QString titleFor(const Position& position)
{
    constexpr std::size_t longest = 48;
    const std::string text = position.text();
    return text.size() <= longest && text.find('{') == std::string::npos ? toQString(text) : titleOf(position);
}

class StillMaker {
public:
    StillMaker(const ExportSource& source, ExportOptions options, Budget& budget)
        : m_source(source), m_options(std::move(options)), m_budget(budget), m_document(source.document),
          m_analysis(source.analysis)
    {}

    Result<Drawn> draw()
    {
        if (!m_document.start) {
            const ChartData& chart = m_source.chart.value();
            const Picture blank = chartPicture(withoutValues(chart));
            return Drawn{{{framed(m_options.hidesAnswers ? blank : chartPicture(chart), blank, legend())}},
                         {},
                         {},
                         toQString(chart.family)};
        }
        m_drawn.title = titleFor(*(m_options.run == Run::Game ? m_document.start : m_document.position()));
        if (m_options.run == Run::Game && m_document.plies.empty())
            RETURN_IF_FAILED(playOut());
        m_held = m_options.hidesAnswers ? m_document.fromHere() : m_document;
        RETURN_IF_FAILED(chooseBoard());
        m_drawn.shown = m_document.position();
        RETURN_IF_FAILED(m_options.run == Run::One     ? drawOne()
                         : m_options.run == Run::Steps ? drawSteps()
                                                       : drawGame());
        if (m_options.run != Run::One)
            align(m_drawn.stills, m_options.keepsPartsApart ? Legend::Apart
                                  : m_options.hasLegend     ? Legend::With
                                                            : Legend::Without);
        return std::move(m_drawn);
    }

private:
    bool isBoard() const { return m_options.view != View::Chart && m_options.view != View::Xor; }

    /// Charts and tables keep no room for a legend that they will not have.
    Legend legend() const
    {
        if (m_options.keepsPartsApart)
            return Legend::Apart;
        return m_options.hasLegend && canHaveLegend(m_source, m_options.view) ? Legend::With : Legend::Without;
    }

    Status solve()
    {
        if (m_analysis && &m_analysis->position() == m_document.position().get())
            return {};
        TRY_VALUE(analysis, m_document.position()->analyse(
                                {.previous = m_options.run == Run::Game && m_document.cursor > 0 ? m_analysis : nullptr,
                                 .sets = ownSetsOf(m_document.annotations)},
                                m_budget));
        m_analysis = analysis;
        return {};
    }

    /// Both sides play their best, until the game ends or a drawn one comes round again.
    Status playOut()
    {
        constexpr std::size_t mostMoves = 300;
        std::set<std::string> seen;
        while (seen.insert(m_document.position()->text()).second) {
            RETURN_IF_FAILED(solve());
            if (m_analysis->isOver)
                break;
            if (m_document.cursor == mostMoves)
                return overLimit({ExportPhrase::GameTooLong, mostMoves});
            TRY_VALUE(move, m_analysis->perfectMove(m_budget));
            RETURN_IF_FAILED(m_document.play(move));
        }
        m_document.cursor = 0;
        return {};
    }

    Status chooseBoard()
    {
        const View view = m_options.view;
        if (contracts(*m_document.start)) {
            m_panes = view == View::Graph        ? Panes::Graph
                      : view == View::Contracted ? Panes::Contracted
                      : view == View::Both       ? Panes::Both
                                                 : Panes::Board;
        } else if (view == View::Contracted || view == View::Both) {
            return badInput({ExportPhrase::NoContraction, view == View::Both ? "both" : "contracted"});
        } else if (view == View::Graph) {
            RETURN_IF_FAILED(goToStateGraph());
        }
        return isBoard() ? checkDrawable(*m_document.position()) : Status();
    }

    /// One token on a graph is its own state graph, and keeps its layout.
    Status goToStateGraph()
    {
        if (isOwnStateGraph(*m_document.start))
            return {};
        if (m_options.run == Run::Game)
            return badInput(ExportPhrase::GameOnStateGraph);
        TRY_VALUE(states, stateGraphOf(*m_document.position(), Reordering::Distinct, m_budget));
        m_document = {states.position, layOut(states, m_budget)};
        return {};
    }

    Result<Picture> pictureOf(Shown shown)
    {
        if (m_options.view == View::Chart) {
            if (shown.charts.empty())
                return badInput(ExportPhrase::NoChart);
            const auto chosen = m_source.chart
                                    ? std::ranges::find(shown.charts, m_source.chart->family, &ChartData::family)
                                    : shown.charts.end();
            return chartPicture(chosen != shown.charts.end() ? *chosen : shown.charts.front());
        }
        if (m_options.view == View::Xor) {
            const auto* own = std::get_if<XorTable>(&shown.step.figure);
            const auto table = own ? *own : xorTableOf(*m_analysis);
            if (table)
                return own ? figureOf(shown.step) : blankTable(*table);
            // A game's last positions may have nothing left to add up.
            return m_drawn.stills.empty() ? Result<Picture>(badInput(ExportPhrase::NoXorTable)) : Picture();
        }
        if (m_options.run != Run::Steps && !m_options.reveal.step)
            markOwnSets(ownSetsOf(m_document.annotations), m_options.reveal.layers, shown.marks);
        Scene scene{.document = m_document,
                    .marks = std::make_shared<const Marks>(std::move(shown.marks)),
                    .panes = m_panes,
                    .marksLastMove = m_options.run == Run::Game};
        for (const Move& move : shown.step.demonstration)
            RETURN_IF_FAILED(scene.document.play(move));
        Picture board = drawBoard(scene);
        if (m_options.keepsPartsApart)
            m_description = spokenPicture(scene, board);
        return board;
    }

    /// A student's board is drawn with no analysis at all, so it can hold nothing of one.
    Result<Picture> blankPicture()
    {
        Shown nothing{TheoryPhrase::WhoWins, TheoryPhrase::WhoWins};
        if (!isBoard()) {
            RETURN_IF_FAILED(solve());
            std::ranges::transform(m_analysis->charts, std::back_inserter(nothing.charts), withoutValues);
        }
        return pictureOf(std::move(nothing));
    }

    Status checkReveal()
    {
        Reveal& wanted = m_options.reveal;
        if (!m_options.explanationName.empty()) {
            TRY_VALUE(named, m_analysis->explanationNamed(m_options.explanationName));
            wanted.explanation = named;
        }
        if (wanted.explanation >= m_analysis->explanations.size())
            return badInput({ExportPhrase::NoSuchExplanation, wanted.explanation + 1, m_analysis->explanations.size()});
        const std::size_t length = m_analysis->explanations[wanted.explanation].length();
        if (wanted.step > length)
            return badInput({ExportPhrase::NoSuchStep, *wanted.step + 1, length + 1});
        return {};
    }

    Status drawOne()
    {
        TRY_VALUE(blank, blankPicture());
        m_drawn.documents = {m_held};
        if (m_options.hidesAnswers) {
            m_drawn.stills = {{.picture = framed(blank, blank, legend()), .description = m_description}};
            return {};
        }
        RETURN_IF_FAILED(solve());
        RETURN_IF_FAILED(checkReveal());
        Shown shown = reveal(*m_analysis, m_options.reveal);
        const bool isAtStep = m_options.reveal.step &&
                              *m_options.reveal.step < m_analysis->explanations[m_options.reveal.explanation].length();
        const QString words = isAtStep ? say(shown.step.sentences) : verdictInWords(shown, *m_document.position());
        TRY_VALUE(picture, pictureOf(std::move(shown)));
        m_drawn.stills.push_back({framed(std::move(picture), blank, legend()), {}, words, m_description});
        return {};
    }

    Status addStill(Shown shown, const QString& words, std::size_t count)
    {
        // A web page is all in a browser's memory at once.
        const std::size_t mostItems = m_options.keepsPartsApart ? 200'000 : 1'000'000;
        constexpr std::size_t costOfStill = 100'000;
        Picture figure = m_options.view == View::Xor ? Picture() : figureOf(shown.step);
        TRY_VALUE(picture, pictureOf(std::move(shown)));
        if (const std::size_t most = std::min(mostStills, mostItems / (picture.items.size() + 1)); count > most)
            return overLimit({ExportPhrase::TooManySteps, count, most});
        m_budget.report(m_drawn.stills.size(), count);
        m_drawn.stills.push_back({std::move(picture), std::move(figure), words, m_description});
        m_drawn.documents.push_back(m_held);
        return m_budget.spend(costOfStill) ? Status() : m_budget.exhausted();
    }

    Status drawSteps()
    {
        RETURN_IF_FAILED(solve());
        RETURN_IF_FAILED(checkReveal());
        const std::size_t length = m_analysis->explanations[m_options.reveal.explanation].length();
        for (std::size_t step = 0; step <= length; ++step) {
            Shown shown = reveal(*m_analysis, {.explanation = m_options.reveal.explanation, .step = step});
            const QString words =
                step < length ? say(shown.step.sentences) : verdictInWords(shown, *m_document.position());
            RETURN_IF_FAILED(
                addStill(std::move(shown), fill(Words::tr("%1. %2"), {QString::number(step + 1), words}), length + 1));
        }
        return {};
    }

    Status drawGame()
    {
        for (std::size_t moves = 0; moves <= m_document.plies.size(); ++moves) {
            m_held.cursor = m_document.cursor = moves;
            RETURN_IF_FAILED(solve());
            // A name that the start has may be gone by the end, where the first explanation serves.
            if (!m_options.explanationName.empty()) {
                const auto named = m_analysis->explanationNamed(m_options.explanationName);
                RETURN_IF_FAILED(moves == 0 ? named : 0);
                m_options.reveal.explanation = named.value_or(0);
            }
            Shown shown = reveal(*m_analysis, {.explanation = m_options.reveal.explanation});
            QStringList parts{say(shown.headline), say(shown.summary)};
            if (moves > 0)
                parts << QString::number(moves)
                      << say(m_document.positionAfter(moves - 1)->describe(m_document.plies[moves - 1]->move));
            const QString pattern = moves == 0 ? Words::tr("The start. %1. %2.") : Words::tr("Move %3: %4. %1. %2.");
            RETURN_IF_FAILED(addStill(std::move(shown), fill(pattern, parts), m_document.plies.size() + 1));
        }
        return {};
    }

    const ExportSource& m_source;
    ExportOptions m_options;
    Budget& m_budget;
    Document m_document; ///< What is drawn.
    Document m_held;     ///< What the file reopens as.
    AnalysisPtr m_analysis;
    Panes m_panes = Panes::Board;
    QString m_description; ///< Of the last board drawn.
    Drawn m_drawn;
};

} // namespace

Result<Drawn> drawForExport(const ExportSource& source, const ExportOptions& options, Budget& budget)
{
    return StillMaker(source, options, budget).draw();
}

std::vector<View> viewsOf(const ExportSource& source)
{
    if (!source.document.start)
        return {View::Chart};
    if (contracts(*source.document.start))
        return {View::Both, View::Board, View::Graph, View::Contracted};
    std::vector views{View::Board};
    if (source.document.start->sum() && !source.document.start->sides())
        views.push_back(View::Graph);
    if (source.analysis && !source.analysis->charts.empty())
        views.push_back(View::Chart);
    if (source.analysis && xorTableOf(*source.analysis))
        views.push_back(View::Xor);
    return views;
}

bool canHaveLegend(const ExportSource& source, View view)
{
    return view == View::Chart ? source.chart && !source.chart->compared.empty() : view != View::Xor;
}

VertexNames vertexNamesOf(const PositionPtr& position)
{
    if (!position)
        return {};
    // The graphs belong to the position, which is kept alive with them.
    return [position, graphs = position->graphs()](const Subject& subject) {
        const auto found = std::ranges::find(graphs, subject.term, &GraphInPosition::term);
        return found == graphs.end() ? QString() : toQString(found->graph.name(VertexId(subject.index)));
    };
}

QString verdictInWords(const Shown& shown, const Position& position)
{
    QStringList sentences{fill(Words::tr("%1. %2."), {say(shown.headline), say(shown.summary)}),
                          say(shown.step.sentences)};
    const std::string moves = brief(shown.winningMoves, "; ", [&](const WinningMove& winning) {
        return say(position.describe(winning.move)).toStdString();
    });
    if (shown.everyMoveWins)
        sentences += Words::tr("Every move wins.");
    else if (!moves.empty())
        sentences += fill(Words::tr("Winning moves: %1."), {toQString(moves)});
    // A Chinese full stop brings its own space.
    return sentences.join(u' ').replace(QStringLiteral("。 "), QStringLiteral("。"));
}

} // namespace nimbridge
