#pragma once

#include "app/shell/common/opened.h"
#include "app/shell/learn/exercise_panel.h"
#include "core/teach/lesson.h"

#include <set>

namespace nimbridge {

class StudyPage;

// Between a lesson's block and a live board.

struct OpenedBlock {
    Opened opened;
    /// The one that the block names.
    std::size_t explanation = 0;
};

/// For a worker. `document` is what to put on the board, or nothing for the block's own opening.
Result<OpenedBlock> openBlock(const LessonBlock& block, const std::optional<Document>& document, Budget& budget);

struct BlockRequest {
    Lesson::Page page;
    /// The tests check the built-in lessons, so a student need not wait for that.
    bool isChecked = false;
    /// What to put on the board in place of the block's own opening.
    std::optional<Document> document;
    /// Set if the question is to be about a position that is none of those asked.
    std::optional<std::uint64_t> freshSeed;
    std::set<std::string> asked;
};

/// The board, and the exercise if it is one. For a worker.
Result<std::pair<OpenedBlock, std::optional<PosedTask>>> prepareBlock(BlockRequest request, Budget& budget);

/// Claims that were made about another position are dropped.
void takeDocument(LessonBlock& block, Document document);
/// The picture and the layers, and unless it is a game or an exercise, the step or the answer.
void takeView(LessonBlock& block, StudyPage& board);

} // namespace nimbridge
