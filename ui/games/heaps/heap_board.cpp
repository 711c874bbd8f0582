#include "core/games/heaps/game.h"
#include "core/games/heaps/heap_rule.h"
#include "ui/boards/number_editor.h"
#include "ui/games/heaps/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr Number mostInRow = 22;
/// A larger heap is a bar with this many stones at its end.
constexpr Number stonesAfterBar = 15;
constexpr double barWidth = 262;

constexpr double groupGap = 13;
constexpr double rowHeight = 52;

/// The detail of the gap that has this many stones to its left, and back again.
constexpr Number gapDetail(Number stonesToTheLeft)
{
    return -1 - stonesToTheLeft;
}

/// Stones stand in fives, to be counted at a glance.
double offsetOf(Number place)
{
    const Number groups = place / 5;
    return stonePitch * (static_cast<double>(place) + 0.5) + groupGap * static_cast<double>(groups);
}

double lengthOf(Number heap)
{
    return offsetOf(std::clamp<Number>(heap, 3, mostInRow));
}

QString valueText(Number heap, std::optional<Grundy> value, const std::string* worth = nullptr)
{
    const QString size = heap < 1'000'000 ? QString::number(heap) : QStringLiteral("n");
    if (worth)
        return QStringLiteral("G(%1) = %2").arg(size, toQString(*worth));
    return QStringLiteral("sg(%1) = %2").arg(size, value ? QString::number(toNumber(*value)) : QStringLiteral("?"));
}

/// The stones of a row that a move takes. None for a split.
struct Span {
    Number first;
    Number count;
};

class HeapRow {
public:
    HeapRow(const TermScene& scene, std::size_t index, Picture& picture)
        : m_scene(scene), m_subject(scene.item(index)), m_part(scene.partAt(index)),
          m_heap(scene.term().numbers[index]), m_key("heap", scene.id, index), m_picture(picture)
    {
        for (const Move& move : scene.marks().moves) {
            if (const State* left = TermScene::outcomeFor(m_part, move))
                m_winning = spanOf(*left);
        }
        if (const State* left = scene.previewFor(m_part))
            m_previewed = spanNear(*left);
    }

    /// The stones start at `origin`, the name stands `nameWidth` before it and the value ends `length` after it.
    void draw(Point origin, double nameWidth, double length)
    {
        if (m_scene.marks().has(m_subject, Trait::Focus))
            m_picture.add(
                Key("focus", m_key),
                Box{{origin - Point{nameWidth + 10, rowHeight / 2 - 2}, origin + Point{length + 10, rowHeight / 2 - 2}},
                    10},
                Role::Highlight);
        m_picture.add(
            Key("name", m_key),
            Label{origin - Point{nameWidth, 0}, say({HeapPhrase::HeapLabel, m_part}), metrics::text, Align::Left},
            Role::QuietText);
        m_picture.add(Key("name area", m_key),
                      Box{{origin - Point{nameWidth, rowHeight / 2}, origin + Point{-10, rowHeight / 2}}},
                      Role::HitArea, Target{m_subject, onWholeHeap});
        const auto value = m_scene.marks().value(m_subject);
        // Values are asked for only on paper, and only where their xor decides the game.
        const QString own =
            value || (m_scene.sum().convention().isOrdinary() && m_scene.marks().numbering == Numbering::AllIfFew)
                ? valueText(m_heap, value, m_scene.marks().text(m_subject, Trait::Worth))
                : shortNumber(m_heap);
        const QString text = m_previewed ? fill(Words::tr("take %1"), {QString::number(m_previewed->count)}) : own;
        if (isEditing(m_scene.scene.tool))
            addCountControls(m_picture, m_scene, m_subject.index, origin + Point{length - 60, 0});
        else
            m_picture.add(Key("value", m_key), Label{origin + Point{length, 0}, text, metrics::text + 1, Align::Right},
                          value || m_previewed ? Role::StrongText : Role::QuietText);

        const bool hasBar = m_heap > mostInRow;
        // Where a heap can split, smaller stones leave gaps that can be clicked.
        const double radius = metrics::stoneRadius - (m_scene.term().rule->splits() ? 3 : 0);
        const Number hidden = hasBar ? m_heap - stonesAfterBar : 0;
        if (hasBar)
            drawBar(origin, hidden);
        for (Number stone = hidden; stone < m_heap; ++stone) {
            const Disc disc{origin + Point{(hasBar ? barWidth + 6 : 0) + offsetOf(stone - hidden), 0}, radius};
            m_picture.add(stoneKey(m_scene, m_subject.index, stone), disc, roleOf(stone), Target{m_subject, stone})
                .motion = Motion::Rise;
            if (stone > hidden && m_scene.term().rule->splits())
                drawGap(stone, disc.centre - Point{(offsetOf(stone - hidden) - offsetOf(stone - hidden - 1)) / 2, 0});
        }
        const bool showsGhosts = drawLastMove(origin, nameWidth);
        if (m_heap == 0 && !showsGhosts)
            m_picture.add(Key("empty", m_key),
                          Label{origin + Point{3, 0}, Words::tr("empty"), metrics::smallText, Align::Left},
                          Role::QuietText);
        if (m_winning && m_winning->count > 0)
            m_picture.addLegend({LegendEntry::Sample::Dot, Role::WinningStone,
                                 m_scene.marks().moves.size() > 1 ? Words::tr("to win, take these from one heap")
                                                                  : Words::tr("take these to win")});
    }

private:
    /// Leaves the ghosts of the stones that were taken, and is then true, or else marks the heap's name.
    bool drawLastMove(Point origin, double nameWidth)
    {
        const State* before = m_scene.numbersBefore();
        if (!before)
            return false;
        const State& now = m_scene.term().numbers;
        const auto first = static_cast<std::size_t>(std::ranges::mismatch(now, *before).in1 - now.begin());
        const std::size_t index = m_subject.index;
        if (now.size() == before->size() ? (*before)[index] == m_heap : index != first && index != first + 1)
            return false;
        if (now.size() != before->size() || (*before)[index] > mostInRow) {
            addLastMove(m_picture, m_key, Box{{origin - Point{nameWidth + 7, 16}, origin + Point{-12, 16}}, 8});
            return false;
        }
        for (Number stone = m_heap; stone < (*before)[index]; ++stone)
            addLastMove(m_picture, Key("ghost", m_key, stone),
                        Disc{origin + Point{offsetOf(stone), 0}, metrics::stoneRadius - 1});
        return true;
    }

    Role roleOf(Number stone) const
    {
        const auto takes = [stone](const std::optional<Span>& span) {
            return span && stone >= span->first && stone < span->first + span->count;
        };
        return takes(m_previewed) ? Role::LeavingStone : takes(m_winning) ? Role::WinningStone : Role::Stone;
    }

    /// The larger heap stays on the left, so that the stones concerned are among those that a large heap shows.
    Span spanOf(const State& after) const
    {
        const Number taken = m_heap - after.back() - (after.size() > 1 ? after.front() : 0);
        // A move that leaves more stones than there were has no place in the row.
        return taken < 0 ? Span{-1, 0} : Span{after.back(), taken};
    }

    /// The same stones counted from the other end, if the pointer is on those.
    Span spanNear(const State& after) const
    {
        const Span span = spanOf(after);
        const Number mirrored = m_heap - span.first - span.count;
        const auto& pointed = m_scene.scene.drag ? m_scene.scene.drag->origin : m_scene.scene.hover;
        const Number place = !pointed ? -1 : pointed->detail < 0 ? gapDetail(pointed->detail) : pointed->detail;
        const bool isMirrored =
            m_scene.term().rule->splits() && place >= mirrored && place < mirrored + std::max<Number>(span.count, 1);
        return {isMirrored ? mirrored : span.first, span.count};
    }

    void drawGap(Number stone, Point centre)
    {
        m_picture.add(Key("gap", m_key, stone), Disc{centre, 5}, Role::HitArea, Target{m_subject, gapDetail(stone)});
        const auto splitsHere = [stone](const std::optional<Span>& span) {
            return span && span->count == 0 && span->first == stone;
        };
        if (!splitsHere(m_previewed) && !splitsHere(m_winning))
            return;
        const Role role = splitsHere(m_previewed) ? Role::FocusEdge : Role::WinningEdge;
        m_picture.add(Key("split", m_key, stone), Polyline{{centre - Point{0, 22}, centre + Point{0, 22}}}, role);
        if (role == Role::WinningEdge)
            m_picture.addLegend({LegendEntry::Sample::Line, role, Words::tr("split here to win")});
    }

    void drawBar(Point origin, Number hidden)
    {
        const Rect bar{origin - Point{0, metrics::stoneRadius}, origin + Point{barWidth, metrics::stoneRadius}};
        const bool isHovered = m_scene.scene.hover == Target{m_subject, onWholeHeap};
        const Role role = roleOf(hidden - 1);
        m_picture.add(Key("bar", m_key), Box{bar, metrics::stoneRadius}, role, Target{m_subject, onWholeHeap});
        const QString text =
            isHovered ? Words::tr("click to type a number") : fill(Words::tr("%1 in all"), {QString::number(m_heap)});
        m_picture.add(Key("size", m_key),
                      Label{bar.centre(), text, text.size() > 22 ? metrics::smallText : metrics::text},
                      role == Role::LeavingStone ? Role::StrongText : Role::InverseText);
    }

    const TermScene& m_scene;
    Subject m_subject;
    PartId m_part;
    Number m_heap;
    Key m_key;
    Picture& m_picture;
    std::optional<Span> m_winning;
    std::optional<Span> m_previewed;
};

/// Takes stones out of the middle of the row, which leaves one heap or two.
Response takeOut(const TermScene& scene, std::size_t index, Number left, Number taken)
{
    const Number right = scene.term().numbers[index] - left - taken;
    Response two = play(scene.scene, {scene.partAt(index), {std::min(left, right), std::max(left, right)}});
    if (two.command || (left > 0 && right > 0))
        return two;
    return play(scene.scene, {scene.partAt(index), {left + right}});
}

/// The fewest stones from this one rightward that the rule lets go, or else a split just before it.
Response takeFewest(const TermScene& scene, std::size_t index, Number stone)
{
    const Number onward = scene.term().numbers[index] - stone;
    for (Number taken = 1; taken <= onward; ++taken) {
        if (Response response = takeOut(scene, index, stone, taken); response.command)
            return response;
    }
    Response split = takeOut(scene, index, stone, 0);
    return split.command ? split : takeOut(scene, index, stone, 1);
}

Response askAbout(const TermScene& scene, std::size_t index)
{
    const Number heap = scene.term().numbers[index];
    const auto become = [whole = scene.scene, part = scene.partAt(index)](State heaps) {
        std::ranges::sort(heaps);
        return play(whole, {part, std::move(heaps)});
    };
    if (scene.term().rule->splits())
        return askNumbers(Words::tr("Which heap, or which two, should it become?"), {}, become);
    if (heap == 0)
        return become({0});
    return askNumber(Words::tr("How many to take?"), 1, heap, [=](Number amount) { return become({heap - amount}); });
}

} // namespace

Picture drawHeaps(const TermScene& scene)
{
    if (fitsInBinary(scene))
        return drawInBinary(scene);
    // Sizes come from the start of the game, so that the board keeps still as the heaps shrink.
    const State& start = scene.numbersAfter(0);
    const Number largest = std::ranges::max(start);
    const double nameWidth =
        textWidth(say({HeapPhrase::HeapLabel, scene.sum().partCount()}), Role::QuietText, metrics::text) + 22;
    const std::size_t heaps = scene.term().numbers.size();
    // In the editor a heap has room to grow, so that its buttons stay under the pointer.
    const Number widest = isEditing(scene.scene.tool) ? largest / 12 * 12 + 11 : largest;
    double length = std::max(lengthOf(largest), lengthOf(widest)) + (isEditing(scene.scene.tool) ? 40 : 0);
    length += std::max(textWidth(valueText(widest, Grundy{widest}), Role::StrongText, metrics::text + 1),
                       textWidth(fill(Words::tr("take %1"), {QString::number(widest)}), Role::StrongText,
                                 metrics::text + 1)) +
              10;

    constexpr double wantedAspect = 4;
    const double columnWidth = nameWidth + length + 50;
    const auto count = static_cast<double>(heaps);
    const double columns = std::max(1.0, std::round(std::sqrt(wantedAspect * count * rowHeight / columnWidth) - 0.1));
    const auto rows = static_cast<std::size_t>(std::ceil(count / columns));

    Picture picture;
    for (std::size_t i = 0; i < heaps; ++i) {
        const std::size_t column = i / rows;
        const Point origin{columnWidth * static_cast<double>(column), rowHeight * static_cast<double>(i % rows)};
        HeapRow(scene, i, picture).draw(origin, nameWidth, length);
        picture.frame.include(
            Rect{origin - Point{nameWidth + 12, rowHeight / 2}, origin + Point{length + 12, rowHeight / 2}});
    }
    if (isEditing(scene.scene.tool))
        addListControls(picture, scene, {-nameWidth, picture.frame.high.y + 18}, Words::tr("Add a heap"),
                        Words::tr("Remove the last"));
    if (scene.sum().terms().size() > 1) {
        const QString rule = toQString(static_cast<const HeapRule&>(*scene.term().rule).name());
        picture.frame.include(boundsOf(
            picture.add(Key("rule", scene.id), Label{{-nameWidth, -rowHeight * 0.7}, rule, metrics::text, Align::Left},
                        Role::StrongText)));
    }
    return picture;
}

Response respondOnHeaps(const TermScene& scene, const Gesture& gesture)
{
    const Target target = gesture.kind == Gesture::Kind::Drop ? *gesture.origin : *gesture.target;
    const std::size_t index = target.subject.index;
    if (target.detail == onWholeHeap)
        return askAbout(scene, index);
    if (target.detail < 0)
        return takeOut(scene, index, gapDetail(target.detail), 0);
    if (!scene.term().rule->splits())
        return play(scene.scene, {scene.partAt(index), {target.detail}});

    // A drag along the row takes the stones that it passes over.
    if (gesture.kind != Gesture::Kind::Drop || !gesture.target || gesture.target->subject != target.subject ||
        gesture.target->detail < 0)
        return takeFewest(scene, index, target.detail);
    const auto [first, last] = std::minmax(target.detail, gesture.target->detail);
    return takeOut(scene, index, first, last - first + 1);
}

} // namespace nimbridge
