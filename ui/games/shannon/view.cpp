#include "ui/games/shannon/view.h"

#include "core/games/shannon/shannon_analysis.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString stateOfEdge(const Position& position, EdgeId edge)
{
    const EdgeState state = dynamic_cast<const ShannonPosition&>(position).states()[edge];
    return state == EdgeState::Free      ? QString()
           : state == EdgeState::Claimed ? Words::tr("claimed")
                                         : Words::tr("deleted");
}

QString shannonQuestion()
{
    return Words::tr("Who wins if Short starts, and who if Cut starts? Give every winning first move for each.");
}

QStringList shannonAnswer(const Analysis& solved, Marks& marks)
{
    const auto& analysis = dynamic_cast<const ShannonAnalysis&>(solved);
    using enum ShannonPhrase;
    const ShannonSolution& solution = analysis.solution();
    QStringList lines{solution.kind == ShannonClass::Short ? Words::tr("Short wins, whoever starts.")
                      : solution.kind == ShannonClass::Cut ? Words::tr("Cut wins, whoever starts.")
                                                           : Words::tr("Whoever starts wins.")};
    // The drawing shows both sides' winning edges, which a large board does not number.
    marks.erase(Trait::Winning);
    for (const Side side : {Side::Short, Side::Cut}) {
        const std::vector<EdgeId>& edges = solution.of(side).winningEdges;
        for (const EdgeId edge : edges)
            marks.set(Subject::of(edge), side == Side::Short ? Trait::WinsForLeft : Trait::WinsForRight);
        const auto phrases = side == Side::Short ? std::array{ShortWinsByNone, ShortWinsByAll, ShortWinsBy}
                                                 : std::array{CutWinsByNone, CutWinsByAll, CutWinsBy};
        lines += say({phrases[edges.empty()                                            ? 0
                              : edges.size() == analysis.position().freeEdges().size() ? 1
                                                                                       : 2],
                      join(edges, ", ")});
    }
    return lines;
}

Board shannonBoard(std::string_view keyword, QString (*title)(), VertexPlaces (*places)(const Position&) = nullptr)
{
    return {.keywords = {keyword},
            .title = title,
            .draw = drawShannon,
            .respond = respondOnShannon,
            .edgeState = stateOfEdge,
            .places = places,
            .contracts = true,
            .question = shannonQuestion,
            .answer = shannonAnswer};
}

VertexPlaces placesOnBridgit(const Position& position)
{
    return bridgitPlaces(*dynamic_cast<const ShannonPosition&>(position).network()->bridgitOrder);
}

Offers shannonOffers()
{
    return {.notation = {{Words::tr("A Shannon game, and its two terminals"), u"shannon{s--a--t; s--t; s--t} s t"_s},
                         {Words::tr("Bridg-it of order 5"), u"bridgit 5"_s},
                         {Words::tr("A game under way. Edges are numbered from 1."),
                          u"bridgit 3 claimed(1,4) deleted(2) turn(cut)"_s}},
            .families = {u"shannon"_s},
            .card = StartCard{3,
                              {Words::tr("Bridg-it"), u"bridgit 3"_s},
                              Words::tr("Claim or cut edges, and watch the graph contract"),
                              {{Words::tr("Bridg-it of order 5"), u"bridgit 5"_s},
                               {Words::tr("The Wheatstone bridge"), u"shannon{s--a; s--b; a--b; a--t; b--t} s t"_s},
                               {Words::tr("Short wins with two trees"),
                                u"shannon{s--{a b c}; t--{a b c}; a--b--c} s t turn(cut)"_s},
                               {Words::tr("Two paths, yet Cut wins"), u"shannon{s--a--t; s--b--t} s t"_s}}},
            .blank = Example{Words::tr("Empty Shannon game"), u"shannon{s; t} s t"_s},
            .menu = shannonMenu()};
}

} // namespace

GameView shannonView()
{
    return {"shannon",
            Vocabulary::of<ShannonPhrase>(wording),
            {shannonBoard("shannon", [] { return Words::tr("Shannon game"); }),
             shannonBoard(
                 "bridgit", [] { return Words::tr("Bridg-it"); }, placesOnBridgit)},
            shannonOffers};
}

} // namespace nimbridge
