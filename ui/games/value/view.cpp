#include "ui/games/value/view.h"

#include "core/games/value/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(ValuePhrase phrase)
{
    using enum ValuePhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In value, Left moves to one of the options before the bar, and Right to one after it.");
    case Rules:
        return Words::tr("Left moves down a solid line to the left, and Right down a dashed line to the right.");
    case Change: return Words::tr("part %1: to %2");
    case NotAnOption: return Words::tr("Move to one of the game’s own options.");
    case PracticeTitle: return Words::tr("Simplifying and adding values");
    }
    return {};
}

Offers valueOffers()
{
    return {.forms = {{Words::tr("A game given by its options"),
                       "value({%1|%2})",
                       {{Words::tr("Left’s options"), "0,*,-1"}, {Words::tr("Right’s options"), "1,1/2"}}}},
            .notation = {{Words::tr("A game given by Left’s options and Right’s, with Right to move"),
                          u"value({1, *|-1}) turn(right)"_s}}};
}

} // namespace

GameView valueView()
{
    return {"value",
            Vocabulary::of<ValuePhrase>(wording),
            {{.keywords = {"value"},
              .title = [] { return Words::tr("Game tree"); },
              .draw = drawTree,
              .respond = respondOnTree,
              .edit = editTree}},
            valueOffers};
}

} // namespace nimbridge
