#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/expression/expression.h"

#include <algorithm>
#include <array>
#include <limits>

namespace nimbridge {
namespace {

using Instruction = Expression::Instruction;
using Kind = Instruction::Kind;
using Program = std::vector<Instruction>;

constexpr std::size_t mostInstructions = 1'000'000;

/// From the loosest binding to the tightest.
enum class Level : std::uint8_t { Comparison, BitOr, Xor, BitAnd, Shift, Sum, Product, Unary };

struct Sign {
    std::u32string_view symbol;
    Level level;
    Operation operation;
};

// A sign stands before any that it starts with.
constexpr auto signs = std::to_array<Sign>({
    {U"<<", Level::Shift, Operation::ShiftLeft},
    {U">>", Level::Shift, Operation::ShiftRight},
    {U"<=", Level::Comparison, Operation::LessOrEqual},
    {U"≤", Level::Comparison, Operation::LessOrEqual},
    {U">=", Level::Comparison, Operation::GreaterOrEqual},
    {U"≥", Level::Comparison, Operation::GreaterOrEqual},
    {U"==", Level::Comparison, Operation::Equal},
    {U"!=", Level::Comparison, Operation::NotEqual},
    {U"≠", Level::Comparison, Operation::NotEqual},
    {U"<", Level::Comparison, Operation::Less},
    {U">", Level::Comparison, Operation::Greater},
    {U"|", Level::BitOr, Operation::BitOr},
    {U"^", Level::Xor, Operation::Xor},
    {U"⊕", Level::Xor, Operation::Xor},
    {U"&", Level::BitAnd, Operation::BitAnd},
    {U"+", Level::Sum, Operation::Add},
    {U"-", Level::Sum, Operation::Subtract},
    {U"*", Level::Product, Operation::Multiply},
    {U"×", Level::Product, Operation::Multiply},
    {U"//", Level::Product, Operation::Divide},
    {U"/", Level::Product, Operation::Divide},
    {U"%", Level::Product, Operation::Modulo},
});

struct Function {
    std::string_view name;
    Kind kind;
    Operation operation;
};

constexpr auto functions = std::to_array<Function>({
    {"min", Kind::Binary, Operation::Min},
    {"max", Kind::Binary, Operation::Max},
    {"gcd", Kind::Binary, Operation::Gcd},
    {"abs", Kind::Unary, Operation::Abs},
    {"popcount", Kind::Unary, Operation::Popcount},
});

/// Recursive descent. Every way back into the grammar goes through `nested`, which bounds the depth.
class Parser {
public:
    Parser(Scanner& scanner, const std::vector<std::string>& variables, std::vector<Message>& notices)
        : m_scanner(scanner), m_variables(variables), m_notices(notices)
    {}

    Result<Program> parse(Expression::LoneIf loneIf)
    {
        m_loneIf = loneIf;
        RETURN_IF_FAILED(conditional());
        return std::move(m_program);
    }

private:
    Status nested(Status (Parser::*rule)())
    {
        if (++m_depth > limits::nesting)
            return overLimit({BasePhrase::TooDeep, limits::nesting}, m_scanner.place());
        Status status = (this->*rule)();
        --m_depth;
        return status;
    }

    bool takeWord(std::string_view word)
    {
        m_scanner.skipSpace();
        return m_scanner.takeWord(word);
    }

    std::size_t emit(Instruction instruction)
    {
        m_program.push_back(instruction);
        return m_program.size() - 1;
    }

    /// Makes the jump at `at` land on the next instruction to be emitted.
    void land(std::size_t at) { m_program[at].operand = static_cast<Number>(m_program.size() - at - 1); }

    Status conditional()
    {
        const auto start = std::ssize(m_program);
        RETURN_IF_FAILED(disjunction());
        const std::size_t valueEnd = m_scanner.offset();
        if (!takeWord("if"))
            return {};
        // The value is written first but runs after its condition.
        const Program value(m_program.begin() + start, m_program.end());
        m_program.erase(m_program.begin() + start, m_program.end());
        const std::size_t noticed = m_notices.size();
        const Status condition = disjunction();
        if (!condition || !takeWord("else")) {
            if (m_depth > 0 || m_loneIf == Expression::LoneIf::Fault)
                return condition ? m_scanner.fail(ExpressionPhrase::ExpectedElse) : condition;
            // What follows may have more variables, and is read again.
            m_program = value;
            m_notices.erase(m_notices.begin() + static_cast<Number>(noticed), m_notices.end());
            m_scanner.seek(valueEnd);
            return {};
        }
        const std::size_t toElse = emit({Kind::JumpUnless});
        m_program.insert(m_program.end(), value.begin(), value.end());
        const std::size_t toEnd = emit({Kind::Jump});
        land(toElse);
        RETURN_IF_FAILED(nested(&Parser::conditional));
        land(toEnd);
        return {};
    }

    Status shortCircuit(std::string_view word, Kind kind, Status (Parser::*operand)())
    {
        RETURN_IF_FAILED((this->*operand)());
        while (takeWord(word)) {
            const std::size_t jump = emit({kind});
            RETURN_IF_FAILED((this->*operand)());
            land(jump);
        }
        return {};
    }

    Status disjunction() { return shortCircuit("or", Kind::Or, &Parser::conjunction); }
    Status conjunction() { return shortCircuit("and", Kind::And, &Parser::negation); }

    Status negation()
    {
        if (!takeWord("not"))
            return comparison();
        RETURN_IF_FAILED(nested(&Parser::negation));
        emit({Kind::Unary, Operation::Not});
        return {};
    }

    Status comparison()
    {
        RETURN_IF_FAILED(binary(Level::BitOr));
        std::vector<std::size_t> links;
        while (const auto operation = takeSign(Level::Comparison)) {
            RETURN_IF_FAILED(binary(Level::BitOr));
            links.push_back(emit({Kind::Chain, *operation}));
        }
        if (m_scanner.peek() == '=')
            return m_scanner.fail(ExpressionPhrase::SingleEquals);
        for (const std::size_t link : links)
            land(link);
        if (!links.empty())
            m_program.back().kind = Kind::Binary;
        return {};
    }

    std::optional<Operation> takeSign(Level level)
    {
        m_scanner.skipSpace();
        if (level == Level::Xor && m_scanner.takeWord("xor"))
            return Operation::Xor;
        for (const Sign& sign : signs) {
            if (Scanner ahead = m_scanner; ahead.take(sign.symbol)) {
                if (sign.level != level)
                    break;
                m_scanner = ahead;
                return sign.operation;
            }
        }
        return std::nullopt;
    }

    Status binary(Level level)
    {
        if (level == Level::Unary)
            return unary();
        const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
        RETURN_IF_FAILED(binary(tighter));
        while (const auto operation = takeSign(level)) {
            RETURN_IF_FAILED(binary(tighter));
            emit({Kind::Binary, *operation});
        }
        return {};
    }

    Status unary()
    {
        m_scanner.skipSpace();
        if (m_scanner.take('+'))
            return nested(&Parser::unary);
        if (m_scanner.take('-')) {
            RETURN_IF_FAILED(nested(&Parser::unary));
            emit({Kind::Unary, Operation::Negate});
            return {};
        }
        RETURN_IF_FAILED(atom());
        m_scanner.skipSpace();
        if (Scanner(m_scanner).takeWord("mod"))
            return m_scanner.fail(ExpressionPhrase::NoModOrFloor);
        if (m_scanner.take(U"**")) {
            RETURN_IF_FAILED(nested(&Parser::unary));
            emit({Kind::Binary, Operation::Power});
        }
        return {};
    }

    Status atom()
    {
        if (m_program.size() > mostInstructions)
            return overLimit({ExpressionPhrase::TooLong, mostInstructions}, m_scanner.place());
        if (isDigit(m_scanner.peek()))
            return literal();
        if (m_scanner.take('(')) {
            RETURN_IF_FAILED(nested(&Parser::conditional));
            return m_scanner.expect(')');
        }
        const std::size_t start = m_scanner.offset();
        const std::string name = m_scanner.word();
        if (name == "mod" || name == "floor" || (name.empty() && m_scanner.peek() == U'⌊'))
            return m_scanner.failAt(start, ExpressionPhrase::NoModOrFloor);
        if (name.empty() && m_scanner.atEnd())
            return m_scanner.fail(ExpressionPhrase::ExpectedValueAtEnd);
        if (name.empty())
            return m_scanner.fail({ExpressionPhrase::ExpectedValue, m_scanner.upcoming()});
        if (const auto variable = std::ranges::find(m_variables, name); variable != m_variables.end()) {
            emit({.kind = Kind::Variable, .operand = variable - m_variables.begin()});
            return {};
        }
        if (const auto* function = std::ranges::find(functions, name, &Function::name); function != functions.end())
            return call(*function, start);
        return m_scanner.failAt(start,
                                {ExpressionPhrase::UnknownName, m_scanner.since(start), join(m_variables, ", ")});
    }

    Status literal()
    {
        const std::size_t start = m_scanner.offset();
        TRY_VALUE(value, m_scanner.number(std::numeric_limits<Number>::max(), Caret::Other));
        emit({.kind = Kind::Constant, .operand = value});

        Scanner ahead = m_scanner;
        ahead.skipSpace();
        if (!ahead.take('^'))
            return {};
        ahead.skipSpace();
        if (isDigit(ahead.peek()))
            return m_scanner.failAt(start, {ExpressionPhrase::AmbiguousCaret, value, ahead.upcoming()});
        m_notices.emplace_back(ExpressionPhrase::CaretIsXor, value);
        return {};
    }

    Status call(const Function& function, std::size_t start)
    {
        RETURN_IF_FAILED(m_scanner.expect('('));
        int count = 0;
        do {
            RETURN_IF_FAILED(nested(&Parser::conditional));
            if (++count > 1 || function.kind == Kind::Unary)
                emit({function.kind, function.operation});
        } while (m_scanner.take(','));
        if (function.kind == Kind::Unary && count != 1)
            return m_scanner.failAt(start, {ExpressionPhrase::TakesOneArgument, function.name});
        if (function.kind == Kind::Binary && count < 2)
            return m_scanner.failAt(start, {ExpressionPhrase::TakesTwoArguments, function.name});
        return m_scanner.expect(')');
    }

    Scanner& m_scanner;
    const std::vector<std::string>& m_variables;
    std::vector<Message>& m_notices;
    Program m_program;
    int m_depth = 0;
    Expression::LoneIf m_loneIf = Expression::LoneIf::Fault;
};

std::string onOneLine(std::string_view text)
{
    std::string line;
    for (const char c : text) {
        if (!isSpace(static_cast<unsigned char>(c)))
            line += c;
        else if (!line.empty() && line.back() != ' ')
            line += ' ';
    }
    if (line.ends_with(' '))
        line.pop_back();
    return line;
}

} // namespace

Result<Expression> Expression::parse(Scanner& scanner, std::vector<std::string> variables,
                                     std::vector<Message>& notices, LoneIf loneIf)
{
    const std::size_t start = scanner.offset();
    TRY_VALUE(program, Parser(scanner, variables, notices).parse(loneIf));
    Expression expression;
    expression.m_program = std::move(program);
    expression.m_variables = std::move(variables);
    expression.m_text = onOneLine(scanner.since(start));
    return expression;
}

bool Expression::isReserved(std::string_view word)
{
    constexpr std::array<std::string_view, 8> words{"if", "else", "and", "or", "not", "xor", "mod", "floor"};
    return std::ranges::count(words, word) > 0 || std::ranges::count(functions, word, &Function::name) > 0;
}

} // namespace nimbridge
