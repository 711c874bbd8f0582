#include "core/partizan/simplifying.h"

#include "core/partizan/phrases.h"
#include "core/partizan/written_game.h"

namespace nimbridge {
namespace {

constexpr std::size_t longestLabel = 22;
constexpr std::size_t longestWritten = 400;

class Simplifier {
public:
    Simplifier(Form form, Games& games) : m_form(std::move(form)), m_games(games)
    {
        Form copy = m_form;
        m_value = games.valueOf(copy);
    }

    std::vector<Simplification> steps()
    {
        constexpr std::size_t mostSteps = 10;
        const std::string value = shownValue(m_games, m_value);
        const auto plain = m_games.atomOf(m_value);
        const bool isNumber = plain && plain->star == 0;
        bool goesOn = true;
        while (goesOn && m_steps.size() < mostSteps && !m_games.hasFailed())
            goesOn = dropDominated(Hand::Left) || dropDominated(Hand::Right) ||
                     (!isNumber && (bypass(Hand::Left) || bypass(Hand::Right)));
        const std::string form = shownValue(textOf(m_form, m_games));
        if (goesOn)
            add({{{PartizanPhrase::AndSoOn, value}}});
        else if (isNumber)
            add({{{PartizanPhrase::SimplestNumber, form, value}},
                 NumberLine{endFrom(Hand::Left), endFrom(Hand::Right), {plain->number.approximately(), value}}});
        else
            add({{form == value ? Message(PartizanPhrase::Canonical, form)
                                : Message(PartizanPhrase::CanonicalNamed, form, value)}});
        return std::move(m_steps);
    }

private:
    std::vector<Game>& optionsOf(Hand hand) { return m_form[indexOf(hand)]; }

    void add(Step step, Hand hand = Hand::Left, std::vector<Game> going = {}, std::vector<Game> staying = {})
    {
        m_steps.push_back(
            {std::move(step), textOf(m_form, m_games), m_form, hand, std::move(going), std::move(staying)});
    }

    std::optional<NumberLine::Mark> endFrom(Hand hand)
    {
        const auto bound = m_games.boundFrom(optionsOf(hand), hand);
        return bound ? std::optional(
                           NumberLine::Mark{bound->at.approximately(), shownValue(bound->at.text()), bound->isIncluded})
                     : std::nullopt;
    }

    /// Drops all that one option dominates.
    bool dropDominated(Hand hand)
    {
        std::vector<Game>& options = optionsOf(hand);
        for (const Game best : options) {
            const auto isBeaten = [&](Game other) { return other != best && m_games.isAsGood(hand, best, other); };
            const auto beats = [&](Game other) { return other != best && m_games.isAsGood(hand, other, best); };
            std::vector<Game> going;
            std::ranges::copy_if(options, std::back_inserter(going), isBeaten);
            if (going.empty() || std::ranges::any_of(options, beats))
                continue;
            const std::string names =
                brief(going, ", ", [this](Game game) { return shownValue(m_games, game, longestLabel); });
            add({{{hand == Hand::Left ? PartizanPhrase::LeftDominated : PartizanPhrase::RightDominated, names,
                   shownValue(m_games, best)}}},
                hand, going, {best});
            std::erase_if(options, isBeaten);
            return true;
        }
        return false;
    }

    bool bypass(Hand hand)
    {
        constexpr Number mostOptions = 100;
        std::vector<Game>& options = optionsOf(hand);
        for (const Game chosen : options) {
            const auto reply = m_games.reversal(m_value, hand, chosen);
            if (!reply)
                continue;
            add({{{hand == Hand::Left ? PartizanPhrase::LeftReversible : PartizanPhrase::RightReversible,
                   shownValue(m_games, chosen), shownValue(m_games, *reply)}}},
                hand, {chosen});
            m_steps.back().reply = m_games.text(*reply, longestWritten);
            std::erase(options, chosen);
            if (m_games.optionCount(*reply, hand) > mostOptions)
                m_games.fail(overLimit({PartizanPhrase::TooManyForms, mostOptions}));
            for (Number index = 0; index < m_games.optionCount(*reply, hand) && !m_games.hasFailed(); ++index) {
                if (const Game next = m_games.option(*reply, hand, index); std::ranges::count(options, next) == 0)
                    options.push_back(next);
            }
            m_games.sort(options);
            return true;
        }
        return false;
    }

    Form m_form;
    Games& m_games;
    Game m_value;
    std::vector<Simplification> m_steps;
};

} // namespace

std::vector<Simplification> simplify(Form form, Games& games)
{
    return Simplifier(std::move(form), games).steps();
}

std::string textOf(const Form& form, const Games& games)
{

    const auto written = [&](Game game) { return games.text(game, longestWritten).value_or("…"); };
    return "{" + join(form[0], ",", written) + "|" + join(form[1], ",", written) + "}";
}

std::function<void(Marks&)> labelling(Subject subject, Game value, const Games& games)
{
    return [subject, text = shownValue(games, value, longestLabel)](Marks& marks) {
        marks.setText(subject, Trait::Worth, text);
    };
}

void endWith(const std::function<void(Marks&)>& label, std::vector<Passage>& passages)
{
    Passage& last = passages.back();
    last.mark = [mark = last.mark, label](std::size_t index, Marks& marks) {
        if (mark)
            mark(index, marks);
        label(marks);
    };
    last.settle = [settle = last.settle, label](Marks& marks) {
        if (settle)
            settle(marks);
        label(marks);
    };
}

void addTotal(const PlacedTerm& term, const std::vector<Game>& values, ValueSearch& search,
              std::vector<Passage>& passages)
{
    const Games& games = search.games();
    const Game total = search.valueOf(term.numbers);
    if (values.empty())
        passages.push_back(Passage::single({{PartizanPhrase::NothingLeft}}));
    if (values.size() > 1)
        passages.push_back(
            Passage::single({{{PartizanPhrase::PiecesAdd, shownSum(games, values), shownValue(games, total)}}}));
    endWith(labelling(Subject::item(term.id, 0), total, games), passages);
}

std::vector<Passage> reasonsByOptions(StateView numbers, Subject whole,
                                      const std::function<Subject(StateView)>& subjectOf, ValueSearch& search)
{
    struct Option {
        Hand hand;
        Game value;
        Subject subject;
        std::function<void(Marks&)> label;
    };
    Games& games = search.games();
    std::vector<Option> options;
    Form form;
    for (const Hand hand : bothHands) {
        auto& values = form[indexOf(hand)];
        const Status listed = forEachOptionOf(hand, search.rule(), numbers, games.budget(), [&](StateView option) {
            const Game value = search.valueOf(option);
            options.push_back({hand, value, subjectOf(option), labelling(subjectOf(option), value, games)});
            if (std::ranges::count(values, value) == 0)
                values.push_back(value);
            return Flow::Continue;
        });
        if (!listed)
            games.fail(Failed(listed.error()));
        games.sort(values);
    }
    // A step labels the moves that are still in its form.
    const auto marking = [options, whole](const Simplification& shown) {
        return [=](Marks& marks) {
            marks.set(whole, Trait::Focus);
            for (const Option& option : options) {
                if (std::ranges::count(shown.form[indexOf(option.hand)], option.value) > 0)
                    option.label(marks);
                if (option.hand == shown.hand && std::ranges::count(shown.going, option.value) > 0)
                    marks.set(option.subject, Trait::Ignored);
            }
        };
    };
    std::vector passages{
        Passage::single({{{PartizanPhrase::FormIs, shownValue(textOf(form, games), 120)}}}, marking({.form = form}))};
    for (const Simplification& next : simplify(form, games))
        passages.push_back(Passage::single(next.step, marking(next)));
    endWith(labelling(whole, search.valueOf(numbers), games), passages);
    return passages;
}

} // namespace nimbridge
