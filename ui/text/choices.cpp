#include "ui/text/choices.h"

#include "ui/text/words.h"

namespace nimbridge {

std::vector<std::pair<QString, Attempt>> choicesFor(const Exercise& exercise)
{
    const Position& position = *exercise.position();
    std::vector<std::pair<QString, Attempt>> choices;
    for (std::size_t i = 0; exercise.ask() == Ask::Class && i < position.sides()->classes.size(); ++i)
        choices.emplace_back(say(position.sides()->classes[i].choice), ClassChoice{i});
    for (std::size_t line = 0; exercise.ask() == Ask::Flaw && line < exercise.puzzle().lines.size(); ++line)
        choices.emplace_back(QString::number(line + 1), LineChoice{line});
    if (exercise.ask() != Ask::Winner)
        return choices;
    if (position.sides())
        return {{say(position.nameOf(Player::First)), Outcome::Win},
                {say(position.nameOf(Player::Second)), Outcome::Loss}};
    choices = {{Words::tr("The player to move"), Outcome::Win}, {Words::tr("The other player"), Outcome::Loss}};
    if (exercise.canBeDrawn())
        choices.emplace_back(Words::tr("Neither: it is a draw"), Outcome::Draw);
    return choices;
}

} // namespace nimbridge
