#include "core/games/domineering/domineering.h"

#include "core/games/cram/kernels/bit_region.h"
#include "core/partizan/simplifying.h"
#include "core/partizan/written_game.h"

namespace nimbridge {
namespace {

void visitRegions(const Field& field, StateView free, bool isTransposed, const std::function<void(StateView)>& visit)
{
    for (const State& region : field.regionsOf(free)) {
        State piece = pieceOf(field, region, isTransposed);
        if (piece.size() == 1)
            piece.front() = BitRegion::ofKey(piece.front()).reflected().key();
        visit(piece);
    }
}

/// How many dominoes fit in these cells side by side, each with its cells `step` apart.
Number mostFitting(BitRegion::Bits cells, int step)
{
    Number count = 0;
    for (BitRegion::Bits starts = 0; (starts = cells & cells >> step & ~(cells << step)) != 0;
         cells &= ~(starts | starts << step))
        count += std::popcount(starts);
    return count;
}

} // namespace

bool DomineeringRule::isTransposed() const
{
    return field().columns > BitRegion::widest && field().rows < field().columns;
}

bool DomineeringRule::isMoveOf(Hand hand, StateView from, StateView to) const
{
    return field().isUpright(field().dominoBetween(from, to).value()) == (hand == Hand::Left);
}

Term DomineeringRule::negative(const Term& term) const
{
    const Field turned{field().columns, field().rows};
    State free;
    for (const Number cell : term.numbers)
        free.push_back(turned.cellAt(field().columnOf(cell), field().rowOf(cell)));
    std::ranges::sort(free);
    return {std::make_shared<DomineeringRule>(turned), std::move(free)};
}

void DomineeringRule::forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const
{
    visitRegions(field(), numbers, isTransposed(), visit);
}

Status DomineeringRule::listPieces(StateView piece, Budget& budget, Pieces& pieces) const
{
    if (piece.size() == 1) {
        const BitRegion region = BitRegion::ofKey(piece.front());

        for (const Hand hand : bothHands) {
            const int step = laysUpright(hand) ? region.stride() : 1;
            for (BitRegion::Bits rest = region.dominoes(step); rest != 0; rest &= rest - 1) {
                const BitRegion::Bits first = rest & (0 - rest);
                BitRegion{region.cells ^ first ^ first << step, region.width}.forEachRegion(
                    [&](BitRegion left) { pieces.add(std::array{left.reflected().key()}); });
                pieces.endOption();
            }
            if (hand == Hand::Left)
                pieces.divide();
        }
        return {};
    }
    const auto [box, cells] = cellsOf(piece);
    for (const Hand hand : bothHands) {
        for (const Domino domino : box.dominoesOn(cells)) {
            if (!budget.spend(10 * cells.size()))
                return budget.exhausted();
            if (box.isUpright(domino) != laysUpright(hand))
                continue;
            visitRegions(box, afterLaying(cells, domino), false, [&](StateView left) { pieces.add(left); });
            if (pieces.endOption() == Flow::Stop)
                return {};
        }
        if (hand == Hand::Left)
            pieces.divide();
    }
    return {};
}

// A side has at least the moves in cells that the other cannot use, and at most as many as fit side by side.
PartizanPlay::Bounds DomineeringRule::boundsOf(StateView piece) const
{
    if (piece.size() > 1)
        return {-std::ssize(piece) / 2, std::ssize(piece) / 2};
    const auto [cells, width] = BitRegion::ofKey(piece.front());
    const int left = laysUpright(Hand::Left) ? width + 1 : 1;
    const int right = width + 2 - left;
    const auto safe = [all = cells](int own, int other) {
        return mostFitting(all & ~(all << other | all >> other), own);
    };
    return {safe(left, right) - mostFitting(cells, right), mostFitting(cells, left) - safe(right, left)};
}

std::vector<Passage> DomineeringRule::reasons(const PlacedTerm& term, ValueSearch& search) const
{
    constexpr std::size_t mostWorked = 3;
    const std::vector<State> regions = field().regionsOf(term.numbers);
    const auto shade = [term, regions](Marks& marks) { markRegions(term, regions, marks); };
    std::vector<Passage> passages;
    if (regions.size() > 1)
        passages.push_back(Passage::single({{DomineeringPhrase::Regions}}, shade, shade));
    std::vector<Game> values;
    for (const State& region : regions) {
        const Subject whole = Subject::of(VertexId(region.front()), term.id);
        values.push_back(search.valueOf(region));
        if (values.size() > mostWorked) {
            const auto label = labelling(whole, values.back(), search.games());
            passages.push_back(Passage::single(
                {{{DomineeringPhrase::RegionIs, region.front(), shownValue(search.games(), values.back())}}}, label,
                label));
            continue;
        }
        const auto jointOf = [&](StateView option) {
            return Subject::of(EdgeId(field().jointOf(*field().dominoBetween(region, option))), term.id);
        };
        std::ranges::move(reasonsByOptions(region, whole, jointOf, search), std::back_inserter(passages));
    }
    addTotal(term, values, search, passages);
    return passages;
}

} // namespace nimbridge
