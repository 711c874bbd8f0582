#include "core/games/own/own_rule.h"
#include "ui/boards/controls.h"
#include "ui/boards/number_editor.h"
#include "ui/games/own/view.h"
#include "ui/text/words.h"

#include <utility>

namespace nimbridge {
namespace {

/// An option's detail is its place in the part's list.
constexpr Number onCard = -1;
constexpr Number onRule = -2;

const OwnRule& ruleOf(const TermScene& scene)
{
    return static_cast<const OwnRule&>(*scene.term().rule);
}

struct ShownOptions {
    std::vector<State> states;
    /// How many of them are the rule's first. The rest are winning ones from further on.
    std::size_t inOrder = 0;
    bool areAll = true;
};

ShownOptions optionsShown(const TermScene& scene, std::size_t part)
{
    const OwnRule& rule = ruleOf(scene);
    const std::size_t most = std::max<std::size_t>(5, 30 / rule.partCount(scene.term().numbers));
    ShownOptions shown{rule.firstOptions(rule.partOf(scene.term().numbers, part), most + 1)};
    shown.areAll = shown.states.size() <= most;
    shown.states.resize(shown.inOrder = std::min(most, shown.states.size()));
    for (const Move& move : scene.marks().moves) {
        const State* to = TermScene::outcomeFor(scene.partAt(part), move);
        if (to && shown.states.size() < most + 3 && std::ranges::count(shown.states, *to) == 0)
            shown.states.push_back(*to);
    }
    return shown;
}

QString cutShort(const std::string& text, qsizetype longest)
{
    const QString whole = toQString(text);
    return whole.size() > longest ? whole.left(longest) + u'…' : whole;
}

class OwnBoard {
public:
    explicit OwnBoard(const TermScene& scene)
        : m_scene(scene), m_rule(ruleOf(scene)), m_isEditing(isEditing(scene.scene.tool))
    {}

    Picture draw()
    {
        addRule();
        const State& numbers = m_scene.term().numbers;
        for (const Number number : numbers)
            m_column = std::max(m_column, textWidth(shortNumber(number), Role::StrongText, 30) + 20);
        for (const std::string& name : m_rule.moves().names)
            m_column = std::max(m_column, textWidth(toQString(name), Role::QuietText, metrics::text) + 16);
        for (std::size_t part = 0; part < m_rule.partCount(numbers); ++part) {
            const Rect card = addCard(part);
            m_top = std::max(card.high.y, m_isEditing ? 0 : addOptions(part, card)) + 16;
        }
        if (numbers.empty())
            add(Key("nothing", m_scene.id),
                Label{{0, m_top + 20}, Words::tr("Nothing is left"), metrics::largeText, Align::Left}, Role::QuietText);
        if (const State* before = m_scene.numbersBefore(); before && m_rule.partCount(*before) <= 3)
            addBefore(*before);
        if (m_isEditing)
            addListControls(m_picture, m_scene, {0, m_top + 50}, Words::tr("Add a part"), Words::tr("Remove the last"));
        m_picture.frame.include(Point{0, 220});
        m_picture.frame = m_picture.frame.grown(metrics::margin / 2);
        return std::move(m_picture);
    }

private:
    Item& add(Key key, Shape shape, Role role, std::optional<Target> target = {})
    {
        Item& item = m_picture.add(key, std::move(shape), role, target);
        m_picture.frame.include(boundsOf(item));
        return item;
    }

    void addRule()
    {
        constexpr std::size_t mostLines = 6;
        const auto& [names, kinds] = m_rule.moves();
        for (std::size_t line = 0; line < std::min(kinds.size(), mostLines + 1); ++line, m_top += 26) {
            const std::string text = line < mostLines ? "(" + join(names, ", ") + ") → " + kinds[line].text : "…";
            add(Key("rule", m_scene.id, line),
                Label{{0, m_top}, cutShort(text, 72), metrics::text, Align::Left, Face::Code}, Role::Text);
        }
        if (m_isEditing) {
            addButtonFrom(m_picture, m_scene, {m_scene.item(0), onRule}, Words::tr("Change the rule…"), {0, m_top + 8});
            m_top += 34;
        }
        m_top += 4;
    }

    void addBefore(const State& before)
    {
        const Label words{{8, m_top + 50},
                          fill(Words::tr("came from %1"), {cutShort(m_rule.written(before), 50)}),
                          metrics::text,
                          Align::Left};
        const Rect bounds = boundsOf(add(Key("before", m_scene.id), words, Role::QuietText));
        addLastMove(m_picture, Key("before", m_scene.id), Box{bounds.grown(5), 7});
    }

    Rect addCard(std::size_t part)
    {
        constexpr Number mostStones = 30;
        const std::size_t first = part * m_rule.arity();
        const StateView numbers = m_rule.partOf(m_scene.term().numbers, part);
        const double column = m_isEditing ? std::max(m_column, 140.0) : m_column;
        const Number drawn = std::ranges::max(numbers) > mostStones || m_isEditing ? 0 : std::ranges::max(numbers);
        const Number stoneRows = (drawn + 4) / 5;
        const Rect card{
            {0, m_top},
            {column * static_cast<double>(numbers.size()), m_top + 76 + 12 * static_cast<double>(stoneRows)}};
        const Subject subject = m_scene.item(first);
        add(Key("card", m_scene.id, part), Box{card, 10},
            m_scene.marks().has(subject, Trait::Focus) ? Role::Highlight : Role::ActiveGround,
            m_isEditing ? std::nullopt : std::optional(Target{subject, onCard}));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const double x = column * (static_cast<double>(i) + 0.5);
            add(Key("name", m_scene.id, part, i),
                Label{{x, m_top + 16}, toQString(m_rule.moves().names[i]), metrics::text, Align::Centre, Face::Italic},
                Role::QuietText);
            if (m_isEditing)
                addCountControls(m_picture, m_scene, first + i, {x, m_top + 50});
            else
                add(Key("number", m_scene.id, part, i), Label{{x, m_top + 46}, shortNumber(numbers[i]), 30},
                    Role::StrongText);
            for (Number stone = 0; stone < std::min(numbers[i], drawn); ++stone) {
                const Number row = stone / 5;
                const Point place{x + 12 * static_cast<double>(stone % 5 - 2),
                                  m_top + 74 + 12 * static_cast<double>(row)};
                add(Key("stone", m_scene.id, part, i, stone), Disc{place, 5}, Role::Stone).motion = Motion::Rise;
            }
        }
        const std::string* worth = m_scene.marks().text(subject, Trait::Worth);
        if (const auto value = m_scene.marks().value(subject); value && !m_isEditing)
            m_picture.add(Key("value", m_scene.id, part),
                          Label{{card.centre().x, card.high.y + 16},
                                worth ? toQString("= " + *worth) : QStringLiteral("sg = %1").arg(toNumber(*value)),
                                metrics::largeText},
                          Role::StrongText);
        m_picture.frame.include(Point{0, card.high.y + 30});
        return {card.low, card.high + Point{0, 24}};
    }

    /// Gives how far down they reach.
    double addOptions(std::size_t part, const Rect& card)
    {
        constexpr double rowWidth = 520;
        constexpr double rowHeight = 56;
        const ShownOptions shown = optionsShown(m_scene, part);
        const Subject subject = m_scene.item(part * m_rule.arity());
        const double left = card.high.x + 46;
        Point at{left, card.low.y + 17};
        add(Key("to", m_scene.id, part),
            Label{{card.high.x + 12, at.y},
                  shown.states.empty() ? Words::tr("no move") : QStringLiteral("→"),
                  metrics::largeText,
                  Align::Left},
            Role::QuietText);
        for (std::size_t i = 0; i < shown.states.size() + (shown.areAll ? 0 : 1); ++i) {
            const bool isOption = i < shown.states.size();
            const QString text = isOption ? cutShort(m_rule.written(shown.states[i]), 44) : QStringLiteral("…");
            const double width = textWidth(text, Role::StrongText, metrics::text + 2) + 20;
            if (at.x > left && at.x + width > left + rowWidth)
                at = {left, at.y + rowHeight};
            const Point centre = at + Point{width / 2, 0};
            const Move move(m_scene.partAt(part), isOption ? shown.states[i] : State());
            const bool wins = isOption && std::ranges::count(m_scene.marks().moves, move) > 0;
            const Target target{subject, isOption ? static_cast<Number>(i) : onCard};
            const bool isLit = m_scene.scene.hover == target || (isOption && m_scene.scene.preview == move);
            const Key key("option", m_scene.id, part, text.toStdString(), i);
            add(key, Box{Rect::around(centre, width, 32), 7},
                isLit  ? Role::MexTile
                : wins ? Role::WinningCell
                       : Role::EmptyTile,
                target);
            add(Key("text", key), Label{centre, text, metrics::text + 2}, Role::Text);
            if (wins)
                m_picture.addLegend({LegendEntry::Sample::Square, Role::WinningCell, Words::tr("winning move")});
            if (i < shown.inOrder && std::cmp_less(part, gridSide))
                addValue(Subject::cell(m_scene.id, static_cast<Number>(i), static_cast<Number>(part)), key,
                         centre + Point{0, 27});
            at.x += width + 8;
        }
        m_picture.frame.include(Point{left, at.y + 38});
        return at.y + 34;
    }

    void addValue(Subject option, Key key, Point place)
    {
        if (const auto value = m_scene.marks().value(option)) {
            m_picture.add(Key("value", key), Label{place, QString::number(toNumber(*value))}, Role::StrongText);
            m_picture.addLegend({LegendEntry::Sample::None, Role::Text,
                                 m_scene.showsOutcomes() ? Words::tr("number: the option’s value")
                                                         : Words::tr("value under normal play")});
        }
    }

    const TermScene& m_scene;
    const OwnRule& m_rule;
    bool m_isEditing;
    Picture m_picture;
    double m_top = 0;
    double m_column = 72;
};

} // namespace

Picture drawOwn(const TermScene& scene)
{
    return OwnBoard(scene).draw();
}

Response respondOnOwn(const TermScene& scene, const Gesture& gesture)
{
    if (!gesture.target || (gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target))
        return {};
    const std::size_t part = gesture.target->subject.index / ruleOf(scene).arity();
    const auto become = [whole = scene.scene, id = scene.partAt(part)](State to) {
        return play(whole, {id, std::move(to)});
    };
    const StateView numbers = ruleOf(scene).partOf(scene.term().numbers, part);
    if (gesture.target->detail == onCard)
        return askNumbers(Words::tr("Move to which numbers?"), State(numbers.begin(), numbers.end()), become);
    const std::vector<State> options = optionsShown(scene, part).states;
    return std::cmp_less(gesture.target->detail, options.size()) ? become(options[gesture.target->detail]) : Response();
}

Response editOwn(const TermScene& scene, const Gesture& gesture)
{
    if (gesture.kind == Gesture::Kind::Drop)
        return {};
    return gesture.target->detail == onRule ? Response{.opensEditor = true} : editNumbers(scene, *gesture.target);
}

} // namespace nimbridge
