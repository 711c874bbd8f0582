#include "core/teach/lesson_block.h"

#include "core/base/scanner.h"
#include "core/notation/notation.h"
#include "core/teach/phrases.h"

namespace nimbridge {
namespace {

using enum LessonPhrase;
using Choices = std::vector<std::string_view>;

struct Field {
    std::string key;
    Stated value;
};

Choices keysOf(BlockKind kind)
{
    if (kind == BlockKind::Position)
        return {"position", "show", "explanation", "view", "caption", "notes", "outcome", "value", "moves"};
    return {"ask", "position", "view", "text", "hint", "answer", "caption", "notes"};
}

std::size_t indentOf(std::string_view line)
{
    Scanner scanner(line);
    scanner.skipSpace();
    return scanner.offset();
}

Result<std::vector<Field>> readFields(BlockKind kind, std::span<const LessonLine> lines)
{
    const Choices keys = keysOf(kind);
    std::vector<Field> fields;
    std::size_t margin = 0;
    Number lastLine = 0;
    for (const auto& [text, number] : lines) {
        if (trimmed(text).empty())
            continue;
        const Number gap = number - std::exchange(lastLine, number);
        if (fields.empty()) {
            margin = indentOf(text);
        } else if (indentOf(text) > margin) {
            fields.back().value.text.append(gap, '\n').append(text);
            continue;
        }
        Scanner scanner(text);
        scanner.skipSpace();
        const TextPlace start{number, scanner.place().column};
        std::string key = scanner.word();
        scanner.skipSpace();
        if (key.empty() || !scanner.take(':'))
            return badInput(ExpectedKey, start);
        if (std::ranges::count(keys, key) == 0)
            return badInput({UnknownKey, key, join(keys, ", ")}, start);
        if (key != "hint" && std::ranges::count(fields, key, &Field::key) > 0)
            return badInput({KeyTwice, key}, start);
        scanner.skipSpace();
        fields.push_back({std::move(key), {std::string(scanner.rest()), {number, scanner.place().column}}});
    }
    for (const auto& [key, value] : fields) {
        if (trimmed(value.text).empty())
            return badInput({EmptyValue, key}, value.place);
    }
    return fields;
}

/// The value's lines without their indents, with `separator` between them.
std::string unindented(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return std::string(trimmed(join(lines, separator)));
}

Result<std::size_t> choose(const Field& field, const Choices& choices)
{
    const std::string_view word = trimmed(field.value.text);
    const auto found = std::ranges::find(choices, lowerCase(word));
    if (found == choices.end())
        return badInput({UnknownChoice, field.key, word, join(choices, ", ")}, field.value.place);
    return static_cast<std::size_t>(found - choices.begin());
}

Status readChoice(const Field& field, LessonBlock& block)
{
    if (field.key == "ask") {
        TRY_VALUE(ask, choose(field, {"winner", "value", "count", "move", "labels", "values", "class", "beat"}));
        block.ask = static_cast<Ask>(ask);
    } else if (field.key == "show") {
        TRY_VALUE(show, choose(field, {"answer", "play", "steps"}));
        block.show = static_cast<LessonBlock::Show>(show);
    } else if (field.key == "view") {
        TRY_VALUE(view, choose(field, {"board", "states", "contracted", "both"}));
        block.panes = view == 2   ? std::optional(Panes::Contracted)
                      : view == 3 ? std::optional(Panes::Both)
                                  : std::nullopt;
        block.showsStates = view == 1;
    } else if (field.key == "explanation" && isLetter(Scanner(field.value.text).peek())) {
        block.explanationName = trimmed(field.value.text);
        block.explanationPlace = field.value.place;
    } else if (field.key == "explanation") {
        TRY_VALUE(explanation, choose(field, {"1", "2", "3", "4", "5", "6"}));
        block.explanation = explanation;
        block.explanationPlace = field.value.place;
    }
    return {};
}

Status readAnswer(const Stated& answer, LessonBlock& block)
{
    switch (*block.ask) {
    case Ask::Winner:
    case Ask::Class: block.outcome = answer; break;
    case Ask::Value: block.value = answer; break;
    case Ask::Count: block.count = answer; break;
    case Ask::Move: block.moves = answer; break;
    case Ask::Labels:
    case Ask::Values:
    case Ask::Beat: return badInput(TakesNoAnswer, answer.place);
    }
    return {};
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    std::size_t end = start;
    while (!scanner.atEnd()) {
        scanner.advance();
        end = scanner.offset();
        scanner.skipSpace();
    }
    return text.substr(start, end - start);
}

TextPlace placeInLesson(const Stated& stated, TextPlace within)
{
    return {stated.place.line + within.line - 1,
            within.line == 1 ? stated.place.column + within.column - 1 : within.column};
}

Result<PositionPtr> parseStatedPosition(const Stated& stated)
{
    return parsePosition(stated.text).map_error([&](Error error) {
        error.place = placeInLesson(stated, error.place.value_or(TextPlace()));
        return error;
    });
}

Result<LessonBlock> parseBlock(BlockKind kind, Number fence, std::span<const LessonLine> lines)
{
    TRY_VALUE(fields, readFields(kind, lines));
    LessonBlock block;
    std::optional<Stated> answer;
    const std::map<std::string, std::optional<Stated>*> facts{
        {"outcome", &block.outcome}, {"value", &block.value}, {"moves", &block.moves}, {"answer", &answer}};
    for (const Field& field : fields) {
        const auto& [key, value] = field;
        RETURN_IF_FAILED(readChoice(field, block));
        if (key == "position") {
            TRY_VALUE(position, parseStatedPosition(value));
            block.position = position;
            block.place = value.place;
        } else if (key == "caption") {
            block.caption = unindented(value.text, " ");
        } else if (key == "notes") {
            block.notes = unindented(value.text, " ");
        } else if (key == "text") {
            block.text = unindented(value.text, "\n");
        } else if (key == "hint") {
            block.hints.push_back(unindented(value.text, "\n"));
        } else if (facts.contains(key)) {
            *facts.at(key) = value;
        }
    }
    if (!block.position || (kind == BlockKind::Exercise && !block.ask))
        return badInput({MissingKey, block.position ? "ask" : "position"}, TextPlace{fence});
    if (answer)
        RETURN_IF_FAILED(readAnswer(*answer, block));
    return block;
}

} // namespace nimbridge
