#include "ui/picture/set_line.h"

#include "ui/picture/maths.h"
#include "ui/picture/theme.h"

#include <QFontMetricsF>

#include <cmath>

namespace nimbridge {
namespace {

void place(SetLine& line, SetLine piece, Point at)
{
    for (SetLine::Letters& letters : piece.letters) {
        letters.at += at;
        line.letters.push_back(std::move(letters));
    }
    for (std::vector<Point>& stroke : piece.strokes) {
        for (Point& point : stroke)
            point += at;
        line.strokes.push_back(std::move(stroke));
    }
    line.width = std::max(line.width, at.x + piece.width);
    line.ascent = std::max(line.ascent, piece.ascent - at.y);
    line.descent = std::max(line.descent, piece.descent + at.y);
}

class FormulaSetter {
public:
    FormulaSetter(Role role, double size) : m_role(role), m_size(size) {}

    SetLine letters(const QString& text, double size, Face face) const
    {
        return {{{text, {}, size, face}},
                {},
                QFontMetricsF(fontFor(m_role, size, face)).horizontalAdvance(text),
                0.78 * size,
                0.22 * size};
    }

    SetLine set(const Formula& formula, double size) const
    {
        switch (formula.kind) {
        case Formula::Kind::Row: return row(formula, size);
        case Formula::Kind::Scripts: return scripts(formula, size);
        case Formula::Kind::Fraction:
        case Formula::Kind::Binomial: return stack(formula, size);
        case Formula::Kind::Root:
        case Formula::Kind::Bar: return roofed(formula, size);
        default: break;
        }
        const bool isLetter = formula.kind == Formula::Kind::Letter;
        SetLine line = letters(formula.text, size, isLetter ? Face::Italic : Face::Upright);
        line.width += isLetter ? 0.04 * size : 0;
        return line;
    }

private:
    double smaller(double size, double factor) const { return std::round(std::max(size * factor, m_size * 0.58)); }

    SetLine row(const Formula& formula, double size) const
    {
        SetLine line;
        for (std::size_t i = 0; i < formula.parts.size(); ++i)
            place(line, set(formula.parts[i], size),
                  {line.width + formula.gapBefore(i) * size * (size < m_size ? 0.3 : 1), 0});
        return line;
    }

    SetLine scripts(const Formula& formula, double size) const
    {
        SetLine line = set(formula.parts[0], size);
        const double x = line.width;
        const SetLine below = set(formula.parts[1], smaller(size, 0.72));
        const SetLine above = set(formula.parts[2], smaller(size, 0.72));
        const double drop = std::max(below.ascent - (above.width > 0 ? 0.26 : 0.38) * size, line.descent - 0.1 * size);
        const double rise = std::max(above.descent + 0.26 * size, line.ascent - 0.4 * size);
        place(line, below, {x, drop});
        place(line, above, {x, -rise});
        return line;
    }

    SetLine stack(const Formula& formula, double size) const
    {
        const SetLine top = set(formula.parts[0], smaller(size, 0.8));
        const SetLine bottom = set(formula.parts[1], smaller(size, 0.8));
        const bool isFraction = formula.kind == Formula::Kind::Fraction;
        const double axis = -0.33 * size;
        const double side = (isFraction ? 0.16 : 0.36) * size;
        const double width = std::max(top.width, bottom.width) + 2 * side;
        SetLine line{.width = width};
        place(line, top, {(width - top.width) / 2, axis - 0.06 * size - top.descent});
        place(line, bottom, {(width - bottom.width) / 2, axis + 0.12 * size + bottom.ascent});
        if (isFraction) {
            line.strokes.push_back({{side / 2, axis}, {width - side / 2, axis}});
            return line;
        }
        for (const bool isLeft : {true, false}) {
            line.strokes.emplace_back();
            for (int step = -4; step <= 4; ++step) {
                const double x = side * (0.25 + step * step / 30.0);
                line.strokes.back().push_back(
                    {isLeft ? x : width - x, mix(-line.ascent, line.descent - side / 3, 0.5 + step / 8.0)});
            }
        }
        return line;
    }

    SetLine roofed(const Formula& formula, double size) const
    {
        const double lead = formula.kind == Formula::Kind::Root ? 0.6 * size : 0;
        SetLine line;
        place(line, set(formula.parts[0], size), {lead, 0});
        line.ascent += 0.14 * size;
        const double top = 0.04 * size - line.ascent;
        line.strokes.push_back({{lead, top}, {line.width, top}});
        if (lead > 0)
            line.strokes.push_back({{0.1 * lead, -0.3 * size},
                                    {0.25 * lead, -0.36 * size},
                                    {0.5 * lead, line.descent / 2},
                                    {0.9 * lead, top},
                                    {lead, top}});
        return line;
    }

    Role m_role;
    double m_size;
};

} // namespace

SetLine setLine(const Label& label, Role role)
{
    const FormulaSetter setter(role, label.size);
    if (label.face != Face::Usual || !label.text.contains(u'$'))
        return setter.letters(label.text, label.size, label.face);
    SetLine line;
    for (const TextRun& run : splitMaths(label.text))
        place(line,
              run.formula ? setter.set(*run.formula, label.size) : setter.letters(run.text, label.size, Face::Upright),
              {line.width, 0});
    return line;
}

Point originOf(const Label& label, double width)
{
    const double before = label.align == Align::Left ? 0 : label.align == Align::Centre ? width / 2 : width;
    return label.anchor + Point{-before, label.size * baselineDrop};
}

QFont fontFor(Role role, double size, Face face)
{
    QFont font = fontFor(role, size);
    font.setItalic(face == Face::Italic);
    if (face == Face::Code)
        font.setFamilies({QStringLiteral("DejaVu Sans Mono"), QStringLiteral("WenQuanYi Micro Hei Mono")});
    return font;
}

} // namespace nimbridge
