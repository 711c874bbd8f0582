#include "ui/games/own/view.h"

#include "core/games/own/game.h"
#include "core/games/own/own_rule.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(OwnPhrase phrase)
{
    using enum OwnPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In game, the braces list the kinds of move. Each gives what a part becomes, and a result "
                         "with a negative number is no move.");
    case RuleOfPlay: return Words::tr("A move turns one part (%1) into any result that the rule allows.");
    case NeedsNames:
        return Words::tr("Name the numbers of a part in brackets, as in “game(a, b){ (a-1, b); (a, b-1) } 3 4”.");
    case TooManyNames: return Words::tr("A part has at most %1 numbers.");
    case NeedsName: return Words::tr("A name is expected here: Latin letters and digits, with a letter first.");
    case NameTaken: return Words::tr("The name “%1” is already in use. Choose another.");
    case NeedsResult: return Words::tr("A move starts with its result in brackets, as in “(n-k) for k in 1..3”.");
    case WrongCount: return Words::tr("A result needs one number for each of (%1). This one has: %2.");
    case NeedsRange: return Words::tr("A loop is written as in “for k in 1..n”.");
    case NeedsSeparator:
        return Words::tr(
            "“%1” does not belong here. A move goes on with “for” or “if”, and ends with a semicolon or a new line.");
    case NeedsNumbers: return Words::tr("Give the position after the braces: a number for each of (%1).");
    case TooLarge: return Words::tr("A move from (%1) gives %2, which is more than 10^18.");
    case Change: return Words::tr("%1 → %2");
    case NotAMove: return Words::tr("The rule has no move from %1 to %2.");
    case Options:
        return Words::tr(
            "The options of %1 are valued in the same way, from the end of the game back. That gives {%2}.");
    case NoOptions: return Words::tr("The rule allows no move from %1.");
    case PracticeTitle: return Words::tr("Games given by a rule");
    }
    return {};
}

QString spread(const Position& position)
{
    const auto isOwn = [](const Term& term) { return term.rule->keyword() == "game"; };
    const Sum* sum = position.sum();
    if (!sum || std::ranges::none_of(sum->terms(), isOwn))
        return {};
    std::string text = position.text();
    for (const Term& term : sum->terms()) {
        if (!isOwn(term))
            continue;
        const auto& kinds = static_cast<const OwnRule&>(*term.rule).moves().kinds;
        const auto lines = [&](std::string_view gap) {
            return join(kinds, gap, [](const TypedMove& kind) { return kind.text; });
        };
        const std::string braces = "{ " + lines("; ") + " }";
        text.replace(text.find(braces), braces.size(), "{\n  " + lines("\n  ") + "\n}");
    }
    return toQString(text);
}

Offers ownOffers()
{
    const QString help = Words::tr(
        "Name the numbers of a position. Write each kind of move on a line: what the numbers become, then any “for k "
        "in 1..n” and “if n > 2”. Join results with + to split a part, and write () for nothing left. A result with a "
        "negative number is no move. After the braces, give the numbers to start from.");
    const std::vector<Example> examples{
        {Words::tr("Empty one box, divide the other"),
         u"game(a, b){\n  (k, a-k) for k in 1..a-1\n  (k, b-k) for k in 1..b-1\n} 4 7"_s},
        {Words::tr("Take one stone, or half of an even heap"),
         u"game(n){\n  (n-1)\n  (n/2) if n > 0 and n % 2 == 0\n} 20"_s},
        {Words::tr("Wythoff’s game"),
         u"game(a, b){\n  (a-k, b) for k in 1..a\n  (a, b-k) for k in 1..b\n  (a-k, b-k) for k in 1..min(a, b)\n} 5 4"_s},
        {Words::tr("Fibonacci Nim"), u"game(n, m){\n  (n-k, 2*k) for k in 1..min(n, m)\n} 20 6"_s},
        {Words::tr("Cut a sheet in two"),
         u"game(w, h){\n  (k, h) + (w-k, h) for k in 2..w-2\n  (w, k) + (w, h-k) for k in 2..h-2\n} 4 6"_s},
        {Words::tr("Turning Corners"),
         u"game(a, b){\n  (x, b) + (a, y) + (x, y) for x in 0..a-1 for y in 0..b-1\n} (2, 3) (3, 3)"_s}};
    return {.notation = {{Words::tr("Your own rule: each kind of move, and then the numbers"),
                          u"game(a, b){ (a-1, b); (a-k, b+1) for k in 2..3 } 7 2"_s}},
            .editor = RuleEditing{help, examples, spread}};
}

} // namespace

GameView ownView()
{
    return {"own",
            Vocabulary::of<OwnPhrase>(wording),
            {{.keywords = {"game"},
              .title = [] { return Words::tr("Own rule"); },
              .draw = drawOwn,
              .respond = respondOnOwn,
              .itemName = [] { return Words::tr("The numbers %3"); },
              .edit = editOwn}},
            ownOffers};
}

} // namespace nimbridge
