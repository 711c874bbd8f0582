#include "core/impartial/xor_analysis.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/model/phrases.h"

#include <bit>
#include <tuple>

namespace nimbridge {
namespace {

constexpr std::size_t mostRows = 8;
/// A huge heap has too many moves to weigh them all.
constexpr std::size_t mostWeighed = 200;

} // namespace

std::optional<Message> XorAnalysis::introduction() const
{
    return position().partCount() > 1 ? std::optional<Message>(TheoryPhrase::SumIntroduction) : std::nullopt;
}

std::optional<Message> XorAnalysis::methodHint() const
{
    return position().partCount() > 1 ? HintPhrase::XorTheParts : HintPhrase::FindTheValue;
}

int XorAnalysis::topBit() const
{
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(m_total))) - 1;
}

Status XorAnalysis::forEachWinningMove(Budget& budget, const MoveVisitor& visit) const
{
    // A move may raise a part's value, so every part is asked, not only those with the top bit.
    Status all;
    Flow flow = m_total == Grundy{0} ? Flow::Stop : Flow::Continue;
    for (const PartId id : position().parts()) {
        if (flow == Flow::Stop)
            break;
        const Sum::Part part = position().part(id);
        Status listing =
            valuations()[part.term]->forEachOptionWith(part.state, *valueOf(id) ^ m_total, budget, [&](StateView to) {
                return flow = visit({id, State(to.begin(), to.end())});
            });
        if (!listing && listing.error().failure != Failure::Limit)
            return listing;
        all = all ? listing : all;
    }
    return all;
}

Status XorAnalysis::solve(const AnalysisRequest& request, Budget& budget)
{
    const std::size_t mostMoves = request.mostMoves;
    for (const PartId id : position().parts())
        m_total = m_total ^ *valueOf(id);
    outcome = m_total == Grundy{0} ? Outcome::Loss : Outcome::Win;

    std::size_t numbers = 0;
    RETURN_IF_FAILED(keepUnlisted(forEachWinningMove(budget, [&](const Move& move) {
        // Each entry weighs about as much as 16 numbers besides its own.
        numbers += 16 + move.changes.front().to.size();
        moreMoves = winningMoves.size() == mostMoves || numbers > limits::listedNumbers;
        if (moreMoves)
            return Flow::Stop;
        const Grundy before = *valueOf(move.changes.front().part);
        winningMoves.push_back({move, Message(TheoryPhrase::ValueChange, before, before ^ m_total)});
        return Flow::Continue;
    })));
    if (moreMoves && winningMoves.size() < mostMoves && mostMoves > AnalysisRequest().mostMoves)
        return overLimit({BasePhrase::TooManyMoves, winningMoves.size()});
    return tabulate(budget);
}

Status XorAnalysis::tabulate(Budget& budget)
{
    for (const PartId id : position().parts()) {
        const bool wantsProof = !m_proof && outcome == Outcome::Win;
        if (m_rowCount > mostRows && !wantsProof)
            break;
        const Sum::Part part = position().part(id);

        for (const Addend& addend : narrator(part.term).addends(id, part.state)) {
            const bool proves = wantsProof && !m_proof && (toNumber(addend.value) >> topBit() & 1) == 1;
            if (proves) {
                auto option = narrator(part.term).lower(part.state, addend.item, addend.value ^ m_total, budget);
                RETURN_IF_FAILED(keepUnlisted(option.map([](const State&) {})));
                m_proof = ProofMove{{id, addend}, option.map([&](const State& to) { return Move(id, to); })};
            }
            if (++m_rowCount <= mostRows || proves)
                m_rows.push_back({id, addend});
        }
    }
    return {};
}

XorTable XorAnalysis::table() const
{
    XorTable table{.total = m_total};
    Grundy rest = m_total;
    for (const auto& [part, addend] : m_rows) {
        table.rows.push_back({addend.label, addend.value});
        rest = rest ^ addend.value;
    }
    if (m_rowCount > mostRows &&
        (m_rowCount > m_rows.size() || m_rows.back().part.index() + 1 < position().partCount()))
        table.rows.push_back({TheoryPhrase::OtherRows, rest});
    if (m_proof)
        table.bit = topBit();
    return table;
}

Subject XorAnalysis::subjectOf(const Row& row) const
{
    const Sum::Part part = position().part(row.part);
    return Subject::item(part.term, part.offset + row.addend.item);
}

void XorAnalysis::conclude(Explanation& explanation) const
{
    if (m_rowCount < 2)
        return;
    XorTable plain = table();
    plain.bit.reset();
    explanation.add(Passage::single({{{TheoryPhrase::XorStep, m_total}}, plain}));
    if (!m_proof) {
        explanation.add(Passage::single({{TheoryPhrase::AllColumnsEven}, plain}));
        return;
    }

    XorTable chosen = table();
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        chosen.rows[i].chosen = subjectOf(m_rows[i]) == subjectOf(m_proof->row);
    const Grundy value = m_proof->row.addend.value;
    const auto focus = [this](Marks& marks) { marks.set(subjectOf(m_proof->row), Trait::Focus); };
    explanation.add(Passage::single({{{TheoryPhrase::TopBitStep, worthOf(topBit()), value}}, chosen}, focus));
    const Step target{{{TheoryPhrase::TargetStep, value, m_total, value ^ m_total}, TheoryPhrase::MayRaise}, chosen};
    explanation.add(Passage::single(target, [this, focus](Marks& marks) {
        focus(marks);
        if (m_proof->move)
            marks.moves = {*m_proof->move};
    }));
}

Verdict XorAnalysis::verdict() const
{
    if (isOver)
        return verdictAtEnd();
    const bool wins = outcome == Outcome::Win;
    Step reason;
    for (const TermId term : valuations().ids()) {
        if (auto preamble = narrator(term).preamble(position().placed(term));
            preamble && std::ranges::count(reason.sentences, *preamble) == 0)
            reason.sentences.push_back(std::move(*preamble));
    }
    if (m_rowCount < 2) {
        reason.sentences.emplace_back(wins ? TheoryPhrase::LoneWinReason : TheoryPhrase::LoneLossReason);
        const Message summary = wins ? Message(TheoryPhrase::ValueIsNotZero, m_total) : TheoryPhrase::ValueIsZero;
        return {headline(), summary, std::move(reason)};
    }

    const XorTable figure = table();
    const std::string sum = join(figure.rows, " ⊕ ", [](const XorTable::Row& row) {
        return row.label.is(TheoryPhrase::OtherRows) ? "…" : toText(row.value);
    });
    reason.sentences.push_back(wins ? Message(TheoryPhrase::SumWinReason, worthOf(topBit()))
                                    : TheoryPhrase::SumLossReason);
    reason.figure = figure;
    const Message summary =
        wins ? Message(TheoryPhrase::XorIsNotZero, sum, m_total) : Message(TheoryPhrase::XorIsZero, sum);
    return {headline(), summary, std::move(reason)};
}

Number XorAnalysis::progressOf(const Move& move) const
{
    const auto& [id, to] = move.changes.front();
    const Sum::Part part = position().part(id);
    return valuations()[part.term]->length(part.state) - valuations()[part.term]->length(to);
}

Result<Move> XorAnalysis::perfectMove(Budget& budget) const
{
    if (!m_proof)
        return stubbornMove(budget);
    Result<Move> best = m_proof->move;
    std::size_t weighed = 0;
    const Status listing = forEachWinningMove(budget, [&](const Move& move) {
        if (!best || progressOf(move) > progressOf(*best))
            best = move;
        return ++weighed < mostWeighed ? Flow::Continue : Flow::Stop;
    });
    return listing || listing.error().failure == Failure::Limit ? best : Failed(listing.error());
}

// The move that leaves the fewest winning replies, and of those the one that leaves the most to play.
Result<Move> XorAnalysis::stubbornMove(Budget& budget) const
{

    // Weighing a move is linear in the position, so a large position gets fewer weighed.
    const std::size_t most =
        std::clamp<std::size_t>(200'000 / std::max<std::size_t>(position().numberCount(), 1), 1, mostWeighed);
    TRY_VALUE(moves, position().smallestMoves(most, budget));
    std::ranges::stable_sort(moves, {}, [this](const Move& move) { return progressOf(move); });
    return mostStubborn(moves, budget);
}

} // namespace nimbridge
