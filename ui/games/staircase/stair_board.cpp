#include "core/games/staircase/game.h"
#include "core/games/staircase/staircase.h"
#include "ui/boards/number_editor.h"
#include "ui/games/staircase/view.h"
#include "ui/text/words.h"

#include <numeric>

namespace nimbridge {
namespace {

using Descent = StaircaseRule::Descent;

constexpr double treadWidth = 140;
constexpr double lowestRiser = 66;
constexpr double radius = 15;
constexpr double pitch = 2 * radius + 3;
constexpr Number stonesInRow = 4;
/// A larger pile is a block with its number on it.
constexpr Number mostInPile = 16;
constexpr double blockHeight = 64;
/// A stone's detail is how many stones moving it takes along. The block has none.
constexpr Number onBlock = 0;

const StaircaseRule& ruleOf(const TermScene& scene)
{
    return static_cast<const StaircaseRule&>(*scene.term().rule);
}
State stepsAfter(const TermScene& scene, std::size_t moves)
{
    return ruleOf(scene).stepsOf(scene.numbersAfter(moves));
}

double pileHeight(Number stones)
{
    const Number rows = (stones + stonesInRow - 1) / stonesInRow;
    return stones > mostInPile ? blockHeight : pitch * static_cast<double>(rows);
}

/// The stones on each step from the bottom of its pile, and then those that have just left. A stone keeps its number
/// through the game, which is what makes it hop. Empty if the stones are too many to follow.
std::vector<std::vector<Number>> trackStones(const TermScene& scene)
{
    constexpr Number mostTracked = 2000;
    const State start = stepsAfter(scene, 0);
    if (std::accumulate(start.begin(), start.end(), Number{0}) > mostTracked)
        return {};
    std::vector<std::vector<Number>> piles(start.size() + 1);
    Number next = 0;
    for (std::size_t step = 0; step < start.size(); ++step) {
        piles[step].resize(start[step]);
        std::iota(piles[step].begin(), piles[step].end(), next);
        next += start[step];
    }
    for (std::size_t moves = 0; moves < scene.scene.document.cursor; ++moves) {
        piles.back().clear();
        if (const auto descent =
                StaircaseRule::descentBetween(stepsAfter(scene, moves), stepsAfter(scene, moves + 1))) {
            auto& from = piles[descent->step];
            auto& to = descent->step == 0 ? piles.back() : piles[descent->step - 1];
            to.insert(to.end(), from.end() - descent->stones, from.end());
            from.erase(from.end() - descent->stones, from.end());
        }
    }
    return piles;
}

class StairDrawing {
public:
    explicit StairDrawing(const TermScene& scene)
        : m_scene(scene), m_steps(ruleOf(scene).stepsOf(scene.term().numbers)), m_piles(trackStones(scene)),
          m_rise(std::clamp(300.0 / static_cast<double>(m_steps.size()), 34.0, 62.0))
    {
        const State start = stepsAfter(scene, 0);
        Number above = 0;
        for (std::size_t step = start.size(); step-- > 0;) {
            above = std::min(above + start[step], mostInPile);
            m_lowestRow = std::min(m_lowestRow, treadOf(step).y - (step % 2 == 1 ? pileHeight(above) : 0) - 28);
        }
        for (const Move& move : scene.marks().moves) {
            if (const auto descent = descentOf(move))
                m_winning.push_back(*descent);
        }
        if (scene.scene.preview)
            m_previewed = descentOf(*scene.scene.preview);
    }

    Picture draw()
    {
        m_picture.pace = 1.6;
        Polyline outline{{{-treadWidth, 0}}};
        for (std::size_t step = 0; step < m_steps.size(); ++step) {
            const Point tread = treadOf(step);
            outline.points.push_back({tread.x - treadWidth / 2, outline.points.back().y});
            outline.points.push_back(tread - Point{treadWidth / 2, 0});
            outline.points.push_back(tread + Point{treadWidth / 2, 0});
            drawStep(step);
            drawPile(step);
        }
        m_picture.add(Key("stairs", m_scene.id), outline, Role::Outline);
        m_picture.add(Key("ground", m_scene.id), Polyline{{{0, 0}, {outline.points.back().x + 10, 0}}}, Role::Outline);
        m_picture.add(Key("out", m_scene.id), Label{{-treadWidth / 2, 18}, Words::tr("out")}, Role::QuietText);
        drawLeavers();
        drawLastMove();
        if (m_previewed)
            drawArrow(*m_previewed, Role::FocusEdge, Role::StrongText);
        for (const Descent descent : m_previewed ? std::vector<Descent>() : m_winning)
            drawArrow(descent, Role::WinningEdge, Role::WinningText);
        setFrame();
        return std::move(m_picture);
    }

private:
    std::optional<Descent> descentOf(const Move& move) const
    {
        const State* after = TermScene::outcomeFor(m_scene.partAt(0), move);
        return after ? StaircaseRule::descentBetween(m_steps, ruleOf(m_scene).stepsOf(*after)) : std::nullopt;
    }

    /// The middle of a step's tread.
    Point treadOf(std::size_t step) const
    {
        return {treadWidth * (static_cast<double>(step) + 0.5), -lowestRiser - m_rise * static_cast<double>(step)};
    }

    static Point placeInPile(Point tread, Number place, Number stones)
    {
        if (stones > mostInPile)
            return tread - Point{0, blockHeight / 2};
        const Number row = place / stonesInRow;
        const Number inRow = std::min(stonesInRow, stones - row * stonesInRow);
        return tread + Point{pitch * (static_cast<double>(place % stonesInRow) - static_cast<double>(inRow - 1) / 2),
                             -radius - 3 - pitch * static_cast<double>(row)};
    }

    /// Steps that stand for something else, such as the gaps between coins, are edited there.
    bool isEdited() const
    {
        const StaircaseRule& rule = ruleOf(m_scene);
        return isEditing(m_scene.scene.tool) && typeid(rule) == typeid(StaircaseRule);
    }

    /// Where the stones of a step lie once they are lifted out as a Nim heap, if they are.
    std::optional<Point> heapRowOf(std::size_t step) const
    {
        if (!m_scene.marks().value(m_scene.item(step)))
            return std::nullopt;
        return rowOf(step);
    }

    /// Clear of all that can come to lie on the even steps.
    Point rowOf(std::size_t step) const
    {
        const std::size_t rowsBelow = step / 2;
        return {-20, m_lowestRow - 44 * static_cast<double>(rowsBelow)};
    }

    void drawHeapRow(std::size_t step, Point row)
    {
        const QString name = say({StairPhrase::StepLabel, step + 1});
        m_picture.add(Key("heap name", m_scene.id, step), Label{row - Point{30, 0}, name, metrics::text, Align::Right},
                      Role::Text);
        if (m_steps[step] == 0 || m_steps[step] > mostInPile)
            m_picture.add(
                Key("heap size", m_scene.id, step),
                Label{row - Point{radius, 0}, QString::number(m_steps[step]), metrics::largeText, Align::Left},
                Role::StrongText);
    }

    bool has(std::size_t step, Trait trait) const { return m_scene.marks().has(m_scene.item(step), trait); }

    void drawStep(std::size_t step)
    {
        const Point tread = treadOf(step);
        const Key key("step", m_scene.id, step);
        const Role role = has(step, Trait::Focus)    ? Role::Highlight
                          : has(step, Trait::Counts) ? Role::ActiveGround
                                                     : Role::IdleGround;
        m_picture.add(key, Box{{tread - Point{treadWidth / 2, 0}, {tread.x + treadWidth / 2, 0}}}, role);
        const bool isIdle = has(step, Trait::Ignored);
        const QString count = QString::number(m_steps[step]);
        const double size = count.size() > 14 ? 10 : count.size() > 8 ? metrics::smallText : metrics::largeText;
        m_picture.add(Key("name", key), Label{tread + Point{0, 19}, say({StairPhrase::StepLabel, step + 1})},
                      isIdle ? Role::QuietText : Role::Text);
        if (isEdited())
            addCountControls(m_picture, m_scene, step, tread + Point{0, 47});
        else
            m_picture.add(Key("count", key), Label{tread + Point{0, 45}, count, size},
                          isIdle ? Role::QuietText : Role::StrongText);
        if (role == Role::ActiveGround)
            m_picture.addLegend({LegendEntry::Sample::Square, role, Words::tr("odd steps, which count")});
    }

    /// `fromTop` is 1 for the top stone of the pile.
    Role roleOf(std::size_t step, Number fromTop) const
    {
        const auto moves = [&](Descent descent) { return descent.step == step && fromTop <= descent.stones; };
        if (m_previewed && moves(*m_previewed))
            return Role::LeavingStone;
        if (std::ranges::any_of(m_winning, moves))
            return Role::WinningStone;
        return has(step, Trait::Ignored) ? Role::IdleStone : Role::Stone;
    }

    void drawPile(std::size_t step)
    {
        const Number stones = m_steps[step];
        const Point tread = treadOf(step);
        const bool isBlock = stones > mostInPile;
        const auto row = heapRowOf(step);
        if (row)
            drawHeapRow(step, *row);
        if (isBlock && !row) {
            const Target target{m_scene.item(step), onBlock};
            const Rect block = Rect::around(tread - Point{0, blockHeight / 2 + 2}, treadWidth - 20, blockHeight - 4);
            const Role role = roleOf(step, 1);
            m_picture.add(Key("block", m_scene.id, step), Box{block, 14}, role, target);
            const QString text = m_scene.scene.hover == target ? Words::tr("move…") : shortNumber(stones);
            m_picture.add(Key("size", m_scene.id, step), Label{block.centre(), text, metrics::largeText},
                          role == Role::LeavingStone ? Role::StrongText : Role::InverseText);
        }
        for (Number place = 0; place < stones && !(isBlock && m_piles.empty()); ++place) {
            const Key key = m_piles.empty() ? Key("place", m_scene.id, step, place)
                                            : Key("stone", m_scene.id, m_piles[step][place]);
            Item& stone =
                m_picture.add(key,
                              Disc{row ? *row + Point{pitch * static_cast<double>(std::min(place, mostInPile)), 0}
                                       : placeInPile(tread, place, stones),
                                   radius},
                              roleOf(step, stones - place), Target{m_scene.item(step), stones - place});
            stone.motion = Motion::Hop;
            stone.opacity = isBlock ? 0 : 1;
        }
    }

    void drawLeavers()
    {
        for (Number place = 0; !m_piles.empty() && place < std::ssize(m_piles.back()); ++place) {
            const Disc disc{placeInPile({-treadWidth / 2, 0}, place, std::ssize(m_piles.back())), radius};
            Item& stone = m_picture.add(Key("stone", m_scene.id, m_piles.back()[place]), disc, Role::IdleStone);
            stone.motion = Motion::Hop;
            stone.opacity = 0;
        }
    }

    /// Rings the stones that have just come down, on their step or on the ground.
    void drawLastMove()
    {
        const State* before = m_scene.numbersBefore();
        const auto descent =
            before ? StaircaseRule::descentBetween(ruleOf(m_scene).stepsOf(*before), m_steps) : std::nullopt;
        if (!descent)
            return;
        const bool isOut = descent->step == 0;
        const Point tread = isOut ? Point{-treadWidth / 2, 0} : treadOf(descent->step - 1);
        const Number pile = isOut ? descent->stones : m_steps[descent->step - 1];
        if (pile > mostInPile)
            addLastMove(m_picture, Key("block", m_scene.id),
                        Box{Rect::around(tread - Point{0, blockHeight / 2 + 2}, treadWidth - 8, blockHeight + 8), 18});
        for (Number place = pile - descent->stones; pile <= mostInPile && place < pile; ++place)
            addLastMove(m_picture, Key("stone", m_scene.id, place),
                        Disc{placeInPile(tread, place, pile), radius + (isOut ? 0 : 6)});
    }

    void drawArrow(Descent descent, Role lineRole, Role textRole)
    {
        const auto [step, stones] = descent;
        const Point from = treadOf(step) - Point{20, pileHeight(m_steps[step]) + 12};
        const Point below =
            step == 0 ? Point{-treadWidth / 2, 0} : treadOf(step - 1) - Point{0, pileHeight(m_steps[step - 1])};
        const Point to = below + Point{14, -12};
        const double top = std::min(from.y, to.y) - 34;
        const Cubic path{{from, {from.x - 22, top}, {to.x + 8, top}, to}};
        const Key key("arrow", m_scene.id, step, static_cast<int>(lineRole));
        m_picture.add(key, Curve{path, Tip::Arrow}, lineRole);
        const QString text = fill(Words::tr("move %1"), {QString::number(stones)});
        m_picture.add(
            Key("amount", key),
            Label{{path.middle().x - 6, path.bounds().low.y - 15}, text, text.size() > 14 ? 11 : metrics::text},
            textRole);
    }

    /// Leaves room over each step for all the stones that can come down to it, up to a few rows.
    void setFrame()
    {
        constexpr double arrowRoom = 66;
        const State start = stepsAfter(m_scene, 0);
        m_picture.frame = {{-treadWidth - 10, 0}, {treadWidth * static_cast<double>(m_steps.size()) + 20, 34}};
        Number above = 0;
        for (std::size_t step = start.size(); step-- > 0;) {
            above = std::min(above + start[step], mostInPile);
            m_picture.frame.include(treadOf(step) - Point{0, pileHeight(above) + arrowRoom});
            // And for its row as a Nim heap, so that the stairs keep still when they are explained.
            if (step % 2 == 0)
                m_picture.frame.include(rowOf(step) - Point{0, 22});
            if (const auto row = heapRowOf(step))
                m_picture.frame.include(*row +
                                        Point{pitch * static_cast<double>(std::min(m_steps[step], mostInPile)), 0});
        }
        if (isEdited())
            addListControls(m_picture, m_scene, {0, 26}, Words::tr("Add a step"), Words::tr("Remove the last"));
    }

    const TermScene& m_scene;
    State m_steps;
    std::vector<std::vector<Number>> m_piles;
    double m_rise;
    double m_lowestRow = 0;
    std::vector<Descent> m_winning;
    std::optional<Descent> m_previewed;
    Picture m_picture;
};

} // namespace

Picture drawStairs(const TermScene& scene)
{
    return StairDrawing(scene).draw();
}

Response respondOnStairs(const TermScene& scene, const Gesture& gesture)
{
    const bool isDrop = gesture.kind == Gesture::Kind::Drop;
    if (isDrop && gesture.point.x > gesture.start.x + treadWidth / 2)
        return Response::refusing(say(StairPhrase::NotOneStepDown));
    const Target target = isDrop ? *gesture.origin : *gesture.target;
    const std::size_t step = target.subject.index;
    const State steps = ruleOf(scene).stepsOf(scene.term().numbers);
    const auto bringDown = [whole = scene.scene, part = scene.partAt(0), steps, &rule = ruleOf(scene),
                            step](Number stones) {
        return play(whole, {part, rule.numbersOf(StaircaseRule::after(steps, {step, stones}))});
    };
    if (target.detail != onBlock)
        return bringDown(target.detail);
    return askNumber(Words::tr("How many to move down?"), 1, steps[step], bringDown);
}

} // namespace nimbridge
