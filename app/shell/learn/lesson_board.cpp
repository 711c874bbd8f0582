#include "app/shell/learn/lesson_board.h"

#include "app/shell/study/study_page.h"
#include "core/teach/practice.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"

namespace nimbridge {

Result<OpenedBlock> openBlock(const LessonBlock& block, const std::optional<Document>& document, Budget& budget)
{
    const auto given = std::make_shared<const Document>(document.value_or(block.opening()));
    TRY_VALUE(opened, block.showsStates && !document
                          ? openStateGraph({block.position(), Reordering::Distinct}, budget)
                          : withLayout(Reading{.position = given->position(), .document = given}, budget));
    if (block.explanationName.empty())
        return OpenedBlock{std::move(opened), block.explanation};
    TRY_VALUE(analysis, opened.reading.position->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
    return OpenedBlock{std::move(opened), analysis->explanationNamed(block.explanationName).value_or(0)};
}

Result<std::pair<OpenedBlock, std::optional<PosedTask>>> prepareBlock(BlockRequest request, Budget& budget)
{
    const LessonBlock& block = *request.page.block;
    RETURN_IF_FAILED(request.isChecked ? Status() : checkPage(request.page, budget));
    if (request.freshSeed) {
        request.asked.insert(block.position()->text());
        TRY_VALUE(fresh, freshLike(*block.position(), request.asked, *request.freshSeed, budget));
        request.document =
            Document{.start = fresh, .layout = block.document.layout, .isElementary = block.puzzle.isElementary};
    }
    TRY_VALUE(board, openBlock(block, request.document, budget));
    if (!block.ask)
        return std::pair(std::move(board), std::optional<PosedTask>());
    const PositionPtr asked = board.opened.reading.position;
    TRY_VALUE(posed, Exercise::pose(*block.ask, asked, budget, block.puzzle));
    PosedTask task{std::move(posed)};
    // The writer's words are about the writer's position.
    if (block.showsStates || asked == block.position()) {
        task.text = toQString(block.text);
        for (const std::string& hint : block.hints)
            task.hints += toQString(hint);
    }
    return std::pair(std::move(board), std::optional(std::move(task)));
}

void takeDocument(LessonBlock& block, Document document)
{
    if (!block.document.start || block.position() != document.position())
        block.dropClaims();
    if (hasItsOwnPlaces(document))
        document.layout.clear();
    document.notes.clear();
    block.document = std::move(document);
    block.showsStates = false;
}

void takeView(LessonBlock& block, StudyPage& board)
{
    using enum LessonBlock::Show;
    const BoardSetting setting = board.view().setting();
    const Analysis* analysis = board.session().analysis();
    const Position& position = *board.session().document().position();
    const Panes shown = board.view().panesShown(analysis, usualPanes(position));
    block.panes =
        contracts(position) && (setting.panes || shown != usualPanes(position)) ? std::optional(shown) : std::nullopt;
    block.layers = block.ask ? LayerChoices() : setting.layers;
    if (block.ask || block.show == Play)
        return;
    const bool wasAtStep = block.step || block.show == Steps;
    block.show = board.isAtStep() ? (wasAtStep ? block.show : Steps) : setting.showsAnswer ? Answer : Board;
    block.step = board.isAtStep() && (block.show == Answer || setting.step > 0U) ? setting.step : std::nullopt;
    block.explanation = 0;
    block.explanationName = analysis && setting.explanation > 0 && block.show != Board
                                ? analysis->explanations[setting.explanation].name()
                                : "";
}

} // namespace nimbridge
