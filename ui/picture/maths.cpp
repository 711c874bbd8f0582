#include "ui/picture/maths.h"

#include "ui/picture/maths_signs.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace nimbridge {
namespace {

class FormulaParser {
public:
    explicit FormulaParser(QStringView source) : m_rest(source) {}

    std::optional<Formula> whole()
    {
        Formula formula = row();
        return m_hasFailed || !m_rest.isEmpty() || formula.isEmpty() ? std::nullopt : std::optional(std::move(formula));
    }

private:
    using enum Formula::Kind;

    Formula fail()
    {
        m_hasFailed = true;
        m_rest = {};
        return {};
    }

    /// Passes spaces. Null at the end.
    QChar peek()
    {
        while (!m_rest.isEmpty() && m_rest.front().isSpace())
            m_rest = m_rest.sliced(1);
        return m_rest.isEmpty() ? QChar() : m_rest.front();
    }

    QString take(qsizetype count) { return std::exchange(m_rest, m_rest.mid(count)).left(count).toString(); }

    Formula row()
    {
        Formula formula;
        while (!peek().isNull() && peek() != u'}')
            formula.parts.push_back(withScripts(peek() == u'_' || peek() == u'^' ? Formula() : atom()));
        return formula;
    }

    Formula withScripts(Formula base)
    {
        if (peek() != u'_' && peek() != u'^')
            return base;
        Formula scripts{.kind = Scripts, .parts = {std::move(base), {}, {}}};
        while (peek() == u'_' || peek() == u'^') {
            Formula& script = scripts.parts[take(1) == u"_" ? 1 : 2];
            script = script.isEmpty() ? atom() : fail();
        }
        return scripts;
    }

    Formula atom()
    {
        const QChar first = peek();
        if (first == u'\\')
            return command();
        take(1);
        if (first == u'{') {
            Formula group = row();
            return take(1) == u"}" ? group : fail();
        }
        if (first.isLetter() && first.unicode() < 0x80)
            return {Letter, first};
        const auto sign = signOf(first);
        return sign && !QStringView(u"}#%&").contains(first) ? *sign : fail();
    }

    /// What stands between braces, as it was typed.
    QString words()
    {
        const qsizetype end = peek() == u'{' ? m_rest.indexOf(u'}') : -1;
        const QString inside = end < 0 ? QString() : take(end + 1).sliced(1, end - 1);
        if (inside.isEmpty() || inside.contains(u'{') || inside.contains(u'\\'))
            fail();
        return inside;
    }

    Formula capital(const QString& name)
    {
        const QString letter = peek() == u'{' ? words() : take(1);
        if (letter.size() != 1 || letter[0] < u'A' || letter[0] > u'Z')
            return fail();
        if (name == u"\\mathcal")
            return {Letter, letter, QStringLiteral("{\\mathcal %1}").arg(letter)};
        const qsizetype index = QStringView(u"NZQRC").indexOf(letter);
        return index < 0
                   ? fail()
                   : Formula{Sign, QChar(u"ℕℤℚℝℂ"[index]),
                             QStringLiteral("{\\ifdefined\\mathbb\\mathbb{%1}\\else\\mathbf{%1}\\fi}").arg(letter)};
    }

    Formula command()
    {
        qsizetype length = 1;
        while (length < m_rest.size() && m_rest[length].isLetter())
            ++length;
        const QString name = take(std::max<qsizetype>(length, 2));
        const auto isOneOf = [&](QStringView names) { return names.split(u' ').contains(name); };
        if (isOneOf(u"\\frac \\dfrac \\tfrac \\binom"))
            return {.kind = name == u"\\binom" ? Binomial : Fraction, .parts = {atom(), atom()}};
        if (isOneOf(u"\\sqrt \\overline \\bar"))
            return peek() == u'[' ? fail() : Formula{.kind = name == u"\\sqrt" ? Root : Bar, .parts = {atom()}};
        if (isOneOf(u"\\text \\textrm \\mbox \\mathrm \\operatorname"))
            return {name == u"\\operatorname" ? Name : Words, words()};
        if (isOneOf(u"\\mathbb \\mathcal"))
            return capital(name);
        if (name == u"\\pmod")
            return {.parts = {*signNamed(QStringLiteral("\\ ")),
                              *signOf(u'('),
                              {Words, QStringLiteral("mod ")},
                              atom(),
                              *signOf(u')')}};
        // Brackets keep their size.
        if (isOneOf(u"\\left \\right \\big \\Big \\bigl \\bigr"))
            return peek() == u'.' ? fail() : atom();
        const auto sign = signNamed(name);
        return sign ? *sign : fail();
    }

    QStringView m_rest;
    bool m_hasFailed = false;
};

QString inOneRow(const Formula& formula, bool isSpaced)
{
    const auto part = [&](std::size_t index) {
        const QString text = inOneRow(formula.parts[index], false);
        return text.size() > 1 && !std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }) ? u'(' + text + u')'
                                                                                                  : text;
    };
    const auto script = [&](QChar mark, std::size_t index) {
        const QString small = smallForms(mark, inOneRow(formula.parts[index], false));
        return small.isEmpty() && !formula.parts[index].isEmpty() ? mark + part(index) : small;
    };
    switch (formula.kind) {
    case Formula::Kind::Scripts: return inOneRow(formula.parts[0], isSpaced) + script(u'_', 1) + script(u'^', 2);
    case Formula::Kind::Fraction: return part(0) + u'/' + part(1);
    case Formula::Kind::Binomial: return QStringLiteral("C(%1, %2)").arg(part(0), part(1));
    case Formula::Kind::Root: return u'√' + part(0);
    case Formula::Kind::Bar: return part(0) + u'\u0305';
    default: break;
    }
    QString text = formula.text;
    for (std::size_t i = 0; i < formula.parts.size(); ++i)
        text += QString(isSpaced && formula.gapBefore(i) > 0 ? 1 : 0, u' ') + inOneRow(formula.parts[i], isSpaced);
    return text;
}

} // namespace

double Formula::gapBefore(std::size_t part) const
{
    const auto kindAt = [this](std::size_t index) {
        return parts[index].kind == Kind::Scripts ? parts[index].parts.front().kind : parts[index].kind;
    };
    // The minus of −1 and the star of ∗2 join nothing.
    const auto joins = [&](std::size_t index) {
        return kindAt(index) == Kind::Operator && index > 0 && index + 1 < parts.size() &&
               (kindAt(index - 1) < Kind::Operator || kindAt(index - 1) > Kind::Name);
    };
    if (part == 0)
        return 0;
    const Kind before = kindAt(part - 1);
    const Kind after = kindAt(part);
    if ((before == Kind::Relation) != (after == Kind::Relation))
        return 0.28;
    if (joins(part - 1) || joins(part))
        return 0.22;
    const bool isApplied =
        (before == Kind::Name && after != Kind::Opening) || (after == Kind::Name && before < Kind::Operator);
    return before == Kind::Comma || isApplied ? 0.2 : 0;
}

std::optional<Formula> parseFormula(QStringView source)
{
    constexpr qsizetype longest = 400;
    return source.size() > longest ? std::nullopt : FormulaParser(source).whole();
}

std::vector<TextRun> splitMaths(const QString& text)
{
    // In “$5 and $6” the second sign follows a space, and in “$5-$6” a digit follows it. A backtick belongs to code.
    static const QRegularExpression maths(
        QStringLiteral(R"((?<!\\)(?:\$\$([^$`]{1,2000})\$\$|\$(?!\s)([^$`]{1,2000})(?<![\s\\])\$(?!\d)))"));
    static const QRegularExpression blankLine(QStringLiteral(R"(\n\s*\n)"));
    std::vector<TextRun> runs;
    qsizetype copied = 0;
    for (auto match = maths.match(text); match.hasMatch();) {
        const bool isWhole = !match.captured().contains(blankLine);
        if (isWhole) {
            if (match.capturedStart() > copied)
                runs.push_back({text.sliced(copied, match.capturedStart() - copied)});
            runs.push_back({match.captured(), true, parseFormula(match.capturedView(match.lastCapturedIndex()))});
            copied = match.capturedEnd();
        }
        match = maths.match(text, isWhole ? copied : match.capturedStart() + 1, QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption);
    }
    if (copied < text.size())
        runs.push_back({text.sliced(copied)});
    return runs;
}

QString shownText(const QString& text)
{
    if (!text.contains(u'$'))
        return text;
    QString shown;
    for (const TextRun& run : splitMaths(text))
        shown += run.formula ? inOneRow(*run.formula, true) : run.text;
    return shown;
}

} // namespace nimbridge
