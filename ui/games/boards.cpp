#include "ui/games/boards.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/play/graph_draft.h"
#include "ui/boards/graph_editor.h"
#include "ui/games/shannon/shannon_board.h"
#include "ui/games/sum_board.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

struct Board {
    bool (*accepts)(const Position&);
    QString (*title)(const Position&);
    Picture (*draw)(const Scene&);
    Response (*respond)(const Scene&, const Gesture&);
};

template <class Kind>
bool isA(const Position& position)
{
    return dynamic_cast<const Kind*>(&position) != nullptr;
}

QString titleOfShannon(const Position& position)
{
    return graphsOf(position).front().network->bridgitOrder ? Words::tr("Bridg-it") : Words::tr("Shannon game");
}

constexpr auto boards = std::to_array<Board>({
    {isA<Sum>, titleOfSum, drawSum, respondOnSum},
    {isA<ShannonPosition>, titleOfShannon, drawShannon, respondOnShannon},
});

const Board& boardFor(const Position& position)
{
    return *std::ranges::find_if(boards, [&](const Board& board) { return board.accepts(position); });
}

bool isEditingGraph(const Scene& scene)
{
    return isEditing(scene.tool) && !scene.document.layout.empty();
}

} // namespace

Status checkDrawable(const Position& position)
{
    std::size_t vertices = 0;
    std::size_t edges = 0;
    for (const GraphInPosition& found : graphsOf(position)) {
        vertices += found.graph.vertexCount();
        edges += found.graph.edges().size();
    }
    if (vertices > limits::drawnVertices || edges > limits::drawnEdges)
        return overLimit({BasePhrase::TooLargeToDraw, vertices, edges, limits::drawnVertices, limits::drawnEdges});

    std::size_t items = 0;
    if (const auto* sum = dynamic_cast<const Sum*>(&position)) {
        for (const Term& term : sum->terms())
            items += std::max<std::size_t>(term.numbers.size(), 1);
    }
    if (items > limits::drawnItems)
        return overLimit({BasePhrase::TooManyToDraw, items, limits::drawnItems});
    return {};
}

bool isSlowToDraw(const Position& position)
{
    constexpr std::size_t mostQuick = 2000;
    // A Shannon game's contracted graph is laid out as it is drawn.
    constexpr std::size_t costOfContracting = 20;
    std::size_t size = 0;
    for (const GraphInPosition& found : graphsOf(position))
        size += (found.graph.vertexCount() + found.graph.edges().size()) * (found.network ? costOfContracting : 1);
    return size > mostQuick;
}

Picture drawBoard(const Scene& scene)
{
    Picture picture = boardFor(*scene.document.position()).draw(scene);
    if (isEditingGraph(scene))
        addEditorAids(picture, scene);
    return picture;
}

Response respond(const Scene& scene, const Gesture& gesture)
{
    const bool isOnNumbers = gesture.kind != Gesture::Kind::Drop && gesture.target &&
                             !scene.document.layout.contains(gesture.target->subject.term);
    if (isEditingGraph(scene) && !isOnNumbers)
        return editGraph(scene, gesture);
    return gesture.kind == Gesture::Kind::Edit ? Response()
                                               : boardFor(*scene.document.position()).respond(scene, gesture);
}

bool takesDrag(const Scene& scene, const std::optional<Target>& origin)
{
    return origin || scene.tool == Tool::Select;
}

QString titleOf(const Position& position)
{
    return boardFor(position).title(position);
}

} // namespace nimbridge
