#pragma once

#include "core/games/heaps/game.h"

namespace nimbridge {

/// A rule whose parts are heaps of stones. An option is one heap, or two with the smaller first.
class HeapRule : public Rule {
public:
    /// The rule alone in the notation, as in `take(1,3,4)`.
    virtual std::string name() const = 0;

    std::string keyword() const final;
    std::string print(StateView numbers) const final { return name() + " " + join(numbers, " "); }
    Message describe(PartId part, StateView from, StateView to) const final;

    NarratorPtr narrate(const Valuation& valuation) const final;
    /// Where a formula gives the values, the sentence that applies it to one heap.
    virtual std::optional<Message> applyFormula(PartId /*part*/, Number /*heap*/, Grundy /*value*/) const
    {
        return std::nullopt;
    }

protected:
    static Number largest(StateView heaps) { return heaps.empty() ? 0 : std::ranges::max(heaps); }
};

/// Each reads what follows its keyword: the rest of the rule, and then the heaps.
Result<Term> parseNim(Scanner& scanner, Notices& notices);
Result<Term> parseTake(Scanner& scanner, Notices& notices);
Result<Term> parseSplit(Scanner& scanner, Notices& notices);
Result<Term> parseOctal(Scanner& scanner, Notices& notices);
Result<Term> parseKayles(Scanner& scanner, Notices& notices);
Result<Term> parseDawson(Scanner& scanner, Notices& notices);
Result<Term> parseGrundy(Scanner& scanner, Notices& notices);
Result<Term> parseLasker(Scanner& scanner, Notices& notices);

/// By the theorem of Sibert and Conway.
MisereExceptions kaylesExceptions(const Rule& kayles);

Failed ruleTooLong(const Scanner& scanner);

} // namespace nimbridge
