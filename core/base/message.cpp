#include "core/base/message.h"

#include <algorithm>

namespace nimbridge {

Message Message::about(std::vector<Message> inner) const
{
    Message whole = *this;
    whole.m_inner = std::make_shared<const std::vector<Message>>(std::move(inner));
    return whole;
}

bool Message::operator==(const Message& other) const
{
    return hasPhraseOf(other) && m_arguments == other.m_arguments && std::ranges::equal(inner(), other.inner());
}

} // namespace nimbridge
