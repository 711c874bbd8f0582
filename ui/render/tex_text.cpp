#include "ui/picture/maths.h"
#include "ui/picture/maths_signs.h"
#include "ui/render/drawing.h"
#include "ui/render/tex.h"

#include <QHash>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

/// Characters that are special to TeX or to babel, or that the oldest font encoding prints as something else.
QString commandFor(QChar c)
{
    static const QHash<char16_t, const char*> commands{{u'#', "\\#"},
                                                       {u'$', "\\$"},
                                                       {u'%', "\\%"},
                                                       {u'&', "\\&"},
                                                       {u'_', "\\_"},
                                                       {u'{', "\\{"},
                                                       {u'}', "\\}"},
                                                       {u'\\', "\\textbackslash{}"},
                                                       {u'^', "\\textasciicircum{}"},
                                                       {u'~', "\\textasciitilde{}"},
                                                       {u'<', "\\textless{}"},
                                                       {u'>', "\\textgreater{}"},
                                                       {u'|', "\\textbar{}"},
                                                       {u'"', "\\texttt{\\char34}"},
                                                       {u'`', "\\`{}"},
                                                       {u'“', "\\textquotedblleft{}"},
                                                       {u'”', "\\textquotedblright{}"},
                                                       {u'‘', "\\textquoteleft{}"},
                                                       {u'’', "\\textquoteright{}"},
                                                       {u'–', "\\textendash{}"},
                                                       {u'—', "\\textemdash{}"},
                                                       {u'…', "\\dots{}"},
                                                       {u'∎', "\\rule{1ex}{1ex}"},
                                                       {u'♛', "Q"},
                                                       {u'ß', "\\ss{}"},
                                                       {u'ø', "\\o{}"},
                                                       {u'Ø', "\\O{}"},
                                                       {u'æ', "\\ae{}"},
                                                       {u'Æ', "\\AE{}"},
                                                       {u'ł', "\\l{}"},
                                                       {u'Ł', "\\L{}"},
                                                       {u'\u00A0', "\\nobreakspace{}"}};
    if (const char* command = commands.value(c.unicode()))
        return QLatin1StringView(command);

    constexpr QStringView marks = u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";
    constexpr QStringView accents = u"`'^~=u.\"rHvc";
    const QString parts = c.decompositionTag() == QChar::Canonical ? c.decomposition() : QString();
    if (parts.size() == 2 && parts[0].unicode() < 0x80 && parts[0].isLetter() && marks.contains(parts[1]))
        return u'\\' + QString(accents[marks.indexOf(parts[1])]) + u'{' + parts[0] + u'}';
    return {};
}

} // namespace

QString texLiteral(const QString& text)
{
    QString tex;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = printable(text[i]).front();
        if (const QString command = commandFor(c); !command.isEmpty()) {
            tex += command;
        } else if (const QString script = scriptFor(c); !script.isEmpty()) {
            QString run = script.sliced(1);
            while (i + 1 < text.size() && scriptFor(text[i + 1]).startsWith(script[0]))
                run += scriptFor(text[++i]).sliced(1);
            tex += u"${}"_s + script.first(1) + u'{' + run + u"}$"_s;
        } else if (const auto sign = c.unicode() < 0x80 ? std::nullopt : signOf(c)) {
            tex += u'$' + sign->command + u'$';
        } else {
            // Doubled, these would join into a dash or a quotation mark.
            const bool wouldJoin = i > 0 && text[i - 1] == c && QStringView(u"-',").contains(c);
            tex += wouldJoin ? u"{}"_s + QString(c) : QString(c);
        }
    }
    return tex;
}

QString texMaths(const Formula& formula)
{
    const auto part = [&](std::size_t index) {
        const QString tex = texMaths(formula.parts[index]);
        return tex.size() == 1 && tex[0].isLetterOrNumber() ? tex : u'{' + tex + u'}';
    };
    const auto script = [&](QChar mark, std::size_t index) {
        return formula.parts[index].isEmpty() ? QString() : mark + part(index);
    };
    switch (formula.kind) {
    case Formula::Kind::Row: break;
    case Formula::Kind::Scripts:
        return (formula.parts[0].kind == Formula::Kind::Row ? part(0) : texMaths(formula.parts[0])) + script(u'_', 1) +
               script(u'^', 2);
    case Formula::Kind::Fraction: return u"\\frac "_s + part(0) + part(1);
    case Formula::Kind::Binomial: return u"{"_s + part(0) + u"\\choose "_s + part(1) + u'}';
    case Formula::Kind::Root: return u"\\sqrt "_s + part(0);
    case Formula::Kind::Bar: return u"\\overline "_s + part(0);
    default:
        if (!formula.command.isEmpty())
            return formula.command.back().isLetter() ? formula.command + u' ' : formula.command;
        return formula.kind == Formula::Kind::Name    ? u"\\mathop{\\textup{"_s + texLiteral(formula.text) + u"}}"_s
               : formula.kind == Formula::Kind::Words ? u"\\textup{"_s + texLiteral(formula.text) + u'}'
                                                      : formula.text;
    }
    QString tex;
    for (std::size_t i = 0; i < formula.parts.size(); ++i)
        tex += formula.parts[i].kind == Formula::Kind::Row ? part(i) : texMaths(formula.parts[i]);
    return tex;
}

QString texText(const QString& text)
{
    QString tex;
    for (const TextRun& run : splitMaths(text))
        tex += run.formula ? u'$' + texMaths(*run.formula) + u'$' : texLiteral(run.text);
    return tex;
}

} // namespace nimbridge
