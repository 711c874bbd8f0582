#pragma once

#include "ui/render/page.h"

#include <map>

namespace nimbridge {

/// The shapes on a picture that each choose an answer, from the bottom up.
using Taps = std::vector<std::pair<Shape, std::size_t>>;

/// How a page marks an exercise. It looks the student's answer up, and knows no game.
struct Quiz {
    /// A choice is made with buttons, and a move from a list or on the picture. The others are typed.
    enum class Kind : std::uint8_t { Choice, Move, Digits, Notation };

    struct Answer {
        QString text;
        bool isRight = false;
        QString reason;
    };

    Kind kind = Kind::Choice;
    std::vector<Answer> answers;
    /// The reason for a typed answer that is not listed. A number has one for less and one for more, with a gap %1.
    QStringList otherwise;
    /// What a typed answer starts as.
    QString start;
    Taps taps;
};

/// What one press of a key comes to.
struct WebStep {
    /// The keys pass over hints and answers until they are asked for.
    enum class Kind : std::uint8_t { Plain, Hint, Answer };

    Kind kind = Kind::Plain;
    Paragraphs prose;
    /// With none, the picture of the step before stays. Its words are not used.
    std::optional<Still> still;
    /// What lights up in the picture, for each link to it.
    std::map<QString, std::vector<Item>> lights;
    Taps taps;
    std::optional<Quiz> quiz;
};

struct WebSection {
    QString heading;
    std::vector<WebStep> steps;
};

struct WebTerm {
    QString term;
    Paragraphs definition;
};

struct WebDocument {
    /// Titles, headings and terms are plain text with formulas.
    QString title;
    Paragraphs summary;
    std::vector<WebSection> sections;
    /// By the links to them.
    std::map<QString, WebTerm> terms;
    /// With the light one, the page follows the reader's system.
    ThemeName theme = ThemeName::Light;
};

} // namespace nimbridge
