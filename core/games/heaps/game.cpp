#include "core/games/heaps/game.h"

#include "core/games/dag/game.h"
#include "core/games/heaps/heap_rule.h"

#include <set>

namespace nimbridge {
namespace {

std::string takeSet(Number size, Number largest, Dice& dice)
{
    std::set<Number> amounts;
    while (std::ssize(amounts) < size)
        amounts.insert(dice.roll(1, largest));
    return "take(" + join(amounts, ",") + ")";
}

std::string takeRange(Number least, Number most)
{
    return "take(" + toText(least) + ".." + toText(most) + ")";
}

Result<std::string> nimGame(int level, Dice& dice, Budget& /*budget*/)
{
    const Number heaps = level == 1 ? dice.roll(2, 3) : byLevel(level, {0, 3, 4, 4});
    return "nim" + drawNumbers(heaps, level, byLevel(level, {5, 9, 11, 19}), dice);
}

Result<std::string> sumGame(int level, Dice& dice, Budget& /*budget*/)
{
    std::string text = level == 1 ? takeRange(1, dice.roll(2, 3)) : takeSet(3, 5, dice);
    text +=
        drawNumbers(level == hardestLevel ? 2 : 1, byLevel(level, {3, 8, 9, 8}), byLevel(level, {7, 13, 14, 14}), dice);
    // A lone Nim heap must be small enough for the other parts to balance it.
    const bool hasGraph = level == 3 && dice.chance(50);
    text +=
        " + nim" + (level < 3 || hasGraph ? drawNumbers(1, 1, 3, dice) : drawNumbers(2, level, 3 * level - 2, dice));
    return hasGraph ? text + " + " + drawDigraph(6, 2, false, dice) : text;
}

Result<std::string> subtractionGame(int level, Dice& dice, Budget& /*budget*/)
{
    if (level == 1) {
        const std::string rule = takeRange(1, dice.roll(2, 4));
        return rule + drawNumbers(1, 6, 17, dice);
    }
    if (level == hardestLevel && dice.chance(50)) {
        const std::string rule = takeSet(4, 7, dice);
        return rule + drawNumbers(3, 15, 35, dice);
    }
    const Number least = dice.roll(1, level == 2 ? 2 : 3);
    const std::string rule = takeRange(least, least + dice.roll(3, 5));
    return rule + drawNumbers(level - 1, byLevel(level, {0, 18, 15, 20}), 40, dice);
}

Result<std::string> mooreGame(int level, Dice& dice, Budget& /*budget*/)
{
    return "moore(2)" + drawNumbers(byLevel(level, {3, 4, 4, 5}), 1, byLevel(level, {4, 4, 7, 7}), dice);
}

Result<std::string> kaylesGame(int level, Dice& dice, Budget& /*budget*/)
{
    return "kayles" +
           drawNumbers(byLevel(level, {2, 2, 3, 3}), byLevel(level, {2, 4, 4, 7}), byLevel(level, {5, 9, 9, 13}), dice);
}

Result<std::string> grundysGame(int level, Dice& dice, Budget& /*budget*/)
{
    return "grundy" + drawNumbers(byLevel(level, {2, 2, 3, 3}), byLevel(level, {3, 6, 7, 11}),
                                  byLevel(level, {8, 13, 14, 20}), dice);
}

Result<std::string> misereGame(int level, Dice& dice, Budget& /*budget*/)
{
    return "misere nim" + drawNumbers(byLevel(level, {3, 3, 4, 4}), 1, byLevel(level, {4, 7, 9, 15}), dice);
}

std::vector<PracticeTopic> heapTopics()
{
    using enum Ask;
    return {{3, "nim", HeapPhrase::NimTopic, {Winner, Move, Value, Count, Beat}, nimGame},
            {4, "sums", HeapPhrase::SumsTopic, {Winner, Move, Value, Count, Beat}, sumGame},
            {5, "subtraction", HeapPhrase::SubtractionTopic, {Winner, Move, Value, Beat}, subtractionGame},
            {7, "moore", HeapPhrase::MooreTopic, {Winner, Move, Beat}, mooreGame},
            {0, "kayles", HeapPhrase::KaylesTopic, {Winner, Move, Value, Beat}, kaylesGame},
            {0, "grundy", HeapPhrase::GrundyTopic, {Winner, Move, Value, Beat}, grundysGame},
            {0, "misere", HeapPhrase::MisereTopic, {Winner, Move, Beat}, misereGame}};
}

} // namespace

GameKind heapsGame()
{
    return {.name = "heaps",
            .keywords = {{"nim", "nim 2 3", parseNim},
                         {"take", "take(1,3,4) 9", parseTake},
                         {"split", "split(if a+b == n and a > 0) 4", parseSplit},
                         {"octal", "octal(0.33) 5", parseOctal},
                         {"kayles", "kayles 5", parseKayles},
                         {"dawson", "dawson 6", parseDawson},
                         {"grundy", "grundy 7", parseGrundy},
                         {"lasker", "lasker 1 3", parseLasker}},
            .faultsOfNumbers = {HeapPhrase::ZeroAmount, HeapPhrase::BackwardRange},
            .topics = heapTopics()};
}

} // namespace nimbridge
