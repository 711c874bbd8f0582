#include "core/play/study.h"

#include <algorithm>

namespace nimbridge {

Result<Fate> Study::apply(const Command& command)
{
    if (command.madeFor != document().position())
        return Fate::Stale;
    Document next = document();
    if (const auto* play = std::get_if<Play>(&command.action)) {
        RETURN_IF_FAILED(next.play(play->move));
    } else if (const auto* replace = std::get_if<Replace>(&command.action)) {
        next = {.start = replace->position,
                .layout = replace->layout,
                .notes = next.notes,
                .annotations = carriedOver(next.annotations, *next.position(), *replace->position),
                .isElementary = next.isElementary};
    } else if (const auto* annotate = std::get_if<Annotate>(&command.action)) {
        next.annotations = annotate->annotations;
    } else {
        next.layout = std::get<Arrange>(command.action).layout;
    }
    m_history.resize(++m_current);
    m_history.push_back({std::move(next), std::holds_alternative<Play>(command.action)});
    return Fate::Applied;
}

void Study::seek(std::size_t moves)
{
    m_history[m_current].document.cursor = std::min(moves, document().plies.size());
}

bool Study::isComputersTurn(const Document& document) const
{
    return (m_isSelfPlay || m_computer == document.mover()) && document.cursor == document.plies.size();
}

bool Study::isPassedOver(std::size_t index) const
{
    return !m_isSelfPlay && index + 1 < m_history.size() && m_history[index + 1].isAfterMove &&
           isComputersTurn(m_history[index].document);
}

std::optional<std::size_t> Study::undoTarget() const
{
    for (std::size_t index = m_current; index-- > 0;) {
        if (!isPassedOver(index))
            return index;
    }
    return std::nullopt;
}

void Study::goTo(std::size_t index)
{
    m_history[index].document.notes = document().notes;
    m_current = index;
}

void Study::undo()
{
    goTo(undoTarget().value_or(m_current));
}

void Study::redo()
{
    if (!canRedo())
        return;
    do
        goTo(m_current + 1);
    while (isPassedOver(m_current));
}

} // namespace nimbridge
