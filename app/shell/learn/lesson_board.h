#pragma once

#include "app/shell/common/opened.h"
#include "core/teach/lesson.h"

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

/// Claims that were made about another position are dropped.
void takeDocument(LessonBlock& block, Document document);
/// The picture and the layers, and unless it is a game or an exercise, the step or the answer.
void takeView(LessonBlock& block, StudyPage& board);

} // namespace nimbridge
