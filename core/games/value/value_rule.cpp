#include "core/games/value/value_rule.h"

#include "core/partizan/phrases.h"
#include "core/partizan/simplifying.h"

#include <set>

namespace nimbridge {
namespace {

std::function<void(Marks&)> showing(TermId term, const Simplification& shown)
{
    return [=](Marks& marks) {
        marks.setText(Subject::item(term, 0), Trait::Rewritten, shown.text);
        const auto& options = shown.form[indexOf(shown.hand)];
        for (Number place = 0; place < std::min(std::ssize(options), gridSide); ++place) {
            const Subject option = Subject::cell(term, place, static_cast<Number>(shown.hand));
            if (std::ranges::count(shown.going, options[place]) > 0)
                shown.reply ? marks.setText(option, Trait::Rewritten, *shown.reply) : marks.set(option, Trait::Ignored);
            if (std::ranges::count(shown.staying, options[place]) > 0)
                marks.set(option, Trait::Focus);
        }
    };
}

} // namespace

std::optional<std::string> ValueRule::nameOfPart(StateView part) const
{
    Budget unlimited;
    Games games;
    games.spendFrom(unlimited);
    const auto text = games.text(WrittenGame(part).value(games), limits::listedNumbers);
    return text && games.takeStatus() ? text : WrittenGame(part).text();
}

Status ValueRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    const WrittenGame game(part);
    const bool isStar = game.atom() && game.atom()->star > 0;
    std::set<State> seen;
    bool hasTime = true;
    const auto ifNew = [&](StateView option) {
        hasTime = budget.spend(option.size());
        return !hasTime                                                      ? Flow::Stop
               : isStar || seen.emplace(option.begin(), option.end()).second ? visit(option)
                                                                             : Flow::Continue;
    };
    if (game.forEachOption(Hand::Left, ifNew) == Flow::Continue && !isStar)
        game.forEachOption(Hand::Right, ifNew);
    return hasTime ? Status() : budget.exhausted();
}

Status ValueRule::check(StateView from, StateView to) const
{
    return isMoveOf(Hand::Left, from, to) || isMoveOf(Hand::Right, from, to) ? Status()
                                                                             : badInput(ValuePhrase::NotAnOption);
}

Message ValueRule::describe(PartId part, StateView /*from*/, StateView to) const
{
    constexpr std::size_t longest = 24;
    return {ValuePhrase::Change, part, shownValue(WrittenGame(to).text(), longest)};
}

std::optional<State> ValueRule::withStar(StateView part, Number star) const
{
    const auto atom = WrittenGame(part).atom();
    return atom ? std::optional(WrittenGame::of({atom->number, star})) : std::nullopt;
}

std::vector<Passage> ValueRule::reasons(const PlacedTerm& term, ValueSearch& search) const
{
    constexpr Number mostStars = 8;
    const WrittenGame game(term.numbers);
    Games& games = search.games();
    const Game value = search.valueOf(term.numbers);
    const auto label = labelling(Subject::item(term.id, 0), value, games);
    if (!game.isListed() && (term.setting != PlacedTerm::Setting::Alone || games.largestStar(value) > mostStars))
        return {Passage::single({{{PartizanPhrase::PartIs, term.firstPart, shownValue(games, value)}}}, label, label)};
    Form form;
    std::array<std::vector<std::string>, 2> written;
    for (const Hand hand : bothHands)
        game.forEachOption(hand, [&](StateView option) {
            written[indexOf(hand)].push_back(WrittenGame(option).text());
            if (const Game next = search.valueOf(option); std::ranges::count(form[indexOf(hand)], next) == 0)
                form[indexOf(hand)].push_back(next);
            return Flow::Continue;
        });
    std::vector<Passage> passages;
    if (const std::string text = textOf(form, games);
        text != "{" + join(written[0], ",") + "|" + join(written[1], ",") + "}")
        passages.push_back(
            Passage::single({{{PartizanPhrase::OptionsFirst, shownValue(text)}}}, showing(term.id, {.text = text})));
    for (const Simplification& next : simplify(form, games))
        passages.push_back(Passage::single(next.step, showing(term.id, next)));
    endWith(label, passages);
    return passages;
}

} // namespace nimbridge
