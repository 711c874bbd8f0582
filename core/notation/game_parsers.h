#pragma once

#include "core/formats/lists.h"
#include "core/games/shannon/shannon_position.h"
#include "core/impartial/rule.h"

namespace nimbridge {

// Each reads what follows its game's keyword.

Result<Term> parseNim(Scanner& scanner, Notices& notices);
Result<Term> parseTake(Scanner& scanner, Notices& notices);
Result<Term> parseSplit(Scanner& scanner, Notices& notices);
Result<Term> parseOctal(Scanner& scanner, Notices& notices);
Result<Term> parseKayles(Scanner& scanner, Notices& notices);
Result<Term> parseDawson(Scanner& scanner, Notices& notices);
Result<Term> parseGrundy(Scanner& scanner, Notices& notices);
Result<Term> parseLasker(Scanner& scanner, Notices& notices);
Result<Term> parseCoins(Scanner& scanner, Notices& notices);
Result<Term> parseWythoff(Scanner& scanner, Notices& notices);
Result<Term> parseStairs(Scanner& scanner, Notices& notices);
Result<Term> parseDigraph(Scanner& scanner, Notices& notices);
Result<PositionPtr> parseShannon(Scanner& scanner, Notices& notices);
Result<PositionPtr> parseBridgit(Scanner& scanner, Notices& notices);

/// The vertices named s and t, in either case.
std::optional<Edge> defaultTerminals(const Graph& graph);

} // namespace nimbridge
