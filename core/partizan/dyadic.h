#pragma once

#include "core/base/ids.h"

#include <optional>
#include <string>

namespace nimbridge {

/// A fraction whose denominator is a power of two, in lowest terms. Both parts are at most 10^18.
class Dyadic {
public:
    static constexpr int mostExponent = 59;

    /// One end of a range of numbers.
    struct Bound;

    Dyadic() = default;
    /// numerator / 2^exponent. Here and below, nothing stands for a number that does not fit.
    static std::optional<Dyadic> of(Number numerator, Number exponent = 0);
    /// The one that is born first of those between the bounds, either of which may be missing. There must be one.
    static std::optional<Dyadic> simplest(const std::optional<Bound>& low, const std::optional<Bound>& high);

    Number numerator() const { return m_numerator; }
    int exponent() const { return m_exponent; }
    Number floor() const { return m_numerator >> m_exponent; }
    double approximately() const;
    std::string text() const;

    Dyadic operator-() const { return {-m_numerator, m_exponent}; }
    std::optional<Dyadic> plus(Dyadic other) const;
    /// The Left option of its canonical form. The Right one is that of its negative, negated.
    std::optional<Dyadic> leftOption() const;
    /// The value of a blue Hackenbush edge that carries this number.
    std::optional<Dyadic> onBlueEdge() const;

    bool operator==(const Dyadic&) const = default;
    std::strong_ordering operator<=>(const Dyadic& other) const
    {
        if (m_exponent == other.m_exponent)
            return m_numerator <=> other.m_numerator;
        return floor() != other.floor() ? floor() <=> other.floor() : fraction() <=> other.fraction();
    }

private:
    Dyadic(Number numerator, int exponent) : m_numerator(numerator), m_exponent(exponent) {}

    std::uint64_t fraction() const { return static_cast<std::uint64_t>(m_numerator) << (63 - m_exponent) << 1; }

    Number m_numerator = 0;
    int m_exponent = 0;
};

struct Dyadic::Bound {
    Dyadic at;
    bool isIncluded;
};

} // namespace nimbridge
