#pragma once

#include "app/shell/common/page.h"
#include "core/teach/lesson.h"

namespace nimbridge {

/// Puts a page's title and words round what its board would show alone. `board` is null if the page has none.
Slide slideOfPage(const Lesson& lesson, std::size_t index, Slide slide, StudyPage* board);

} // namespace nimbridge
