#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <optional>

namespace nimbridge {

/// A place in a text. Both count from 1, and a column is a character, not a byte.
struct TextPlace {
    Number line = 1;
    Number column = 1;

    bool operator==(const TextPlace&) const = default;
};

enum class Failure : std::uint8_t {
    BadInput,
    Limit,       ///< A size in limits.h would be passed.
    OutOfBudget, ///< The time ran out, or the work was cancelled.
    File,
};

struct Error {
    Failure failure;
    Message message;
    std::optional<TextPlace> place;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;
using Failed = tl::unexpected<Error>;

inline Failed badInput(Message message, std::optional<TextPlace> place = {})
{
    return Failed({Failure::BadInput, std::move(message), place});
}

inline Failed overLimit(Message message, std::optional<TextPlace> place = {})
{
    return Failed({Failure::Limit, std::move(message), place});
}

} // namespace nimbridge

/// Returns the error of a Result or Status from the enclosing function, if it has one.
#define RETURN_IF_FAILED(...)                                                                                          \
    do {                                                                                                               \
        if (const auto& checked = (__VA_ARGS__); !checked)                                                             \
            return ::nimbridge::Failed(checked.error());                                                               \
    } while (false)

/// Declares `name` as the value of a Result, or returns its error from the enclosing function.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#define TRY_VALUE(name, ...)                                                                                           \
    auto name##Result = (__VA_ARGS__);                                                                                 \
    if (!name##Result)                                                                                                 \
        return ::nimbridge::Failed(std::move(name##Result.error()));                                                   \
    auto& name = *name##Result
// NOLINTEND(bugprone-macro-parentheses)
