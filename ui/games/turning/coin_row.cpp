#include "core/games/turning/turning.h"
#include "ui/boards/controls.h"
#include "ui/boards/number_editor.h"
#include "ui/games/turning/view.h"
#include "ui/text/words.h"

#include <numeric>

namespace nimbridge {
namespace {

/// A coin is the cell subject with its place in the row as the index. A head's button is its item, and
/// the other buttons are details of the first item.
constexpr Number onTyping = -1;
constexpr Number onPicked = -2;
constexpr Number longestWholeRow = 32;
constexpr std::size_t coinsInLine = 16;
constexpr double coinRadius = 22;

bool isRuler(const TermScene& scene)
{
    return !static_cast<const TurningRule&>(*scene.term().rule).mostCoins();
}

/// The cells that are drawn: all up to the last head of the start, or in a long row the first few and the heads.
State cellsOf(const TermScene& scene)
{
    const State& heads = scene.term().numbers;
    const auto lastOf = [](const State& row) { return row.empty() ? 0 : row.back(); };
    const Number last =
        lastOf(scene.numbersAfter(0)) <= longestWholeRow ? lastOf(scene.numbersAfter(0)) : lastOf(heads);
    State first(
        last > longestWholeRow
            ? 3
            : std::min(longestWholeRow, std::max<Number>(isEditing(scene.scene.tool) ? last / 4 * 4 + 8 : last, 4)));
    std::iota(first.begin(), first.end(), 1);
    State cells;
    std::ranges::set_union(first, heads, std::back_inserter(cells));
    return cells;
}

Subject coinAt(const TermScene& scene, std::size_t place)
{
    return {scene.id, Thing::Cell, place};
}

Selection pickedIn(const TermScene& scene, const State& cells)
{
    Selection picked = scene.scene.selection;
    std::erase_if(picked, [&](Subject other) { return other.term != scene.id || other.index >= cells.size(); });
    return picked;
}

class CoinRow {
public:
    explicit CoinRow(const TermScene& scene) : m_scene(scene), m_heads(scene.term().numbers), m_cells(cellsOf(scene))
    {
        const auto coinsOf = [&](const State* other) { return other ? turned(m_heads, *other) : State(); };
        m_previewed = coinsOf(scene.previewFor(scene.partAt(0)));
        m_lastTurned = coinsOf(scene.numbersBefore());
        // The coins of several moves could not be told apart.
        for (const Move& move : scene.marks().moves)
            m_winning = m_winning.empty() ? coinsOf(TermScene::outcomeFor(scene.partAt(0), move)) : m_winning;
        m_pitch = std::max(54.0, textWidth(QString::number(m_cells.back()), Role::QuietText, metrics::text) + 30);
    }

    Picture draw()
    {
        const auto inLine = std::min(coinsInLine, std::max<std::size_t>(3, static_cast<std::size_t>(900 / m_pitch)));
        for (std::size_t place = 0; place < m_cells.size(); ++place) {
            const std::size_t line = place / inLine;
            addCoin(place, {m_pitch * static_cast<double>(place % inLine), 230 * static_cast<double>(line)});
        }
        m_picture.addLegend({LegendEntry::Sample::Dot, Role::Loss, Words::tr("heads")});
        if (!m_scene.scene.isFigure)
            addControls();
        return std::move(m_picture);
    }

private:
    void addControls()
    {
        Point foot{-coinRadius, m_picture.frame.high.y + 22};
        if (isEditing(m_scene.scene.tool)) {
            addButtonFrom(m_picture, m_scene, {m_scene.item(0), onTyping}, Words::tr("Type the heads…"), foot);
            return;
        }
        if (m_cells.back() > std::ssize(m_cells))
            foot = addButtonFrom(m_picture, m_scene, {m_scene.item(0), onTyping}, Words::tr("Type the coins to turn…"),
                                 foot);
        // The row must not move when the button appears.
        m_picture.frame.include(foot + Point{0, 24});
        if (!pickedIn(m_scene, m_cells).empty())
            addButtonFrom(m_picture, m_scene, {m_scene.item(0), onPicked}, Words::tr("Turn these coins"), foot);
        m_picture.addLegend(
            {LegendEntry::Sample::None, Role::Text, Words::tr("Click coins to pick them; ↻ turns a head at once")});
    }

    void addCoin(std::size_t place, Point centre)
    {
        const Number cell = m_cells[place];
        const auto has = [cell](const State& cells) { return std::ranges::binary_search(cells, cell); };
        const Subject coin = coinAt(m_scene, place);
        const Key key("coin", m_scene.id, cell);
        const Subject head = m_scene.item(std::ranges::lower_bound(m_heads, cell) - m_heads.begin());
        if (has(m_previewed) || m_scene.scene.isSelected(coin) ||
            (has(m_heads) && m_scene.marks().has(head, Trait::Focus)))
            m_picture.add(Key("halo", key), Disc{centre, coinRadius + 7}, Role::Halo);
        else if (has(m_lastTurned))
            addLastMove(m_picture, key, Disc{centre, coinRadius + 5});
        m_picture.add(key, Disc{centre, coinRadius}, has(m_heads) ? Role::Loss : Role::PlainVertex, Target{coin});
        m_picture.add(Key("face", key),
                      Label{centre, has(m_heads) ? Words::tr("H") : Words::tr("T"), metrics::largeText},
                      has(m_heads) ? Role::InverseText : Role::QuietText);
        m_picture.add(Key("cell", key), Label{centre + Point{0, 42}, QString::number(cell)}, Role::QuietText);
        if (place > 0 && m_cells[place - 1] + 1 < cell)
            m_picture.add(Key("gap", key),
                          Label{centre - Point{m_pitch / 2, 0}, QStringLiteral("…"), metrics::smallText},
                          Role::QuietText);
        if (has(m_winning)) {
            m_picture.add(Key("winning", key), Curve{Cubic::line(centre + Point{-20, 29}, centre + Point{20, 29})},
                          Role::WinningEdge);
            m_picture.addLegend({LegendEntry::Sample::Line, Role::WinningEdge, Words::tr("turning these wins")});
        }

        if (has(m_heads) && !isEditing(m_scene.scene.tool) && !m_scene.scene.isFigure)
            addButton(m_picture, m_scene, {head}, QStringLiteral("↻"), centre + Point{0, 72}, 38);
        if (const auto value = has(m_heads) ? m_scene.marks().value(head) : std::nullopt)
            addHeap(key, toNumber(*value), centre - Point{0, 40});
        m_picture.frame.include(
            Rect::spanning(centre - Point{m_pitch / 2 + 6, 130}, centre + Point{m_pitch / 2 + 6, 90}));
    }

    void addHeap(Key coin, Number stones, Point foot)
    {
        constexpr Number mostStones = 15;
        constexpr double pitch = 14;
        const Number drawn = stones > mostStones ? 0 : stones;
        for (Number stone = 0; stone < drawn; ++stone) {
            const Number row = stone / 3;
            const double across =
                static_cast<double>(stone % 3) - static_cast<double>(std::min<Number>(drawn, 3) - 1) / 2;
            m_picture
                .add(Key("stone", coin, stone), Disc{foot + Point{across, -static_cast<double>(row)} * pitch, 6},
                     Role::Stone)
                .motion = Motion::Rise;
        }
        const Number rows = (drawn + 2) / 3;
        m_picture.add(
            Key("value", coin),
            Label{foot - Point{0, pitch * static_cast<double>(rows) + 6}, shortNumber(stones), metrics::largeText},
            Role::StrongText);
        m_picture.addLegend(
            {LegendEntry::Sample::None, Role::Text,
             m_scene.showsOutcomes() ? Words::tr("above a head: its Nim heap") : Words::tr("value under normal play")});
    }

    const TermScene& m_scene;
    const State& m_heads;
    State m_cells;
    State m_previewed;
    State m_lastTurned;
    State m_winning;
    double m_pitch;
    Picture m_picture;
};

/// Under the ruler, the first and the last of the coins stand for the run.
Response turn(const Scene& whole, TermId id, State coins)
{
    const TermScene scene{whole, id};
    std::ranges::sort(coins);
    coins.erase(std::ranges::unique(coins).begin(), coins.end());
    const auto heads = isRuler(scene) && !coins.empty()
                           ? TurningRule::afterRun(scene.term().numbers, coins.front(), coins.back())
                           : turned(scene.term().numbers, coins);
    return heads ? play(whole, {scene.partAt(0), *heads}) : Response::refusing(say(heads.error()));
}

} // namespace

Picture drawCoinRow(const TermScene& scene)
{
    return CoinRow(scene).draw();
}

Response respondOnCoinRow(const TermScene& scene, const Gesture& gesture)
{
    if (!gesture.target || gesture.target->subject.term != scene.id)
        return {};
    const State cells = cellsOf(scene);
    const Subject hit = gesture.target->subject;
    const bool isDrag = gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target;
    if (isDrag)
        return hit.thing == Thing::Cell && gesture.origin->subject.thing == Thing::Cell
                   ? turn(scene.scene, scene.id, {cells[hit.index], cells[gesture.origin->subject.index]})
                   : Response();
    if (gesture.target->detail == onTyping)
        return askNumbers(isRuler(scene) ? Words::tr("Turn from which cell to which?") : Words::tr("Turn which cells?"),
                          {}, std::bind_front(turn, scene.scene, scene.id));
    Selection picked = pickedIn(scene, cells);
    if (hit.thing == Thing::Cell) {
        if (std::erase(picked, hit) == 0)
            picked.push_back(hit);
        return {.selection = picked};
    }
    State coins = gesture.target->detail == onPicked ? State() : State{scene.term().numbers[hit.index]};
    for (const Subject coin : picked)
        coins.push_back(cells[coin.index]);
    return turn(scene.scene, scene.id, coins);
}

Response editCoinRow(const TermScene& scene, const Gesture& gesture)
{
    if (gesture.kind == Gesture::Kind::Drop)
        return {};
    const auto setUp = [whole = scene.scene, id = scene.id, rule = scene.term().rule](const State& heads) {
        return replaceTerm(whole, id, rule->print(heads));
    };
    if (gesture.target->detail == onTyping)
        return askNumbers(Words::tr("Cells that show heads"), scene.term().numbers, setUp);
    return setUp(turned(scene.term().numbers, std::array{cellsOf(scene)[gesture.target->subject.index]}));
}

} // namespace nimbridge
