#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace nimbridge {

/// Mathematics as a tree. Every output is made from it, so what a user typed never reaches TeX.
struct Formula {
    enum class Kind : std::uint8_t {
        Row,
        Letter,
        Sign,
        Operator,
        Relation,
        Opening,
        Comma,
        Name, ///< Of a function, such as mex.
        Words,
        Space,
        Scripts, ///< A base, its subscript and its superscript.
        Fraction,
        Binomial,
        Root,
        Bar,
    };

    Kind kind = Kind::Row;
    /// As it is drawn.
    QString text;
    /// What TeX calls it, where that is not its text.
    QString command;
    std::vector<Formula> parts;

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
    /// The room before one of a row's parts, in heights of the text.
    double gapBefore(std::size_t part) const;
};

/// Nothing if it has a command or a shape that is not known.
std::optional<Formula> parseFormula(QStringView source);

/// A stretch of a text, as it was typed.
struct TextRun {
    QString text;
    /// It stands between dollar signs, and is no price. It is drawn as typed unless it has a formula.
    bool isMeantAsMaths = false;
    std::optional<Formula> formula;
};

std::vector<TextRun> splitMaths(const QString& text);
/// The text for a place that can only show a row of characters, where `$v_1$` is v₁.
QString shownText(const QString& text);

} // namespace nimbridge
