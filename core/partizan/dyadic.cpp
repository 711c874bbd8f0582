#include "core/partizan/dyadic.h"

#include "core/base/checked.h"
#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace nimbridge {

std::optional<Dyadic> Dyadic::of(Number numerator, Number exponent)
{
    for (exponent = numerator == 0 ? 0 : exponent; exponent > 0 && numerator % 2 == 0; --exponent)
        numerator /= 2;
    if (exponent > mostExponent || magnitude(numerator) > limits::stones)
        return std::nullopt;
    return Dyadic(numerator, static_cast<int>(exponent));
}

std::optional<Dyadic> Dyadic::simplest(const std::optional<Bound>& low, const std::optional<Bound>& high)
{
    const auto isAbove = [&](Dyadic x) { return !low || x > low->at || (x == low->at && low->isIncluded); };
    const auto isBelow = [&](Dyadic x) { return !high || x < high->at || (x == high->at && high->isIncluded); };
    if (isAbove({}) && isBelow({}))
        return Dyadic();
    if (isAbove({})) {
        const auto mirrored = simplest(Bound{-high->at, high->isIncluded},
                                       low ? std::optional(Bound{-low->at, low->isIncluded}) : std::nullopt);
        return mirrored ? std::optional(-*mirrored) : std::nullopt;
    }
    for (int exponent = 0; exponent <= mostExponent; ++exponent) {
        const int shift = exponent - low->at.m_exponent;
        const Checked steps =
            shift < 0 ? low->at.m_numerator >> -shift : checkedProduct(low->at.m_numerator, Number{1} << shift);
        auto least = steps ? of(*steps, exponent) : std::nullopt;
        if (least && !isAbove(*least))
            least = of(*steps + 1, exponent);
        if (!least || isBelow(*least))
            return least;
    }
    return std::nullopt;
}

double Dyadic::approximately() const
{
    return std::ldexp(static_cast<double>(m_numerator), -m_exponent);
}

std::string Dyadic::text() const
{
    return std::to_string(m_numerator) + (m_exponent == 0 ? "" : "/" + std::to_string(Number{1} << m_exponent));
}

std::optional<Dyadic> Dyadic::plus(Dyadic other) const
{
    if (m_exponent < other.m_exponent)
        return other.plus(*this);
    const Checked scaled = checkedProduct(other.m_numerator, Number{1} << (m_exponent - other.m_exponent));
    const Checked total = scaled ? checkedSum(m_numerator, *scaled) : Checked();
    return total ? of(*total, m_exponent) : std::nullopt;
}

std::optional<Dyadic> Dyadic::leftOption() const
{
    return m_exponent == 0 && m_numerator <= 0 ? std::nullopt : of(m_numerator - 1, m_exponent);
}

// (x + n) / 2^(n − 1), for the least n ≥ 1 with x + n > 1.
std::optional<Dyadic> Dyadic::onBlueEdge() const
{
    const Number n = std::max<Number>(1, (-*this).floor() + 2);
    const auto lifted = plus({n, 0});
    return lifted ? of(lifted->m_numerator, lifted->m_exponent + n - 1) : std::nullopt;
}

} // namespace nimbridge
