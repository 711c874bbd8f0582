#pragma once

#include "core/teach/lesson.h"

namespace nimbridge {

/// The whole file. What has not been rewritten is as it was read.
std::string textOf(const Lesson& lesson);

/// Brings the source and the text of a page up to date with the rest of it. Whatever is typed stays on its page: a
/// heading does not start another, and a fence is closed and holds only text. A page with a fault is read again.
void rewrite(Lesson::Page& page, std::string_view lineEnd);
/// Changes the title and the summary, and keeps any front matter.
void rewriteHead(Lesson& lesson, const std::string& title, const std::optional<std::string>& summary);
std::string_view lineEndOf(const Lesson& lesson);

} // namespace nimbridge
