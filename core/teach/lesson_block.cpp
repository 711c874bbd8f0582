#include "core/teach/lesson_block.h"

#include "core/base/plain_words.h"
#include "core/base/scanner.h"
#include "core/notation/notation.h"
#include "core/play/board_text.h"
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
    if (kind == BlockKind::Slide)
        return {"show", "appear", "notes"};
    if (kind == BlockKind::Position)
        return {"position", "show",  "explanation", "view",   "caption", "notes", "outcome", "value", "moves",
                "step",     "reply", "method",      "layers", "played",  "shown", "places",  "mark",  "appear"};
    return {"ask",      "position", "view", "text",   "hint",   "answer", "caption", "notes", "method", "family",
            "property", "line",     "why",  "layers", "played", "shown",  "places",  "mark",  "appear"};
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
        if (key != "hint" && key != "line" && key != "notes" && key != "mark" && key != "places" &&
            std::ranges::count(fields, key, &Field::key) > 0)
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

Result<std::size_t> choose(const Field& field, std::span<const std::string_view> choices)
{
    const std::string_view word = trimmed(field.value.text);
    const auto found = std::ranges::find(choices, lowerCase(word));
    if (found == choices.end())
        return badInput({UnknownChoice, field.key, word, join(choices, ", ")}, field.value.place);
    return static_cast<std::size_t>(found - choices.begin());
}

/// Gives an error that was found in a value its place in the lesson.
template <class T>
Result<T> placedIn(const Stated& stated, Result<T> result)
{
    if (!result)
        result.error().place = placeInLesson(stated, result.error().place.value_or(TextPlace()));
    return result;
}

Result<std::size_t> numberIn(const Field& field, Number least, Number most)
{
    Scanner scanner(field.value.text);
    const Number number = takeSigned(scanner, most).value_or(-1);
    if (number < least || !isAllRead(scanner))
        return badInput({UnknownChoice, field.key, trimmed(field.value.text), toText(least) + "–" + toText(most)},
                        field.value.place);
    return static_cast<std::size_t>(number);
}

Status readLayers(const Field& field, LayerChoices& layers)
{
    Scanner scanner(field.value.text);
    while (!isAllRead(scanner)) {
        const bool isOff = takeKeyword(scanner, "no");
        scanner.skipSpace();
        const std::size_t start = scanner.offset();
        while (!scanner.atEnd() && scanner.peek() != ',')
            scanner.advance();
        TRY_VALUE(layer, choose({field.key, {std::string(scanner.since(start)), field.value.place}}, layerKeys));
        nimbridge::choose(layers, static_cast<Layer>(layer), !isOff);
        scanner.take(',');
    }
    return {};
}

Status readChoice(const Field& field, LessonBlock& block)
{
    if (field.key == "ask") {
        TRY_VALUE(ask, choose(field, askKeys));
        block.ask = static_cast<Ask>(ask);
    } else if (field.key == "show") {
        TRY_VALUE(show, choose(field, showKeys));
        block.show = static_cast<LessonBlock::Show>(show);
    } else if (field.key == "view") {
        TRY_VALUE(view, choose(field, viewKeys));
        block.showsStates = viewKeys[view] == "states";
        block.panes = block.showsStates ? std::nullopt : std::optional(static_cast<Panes>(view));
    } else if (field.key == "explanation" && isLetter(Scanner(field.value.text).peek())) {
        block.explanationName = trimmed(field.value.text);
        block.explanationPlace = field.value.place;
    } else if (field.key == "explanation") {
        TRY_VALUE(explanation, choose(field, Choices{"1", "2", "3", "4", "5", "6"}));
        block.explanation = explanation;
        block.explanationPlace = field.value.place;
    } else if (field.key == "reply") {
        TRY_VALUE(reply, choose(field, Choices{"prompt", "held"}));
        block.holdsReply = reply == 1;
    } else if (field.key == "method") {
        TRY_VALUE(method, choose(field, Choices{"best", "elementary"}));
        block.document.isElementary = block.puzzle.isElementary = method == 1;
    } else if (field.key == "step") {
        TRY_VALUE(step, numberIn(field, 1, 1'000'000'000));
        block.step = step - 1;
        block.stepPlace = field.value.place;
    }
    return field.key == "layers" ? readLayers(field, block.layers) : Status();
}

/// What has been done to the board. It can be read only once the position is known.
Status readBoard(std::vector<Field> fields, LessonBlock& block)
{
    std::ranges::stable_partition(fields, [](const Field& field) { return field.key == "played"; });
    Document& document = block.document;
    for (const Field& field : fields) {
        const auto& [key, value] = field;
        if (block.showsStates && (key == "played" || key == "places" || key == "mark"))
            return badInput({NotOnStates, key}, value.place);
        if (key == "played" || key == "places") {
            RETURN_IF_FAILED(
                placedIn(value, key == "played" ? playMoves(value.text, document) : readPlaces(value.text, document)));
        } else if (key == "shown") {
            TRY_VALUE(shown, numberIn(field, 0, std::ssize(document.plies)));
            document.cursor = shown;
        } else if (key == "mark") {
            TRY_VALUE(mark, placedIn(value, parseAnnotation(value.text, *document.start)));
            document.annotations.push_back(std::move(mark));
        }
    }
    return {};
}

Status readPageKey(BlockKind kind, const Field& field, Lesson::Page& page)
{
    if (field.key == "notes") {
        page.notes += (page.notes.empty() ? "" : "\n") + unindented(field.value.text, " ");
    } else if (field.key == "appear") {
        TRY_VALUE(way, choose(field, Choices{"together", "paragraphs"}));
        page.isGradual = way == 1;
    } else if (field.key == "show" && kind == BlockKind::Slide) {
        TRY_VALUE(shape, choose(field, shapeKeys));
        page.shape = static_cast<Lesson::Page::Shape>(shape);
    }
    return {};
}

Status readAnswer(const Stated& answer, LessonBlock& block)
{
    switch (*block.ask) {
    case Ask::Winner:
    case Ask::Class: block.outcome = answer; break;
    case Ask::Worth:
    case Ask::Value: block.value = answer; break;
    case Ask::Count: block.count = answer; break;
    case Ask::Move: block.moves = answer; break;
    case Ask::Formula:
    case Ask::Condition:
    case Ask::Build:
    case Ask::Flaw: block.puzzle.answer = unindented(answer.text, " "); break;
    case Ask::Sets:
    case Ask::Reduce:
    case Ask::Labels:
    case Ask::Values:
    case Ask::Beat: return badInput(TakesNoAnswer, answer.place);
    }
    return {};
}

} // namespace

TextPlace placeInLesson(const Stated& stated, TextPlace within)
{
    return {stated.place.line + within.line - 1,
            within.line == 1 ? stated.place.column + within.column - 1 : within.column};
}

Result<PositionPtr> parseStatedPosition(const Stated& stated)
{
    return placedIn(stated, parsePosition(stated.text));
}

BlockKind blockKindOf(const LineOpening& fence, LessonLines inside)
{
    const std::string name = lowerCase(trimmed(fence.rest));
    if (name == "position" || name == "exercise")
        return name == "position" ? BlockKind::Position : BlockKind::Exercise;
    if (name != "text" &&
        std::ranges::any_of(inside, [](const LessonLine& line) { return line.text.starts_with("position:"); }))
        return BlockKind::Misnamed;
    // Older lessons may have code under this name.
    const auto startsBlock = [&](std::string_view key) {
        return lowerCase(trimmed(inside.front().text)).starts_with(toText(key) + ":");
    };
    return name == "slide" && !inside.empty() && std::ranges::any_of(keysOf(BlockKind::Slide), startsBlock)
               ? BlockKind::Slide
               : BlockKind::Code;
}

Status parseBlock(BlockKind kind, Number fence, LessonLines lines, Lesson::Page& page, const LessonBlock* before)
{
    TRY_VALUE(fields, readFields(kind, lines));
    page.shape = kind == BlockKind::Slide ? Lesson::Page::Shape::Text : Lesson::Page::Shape::Board;
    for (const Field& field : fields)
        RETURN_IF_FAILED(readPageKey(kind, field, page));
    if (kind == BlockKind::Slide)
        return {};
    LessonBlock block;
    if (before && std::ranges::count(fields, "position", &Field::key) == 0)
        block = {.document = {.start = before->document.start,
                              .layout = before->document.layout,
                              .isElementary = before->document.isElementary},
                 .place = {fence},
                 .showsStates = before->showsStates,
                 .panes = before->panes,
                 .isInherited = true};
    std::optional<Stated> answer;
    const std::map<std::string, std::string*> lineValues{{"caption", &block.caption},
                                                         {"family", &block.puzzle.family},
                                                         {"property", &block.puzzle.property},
                                                         {"why", &block.puzzle.why}};
    const std::map<std::string, std::optional<Stated>*> facts{
        {"outcome", &block.outcome}, {"value", &block.value}, {"moves", &block.moves}, {"answer", &answer}};
    for (const Field& field : fields) {
        const auto& [key, value] = field;
        RETURN_IF_FAILED(readChoice(field, block));
        if (key == "position") {
            TRY_VALUE(position, parseStatedPosition(value));
            block.document.start = position;
            block.place = value.place;
        } else if (lineValues.contains(key)) {
            *lineValues.at(key) = unindented(value.text, " ");
        } else if (key == "line") {
            block.puzzle.lines.push_back(unindented(value.text, " "));

        } else if (key == "text") {
            block.text = withoutComments(unindented(value.text, "\n"));
        } else if (key == "hint") {
            block.hints.push_back(withoutComments(unindented(value.text, "\n")));
        } else if (facts.contains(key)) {
            *facts.at(key) = value;
        }
    }
    if (!block.document.start || (kind == BlockKind::Exercise && !block.ask))
        return badInput({MissingKey, block.document.start ? "ask" : "position"}, TextPlace{fence});
    if (answer)
        RETURN_IF_FAILED(readAnswer(*answer, block));
    RETURN_IF_FAILED(readBoard(fields, block));
    page.block = std::move(block);
    return {};
}

} // namespace nimbridge
