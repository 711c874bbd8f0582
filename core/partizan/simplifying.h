#pragma once

#include "core/partizan/value_search.h"

#include <functional>

namespace nimbridge {

/// One step from a game's options to its value.
struct Simplification {
    Step step;
    /// The form that it speaks of, as text and as options.
    std::string text;
    Form form;
    /// Those of this side's options that go, and those that the words set against them.
    Hand hand = Hand::Left;
    std::vector<Game> going;
    std::vector<Game> staying;
    /// The reply that reverses the one that goes, in the notation.
    std::optional<std::string> reply;
};

/// Drops the dominated options, and then finds the simplest number or bypasses the reversible ones. The last step gives
/// the value.
std::vector<Simplification> simplify(Form form, Games& games);
/// In the notation. An option that is too long to write is left out, as an ellipsis.
std::string textOf(const Form& form, const Games& games);

/// The steps from the moves in some of a term's numbers to their value, which stays on `whole`. What each move leaves
/// is marked on the subject that `subjectOf` gives for its option.
std::vector<Passage> reasonsByOptions(StateView numbers, Subject whole,
                                      const std::function<Subject(StateView)>& subjectOf, ValueSearch& search);
/// Has the last step show a label, which then stays.
void endWith(const std::function<void(Marks&)>& label, std::vector<Passage>& passages);
/// Adds up the values of a term's pieces, and labels the term with the total.
void addTotal(const PlacedTerm& term, const std::vector<Game>& values, ValueSearch& search,
              std::vector<Passage>& passages);
/// Marks a subject with a value.
std::function<void(Marks&)> labelling(Subject subject, Game value, const Games& games);

} // namespace nimbridge
