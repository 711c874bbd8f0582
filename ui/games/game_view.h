#pragma once

#include "ui/boards/term_scene.h"
#include "ui/text/wording.h"

namespace nimbridge {

/// How the terms or the positions of some keywords are drawn and played.
struct Board {
    std::vector<std::string_view> keywords;
    QString (*title)();
    Picture (*draw)(const TermScene&);
    /// A term's board is given only the gestures on its own items.
    Response (*respond)(const TermScene&, const Gesture&);
    /// For a screen reader, what one of a term's numbers is called, with gaps for its place, itself and all of them.
    QString (*itemName)() = nullptr;
    /// The same for what has happened to an edge. Empty if nothing has.
    QString (*edgeState)(const Position&, EdgeId) = nullptr;
    /// Where the vertices stand, if the game itself says so.
    VertexPlaces (*places)(const Position&) = nullptr;
    /// It has a second picture, of its graph contracted, and draws those that `Scene::panes` asks for.
    bool contracts = false;
    /// The one that the window shows until another is chosen.
    Panes usualPanes = Panes::Board;
    /// Whether it draws the scene's table itself.
    bool (*drawsTable)(const TermScene&) = nullptr;
    /// What a worksheet asks, if that is not for the mover's winning moves; and the key's answer, with its marks.
    QString (*question)() = nullptr;
    QStringList (*answer)(const Analysis&, Marks&) = nullptr;
    /// Answers a gesture on a term in the editor, if its numbers are not all there is to edit.
    Response (*edit)(const TermScene&, const Gesture&) = nullptr;
};

struct Example {
    QString title;
    QString position;
};

/// A column of the start page.
struct StartCard {
    int column;
    Example main;
    QString summary;
    std::vector<Example> examples;
    /// Its positions are families, which open as charts.
    bool isChart = false;
};

/// One way to fill in the set-up dialog.
struct SetupForm {
    QString title;
    /// The notation, with a gap for each field.
    const char* pattern;
    /// At most three, each with its usual text.
    std::vector<std::pair<QString, const char*>> fields;
    /// Each field is a list, and the pattern is repeated for their first items, their second, and so on.
    bool isPerHeap = false;
};

/// A dialog that makes the notation of a position from a few numbers.
struct Generator {
    struct Input {
        const char* name;
        QString label;
        int least = 0;
        int most = 0;
        int usual = 0;
        /// If there are any, the number is the place of the one chosen.
        QStringList choices;
    };

    QString action;
    QString title;
    std::vector<Input> inputs;
    Result<std::string> (*make)(const State& numbers, Budget& budget);
};

/// A dialog that measures one thing after another, and charts them as they come.
struct Experiment {
    struct Stage {
        Picture chart;
        QString summary;
        QString state;
        /// For a worker. Empty at the end.
        std::function<Result<Stage>(Budget&)> next;
    };

    QString action;
    QString title;
    QString heading;
    QString chartName;
    /// With a gap for the seconds.
    QString ifTooSlow;
    Stage (*begin)();
};

/// A game's own menu.
struct GameMenu {
    QString title;
    std::vector<Generator> generators;
    QString examplesTitle;
    std::vector<Example> examples;
    std::vector<Experiment> experiments;
};

/// What the editor of a rule that is typed offers.
struct RuleEditing {
    QString help;
    /// Over several lines. The first is the one that the editor opens with.
    std::vector<Example> examples;
    /// The same for a position, or empty if it has no such rule.
    QString (*spread)(const Position&);
};

/// The ways into a game, in the current language. It need have none.
struct Offers {
    std::vector<SetupForm> forms;
    /// For the help on the notation.
    std::vector<Example> notation;
    /// Those that a new worksheet starts with.
    QStringList families;
    std::vector<StartCard> cards;
    /// An empty board to draw on.
    std::optional<Example> blank;
    std::optional<GameMenu> menu;
    /// For the start page, where the game has no card.
    std::vector<Example> links;
    std::optional<RuleEditing> editor;
};

/// One game, as a row of the catalogue.
struct GameView {
    /// That of its GameKind.
    std::string_view name;
    Vocabulary vocabulary;
    std::vector<Board> boards;
    Offers (*offers)();
};

} // namespace nimbridge
