#include "tests/support/truth.h"

#include "tests/support/helpers.h"

#include <algorithm>

namespace nimbridge::test {

Truth::Truth(const PositionPtr& start) : m_start(explore(start))
{
    // Round k settles the positions that end after k moves.
    for (Number round = 0, changes = 1; changes > 0; ++round) {
        changes = 0;
        for (auto& [text, node] : m_nodes) {
            const auto is = [round](Outcome outcome) {
                return [=](const Node* option) { return option->outcome == outcome && option->movesLeft < round; };
            };
            const bool wins =
                node.options.empty() ? start->isMisere() : std::ranges::any_of(node.options, is(Outcome::Loss));
            if (node.outcome == Outcome::Draw && (wins || std::ranges::all_of(node.options, is(Outcome::Win)))) {
                node.outcome = wins ? Outcome::Win : Outcome::Loss;
                node.movesLeft = round;
                ++changes;
            }
            if (!node.value &&
                std::ranges::all_of(node.options, [](const Node* option) { return option->value.has_value(); })) {
                for (node.value = 0; std::ranges::count(node.options, node.value, &Node::value) > 0;)
                    ++*node.value;
                ++changes;
            }
        }
    }
}

const Truth::Node* Truth::explore(const PositionPtr& position)
{
    const auto [found, isNew] = m_nodes.try_emplace(position->text(), Node{position});
    for (const Move& move : isNew ? movesOf(*position) : std::vector<Move>())
        found->second.options.push_back(explore(position->play(move).value()));
    return &found->second;
}

const Truth::Node& Truth::after(const std::vector<Move>& moves) const
{
    PositionPtr position = start().position;
    for (const Move& move : moves)
        position = position->play(move).value();
    return of(*position);
}

bool Truth::always(const std::function<bool(const Node&)>& holds) const
{
    return std::ranges::all_of(m_nodes, [&](const auto& entry) { return holds(entry.second); });
}

const Truth& truthOfPart(const RulePtr& rule, StateView part)
{
    static std::map<std::string, Truth> known;
    const PositionPtr alone = Sum::make({{rule, State(part.begin(), part.end())}}).value();
    return known.try_emplace(alone->text(), alone).first->second;
}

const Truth& truthOfPart(const Sum& sum, PartId id)
{
    return truthOfPart(sum.terms()[sum.part(id).term].rule, sum.part(id).state);
}

} // namespace nimbridge::test
