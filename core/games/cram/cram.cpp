#include "core/games/cram/cram.h"

#include "core/games/cram/kernels/bit_region.h"
#include "core/impartial/valuation.h"
#include "core/impartial/value_probe.h"

#include <map>
#include <mutex>

namespace nimbridge {
namespace {

/// The values of a board's own regions, and a search for the rest that is made only when moves are asked for.
class ProbedValuation : public Valuation {
public:
    ProbedValuation(const CramRule& rule, StateView free)
        : Valuation(rule), m_field(rule.field()), m_free(free.begin(), free.end()), m_probe(rule)
    {}

    Status search(Budget& budget)
    {
        for (const State& region : m_field.regionsOf(m_free)) {
            TRY_VALUE(value, m_probe.valueOf(region, budget));
            m_values[region] = value;
        }
        m_size = m_probe.size();
        return {};
    }

    bool covers(StateView numbers) const override { return std::ranges::equal(numbers, m_free); }
    std::size_t tableSize() const override { return m_size; }
    Number length(StateView part) const override { return std::ssize(part); }

    std::optional<bool> isLoss(StateView part) const override
    {
        return m_field.isMirrored(part) ? true : m_field.moveToMirror(part) ? std::optional(false) : std::nullopt;
    }

    std::optional<Grundy> value(StateView part) const override
    {
        Grundy total{};
        for (const State& region : m_field.regionsOf(part)) {
            if (!m_values.contains(region))
                return m_field.isMirrored(part) ? std::optional(Grundy{0}) : std::nullopt;
            total = total ^ m_values.at(region);
        }
        return total;
    }

    Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const override
    {
        if (m_values.empty()) {
            if (const auto domino = m_field.moveToMirror(part); domino && wanted == Grundy{0})
                visit(afterLaying(part, *domino));
            return overLimit(CramPhrase::OnlyByMirror);
        }
        std::vector<State> options;
        for (const Domino domino : m_field.dominoesOn(part))
            options.push_back(afterLaying(part, domino));
        std::ranges::sort(options);
        const std::scoped_lock lock(m_mutex);
        for (const State& option : options) {
            TRY_VALUE(matches, m_probe.hasValue(option, wanted, budget));
            if (matches && visit(option) == Flow::Stop)
                break;
        }
        return {};
    }

private:
    Field m_field;
    State m_free;
    /// Empty where mirroring has to do.
    std::map<State, Grundy> m_values;
    std::size_t m_size = 0;
    mutable std::mutex m_mutex;
    mutable ValueProbe m_probe;
};

void forEachRegionAsPiece(const Field& field, StateView free, const std::function<void(StateView)>& visit)
{
    std::vector<State> regions = field.regionsOf(free);
    std::ranges::stable_sort(regions, {}, [](const State& region) { return region.size(); });
    for (const State& region : regions) {
        State piece = pieceOf(field, region, false);
        // A region must have one form, whichever way round the search has met it. The narrower comes first.
        if (piece.size() > 1) {
            const State turned = pieceOf(field, region, true);
            piece = turned.size() == 1 ? turned : std::min(piece, turned);
        }
        if (piece.size() == 1)
            piece.front() = BitRegion::ofKey(piece.front()).unturned().key();
        visit(piece);
    }
}

/// Options that split the region come first, and then those that leave the least, since they are the quickest to
/// settle.
void listBitOptions(BitRegion region, Pieces& pieces)
{
    // A domino has six neighbours, and so leaves at most six regions.
    constexpr std::size_t mostOptions = 2 * std::size_t{BitRegion::mostBits};
    struct Option {
        std::size_t count;
        std::array<Number, 6> keys;
    };
    std::array<Option, mostOptions> options;
    std::array<std::uint16_t, mostOptions> order{};
    std::size_t listed = 0;

    for (const int step : {1, region.stride()}) {
        for (BitRegion::Bits rest = region.dominoes(step); rest != 0; rest &= rest - 1, ++listed) {
            const BitRegion::Bits first = rest & (0 - rest);
            Option& option = options[listed];
            option.count = 0;
            int largest = 0;
            BitRegion{region.cells ^ first ^ first << step, region.width}.forEachRegion([&](BitRegion left) {
                option.keys[option.count++] = left.unturned().key();
                const int size = std::popcount(left.dominoes(1)) + std::popcount(left.dominoes(left.stride()));
                if (size < largest)
                    std::swap(option.keys[option.count - 1], option.keys[option.count - 2]);
                largest = std::max(largest, size);
            });
            order[listed] = static_cast<std::uint16_t>((largest + (option.count > 1 ? 0 : 60)) << 8 | listed);
        }
    }
    std::ranges::sort(std::span(order).first(listed));
    for (const std::uint16_t next : std::span(order).first(listed))
        pieces.addOption(std::span(options[next & 0xFF].keys).first(options[next & 0xFF].count), 1);
}

} // namespace

std::optional<State> CramRule::mirror(StateView before, StateView now) const
{
    const auto laid = field().isMirrored(before) ? field().dominoBetween(before, now) : std::nullopt;
    return laid ? std::optional(afterLaying(now, {field().imageOf((*laid)[1]), field().imageOf((*laid)[0])}))
                : std::nullopt;
}

void CramRule::forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const
{
    forEachRegionAsPiece(field(), numbers, visit);
}

Status CramRule::listPieces(StateView piece, Budget& budget, Pieces& pieces) const
{
    if (piece.size() == 1) {
        listBitOptions(BitRegion::ofKey(piece.front()), pieces);
        return {};
    }
    const auto [box, cells] = cellsOf(piece);
    for (const Domino domino : box.dominoesOn(cells)) {
        if (!budget.spend(10 * cells.size()))
            return budget.exhausted();
        forEachRegionAsPiece(box, afterLaying(cells, domino), [&](StateView left) { pieces.add(left); });
        pieces.endOption();
    }
    return {};
}

Result<ValuationPtr> CramRule::evaluate(StateView numbers, Budget& budget) const
{
    // Up to the first, every position is valued.
    constexpr std::size_t mostValued = 20;
    constexpr std::size_t mostSearched = 400;
    std::size_t largest = 0;
    for (const State& region : field().regionsOf(numbers))
        largest = std::max(largest, region.size());
    if (largest <= mostValued)
        return Rule::evaluate(numbers, budget);
    auto valuation = std::make_shared<ProbedValuation>(*this, numbers);
    // A search that would take more than seconds gives way to a mirror strategy. Narrow boards are the quickest.
    const Number narrowSide = std::min(field().rows, field().columns);
    const std::size_t mostQuick = narrowSide == 1 ? mostSearched : narrowSide <= 4 ? 36 : 30;
    if (largest > mostQuick && valuation->isLoss(numbers).has_value())
        return valuation;
    if (largest > mostSearched)
        return overLimit({CramPhrase::RegionTooLarge, mostSearched});
    RETURN_IF_FAILED(valuation->search(budget));
    return valuation;
}

} // namespace nimbridge
