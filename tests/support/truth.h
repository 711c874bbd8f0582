#pragma once

#include "core/impartial/sum.h"
#include "core/model/analysis.h"

#include <map>

namespace nimbridge::test {

/// What exhaustive search says of every position that play can reach. It asks a position only for its moves.
class Truth {
public:
    struct Node {
        PositionPtr position;
        std::vector<const Node*> options;
        Outcome outcome = Outcome::Draw;
        Number movesLeft = 0;
        /// The mex over whole positions, unless play can be endless.
        std::optional<Number> value;
    };

    explicit Truth(const PositionPtr& start);

    const Node& start() const { return *m_start; }
    const Node& of(const Position& position) const { return m_nodes.at(position.text()); }
    const Node& after(const std::vector<Move>& moves) const;
    bool always(const std::function<bool(const Node&)>& holds) const;

private:
    const Node* explore(const PositionPtr& position);

    std::map<std::string, Node> m_nodes;
    const Node* m_start;
};

/// One part under normal play, with no others. Searches are kept.
const Truth& truthOfPart(const RulePtr& rule, StateView part);
const Truth& truthOfPart(const Sum& sum, PartId id);

} // namespace nimbridge::test
