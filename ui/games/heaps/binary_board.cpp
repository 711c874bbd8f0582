#include "core/games/heaps/game.h"
#include "ui/games/heaps/view.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

#include <algorithm>
#include <bit>

namespace nimbridge {
namespace {

class BinaryDrawing {
public:
    explicit BinaryDrawing(const TermScene& scene)
        : m_scene(scene), m_table(scene.scene.table.value()),
          m_bits(std::max(2, static_cast<int>(
                                 std::bit_width(static_cast<std::uint64_t>(std::ranges::max(scene.numbersAfter(0))))))),
          m_rowHeight(m_bits > 2 && m_table.rows.size() <= 4 ? 2 * stonePitch + 20 : stonePitch + 20)
    {}

    Picture draw()
    {
        m_picture.pace = 2;
        const double rule = m_rowHeight * (static_cast<double>(m_table.rows.size()) - 0.5) + 3;
        const double top = -m_rowHeight / 2 - 32;
        const double bottom = rule + 42;
        for (int bit = 0; bit < m_bits; ++bit) {
            const double x = middleOf(bit);
            m_picture.add(Key("worth", bit),
                          Label{{x, top + 17}, QString::number(Number{1} << bit), metrics::largeText}, Role::QuietText);
            addSum(bit, {x, rule + 22});
            m_picture.add(Key("divider", bit), Polyline{{{leftOf(bit), top + 6}, {leftOf(bit), bottom - 6}}},
                          Role::Rule);
            if (m_table.bit == bit)
                m_picture.add(Key("column"), Box{{{leftOf(bit) + 4, top}, {leftOf(bit - 1) - 4, bottom}}, 12},
                              Role::Highlight);
        }
        for (std::size_t heap = 0; heap < m_table.rows.size(); ++heap)
            addHeap(heap, m_rowHeight * static_cast<double>(heap));

        const double right = leftOf(-1);
        m_picture.add(Key("sum line"), Polyline{{{-nameRoom, rule}, {right, rule}}}, Role::Outline);
        const QString total =
            m_table.columnSums.empty() ? QStringLiteral("⊕ %1").arg(toNumber(m_table.total)) : totalLabel(m_table);
        m_picture.add(Key("total"), Label{{-16, rule + 22}, total, bigText, Align::Right}, Role::StrongText);
        m_picture.frame = {{-nameRoom - 8, top}, {right + 110, bottom}};
        return std::move(m_picture);
    }

private:
    /// A larger group is a block with its number on it.
    static constexpr Number mostInGroup = 16;
    static constexpr double nameRoom = 150;
    static constexpr double digitRoom = 26;
    static constexpr double bigText = 26;

    Number rowsIn(int bit) const { return bit >= 2 && m_rowHeight > 2 * stonePitch ? 2 : 1; }
    bool isBlock(int bit) const { return (Number{1} << bit) > mostInGroup * rowsIn(bit) / 2; }
    Number acrossIn(int bit) const { return isBlock(bit) ? 2 : (Number{1} << bit) / rowsIn(bit); }

    double leftOf(int bit) const
    {
        double x = 0;
        for (int higher = m_bits - 1; higher > bit; --higher)
            x += stonePitch * static_cast<double>(acrossIn(higher)) + digitRoom + 44;
        return x;
    }

    double middleOf(int bit) const { return (leftOf(bit) + leftOf(bit - 1)) / 2; }

    void addSum(int bit, Point at)
    {
        const bool isXor = m_table.columnSums.empty();
        const Number sum = isXor                                  ? toNumber(m_table.total) >> bit & 1
                           : bit < std::ssize(m_table.columnSums) ? m_table.columnSums[bit]
                                                                  : 0;
        const QString text = !isXor ? QString::number(sum) : sum == 1 ? Words::tr("odd") : Words::tr("even");
        m_picture.add(Key("column sum", bit), Label{at, text, metrics::largeText},
                      sum > 0 ? Role::StrongText : Role::QuietText);
    }

    void addHeap(std::size_t heap, double y)
    {
        const Number stones = toNumber(m_table.rows[heap].value);
        const Target whole{m_scene.item(heap), onWholeHeap};
        const Rect name{{-nameRoom, y - 22}, {-6, y + 22}};
        m_picture.add(
            Key("heap name", heap),
            Label{
                {-nameRoom + 6, y}, say({HeapPhrase::HeapLabel, m_scene.partAt(heap)}), metrics::text + 1, Align::Left},
            Role::QuietText);
        m_picture.add(Key("heap size", heap), Label{{-16, y}, QString::number(stones), bigText, Align::Right},
                      Role::StrongText);
        const bool isLit = m_table.rows[heap].chosen || m_scene.marks().has(whole.subject, Trait::Focus);
        m_picture.add(Key("heap ground", heap), Box{name, 10}, isLit ? Role::Highlight : Role::HitArea, whole);
        if (const State* before = m_scene.numbersBefore(); before && (*before)[heap] != stones)
            addLastMove(m_picture, Key("heap", heap), Box{name, 10});

        m_won = m_previewed = stones;
        for (const Move& move : m_scene.marks().moves) {
            if (const State* left = TermScene::outcomeFor(m_scene.partAt(heap), move))
                m_won = left->front();
        }
        if (const State* left = m_scene.previewFor(m_scene.partAt(heap)))
            m_previewed = left->front();
        if (const Number left = m_previewed < stones ? m_previewed : m_won; left < stones)
            m_picture.add(Key("heap after", heap),
                          Label{{leftOf(-1) + 10, y}, QStringLiteral("→ %1").arg(left), bigText, Align::Left},
                          m_previewed < stones ? Role::StrongText : Role::WinningText);
        if (m_won < stones)
            m_picture.addLegend({LegendEntry::Sample::Dot, Role::WinningStone,
                                 m_scene.marks().moves.size() > 1 ? Words::tr("to win, take these from one heap")
                                                                  : Words::tr("take these to win")});

        for (int bit = 0; bit < m_bits; ++bit)
            addGroup(heap, bit, {middleOf(bit) + digitRoom / 2, y});
    }

    void addGroup(std::size_t heap, int bit, Point centre)
    {
        const Number stones = toNumber(m_table.rows[heap].value);
        const Number count = stones & Number{1} << bit;
        const Number first = stones >> (bit + 1) << (bit + 1);
        const Number across = acrossIn(bit);
        const Rect plate = Rect::around(centre, stonePitch * static_cast<double>(across) + 10,
                                        stonePitch * static_cast<double>(rowsIn(bit)) + 10);
        m_picture.add(Key("digit", heap, bit),
                      Label{{plate.low.x - digitRoom / 2 - 2, centre.y}, QString::number(count > 0 ? 1 : 0), bigText},
                      count > 0 ? Role::StrongText : Role::QuietText);
        if (count == 0)
            return;
        m_picture.add(Key("group", heap, bit), Box{plate, 10}, Role::EmptyTile);
        if (isBlock(bit)) {
            const Role role = roleOf(first + count - 1);
            m_picture.add(Key("block", heap, bit), Box{plate.grown(-7), 12}, role,
                          Target{m_scene.item(heap), onWholeHeap});
            m_picture.add(Key("block size", heap, bit), Label{centre, QString::number(count), metrics::largeText},
                          role == Role::LeavingStone ? Role::StrongText : Role::InverseText);
            return;
        }
        // Column by column, so that a click takes all that is to its right.
        for (Number place = 0; place < count; ++place) {
            const Number column = place / rowsIn(bit);
            const Point at =
                plate.low + Point{5, 5} +
                Point{static_cast<double>(column) + 0.5, static_cast<double>(place % rowsIn(bit)) + 0.5} * stonePitch;
            m_picture
                .add(stoneKey(m_scene, heap, first + place), Disc{at, metrics::stoneRadius - 1}, roleOf(first + place),
                     Target{m_scene.item(heap), first + place})
                .motion = Motion::Rise;
        }
    }

    Role roleOf(Number stone) const
    {
        return stone >= m_previewed ? Role::LeavingStone : stone >= m_won ? Role::WinningStone : Role::Stone;
    }

    const TermScene& m_scene;
    const XorTable& m_table;
    int m_bits;
    double m_rowHeight;
    /// What a winning move, and the move under the pointer, would leave of the heap that is being drawn.
    Number m_won = 0;
    Number m_previewed = 0;
    Picture m_picture;
};

} // namespace

bool fitsInBinary(const TermScene& scene)
{
    constexpr std::size_t mostHeaps = 6;
    constexpr Number mostStones = 255;
    const auto& table = scene.scene.table;
    const State& heaps = scene.term().numbers;
    return table && !isEditing(scene.scene.tool) && scene.term().rule->keyword() == "nim" &&
           scene.sum().terms().size() == 1 && table->rows.size() == heaps.size() && heaps.size() <= mostHeaps &&
           std::ranges::max(scene.numbersAfter(0)) <= mostStones &&
           std::ranges::equal(table->rows, heaps,
                              [](const XorTable::Row& row, Number heap) { return toNumber(row.value) <= heap; });
}

Picture drawInBinary(const TermScene& scene)
{
    return BinaryDrawing(scene).draw();
}

} // namespace nimbridge
