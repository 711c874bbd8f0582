#include "ui/games/boards.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "ui/boards/annotations.h"
#include "ui/boards/graph_editor.h"
#include "ui/boards/number_editor.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

const Board& boardFor(const Term& term)
{
    return boardOf(term.rule->keyword());
}

/// Where each picture goes, in columns no higher than this, and then the far corner of them all.
std::vector<Point> cornersOf(const std::vector<Picture>& pictures, double columnHeight)
{
    constexpr double gap = 18;
    std::vector<Point> corners;
    Point corner;
    Point far;
    for (const Picture& picture : pictures) {
        if (corner.y > 0 && corner.y + picture.frame.height() > columnHeight)
            corner = {far.x + 2 * gap, 0};
        corners.push_back(corner);
        far = {std::max(far.x, corner.x + picture.frame.width()), std::max(far.y, corner.y + picture.frame.height())};
        corner.y += picture.frame.height() + gap;
    }
    corners.push_back(far);
    return corners;
}

/// Stacks the pictures, in more than one column if that shows them much larger on a wide screen.
Picture stacked(std::vector<Picture> pictures)
{
    constexpr double aspect = 1.7;
    constexpr double leastHeight = 420;
    const auto sizeOf = [](const std::vector<Point>& corners) {
        return std::max({corners.back().x / aspect, corners.back().y, leastHeight});
    };
    std::vector<Point> corners = cornersOf(pictures, Rect::infinity);
    const double whole = corners.back().y;
    for (int columns = 2; columns <= 12; ++columns) {
        if (auto tried = cornersOf(pictures, 1.15 * whole / columns); 1.2 * sizeOf(tried) < sizeOf(corners))
            corners = std::move(tried);
    }
    Picture stack;
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        const Point offset = corners[i] - pictures[i].frame.low;
        stack.append(std::move(pictures[i]), offset);
    }
    return stack;
}

/// The terms side by side. Graphs stand where the layout puts them, from x = 0 on, and the other terms to the left
/// of that, so that editing a graph moves nothing else.
Picture drawSum(const Scene& scene)
{
    const Sum& sum = *scene.document.position()->sum();
    Picture picture;
    std::vector<Picture> others;
    for (const TermId id : sum.terms().ids()) {
        Picture term = boardFor(sum.terms()[id]).draw({scene, id});
        if (scene.document.layout.contains(id))
            picture.append(std::move(term));
        else
            others.push_back(std::move(term));
    }
    if (!others.empty()) {
        constexpr double gap = 90;
        Picture stack = stacked(std::move(others));
        const Point offset{-gap - stack.frame.high.x, -stack.frame.centre().y};
        picture.append(std::move(stack), offset);
    }
    return picture;
}

Response respondOnSum(const Scene& scene, const Gesture& gesture)
{
    const auto& target = gesture.kind == Gesture::Kind::Drop ? gesture.origin : gesture.target;
    if (!target)
        return {.selection = Selection()};
    const TermScene term{scene, target->subject.term};
    if (const auto edit = boardFor(term.term()).edit; edit && isEditing(scene.tool))
        return edit(term, gesture);
    if (isEditing(scene.tool))
        return gesture.kind == Gesture::Kind::Drop ? Response() : editNumbers(term, *target);
    return boardFor(term.term()).respond(term, gesture);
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
    addAnnotations(picture, scene.document);
    return picture;
}

Response respond(const Scene& scene, const Gesture& gesture)
{
    const auto& first = gesture.kind == Gesture::Kind::Drop ? gesture.origin : gesture.target;
    const bool isOnNumbers = first && !scene.document.layout.contains(first->subject.term);
    if (isEditingGraph(scene) && !isOnNumbers)
        return editGraph(scene, gesture);
    const Position& position = *scene.document.position();
    if (gesture.kind == Gesture::Kind::Edit)
        return {};
    return position.sum() ? respondOnSum(scene, gesture) : boardOf(position.keyword()).respond({scene}, gesture);
}

bool takesDrag(const Scene& scene, const std::optional<Target>& origin)
{
    return origin || scene.tool == Tool::Select || isMarking(scene.tool);
}

QString titleOf(const Position& position)
{
    if (!position.sum())
        return boardOf(position.keyword()).title();
    const Terms& terms = position.sum()->terms();
    const Board& first = boardFor(terms.front());
    const bool isMixed = std::ranges::any_of(terms, [&](const Term& term) { return &boardFor(term) != &first; });
    return isMixed ? Words::tr("Sum") : first.title();
}

bool contracts(const Position& position)
{
    return boardOf(position.keyword()).contracts;
}

Panes usualPanes(const Position& position)
{
    // Laying out a contracted graph is for one that a class can follow.
    const auto graphs = position.graphs();
    const bool isLarge = !graphs.empty() && graphs.front().graph.vertexCount() > metrics::classroomVertices;
    return isLarge ? Panes::Board : boardOf(position.keyword()).usualPanes;
}

bool drawsTable(const Scene& scene)
{
    const Sum* sum = scene.document.position()->sum();
    const auto draws = sum && sum->terms().size() == 1 ? boardFor(sum->terms().front()).drawsTable : nullptr;
    return draws && draws({scene});
}

Scene sceneOf(const Document& document, const ViewState& view, const Analysis* analysis, Shown shown)
{
    Scene scene{.document = document,
                .tool = view.tool,
                .panes = view.panesShown(analysis, usualPanes(*document.position())),
                .snaps = view.snaps,
                .marksLastMove = !isEditing(view.tool) && !view.begun &&
                                 (!view.isAtStep(analysis) || !shown.step.demonstration.empty()),
                .isFigure = view.isFigure && !isGuessing(view.tool) && !view.isAtStep(analysis),
                .guesses = view.guesses};
    // Trees are coloured on a clean board, whose edges have the numbers that the check names.
    if (isColouring(view.tool)) {
        shown.marks = {};
        shown.marks.numbering = Numbering::All;
        shown.step = {};
    }
    if (isColouring(view.tool) || !view.isAtStep(analysis))
        markOwnSets(ownSetsOf(document.annotations), isColouring(view.tool) ? LayerChoices() : view.reveal.layers,
                    shown.marks);
    for (const Move& move : view.begun ? std::vector{*view.begun} : shown.step.demonstration)
        std::ignore = scene.document.play(move);
    if (auto* table = std::get_if<XorTable>(&shown.step.figure); table && !view.begun)
        scene.table = std::move(*table);
    if (!view.begun)
        scene.marks = std::make_shared<const Marks>(std::move(shown.marks));
    return scene;
}

} // namespace nimbridge
