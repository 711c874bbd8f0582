#pragma once

#include "core/model/position.h"

namespace nimbridge {

/// A position with single letters in place of numbers, such as `take(l..r) n`.
class Family {
public:
    /// Letters inside `if …` or braces belong to the rule, and vertex names stay names. A rule with no heap gains `n`,
    /// and
    /// one that names its numbers gains those names.
    static Result<Family> parse(std::string_view text);

    const std::string& text() const { return m_text; }
    /// In the order in which they first appear.
    const std::vector<std::string>& letters() const { return m_letters; }
    /// The position with one value for each letter, or why that is none.
    Result<PositionPtr> at(StateView values) const;
    /// Whether its one letter stands once, at the very end.
    bool endsInItsLetter() const { return m_slots.size() == 1 && m_slots.front().end == m_text.size(); }

private:
    struct Slot {
        std::size_t start;
        std::size_t end;
        std::size_t letter;
    };

    explicit Family(std::string text);

    std::string m_text;
    std::vector<std::string> m_letters;
    std::vector<Slot> m_slots;
};

} // namespace nimbridge
