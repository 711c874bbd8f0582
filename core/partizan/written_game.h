#pragma once

#include "core/base/scanner.h"
#include "core/model/capabilities.h"
#include "core/partizan/games.h"

namespace nimbridge {

/// A game as it is written, with all the options that it was given. It is a list of numbers, none of them negative: for
/// each form, what kind it is and what that needs, and then its options.
class WrittenGame {
public:
    explicit WrittenGame(StateView numbers) : m_numbers(numbers) {}

    static Result<State> parse(Scanner& scanner);
    /// The text must be a whole game, such as one that `Games` has written.
    static Result<State> parseAll(std::string_view text);
    static State of(Games::Atom atom);

    std::string text() const;
    /// Set if it is a number, a nimber or their sum.
    std::optional<Games::Atom> atom() const;
    /// Whether it is written in braces.
    bool isListed() const;
    /// Visits them in the order written, until told to stop.
    Flow forEachOption(Hand hand, const OptionVisitor& visit) const;
    bool hasOption(Hand hand, StateView option) const;
    State negative() const;
    Game value(Games& games) const;

private:
    StateView m_numbers;
};

/// With arrows for up and down, and cut short, for a sentence or a label.
std::string shownValue(std::string_view text, std::size_t longest = 60);
std::string shownValue(const Games& games, Game game, std::size_t longest = 60);
/// The first few with their signs between them.
std::string shownSum(const std::vector<std::string>& values);
std::string shownSum(const Games& games, const std::vector<Game>& values);

} // namespace nimbridge
