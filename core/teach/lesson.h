#pragma once

#include "core/play/view_state.h"
#include "core/teach/exercise.h"
#include "core/teach/puzzle.h"

namespace nimbridge {

/// The value of a `key: value` line, and the place where it starts.
struct Stated {
    std::string text;
    TextPlace place;
};

/// A live position or an exercise.
struct LessonBlock {
    enum class Show : std::uint8_t { Answer, Play, Steps, Board };

    /// The start, the moves, the marks, and the places that are given.
    Document document;
    /// Where the position is written.
    TextPlace place;
    /// The board is the position's state graph.
    bool showsStates = false;
    /// For a game whose graph contracts.
    std::optional<Panes> panes;
    LayerChoices layers;
    Show show = Show::Answer;
    /// On the stage the computer's reply waits for the next press.
    bool holdsReply = false;
    /// Counted from 0, like the step.
    std::size_t explanation = 0;
    /// If it is not empty, it chooses the explanation.
    std::string explanationName;
    TextPlace explanationPlace;
    std::optional<std::size_t> step;
    TextPlace stepPlace;
    std::string caption;

    /// Set in an exercise. Its text and hints are Markdown.
    std::optional<Ask> ask;
    std::string text;
    std::vector<std::string> hints;
    Puzzle puzzle;
    /// Its position, places and view are not written, and are those of the beat before.
    bool isInherited = false;

    /// What the writer claims. Only `checkLesson` reads these.
    std::optional<Stated> outcome;
    std::optional<Stated> value;
    std::optional<Stated> count;
    std::optional<Stated> moves;

    /// The one on the board, which the claims and the exercise are about.
    const PositionPtr& position() const { return document.position(); }
    /// A game or an exercise starts from that position, and the moves that led to it are left out.
    Document opening() const { return ask || show == Show::Play ? document.fromHere() : document; }
    /// How it is shown, once it is known which explanation is meant.
    BoardSetting setting(std::size_t explanationMeant) const;
    bool hasClaims() const { return outcome || value || count || moves; }
    void dropClaims() { outcome = value = count = moves = std::nullopt; }
};

constexpr std::string_view beatHeading = "+";

struct Lesson {
    struct Page {
        /// A page with a board and no block keeps the board of the page before.
        enum class Shape : std::uint8_t { Board, Text, Title };

        std::string heading;
        /// Markdown, without the heading, the block and the comments.
        std::string text;
        std::optional<LessonBlock> block;
        Shape shape = Shape::Board;
        std::string notes;
        /// On the stage its paragraphs appear one by one.
        bool isGradual = false;
        /// Why its block could not be read.
        std::optional<Error> fault;
        /// The text with its comments, and with the block too if that could not be read.
        std::string typed;
        /// All its lines, as the file has them.
        std::string source;

        /// It is a further paragraph of the page before, with a board of its own.
        bool isBeat() const { return heading == beatHeading; }
    };

    std::string title;
    std::string summary;
    /// At least one.
    std::vector<Page> pages;
    /// The lines before the first page, as the file has them.
    std::string head;

    /// The page whose block is on the board at this page, if any is.
    std::optional<std::size_t> boardOf(std::size_t page) const;
    /// The first of the run of beats that this page is in, and one past the last.
    std::pair<std::size_t, std::size_t> runOf(std::size_t page) const;
    /// Where each run starts. A reader counts these as the pages.
    std::vector<std::size_t> runStarts() const;
    /// The place of a page's run among those.
    std::size_t numberOf(std::size_t page) const;
    const std::string& headingOf(std::size_t page) const { return pages[runOf(page).first].heading; }
    /// Whether any of the words that stand beside this page's own board hold a number.
    bool mayNameEdges(std::size_t page) const;
};

/// Reads a lesson from UTF-8 Markdown, as docs/lessons.md describes it. Solves nothing. An error names its line.
/// A fault inside a page is kept in that page.
Result<Lesson> parseLesson(std::string_view text);

/// Fails, with the line, if the page has a fault, an exercise with no answer, or a claim that the solver contradicts.
Status checkPage(const Lesson::Page& page, Budget& budget);
/// Fails at the first such page.
Status checkLesson(const Lesson& lesson, Budget& budget);

} // namespace nimbridge
