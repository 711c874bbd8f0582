#pragma once

#include "core/expression/expression.h"

#include <array>
#include <optional>

namespace nimbridge {

/// An expression that only adds small multiples of a few variables, which most in a rule do. It is evaluated with no
/// stack and no check of each step.
class LinearForm {
public:
    static std::optional<LinearForm> of(const Expression& expression);

    /// False if a value is so large that the expression might overflow.
    bool evaluate(const Number* values, Number& result) const
    {
        std::uint64_t used = 0;
        std::uint64_t total = m_constant;
        for (const auto& [variable, factor] : m_terms) {
            used |= values[variable];
            total += static_cast<std::uint64_t>(values[variable]) * factor;
        }
        result = static_cast<Number>(total);
        return used >> 32 == 0;
    }

private:
    struct Multiple {
        std::size_t variable = 0;
        Number factor = 0;
    };

    /// Adds a multiple of another, unless that makes it too large.
    bool add(const LinearForm& other, Number times);

    Number m_constant = 0;
    std::array<Multiple, 3> m_terms;
    std::size_t m_count = 0;
};

} // namespace nimbridge
