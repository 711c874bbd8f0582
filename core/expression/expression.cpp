#include "core/expression/expression.h"

#include "core/base/checked.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

namespace nimbridge {
namespace {

using Outcome = tl::expected<Number, ExpressionPhrase>;
constexpr tl::unexpected overflow(ExpressionPhrase::Overflow);

Outcome orOverflow(Checked n)
{
    return n ? Outcome(*n) : overflow;
}

Outcome narrowed(std::uint64_t n)
{
    return n > std::numeric_limits<Number>::max() ? Outcome(overflow) : static_cast<Number>(n);
}

Outcome negated(Number n)
{
    return n == std::numeric_limits<Number>::min() ? Outcome(overflow) : -n;
}

Outcome divide(Operation operation, Number a, Number b)
{
    if (b == 0)
        return tl::unexpected(ExpressionPhrase::DivisionByZero);
    if (b == -1)
        return operation == Operation::Modulo ? 0 : negated(a);
    const bool roundedUp = a % b != 0 && (a < 0) != (b < 0);
    if (operation == Operation::Modulo)
        return a % b + (roundedUp ? b : 0);
    return a / b - (roundedUp ? 1 : 0);
}

Outcome power(Number base, Number exponent)
{
    if (exponent < 0)
        return tl::unexpected(ExpressionPhrase::NegativeOperand);
    Number result = 1;
    for (; exponent > 0; exponent /= 2) {
        const Checked product = exponent % 2 == 1 ? checkedProduct(result, base) : result;
        const Checked square = exponent > 1 ? checkedProduct(base, base) : base;
        if (!product || !square)
            return overflow;
        result = *product;
        base = *square;
    }
    return result;
}

Outcome shift(Operation operation, Number a, Number places)
{
    if (places < 0)
        return tl::unexpected(ExpressionPhrase::NegativeOperand);
    if (operation == Operation::ShiftRight || a == 0)
        return a >> std::min<Number>(places, 63);
    return places > 63 || (a << places) >> places != a ? Outcome(overflow) : a << places;
}

/// The result as Python gives it, or why it has none in 64 bits.
Outcome apply(Operation operation, Number a, Number b)
{
    switch (operation) {
    case Operation::Add: return orOverflow(checkedSum(a, b));
    case Operation::Subtract: return orOverflow(checkedDifference(a, b));
    case Operation::Multiply: return orOverflow(checkedProduct(a, b));
    case Operation::Divide:
    case Operation::Modulo: return divide(operation, a, b);
    case Operation::Power: return power(a, b);
    case Operation::BitAnd: return a & b;
    case Operation::BitOr: return a | b;
    case Operation::Xor: return a ^ b;
    case Operation::ShiftLeft:
    case Operation::ShiftRight: return shift(operation, a, b);
    case Operation::Less: return a < b;
    case Operation::LessOrEqual: return a <= b;
    case Operation::Greater: return a > b;
    case Operation::GreaterOrEqual: return a >= b;
    case Operation::Equal: return a == b;
    case Operation::NotEqual: return a != b;
    case Operation::Min: return std::min(a, b);
    case Operation::Max: return std::max(a, b);
    case Operation::Gcd: return narrowed(std::gcd(magnitude(a), magnitude(b)));
    case Operation::Negate: return negated(a);
    case Operation::Not: return a == 0;
    case Operation::Abs: return narrowed(magnitude(a));
    case Operation::Popcount: return std::popcount(magnitude(a));
    }
    return 0;
}

/// The operation written out with its operands, for an error.
std::string spell(Operation operation, Number a, Number b)
{
    const std::string left = std::to_string(a);
    const std::string right = std::to_string(b);
    switch (operation) {
    case Operation::Add: return left + " + " + right;
    case Operation::Subtract: return left + " - " + right;
    case Operation::Multiply: return left + " * " + right;
    case Operation::Divide: return left + " / " + right;
    case Operation::Modulo: return left + " % " + right;
    case Operation::Power: return left + " ** " + right;
    case Operation::ShiftLeft: return left + " << " + right;
    case Operation::ShiftRight: return left + " >> " + right;
    case Operation::Gcd: return "gcd(" + left + ", " + right + ")";
    case Operation::Negate: return "-(" + left + ")";
    case Operation::Abs: return "abs(" + left + ")";
    default: return left + ", " + right; // The others cannot fail.
    }
}

} // namespace

Failed Expression::failure(ExpressionPhrase cause, const std::string& operation, std::span<const Number> values) const
{
    std::vector<std::string> bindings;
    bindings.reserve(m_variables.size());
    for (std::size_t i = 0; i < m_variables.size(); ++i)
        bindings.push_back(m_variables[i] + " = " + toText(values[i]));
    return badInput({cause, operation, join(bindings, ", ")});
}

Result<Number> Expression::evaluate(std::span<const Number> values) const
{
    using Kind = Instruction::Kind;
    // Tables evaluate a rule thousands of millions of times, so the stack is kept between calls.
    thread_local std::vector<Number> storage;
    if (storage.size() <= m_program.size())
        storage.resize(m_program.size() + 1);
    Number* top = storage.data();

    for (std::size_t at = 0; at < m_program.size(); ++at) {
        const auto& [kind, operation, operand] = m_program[at];
        bool jumps = false;
        switch (kind) {
        case Kind::Constant: *++top = operand; break;
        case Kind::Variable: *++top = values[operand]; break;
        case Kind::Unary:
        case Kind::Binary:
        case Kind::Chain: {
            const Number right = kind == Kind::Unary ? 0 : *top--;
            const auto result = apply(operation, *top, right);
            if (!result)
                return failure(result.error(), spell(operation, *top, right), values);
            jumps = kind == Kind::Chain && *result == 0;
            *top = kind == Kind::Chain && !jumps ? right : *result;
            break;
        }
        case Kind::And:
        case Kind::Or:
            jumps = (*top != 0) == (kind == Kind::Or);
            top -= jumps ? 0 : 1;
            break;
        case Kind::JumpUnless: jumps = *top-- == 0; break;
        case Kind::Jump: jumps = true; break;
        }
        if (jumps)
            at += operand;
    }
    return *top;
}

} // namespace nimbridge
