#pragma once

#include "core/base/dice.h"
#include "core/base/scanner.h"
#include "core/formats/lists.h"
#include "core/formats/phrases.h"
#include "core/impartial/rule.h"
#include "core/model/question.h"

#include <array>

namespace nimbridge {

/// What stands for a number after a keyword, in a family.
enum class Letters : std::uint8_t {
    Single,
    Named, ///< Also the names in its brackets. A rule in braces follows those.
    None,
};

/// A word that starts a position, and what reads the rest: either a term, which may join a sum, or a whole position.
struct Keyword {
    std::string_view word;
    /// A position that starts with the word, small enough for every line of play to be tried.
    std::string_view sample;
    Result<Term> (*parseTerm)(Scanner&, Notices&) = nullptr;
    Result<PositionPtr> (*parseWhole)(Scanner&, Notices&) = nullptr;
    Letters letters = Letters::Single;
};

/// Levels of practice count from 1.
constexpr int hardestLevel = 4;

struct PracticeTopic {
    /// The lesson of the course whose own topic it is, or 0.
    int lesson;
    /// It is in students' files, and so can never change.
    std::string_view key;
    Message title;
    /// Practice goes round them.
    std::vector<Ask> asks;
    /// The notation of a position of the size that suits the level. Nothing is promised about who wins it.
    Result<std::string> (*draw)(int level, Dice& dice, Budget& budget);
    /// The review of several topics draws from those that it was released with, so that a seed gives the same problem.
    bool isInReview = true;
};

/// How a game is played on any graph of one kind.
struct GraphGame {
    Directedness directedness;
    /// It comes with tokens if it is directed, and otherwise with terminals.
    Result<PositionPtr> (*setUp)(GraphSetup&& setup);
    /// Alone as a worksheet's family, this stands for random graphs. `draw` gives the notation of one.
    std::string_view keyword;
    std::string (*draw)(Number vertices, Dice& dice);
    Number mostDrawnVertices;
};

/// One game, as a row of the catalogue.
struct GameKind {
    /// That of its folders.
    std::string_view name;
    std::vector<Keyword> keywords;
    /// Faults of a position that come from its numbers, so that other cases of its family may be free of them.
    std::vector<Message> faultsOfNumbers;
    std::vector<PracticeTopic> topics;
    std::optional<GraphGame> onGraphs;
    std::span<const NamedSide> sides;
    /// For a game that is no term, why it joins no sum and why it takes no `misere` or `upto`.
    Message notInSum = NotationPhrase::NotInSum;
    Message noConvention = NotationPhrase::NoConvention;
    /// Its keywords may also be a file's name, title or heading, as they were free to be in an earlier release.
    bool hasEverydayWords = false;
};

/// Reads the numbers of a term, of which there must be one at least.
Result<Term> readTerm(RulePtr rule, const Message& ifNone, Scanner& scanner, Notices& notices);

// What the games share to draw problems. A seed must give the same ones in every release and on every platform, so no
// expression rolls the dice twice: compilers differ in the order in which they evaluate operands.

Number byLevel(int level, const std::array<Number, hardestLevel>& choices);
/// Each after a space.
std::string drawNumbers(Number count, Number least, Number most, Dice& dice);

using VertexPairs = std::vector<std::pair<Number, Number>>;
/// A connected graph whose edges join only vertices that are near in their order, which keeps a drawing free of long
/// edges. An edge is doubled only if no new one is left.
VertexPairs bandGraph(Number vertices, Number edges, Dice& dice);
std::string vertexLetter(Number index);

} // namespace nimbridge
