#pragma once

#include "core/base/budget.h"
#include "core/impartial/piece_table.h"
#include "core/model/capabilities.h"
#include "core/partizan/dyadic.h"

#include <array>
#include <utility>

namespace nimbridge {

/// A value: a canonical form, of which its `Games` keeps one copy. Equal games are therefore the same id, and the first
/// is 0.
using Game = Id<struct GameTag>;
/// Left's options, and Right's.
using Form = std::array<std::vector<Game>, 2>;

constexpr std::size_t indexOf(Hand hand)
{
    return static_cast<std::size_t>(hand);
}

/// The canonical forms of short games, and their arithmetic. Nothing here recurses on the depth of a form.
/// Its operations are the innermost loop of a search, so they return no Result: after a failure they give anything, and
/// remember nothing, until `takeStatus` is called.
class Games {
public:
    /// A number and a nimber, which stands for all its options.
    struct Atom {
        Dyadic number;
        Number star = 0;
    };

    Games();

    /// The budget must live for as long as operations are asked for.
    void spendFrom(Budget& budget) { m_budget = &budget; }
    Budget& budget() const { return *m_budget; }
    bool hasFailed() const { return !m_status; }
    Game fail(Failed failed);
    Status takeStatus() { return std::exchange(m_status, {}); }
    std::size_t bytes() const;

    Game atom(Atom atom);
    /// Fails for a number that did not fit.
    Game number(std::optional<Dyadic> number, Number star = 0);
    /// The value of a game with these options. It leaves them in no particular state.
    Game valueOf(Form& form);
    Game sum(Game a, Game b);
    Game negative(Game game);
    /// The value of a Hackenbush edge, worth 1, −1 or ∗ alone, that carries a game.
    Game carrying(Game edge, Game load);
    bool isAtMost(Game a, Game b);
    /// Whether `a` is at least as good for this side as `b`.
    bool isAsGood(Hand hand, Game a, Game b) { return hand == Hand::Left ? isAtMost(b, a) : isAtMost(a, b); }

    std::optional<Atom> atomOf(Game game) const;
    /// The number at which play stops if this side starts.
    Dyadic stop(Game game, Hand hand) const { return m_nodes[game].stops[indexOf(hand)]; }
    /// The largest nimber in it. All larger ones compare with it alike.
    Number largestStar(Game game) const { return m_nodes[game].largestStar; }
    Number optionCount(Game game, Hand hand) const;
    Game option(Game game, Hand hand, Number index);
    /// The ends of the range of numbers that fit among the options, for a side that has any.
    std::optional<Dyadic::Bound> boundFrom(const std::vector<Game>& options, Hand hand);
    /// The reply that reverses an option of the game, if one does.
    std::optional<Game> reversal(Game game, Hand hand, Game chosen);
    /// Puts options in the order in which they are written, which is the same in every `Games`.
    void sort(std::vector<Game>& options) const;

    /// In the notation, or nothing if that has more than so many characters.
    std::optional<std::string> text(Game game, std::size_t most) const;

private:
    struct Node {
        std::array<Dyadic, 2> stops;
        Number largestStar = 0;
        /// How many forms it is written with, and a digest of them.
        std::uint64_t size = 1;
        std::uint64_t digest = 0;
        bool isAtom = false;
        /// For a form that is kept only to be compared, its value once that is known.
        std::optional<Game> value;
    };
    using Pair = std::pair<Game, Game>;

    static Piece keyOf(Pair pair) { return Piece{std::uint64_t{pair.first.index()} << 32 | pair.second.index()}; }
    bool spend(std::size_t work);
    /// Those of a form that is no atom. Valid until the next form is made.
    StateView listed(Game game, Hand hand) const;
    Game add(const Node& node);
    Game kept(const Form& form);
    void dropDominated(std::vector<Game>& options, Hand hand);
    bool bypassOne(Game game, Form& form);
    std::optional<Game> asStar(const Form& form);
    std::optional<bool> knownAtMost(Game a, Game b) const;
    Number optionsAgainst(Game game, Hand hand, Game other) const;
    template <class Known, class Options>
    Game build(Pair start, PieceTable& built, Known known, Options options);

    /// An atom is −1 and its three numbers; any other form is how many options Left has, and then all the options.
    StateIndex m_forms;
    IdVector<Game, Node> m_nodes;
    /// The stops again, rounded and close together, since they settle most comparisons. Rounding keeps their order.
    IdVector<Game, std::array<float, 2>> m_roughStops;
    PieceTable m_order;
    PieceTable m_sums;
    PieceTable m_negatives;
    PieceTable m_carried;
    State m_scratch;
    std::vector<std::pair<Pair, Number>> m_comparing;
    Budget* m_budget = nullptr;
    Status m_status;
};

} // namespace nimbridge
