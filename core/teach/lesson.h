#pragma once

#include "core/play/view_state.h"
#include "core/teach/exercise.h"

namespace nimbridge {

/// The value of a `key: value` line, and the place where it starts.
struct Stated {
    std::string text;
    TextPlace place;
};

/// A live position or an exercise.
struct LessonBlock {
    enum class Show : std::uint8_t { Answer, Play, Steps };

    PositionPtr position;
    /// Where the position is written.
    TextPlace place;
    /// The board is the position's state graph.
    bool showsStates = false;
    /// For a game whose graph contracts.
    std::optional<Panes> panes;
    Show show = Show::Answer;
    /// Counted from 0.
    std::size_t explanation = 0;
    /// If it is not empty, it chooses the explanation.
    std::string explanationName;
    TextPlace explanationPlace;
    std::string caption;
    std::string notes;

    /// Set in an exercise. Its text and hints are Markdown.
    std::optional<Ask> ask;
    std::string text;
    std::vector<std::string> hints;

    /// What the writer claims. Only `checkLesson` reads these.
    std::optional<Stated> outcome;
    std::optional<Stated> value;
    std::optional<Stated> count;
    std::optional<Stated> moves;
};

struct Lesson {
    struct Page {
        std::string heading;
        /// Markdown, without the heading and the block.
        std::string text;
        std::optional<LessonBlock> block;
    };

    std::string title;
    std::string summary;
    /// At least one.
    std::vector<Page> pages;
};

/// Reads a lesson from UTF-8 Markdown, as docs/lessons.md describes it. Solves nothing. An error names its line.
Result<Lesson> parseLesson(std::string_view text);

/// Fails, with the line, at the first exercise that has no answer or stated fact that the solver contradicts.
Status checkLesson(const Lesson& lesson, Budget& budget);

} // namespace nimbridge
