#include "core/games/domineering/game.h"

#include "core/games/domineering/domineering.h"

namespace nimbridge {
namespace {

Result<std::string> drawDomineering(int level, Dice& dice, Budget& /*budget*/)
{
    return "domineering" + drawHoledField(level, dice);
}

} // namespace

GameKind domineeringGame()
{
    return {.name = "domineering",
            .keywords = {{"domineering", "domineering{..#.|...#|#...}", parseField<DomineeringRule>}},
            .faultsOfNumbers = {CramPhrase::BadSize},
            .topics = {{19,
                        "domineering",
                        DomineeringPhrase::PracticeTitle,
                        {Ask::Move, Ask::Class, Ask::Beat},
                        drawDomineering,
                        false}},
            .sides = partizanSides(),
            .hasEverydayWords = true};
}

} // namespace nimbridge
