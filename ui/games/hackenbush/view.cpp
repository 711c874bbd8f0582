#include "ui/games/hackenbush/view.h"

#include "core/games/hackenbush/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(HackenbushPhrase phrase)
{
    using enum HackenbushPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In hackenbush, a move cuts one edge. Whatever no longer reaches the ground falls away.");
    case Rules: return Words::tr("Cut one edge. Whatever no longer reaches the ground falls away.");
    case NeedsGround: return Words::tr("One vertex must be named ground, as in “hackenbush{ground--a--b; a--c}”.");
    case BadColour: return Words::tr("Edge %1 has the colour “%2”. An edge is blue, red or green.");
    case BadStalks:
        return Words::tr("Give a picture in braces, or stalks of the letters B, R and G, as in “hackenbush BRRB GG”.");
    case NoSuchEdge: return Words::tr("There is no edge %1. The edges are numbered from 1 to %2.");
    case Floating: return Words::tr("Edges that do not reach the ground have fallen: %1.");
    case Cut: return Words::tr("cut edge %1");
    case NotACut: return Words::tr("Cut one edge that still stands.");
    case Label: return Words::tr("picture");
    case CycleFound: return Words::tr("The edges %1 make a cycle. The ground counts as one vertex.");
    case Fused:
        return Words::tr("By the fusion principle, pulling a cycle together into one vertex keeps the value. Its edges "
                         "stay, as loops.");
    case LoopsFound: return Words::tr("Nothing rests on a loop, so cutting it takes only that edge.");
    case Opened: return Words::tr("So each loop is a stalk of one edge.");
    case BranchesFound: return Words::tr("Stalks of the lengths %1 meet at one vertex. Each plays like a Nim heap.");
    case Joined: return Words::tr("By the colon principle, one stalk of their xor can stand in their place: %1 = %2.");
    case Stalks:
        return Words::tr("Only stalks on the ground are left, and they are Nim heaps. The picture’s value is %1 = %2.");
    case OneStalk: return Words::tr("One stalk is left, which is a Nim heap. The picture’s value is %1.");
    case Principles:
        return Words::tr(
            "Each edge on a cycle counts 1, and any other edge counts 1 more than the xor of what it carries.");
    case ValueIs:
        return Words::tr("A cycle through the ground is part of it, so its edges and all that they carry count there. "
                         "The xor at the ground is %1.");
    case PracticeTitle: return Words::tr("Green Hackenbush");
    case ColouredMoves:
        return Words::tr(
            "In hackenbush, Left cuts a blue edge, Right a red one, and either a green one. Whatever no longer reaches "
            "the ground falls away. B, R and G are the edges of a stalk, from the ground up.");
    case ColouredRules:
        return Words::tr("Left cuts blue edges, which are solid, and Right red ones, which are dashed. Either may cut "
                         "a green one. Whatever no longer reaches the ground falls away.");
    case WholeEdge:
        return Words::tr(
            "Up to the first change of colour, each edge of a stalk is a whole move for its owner. Edge %1 counts %2.");
    case HalvedEdge:
        return Words::tr(
            "From the first change of colour on, each edge counts half as much as the one below. Edge %1 counts %2.");
    case StalkIs: return Words::tr("The stalk is worth %1 = %2.");
    case BareEdge: return Words::tr("Edge %1 carries nothing, and is worth %2.");
    case BranchesAdd: return Words::tr("The branches on edge %1 add: %2 = %3.");
    case BlueCarries:
        return Words::tr(
            "Blue edge %1 carries x = %2. Add the least n ≥ 1 that takes x past 1, and halve n − 1 times: %3.");
    case RedCarries:
        return Words::tr(
            "Red edge %1 carries x = %2. Subtract the least n ≥ 1 that takes x below −1, and halve n − 1 times: %3.");
    case Carries:
        return Words::tr("Edge %1 carries %2. A move is made in that, or else cuts the edge and leaves 0. Together "
                         "they are worth %3.");
    case PlantIs: return Words::tr("The plant with edge %1 is worth %2.");
    case ColouredTitle: return Words::tr("Blue and red Hackenbush");
    }
    return {};
}

Offers hackenbushOffers()
{
    const QString house = u"hackenbush{ground--a--b--ground; a--c--d; c--e--f; b--g; ground--h--i}"_s;
    return {
        .forms = {{Words::tr("Hackenbush"),
                   "hackenbush{%1}",
                   {{Words::tr("Edges, from the vertex named ground"), "ground--a--b; a--c--d"}}},
                  {Words::tr("Blue and red Hackenbush"),
                   "hackenbush %1",
                   {{Words::tr("Stalks of B, R and G, from the ground up"), "BRRB RB"}}}},
        .notation = {{Words::tr("Hackenbush: cut an edge, and what it held falls"),
                      u"hackenbush{ground--a--b; a--c}"_s},
                     {Words::tr("Stalks of blue, red and green edges, from the ground up"), u"hackenbush BRRB GG"_s}},
        .links = {{Words::tr("Hackenbush"), house}, {Words::tr("Blue and red"), u"hackenbush BRB RB BRR RRB BB"_s}}};
}

} // namespace

GameView hackenbushView()
{
    return {"hackenbush",
            Vocabulary::of<HackenbushPhrase>(wording),
            {{.keywords = {"hackenbush"},
              .title = [] { return Words::tr("Hackenbush"); },
              .draw = drawGarden,
              .respond = respondOnGarden,
              .edit = editGarden}},
            hackenbushOffers};
}

} // namespace nimbridge
