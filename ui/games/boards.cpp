#include "ui/games/boards.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/play/graph_draft.h"
#include "ui/boards/graph_editor.h"
#include "ui/games/catalogue.h"
#include "ui/games/sum_board.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

bool isEditingGraph(const Scene& scene)
{
    return isEditing(scene.tool) && !scene.document.layout.empty();
}

} // namespace

Status checkDrawable(const Position& position)
{
    std::size_t vertices = 0;
    std::size_t edges = 0;
    for (const GraphInPosition& found : position.graphs()) {
        vertices += found.graph.vertexCount();
        edges += found.graph.edges().size();
    }
    if (vertices > limits::drawnVertices || edges > limits::drawnEdges)
        return overLimit({BasePhrase::TooLargeToDraw, vertices, edges, limits::drawnVertices, limits::drawnEdges});

    std::size_t items = 0;
    if (const Sum* sum = position.sum()) {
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
    // A contracted graph is laid out as it is drawn.
    constexpr std::size_t costOfContracting = 20;
    std::size_t size = 0;
    for (const GraphInPosition& found : position.graphs())
        size +=
            (found.graph.vertexCount() + found.graph.edges().size()) * (contracts(position) ? costOfContracting : 1);
    return size > mostQuick;
}

Picture drawBoard(const Scene& scene)
{
    const Position& position = *scene.document.position();
    Picture picture = position.sum() ? drawSum(scene) : boardOf(position.keyword()).draw({scene});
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
    const Position& position = *scene.document.position();
    if (gesture.kind == Gesture::Kind::Edit)
        return {};
    return position.sum() ? respondOnSum(scene, gesture) : boardOf(position.keyword()).respond({scene}, gesture);
}

bool takesDrag(const Scene& scene, const std::optional<Target>& origin)
{
    return origin || scene.tool == Tool::Select;
}

QString titleOf(const Position& position)
{
    return position.sum() ? titleOfSum(*position.sum()) : boardOf(position.keyword()).title();
}

bool contracts(const Position& position)
{
    return boardOf(position.keyword()).contracts;
}

} // namespace nimbridge
