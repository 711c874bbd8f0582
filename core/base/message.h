#pragma once

#include "core/base/ids.h"

#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <typeindex>
#include <vector>

namespace nimbridge {

inline std::string toText(std::string_view text)
{
    return std::string(text);
}
inline std::string toText(std::integral auto number)
{
    return std::to_string(number);
}
inline std::string toText(Grundy value)
{
    return toText(toNumber(value));
}

template <class Tag>
std::string toText(Id<Tag> id)
{
    return toText(id.number());
}

/// Something to tell the user, in no language yet: a phrase, and the numbers and names that go in its gaps.
/// Each folder lists its phrases in an enum, which is the message's topic.
class Message {
public:
    template <class Phrase, class... Arguments>
        requires std::is_enum_v<Phrase>
    Message(Phrase phrase, const Arguments&... arguments)
        : m_topic(typeid(Phrase)), m_phrase(static_cast<int>(phrase)), m_arguments{toText(arguments)...}
    {}

    /// With other messages in the gaps after those of its arguments.
    [[nodiscard]] Message about(std::vector<Message> inner) const;

    std::type_index topic() const { return m_topic; }
    int phrase() const { return m_phrase; }
    const std::vector<std::string>& arguments() const { return m_arguments; }

    std::span<const Message> inner() const { return m_inner ? std::span(*m_inner) : std::span<const Message>(); }

    template <class Phrase>
    bool is(Phrase phrase) const
    {
        return m_topic == typeid(Phrase) && m_phrase == static_cast<int>(phrase);
    }

    bool hasPhraseOf(const Message& other) const { return m_topic == other.m_topic && m_phrase == other.m_phrase; }

    bool operator==(const Message& other) const;

private:
    std::type_index m_topic;
    int m_phrase;
    std::vector<std::string> m_arguments;
    std::shared_ptr<const std::vector<Message>> m_inner;
};

/// All the items as text, with `separator` between them.
template <class Range, class ToText>
std::string join(const Range& items, std::string_view separator, ToText text)
{
    std::string joined;
    std::string_view gap;
    for (const auto& item : items) {
        joined.append(gap).append(text(item));
        gap = separator;
    }
    return joined;
}

template <class Range>
std::string join(const Range& items, std::string_view separator)
{
    return join(items, separator, [](const auto& item) { return toText(item); });
}

/// A list short enough for a sentence: the first dozen items, then an ellipsis.
template <class Range, class ToText>
std::string brief(const Range& items, std::string_view separator, ToText text)
{
    constexpr std::size_t most = 12;
    std::vector<std::string> shown;
    for (const auto& item : items) {
        shown.push_back(shown.size() < most ? text(item) : "…");
        if (shown.size() > most)
            break;
    }
    return join(shown, separator);
}

template <class Range>
std::string brief(const Range& items, std::string_view separator = ", ")
{
    return brief(items, separator, [](const auto& item) { return toText(item); });
}

} // namespace nimbridge
