#pragma once

#include "core/base/scanner.h"

#include <cstdint>
#include <span>

namespace nimbridge {

enum class ExpressionPhrase : std::uint8_t {
    ExpectedValue,
    ExpectedValueAtEnd,
    ExpectedElse,
    UnknownName,
    TakesOneArgument,
    TakesTwoArguments,
    SingleEquals,
    NoModOrFloor,
    AmbiguousCaret,
    CaretIsXor,
    Overflow,
    DivisionByZero,
    NegativeOperand,
    TooLong,
};

enum class Operation : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    BitAnd,
    BitOr,
    Xor,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Min,
    Max,
    Gcd,
    // These use their first operand only.
    Negate,
    Not,
    Abs,
    Popcount,
};

/// An expression over 64-bit integers with Python's precedence and rounding, in which `^` is xor.
class Expression {
public:
    /// One instruction of a stack machine. Jumps go forward, by `operand` instructions.
    struct Instruction {
        enum class Kind : std::uint8_t {
            Constant,
            Variable,
            Unary,
            Binary,
            Chain,      ///< A comparison that another follows: leaves its right side if true, else 0 and jumps.
            And,        ///< Jumps if the top is false, else drops it.
            Or,         ///< Jumps if the top is true, else drops it.
            JumpUnless, ///< Drops the top, and jumps if it was false.
            Jump,
        };

        Kind kind;
        Operation operation = Operation::Add;
        Number operand = 0;
    };

    /// Whether an `if` with no `else` is a fault, or starts something that follows the expression.
    enum class LoneIf : std::uint8_t { Fault, Ends };

    /// Reads as much as forms an expression in the named variables, and leaves the scanner after it.
    /// What is legal but often not meant, such as `2^k`, adds to `notices`.
    static Result<Expression> parse(Scanner& scanner, std::vector<std::string> variables, std::vector<Message>& notices,
                                    LoneIf loneIf = LoneIf::Fault);
    /// Whether expressions use the word themselves, so that no variable can have it as its name.
    static bool isReserved(std::string_view word);

    /// Takes one value for each variable. Overflow and division by zero are errors that name the values.
    Result<Number> evaluate(std::span<const Number> values) const;

    /// As it was written, on one line.
    const std::string& text() const { return m_text; }
    const std::vector<Instruction>& program() const { return m_program; }
    std::size_t cost() const { return m_program.size(); }

private:
    Failed failure(ExpressionPhrase cause, const std::string& operation, std::span<const Number> values) const;

    std::vector<Instruction> m_program;
    std::vector<std::string> m_variables;
    std::string m_text;
};

} // namespace nimbridge
