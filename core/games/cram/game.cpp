#include "core/games/cram/game.h"

#include "core/games/cram/cram.h"

namespace nimbridge {
namespace {

Result<std::string> drawCram(int level, Dice& dice, Budget& /*budget*/)
{
    return "cram" + drawHoledField(level, dice);
}

} // namespace

GameKind cramGame()
{
    return {.name = "cram",
            .keywords = {{"cram", "cram{..#.|...#|#...}", parseField<CramRule>}},
            .faultsOfNumbers = {CramPhrase::BadSize},
            .topics = {{0, "cram", CramPhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, drawCram, false}},
            .hasEverydayWords = true};
}

} // namespace nimbridge
