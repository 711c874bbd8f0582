#include "core/partizan/written_game.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/phrases.h"
#include "core/partizan/phrases.h"

#include <bit>
#include <ranges>

namespace nimbridge {
namespace {

/// Each form takes four numbers. An atom has its numerator's size, its exponent and its star, and a list has how many
/// options each side has.
enum FormKind : std::uint8_t { Plus, Minus, Braces, Up, UpStar, Down, DownStar };
constexpr std::size_t formLength = 4;
constexpr std::array<std::string_view, 4> arrowNames{"^", "^*", "v", "v*"};
constexpr std::array<std::string_view, 4> arrowForms{"{0|*}", "{0,*|0}", "{*|0}", "{0|0,*}"};

Games::Atom atomAt(StateView form)
{
    return {*Dyadic::of(form[0] == Minus ? -form[1] : form[1], form[2]), form[3]};
}

Number optionsAt(StateView form)
{
    return form[0] == Braces ? form[1] + form[2] : 0;
}

/// The form that starts the list, with all its options.
StateView firstOf(StateView numbers)
{
    std::size_t end = 0;
    for (Number open = 1; open > 0; end += formLength)
        open += optionsAt(numbers.subspan(end)) - 1;
    return numbers.first(end);
}

Result<State> readPlain(Scanner& scanner)
{
    const bool isUp = scanner.take('^') || scanner.take(U'↑');
    const auto takeStar = [&] { return scanner.take('*') || scanner.take(U'∗'); };
    if (isUp || scanner.take('v') || scanner.take(U'↓'))
        return State{(isUp ? Up : Down) + (takeStar() ? 1 : 0), 0, 0, 0};
    const bool isNegative = scanner.take('-');
    const bool hasNumber = isDigit(scanner.peek());
    TRY_VALUE(size, hasNumber ? scanner.number(limits::stones, Caret::Other) : 0);
    const bool isFraction = hasNumber && scanner.take('/');
    const std::size_t below = scanner.offset();
    TRY_VALUE(denominator, isFraction ? scanner.number(limits::stones) : 1);
    if (!std::has_single_bit(static_cast<std::uint64_t>(denominator)))
        return scanner.failAt(below, {PartizanPhrase::NotDyadic, denominator});
    const bool hasStar = takeStar();
    if (!hasNumber && !hasStar)
        return scanner.fail(PartizanPhrase::ExpectedValue);
    TRY_VALUE(star, hasStar && isDigit(scanner.peek()) ? scanner.number(limits::stones) : hasStar ? 1 : 0);
    return WrittenGame::of(
        {*Dyadic::of(isNegative ? -size : size, std::countr_zero(static_cast<std::uint64_t>(denominator))), star});
}

/// Reads on in the innermost braces that are open, whose places in the list are kept.
class BracesReader {
public:
    explicit BracesReader(Scanner& scanner) : m_scanner(scanner) {}

    Result<State> read()
    {
        do {
            if (m_numbers.size() > limits::listedNumbers)
                return overLimit({BasePhrase::TooManyParts, limits::listedNumbers / formLength}, m_scanner.place());
            m_scanner.skipSpace();
            const bool mayEnd = !m_open.empty() && !m_isAfterComma;
            RETURN_IF_FAILED(mayEnd && (m_scanner.peek() == '|' || m_scanner.peek() == '}') ? endSide() : readOption());
        } while (!m_open.empty());
        return std::move(m_numbers);
    }

private:
    struct Open {
        std::size_t at;
        std::size_t side = 0;
    };

    Status endSide()
    {
        if (m_open.back().side++ != (m_scanner.peek() == '|' ? 0U : 1U))
            return m_scanner.fail(PartizanPhrase::OneBar);
        if (m_scanner.take('|'))
            return {};
        m_scanner.advance();
        m_open.pop_back();
        return endOption();
    }

    Status readOption()
    {
        m_isAfterComma = false;
        if (!m_open.empty())
            ++m_numbers[m_open.back().at + 1 + m_open.back().side];
        if (m_scanner.take('{')) {
            m_open.push_back({m_numbers.size()});
            m_numbers.insert(m_numbers.end(), {Braces, 0, 0, 0});
            return {};
        }
        TRY_VALUE(plain, readPlain(m_scanner));
        m_numbers.insert(m_numbers.end(), plain.begin(), plain.end());
        return endOption();
    }

    Status endOption()
    {
        m_scanner.skipSpace();
        m_isAfterComma = !m_open.empty() && m_scanner.take(',');
        return m_open.empty() || m_isAfterComma || m_scanner.peek() == '|' || m_scanner.peek() == '}'
                   ? Status()
                   : m_scanner.expect('}');
    }

    Scanner& m_scanner;
    State m_numbers;
    std::vector<Open> m_open;
    bool m_isAfterComma = false;
};

std::string textOf(Games::Atom atom)
{
    const std::string star = atom.star == 0 ? "" : atom.star == 1 ? "*" : "*" + toText(atom.star);
    return atom.number == Dyadic() && atom.star > 0 ? star : atom.number.text() + star;
}

/// Writes forms one after another, each before its options, and puts the signs between them.
class FormWriter {
public:
    void open(Number lefts, Number rights)
    {
        text += '{';
        m_open.push_back({lefts, rights});
        if (lefts == 0)
            text += '|';
        if (lefts + rights == 0)
            close();
    }

    void write(std::string_view plain)
    {
        text += plain;
        m_open.push_back({});
        close("");
    }

    std::string text;

private:
    void close(std::string_view sign = "}")
    {
        text += sign;
        for (m_open.pop_back(); !m_open.empty(); m_open.pop_back()) {
            auto& [lefts, rights] = m_open.back();
            const bool wasLeft = lefts > 0;
            text += --(wasLeft ? lefts : rights) > 0 ? "," : wasLeft ? "|" : "";
            if (lefts + rights > 0)
                return;
            text += '}';
        }
    }

    std::vector<std::array<Number, 2>> m_open;
};

} // namespace

Result<State> WrittenGame::parse(Scanner& scanner)
{
    return BracesReader(scanner).read();
}

Result<State> WrittenGame::parseAll(std::string_view text)
{
    Scanner scanner(text);
    TRY_VALUE(numbers, parse(scanner));
    if (!scanner.atEnd())
        return scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});
    return std::move(numbers);
}

State WrittenGame::of(Games::Atom atom)
{
    const Number numerator = atom.number.numerator();
    return {numerator < 0 ? Minus : Plus, std::abs(numerator), atom.number.exponent(), atom.star};
}

std::string WrittenGame::text() const
{
    FormWriter writer;
    for (StateView form = m_numbers; !form.empty(); form = form.subspan(formLength)) {
        if (form[0] == Braces)
            writer.open(form[1], form[2]);
        else
            writer.write(form[0] > Braces ? std::string(arrowNames[form[0] - Up]) : textOf(atomAt(form)));
    }
    return std::move(writer.text);
}

std::optional<Games::Atom> WrittenGame::atom() const
{
    return m_numbers[0] < Braces ? std::optional(atomAt(m_numbers)) : std::nullopt;
}

bool WrittenGame::isListed() const
{
    return m_numbers[0] == Braces;
}

Flow WrittenGame::forEachOption(Hand hand, const OptionVisitor& visit) const
{
    if (m_numbers[0] > Braces)
        return WrittenGame(parseAll(arrowForms[m_numbers[0] - Up]).value()).forEachOption(hand, visit);
    if (const auto plain = atom()) {
        for (Number star = 0; star < plain->star; ++star) {
            if (visit(of({plain->number, star})) == Flow::Stop)
                return Flow::Stop;
        }
        const auto next =
            plain->star > 0 ? std::nullopt : (hand == Hand::Left ? plain->number : -plain->number).leftOption();
        return next ? visit(of({hand == Hand::Left ? *next : -*next})) : Flow::Continue;
    }
    StateView rest = m_numbers.subspan(formLength);
    for (Number index = 0; index < optionsAt(m_numbers); ++index) {
        const StateView option = firstOf(rest);
        rest = rest.subspan(option.size());
        if ((index < m_numbers[1]) == (hand == Hand::Left) && visit(option) == Flow::Stop)
            return Flow::Stop;
    }
    return Flow::Continue;
}

bool WrittenGame::hasOption(Hand hand, StateView option) const
{
    if (const auto plain = atom(); plain && plain->star > 0)
        return option.size() == formLength && std::ranges::equal(option.first(3), m_numbers.first(3)) &&
               option[3] >= 0 && option[3] < plain->star;
    return forEachOption(hand, [&](StateView own) {
               return std::ranges::equal(own, option) ? Flow::Stop : Flow::Continue;
           }) == Flow::Stop;
}

State WrittenGame::negative() const
{
    std::vector<std::size_t> ends(m_numbers.size() / formLength);
    for (std::size_t form = ends.size(); form-- > 0;) {
        ends[form] = form + 1;
        for (Number left = optionsAt(m_numbers.subspan(form * formLength)); left > 0; --left)
            ends[form] = ends[ends[form]];
    }
    State mirrored;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t place = waiting.back();
        const StateView form = m_numbers.subspan(place * formLength);
        waiting.pop_back();
        const State head = form[0] < Braces    ? of({-atomAt(form).number, form[3]})
                           : form[0] == Braces ? State{Braces, form[2], form[1], 0}
                                               : State{Up + ((form[0] - Up) ^ 2), 0, 0, 0};
        mirrored.insert(mirrored.end(), head.begin(), head.end());
        std::vector<std::size_t> options;
        for (std::size_t option = place + 1; option < ends[place]; option = ends[option])
            options.push_back(option);
        std::ranges::rotate(options, options.begin() + (options.empty() ? 0 : form[1]));
        waiting.insert(waiting.end(), options.rbegin(), options.rend());
    }
    return mirrored;
}

// From the last form back, the options of each are the latest values.
Game WrittenGame::value(Games& games) const
{
    std::vector<Game> values;
    Form options;
    for (std::size_t end = m_numbers.size(); end > 0; end -= formLength) {
        const StateView form = m_numbers.subspan(end - formLength);
        if (form[0] != Braces) {
            values.push_back(form[0] < Braces ? games.atom(atomAt(form))
                                              : WrittenGame(parseAll(arrowForms[form[0] - Up]).value()).value(games));
            continue;
        }
        for (const std::size_t side : {0, 1}) {
            options[side].assign(values.end() - form[1 + side], values.end());
            values.resize(values.size() - form[1 + side]);
        }
        values.push_back(games.valueOf(options));
    }
    return values.back();
}

std::optional<std::string> Games::text(Game game, std::size_t most) const
{
    FormWriter writer;
    std::vector waiting{game};
    while (!waiting.empty() && writer.text.size() <= most) {
        const Game next = waiting.back();
        waiting.pop_back();
        if (const auto plain = atomOf(next)) {
            writer.write(textOf(*plain));
            continue;
        }
        const auto side = [&](Hand hand) {
            return join(listed(next, hand), ",", [this](Number option) { return textOf(*atomOf(Game(option))); });
        };
        const bool isOfAtoms =
            m_nodes[next].size == 1 + listed(next, Hand::Left).size() + listed(next, Hand::Right).size();
        const auto* arrow = isOfAtoms
                                ? std::ranges::find(arrowForms, "{" + side(Hand::Left) + "|" + side(Hand::Right) + "}")
                                : arrowForms.end();
        if (arrow != arrowForms.end()) {
            writer.write(arrowNames[arrow - arrowForms.begin()]);
            continue;
        }
        writer.open(optionCount(next, Hand::Left), optionCount(next, Hand::Right));
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            for (const Number option : std::views::reverse(listed(next, hand)))
                waiting.emplace_back(option);
        }
    }
    return writer.text.size() <= most ? std::optional(std::move(writer.text)) : std::nullopt;
}

std::string shownValue(std::string_view text, std::size_t longest)
{
    std::string shown;
    for (const char sign : text.substr(0, longest))
        shown += sign == '^'   ? "↑"
                 : sign == 'v' ? "↓"
                 : sign == '-' ? "−"
                 : sign == '*' ? "∗"
                 : sign == ',' ? ", "
                 : sign == '|' ? " | "
                               : std::string(1, sign);
    return text.size() > longest ? shown + "…" : shown;
}

std::string shownValue(const Games& games, Game game, std::size_t longest)
{
    if (const auto whole = games.text(game, std::max<std::size_t>(longest, 2000)))
        return shownValue(*whole, longest);
    return "{… | …}";
}

std::string shownSum(const std::vector<std::string>& values)
{
    constexpr std::string_view plusMinus = "+ −";
    std::string text = brief(values, " + ");
    for (std::size_t at = 0; (at = text.find(plusMinus)) != std::string::npos;)
        text.replace(at, plusMinus.size(), "− ");
    return text;
}

std::string shownSum(const Games& games, const std::vector<Game>& values)
{
    constexpr std::size_t longest = 24;
    std::vector<std::string> shown;
    std::ranges::transform(values, std::back_inserter(shown),
                           [&](Game value) { return shownValue(games, value, longest); });
    return shownSum(shown);
}

} // namespace nimbridge
