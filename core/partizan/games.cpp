#include "core/partizan/games.h"

#include "core/partizan/phrases.h"

#include <tuple>

namespace nimbridge {
namespace {

constexpr std::size_t mostForms = 10'000'000;
/// How the table of comparisons notes each answer.
constexpr PieceTable::Note isNoMore = 1;
constexpr PieceTable::Note isNotSo = 2;

} // namespace

Games::Games()
{
    atom({});
}

Game Games::fail(Failed failed)
{
    if (m_status)
        m_status = std::move(failed);
    return {};
}

std::size_t Games::bytes() const
{
    constexpr std::size_t inIndex = 32;
    return m_nodes.size() * (sizeof(Node) + inIndex) + m_forms.entries() * sizeof(Number) + m_order.bytes() +
           m_sums.bytes() + m_negatives.bytes() + m_carried.bytes();
}

bool Games::spend(std::size_t work)
{
    if (!m_budget->spend(work))
        fail(m_budget->exhausted());
    else if (m_nodes.size() > mostForms || m_order.size() > 4 * mostForms)
        fail(overLimit({PartizanPhrase::TooManyForms, mostForms}));
    else if (2 * bytes() > m_budget->room())
        fail(m_budget->outOfRoom());
    return !hasFailed();
}

Game Games::add(const Node& node)
{
    m_roughStops.add(
        {static_cast<float>(node.stops[0].approximately()), static_cast<float>(node.stops[1].approximately())});
    return m_nodes.add(node);
}

Game Games::atom(Atom atom)
{
    const std::array<Number, 4> key{-1, atom.number.numerator(), atom.number.exponent(), atom.star};
    if (const auto known = m_forms.find(key))
        return Game(known->index());
    const Game game(m_forms.add(key).index());
    const std::uint64_t digest = (std::uint64_t{31} * key[1] + key[2]) * 1'000'003 + key[3];
    return add({{atom.number, atom.number}, atom.star, 1, digest, true, game});
}

Game Games::number(std::optional<Dyadic> number, Number star)
{
    return number ? atom({*number, star}) : fail(overLimit(PartizanPhrase::DoesNotFit));
}

std::optional<Games::Atom> Games::atomOf(Game game) const
{
    const Node& node = m_nodes[game];
    return node.isAtom ? std::optional(Atom{node.stops[0], node.largestStar}) : std::nullopt;
}

StateView Games::listed(Game game, Hand hand) const
{
    const StateView all = m_forms[VertexId(game.index())];
    return hand == Hand::Left ? all.subspan(1, all.front()) : all.subspan(1 + all.front());
}

Number Games::optionCount(Game game, Hand hand) const
{
    const auto plain = atomOf(game);
    if (!plain)
        return std::ssize(listed(game, hand));
    return plain->star > 0 ? plain->star : (hand == Hand::Left ? plain->number : -plain->number).leftOption() ? 1 : 0;
}

Game Games::option(Game game, Hand hand, Number index)
{
    const auto plain = atomOf(game);
    if (!plain)
        return Game(listed(game, hand)[index]);
    if (plain->star > 0)
        return atom({plain->number, index});
    return atom({hand == Hand::Left ? *plain->number.leftOption() : -*(-plain->number).leftOption()});
}

void Games::sort(std::vector<Game>& options) const
{
    std::ranges::sort(options, [this](Game a, Game b) {
        const Node& x = m_nodes[a];
        const Node& y = m_nodes[b];
        if (x.size != y.size)
            return x.size < y.size;
        return std::tie(x.stops[0], x.stops[1], x.largestStar, x.digest) <
               std::tie(y.stops[0], y.stops[1], y.largestStar, y.digest);
    });
}

/// The form must be no number, and in order.
Game Games::kept(const Form& form)
{
    m_scratch.assign(1, std::ssize(form[0]));
    for (const auto& options : form) {
        for (const Game game : options)
            m_scratch.push_back(static_cast<Number>(game.index()));
    }
    if (const auto known = m_forms.find(m_scratch))
        return Game(known->index());
    Node node{{stop(form[0].front(), Hand::Right), stop(form[1].front(), Hand::Left)}};
    node.digest = form[0].size();
    for (const Hand hand : bothHands) {
        for (const Game game : form[indexOf(hand)]) {
            const Node& other = m_nodes[game];
            Dyadic& best = node.stops[indexOf(hand)];
            best = hand == Hand::Left ? std::max(best, other.stops[1]) : std::min(best, other.stops[0]);
            node.largestStar = std::max(node.largestStar, other.largestStar);
            node.size = std::min(node.size + other.size, std::uint64_t{1} << 60);
            node.digest = (node.digest ^ node.digest >> 29) * 0x9E37'79B9'7F4A'7C15 + other.digest;
        }
    }
    m_forms.add(m_scratch);
    return add(node);
}

inline std::optional<bool> Games::knownAtMost(Game a, Game b) const
{
    const auto x = m_roughStops[a];
    const auto y = m_roughStops[b];
    if (a == b || x[0] < y[1])
        return true;
    if (x[0] > y[0] || x[1] > y[1])
        return false;
    if (x[0] == x[1] && y[0] == y[1] && m_nodes[a].isAtom && m_nodes[b].isAtom)
        return m_nodes[a].stops[0] < m_nodes[b].stops[0];
    const auto note = m_order[keyOf({a, b})];
    return note == 0 ? std::nullopt : std::optional(note == isNoMore);
}

/// Against a game that is no number, nobody need move in a number, and nimbers past those in that game are all alike.
Number Games::optionsAgainst(Game game, Hand hand, Game other) const
{
    return m_nodes[game].isAtom ? std::min(largestStar(game), largestStar(other) + 2) : std::ssize(listed(game, hand));
}

// G ≤ H unless some Left option of G is at least H, or some Right option of H is at most G.
bool Games::isAtMost(Game a, Game b)
{
    if (const auto known = knownAtMost(a, b))
        return *known;
    for (m_comparing.assign(1, {{a, b}, 0}); !m_comparing.empty() && !hasFailed();) {
        auto& [pair, next] = m_comparing.back();
        const auto [g, h] = pair;
        const Number lefts = optionsAgainst(g, Hand::Left, h);
        const Number all = lefts + optionsAgainst(h, Hand::Right, g);
        std::optional refutes = false;
        Pair tried;
        for (; next < all && refutes == false && (next % 1024 < 1023 || spend(1024));
             next += refutes == false ? 1 : 0) {
            tried = next < lefts ? Pair(h, option(g, Hand::Left, next)) : Pair(option(h, Hand::Right, next - lefts), g);
            refutes = knownAtMost(tried.first, tried.second);
        }
        if (!refutes) {
            m_comparing.emplace_back(tried, 0);
        } else if (spend(8)) {
            m_order.set(keyOf(pair), *refutes ? isNotSo : isNoMore);
            m_comparing.pop_back();
        }
    }
    return knownAtMost(a, b).value_or(false);
}

void Games::dropDominated(std::vector<Game>& options, Hand hand)
{
    // The likeliest first, so that few are kept only to be dropped, and equal ones side by side.
    const auto rank = [&](Game game) {
        return std::pair((m_roughStops[game][0] + m_roughStops[game][1]) * (hand == Hand::Left ? -1.0F : 1.0F), game);
    };
    std::ranges::sort(options, {}, rank);
    options.erase(std::ranges::unique(options).begin(), options.end());
    std::size_t best = 0;
    for (const Game next : options) {
        const auto beats = [&](Game other) { return isAsGood(hand, other, next); };
        if (std::any_of(options.begin(), options.begin() + static_cast<Number>(best), beats) || !spend(best))
            continue;
        best = std::remove_if(options.begin(), options.begin() + static_cast<Number>(best),
                              [&](Game other) { return isAsGood(hand, next, other); }) -
               options.begin();
        options[best++] = next;
    }
    options.resize(best);
    sort(options);
}

std::optional<Dyadic::Bound> Games::boundFrom(const std::vector<Game>& options, Hand hand)
{
    if (options.empty())
        return std::nullopt;
    const auto stopOf = [&](Game game) { return stop(game, otherThan(hand)); };
    const Dyadic end =
        stopOf(hand == Hand::Left ? std::ranges::max(options, {}, stopOf) : std::ranges::min(options, {}, stopOf));
    const Game atEnd = atom({end});
    return Dyadic::Bound{end, std::ranges::none_of(options, [&](Game game) { return isAsGood(hand, game, atEnd); })};
}

std::optional<Game> Games::reversal(Game game, Hand hand, Game chosen)
{
    const Hand other = otherThan(hand);
    for (Number index = 0; index < optionCount(chosen, other) && spend(1); ++index) {
        if (const Game reply = option(chosen, other, index); isAsGood(hand, game, reply))
            return reply;
    }
    return std::nullopt;
}

bool Games::bypassOne(Game game, Form& form)
{
    for (const Hand hand : bothHands) {
        auto& options = form[indexOf(hand)];
        for (const Game chosen : options) {
            // A number that nothing dominates cannot be reversed.
            const bool isNumber = m_nodes[chosen].isAtom && largestStar(chosen) == 0;
            const auto reply = isNumber ? std::nullopt : reversal(game, hand, chosen);
            if (!reply)
                continue;
            std::erase(options, chosen);
            for (Number index = 0; index < optionCount(*reply, hand) && spend(1); ++index)
                options.push_back(option(*reply, hand, index));
            dropDominated(options, hand);
            return true;
        }
    }
    return false;
}

std::optional<Game> Games::asStar(const Form& form)
{
    const Dyadic number = stop(form[0].front(), Hand::Left);
    Number star = 0;
    const auto isNext = [&](Game game) {
        return m_nodes[game].isAtom && stop(game, Hand::Left) == number && largestStar(game) == star++;
    };
    return form[0] == form[1] && std::ranges::all_of(form[0], isNext) ? std::optional(atom({number, star}))
                                                                      : std::nullopt;
}

Game Games::valueOf(Form& form)
{
    for (const Hand hand : bothHands)
        dropDominated(form[indexOf(hand)], hand);
    const auto stopsApart = [this](Game left, Game right) { return stop(left, Hand::Right) > stop(right, Hand::Left); };
    if (form[0].empty() || form[1].empty() || !stopsApart(form[0].front(), form[1].front())) {
        const auto low = boundFrom(form[0], Hand::Left);
        const auto high = boundFrom(form[1], Hand::Right);
        if (!low || !high || low->at < high->at || (low->at == high->at && low->isIncluded && high->isIncluded))
            return number(Dyadic::simplest(low, high));
    }
    if (hasFailed())
        return {};
    if (const auto star = asStar(form))
        return *star;
    const Game first = kept(form);
    if (m_nodes[first].value)
        return *m_nodes[first].value;
    while (bypassOne(first, form) && !hasFailed()) {
    }
    if (hasFailed())
        return {};
    const auto star = asStar(form);
    const Game value = star ? *star : kept(form);
    m_nodes[first].value = m_nodes[value].value = value;
    return value;
}

} // namespace nimbridge
