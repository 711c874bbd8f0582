#include "core/games/value/value_rule.h"
#include "ui/boards/controls.h"
#include "ui/games/value/view.h"
#include "ui/text/words.h"

#include <ranges>

namespace nimbridge {
namespace {

/// An option's detail is twice its place in its side's list, and one more for Right.
constexpr Number onRoot = -1;
constexpr std::size_t mostOptions = 10;
constexpr double levelHeight = 92;

/// One more than are drawn, if there are more.
std::vector<State> firstOptionsOf(StateView game, Hand hand)
{
    std::vector<State> options;
    WrittenGame(game).forEachOption(hand, [&](StateView option) {
        options.emplace_back(option.begin(), option.end());
        return options.size() > mostOptions ? Flow::Stop : Flow::Continue;
    });
    return options;
}

struct TreeNode {
    State game;
    std::size_t parent = 0;
    Hand hand = Hand::Left;
    std::size_t place = 0;
    int depth = 0;
    QString text;
    Key key;
    /// It is a reversible option, or the reply that reverses one.
    bool isReversing = false;
    bool isOpen = false;
    /// The room that each side's options take.
    std::array<double, 2> sides{};
    double width = 0;
    double x = 0;
    std::array<double, 2> next{};
};

Subject subjectOf(const TreeNode& option, TermId term)
{
    return Subject::cell(term, static_cast<Number>(option.place), static_cast<Number>(option.hand));
}

/// Level by level, for as long as a whole level has room. Of those that are not written in braces, only the root
/// and a line that is being reversed are opened.
std::vector<TreeNode> treeOf(StateView game, const TermScene& scene)
{
    constexpr std::size_t mostNodes = 22;
    std::vector<TreeNode> nodes{{.game = State(game.begin(), game.end()), .key = Key("tree", scene.id)}};
    for (std::size_t first = 0; first < nodes.size() && nodes.back().depth < 3;) {
        std::vector<TreeNode> level;
        for (std::size_t parent = first; parent < nodes.size(); ++parent) {
            for (const Hand hand : bothHands) {
                const bool opens =
                    parent == 0 || nodes[parent].isReversing || WrittenGame(nodes[parent].game).isListed();
                for (std::size_t place = 0;
                     const State& option : opens ? firstOptionsOf(nodes[parent].game, hand) : std::vector<State>())
                    level.push_back({option, parent, hand, place++, nodes[parent].depth + 1});
            }
        }
        if (first > 0 && nodes.size() + level.size() > mostNodes)
            break;
        for (TreeNode& node : level) {
            const TreeNode& option = node.depth == 1 ? node : nodes[node.parent];
            const std::string* reply =
                node.depth > 2 ? nullptr : scene.marks().text(subjectOf(option, scene.id), Trait::Rewritten);
            node.isReversing =
                reply && (node.depth == 1 || (node.hand != option.hand && WrittenGame(node.game).text() == *reply));
        }
        first = nodes.size();
        nodes.insert(nodes.end(), level.begin(), level.end());
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        TreeNode& node = nodes[index];
        const std::string text = WrittenGame(node.game).text();
        node.text = node.place == mostOptions ? QStringLiteral("…") : toQString(shownValue(text, index == 0 ? 40 : 16));
        const auto isTwin = [&](const TreeNode& other) {
            return other.parent == node.parent && other.hand == node.hand && other.game == node.game;
        };
        if (index > 0)
            node.key = Key("option", nodes[node.parent].key, indexOf(node.hand), text,
                           std::count_if(nodes.begin() + 1, nodes.begin() + static_cast<Number>(index), isTwin));
    }
    return nodes;
}

void placeNodes(std::vector<TreeNode>& nodes)
{
    constexpr double gap = 26;
    for (TreeNode& node : std::views::reverse(nodes)) {
        const double own = std::max(textWidth(node.text, Role::StrongText, metrics::largeText) + 34, 62.0);
        node.isOpen = node.sides[0] + node.sides[1] > 0;
        for (double& side : node.sides)
            side = std::max(own / 2, side + (node.isOpen ? gap / 2 : 0));
        node.width = node.sides[0] + node.sides[1];
        if (node.depth > 0)
            nodes[node.parent].sides[indexOf(node.hand)] += node.width;
    }
    for (TreeNode& node : nodes) {
        if (node.depth > 0) {
            double& start = nodes[node.parent].next[indexOf(node.hand)];
            node.x = start + node.sides[0];
            start += node.width;
        }
        node.next = {node.x - node.sides[0], node.x + gap / 2};
    }
}

void addOption(Picture& picture, const TermScene& scene, const TreeNode& node, Point above, bool isPlayable)
{
    const Point centre{node.x, levelHeight * node.depth};
    const bool isFirst = node.depth == 1 && node.place < mostOptions;
    const Subject marked = subjectOf(node, scene.id);
    const Target target{scene.item(0), static_cast<Number>(2 * node.place + indexOf(node.hand))};
    const Move move(scene.partAt(0), node.game);
    const bool isMovers = isFirst && isPlayable && node.hand == scene.sum().convention().turn;
    const bool wins = isMovers && std::ranges::count(scene.marks().moves, move) > 0;
    const bool isLit = node.isReversing || (isMovers && scene.scene.preview == move) ||
                       (isFirst && scene.marks().has(marked, Trait::Focus));
    const Rect box =
        Rect::around(centre, std::max(textWidth(node.text, Role::StrongText, metrics::largeText) + 20, 44.0), 38);
    const Cubic line = Cubic::line(above + Point{0, 19}, centre - Point{0, 19});
    picture.add(Key("line", node.key), Curve{line}, node.hand == Hand::Left ? Role::LeftOption : Role::RightOption);
    picture.add(node.key, Box{box, 9},
                isLit  ? Role::MexTile
                : wins ? Role::WinningCell
                       : Role::EmptyTile,
                isFirst && isPlayable ? std::optional(target) : std::nullopt);
    picture.add(Key("text", node.key), Label{centre, node.text, metrics::largeText},
                node.depth == 1 ? Role::StrongText : Role::Text);
    if (wins)
        picture.addLegend({LegendEntry::Sample::Square, Role::WinningCell, Words::tr("winning move")});
    if (isFirst && scene.marks().has(marked, Trait::Ignored))
        picture.add(Key("struck", node.key),
                    Curve{Cubic::line({box.low.x - 4, box.high.y + 4}, {box.high.x + 4, box.low.y - 4})},
                    Role::MarkLine);
}

} // namespace

Picture drawTree(const TermScene& scene)
{
    const std::string* rewritten = scene.marks().text(scene.item(0), Trait::Rewritten);
    const State game = rewritten ? WrittenGame::parseAll(*rewritten).value_or(State()) : State();
    std::vector<TreeNode> nodes = treeOf(game.empty() ? scene.term().numbers : game, scene);
    placeNodes(nodes);
    Picture picture;
    const TreeNode& root = nodes.front();
    const Rect box =
        Rect::around({}, std::max(textWidth(root.text, Role::StrongText, metrics::largeText) + 24, 44.0), 38);
    picture.add(root.key, Box{box, 9}, Role::ActiveGround, Target{scene.item(0), onRoot});
    picture.add(Key("text", root.key), Label{{}, root.text, metrics::largeText}, Role::StrongText);
    if (scene.numbersBefore())
        addLastMove(picture, root.key, Box{box.grown(5), 12});
    for (const TreeNode& node : std::span(nodes).subspan(1))
        addOption(picture, scene, node, {nodes[node.parent].x, levelHeight * (node.depth - 1)},
                  !rewritten && !isEditing(scene.scene.tool));
    if (const std::string* worth = scene.marks().text(scene.item(0), Trait::Worth);
        worth && toQString(*worth) != root.text)
        picture.add(Key("worth", scene.id),
                    Label{{box.high.x + 12, 0}, toQString("= " + *worth), metrics::largeText, Align::Left},
                    Role::StrongText);
    picture.addLegend({LegendEntry::Sample::Line, Role::LeftOption, Words::tr("Left’s moves")});
    picture.addLegend({LegendEntry::Sample::Line, Role::RightOption, Words::tr("Right’s moves")});
    if (isEditing(scene.scene.tool))
        addButton(picture, scene, {scene.item(1), onRoot}, Words::tr("Type the game…"), {0, -48});
    picture.frame = picture.bounds().grown(metrics::margin);
    picture.frame.include(Rect::spanning({-200, -40}, {200, scene.sum().terms().size() > 1 ? 0 : 2 * levelHeight}));
    return picture;
}

Response respondOnTree(const TermScene& scene, const Gesture& gesture)
{
    if (!gesture.target || gesture.target->detail == onRoot ||
        (gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target))
        return {};
    const auto hand = static_cast<Hand>(gesture.target->detail % 2);
    const std::vector<State> options = firstOptionsOf(scene.term().numbers, hand);
    if (const Hand turn = scene.sum().convention().turn; hand != turn)
        return Response::refusing(say(scene.term().rule->sided()->notMoveOf(turn)));
    return gesture.target->detail / 2 < std::ssize(options)
               ? play(scene.scene, {scene.partAt(0), options[gesture.target->detail / 2]})
               : Response();
}

Response editTree(const TermScene& scene, const Gesture& gesture)
{
    const auto respond = [whole = scene.scene, id = scene.id](const QString& typed) {
        return replaceTerm(whole, id, "value(" + typed.toStdString() + ")");
    };
    if (gesture.kind == Gesture::Kind::Drop)
        return {};
    return {.question = Response::Question{Words::tr("Change it to"),
                                           toQString(WrittenGame(scene.term().numbers).text()), respond}};
}

} // namespace nimbridge
