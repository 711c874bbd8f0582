#include "core/expression/linear_form.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr Number largestFactor = 1 << 20;

} // namespace

bool LinearForm::add(const LinearForm& other, Number times)
{
    bool isSmall =
        std::abs(m_constant += times * other.m_constant) <= largestFactor && m_count + other.m_count <= m_terms.size();
    for (std::size_t i = 0; isSmall && i < other.m_count; ++i) {
        m_terms[m_count] = {other.m_terms[i].variable, times * other.m_terms[i].factor};
        isSmall = std::abs(m_terms[m_count++].factor) <= largestFactor;
    }
    return isSmall;
}

std::optional<LinearForm> LinearForm::of(const Expression& expression)
{
    using Kind = Expression::Instruction::Kind;
    std::vector<LinearForm> stack;
    for (const auto& [kind, operation, operand] : expression.program()) {
        LinearForm next;
        if (kind == Kind::Constant && operand <= largestFactor) {
            next.m_constant = operand;
        } else if (kind == Kind::Variable) {
            next.m_terms[next.m_count++] = {static_cast<std::size_t>(operand), 1};
        } else if (kind == Kind::Binary) {
            LinearForm right = stack.back();
            LinearForm left = stack[stack.size() - 2];
            stack.resize(stack.size() - 2);
            if (operation == Operation::Multiply && left.m_count > 0)
                std::swap(left, right);
            const bool isSum = operation == Operation::Add || operation == Operation::Subtract;
            if (isSum ? !next.add(left, 1) || !next.add(right, operation == Operation::Add ? 1 : -1)
                      : operation != Operation::Multiply || left.m_count > 0 || !next.add(right, left.m_constant))
                return std::nullopt;
        } else {
            return std::nullopt;
        }
        stack.push_back(next);
    }
    return stack.back();
}

} // namespace nimbridge
