#include "ui/web/web_page.h"

#include "ui/picture/maths.h"
#include "ui/render/svg_elements.h"
#include "ui/text/words.h"
#include "ui/web/html.h"
#include "ui/web/web_figure.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

QString webResource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The browser then runs no other script, and fetches nothing.
QString policyFor(const QString& script)
{
    const QByteArray hash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return u"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
           u"'unsafe-inline'; script-src 'sha256-%1'\">\n"
           u"<link rel=\"icon\" href=\"data:,\">\n"_s.arg(QLatin1StringView(hash));
}

QString styleSheet(const WebFigures& figures, ThemeName theme)
{
    const auto rules = [&](ThemeName name, const QString& root) {
        const Palette colours = Theme::forFigures(name).palette();
        QString text = root + (name == ThemeName::Dark ? u"{color-scheme:dark"_s : u"{color-scheme:light"_s);
        for (const auto& [variable, colour] : {std::pair{u"paper"_s, colours.paper},
                                               {u"chrome"_s, colours.chrome},
                                               {u"card"_s, colours.card},
                                               {u"border"_s, colours.border},
                                               {u"ink"_s, colours.ink},
                                               {u"quiet"_s, colours.quiet},
                                               {u"amber"_s, colours.amber},
                                               {u"green"_s, colours.green},
                                               {u"blue"_s, colours.blue},
                                               {u"vermilion"_s, colours.vermilion}})
            text += u";--%1:%2"_s.arg(variable, colour.name());
        return text + u"}\n"_s + figures.styleRules(Theme::forFigures(name), root);
    };
    return webResource(u":/web/page.css"_s) + rules(theme == ThemeName::Print ? theme : ThemeName::Light, u":root"_s) +
           u"@media screen{\n%1}\n@media screen and (prefers-color-scheme:dark){\n%2}\n"_s.arg(
               rules(ThemeName::Dark, u":root[data-theme=dark]"_s),
               rules(ThemeName::Dark, u":root:not([data-theme])"_s));
}

QString quizAsHtml(const Quiz& quiz)
{
    const QString named = xmlAttribute("aria-label", xmlText(Words::tr("Your answer")));
    QJsonArray answers;
    QString fields;
    for (const Quiz::Answer& answer : quiz.answers) {
        const QString value = xmlAttribute("value", QString::number(answers.size()));
        answers.append(QJsonObject{
            {u"text"_s, answer.text}, {u"isRight"_s, answer.isRight}, {u"reason"_s, shownText(answer.reason)}});
        fields +=
            htmlTag(quiz.kind == Quiz::Kind::Choice ? "button" : "option", xmlText(shownText(answer.text)), value);
    }
    if (quiz.kind == Quiz::Kind::Move) {
        const QString prompt =
            quiz.taps.empty() ? Words::tr("Choose a move") : Words::tr("Choose a move, or tap the board");
        fields = htmlTag("select", htmlTag("option", xmlText(prompt), xmlAttribute("value", {})) + fields,
                         named + u" required"_s);
    } else if (quiz.kind != Quiz::Kind::Choice) {
        fields = u"<input required autocomplete=\"off\" autocapitalize=\"off\""_s + named +
                 xmlAttribute("value", xmlText(quiz.start)) +
                 (quiz.kind == Quiz::Kind::Digits ? xmlAttribute("inputmode", u"numeric"_s) : QString()) + u'>';
    }
    if (quiz.kind != Quiz::Kind::Choice)
        fields += htmlTag("button", xmlText(Words::tr("Check")));
    const QJsonObject key{{u"answers"_s, answers}, {u"otherwise"_s, QJsonArray::fromStringList(quiz.otherwise)}};
    return htmlTag(
        "form", fields + htmlTag("output", {}),
        xmlAttribute("data-key", xmlText(QString::fromUtf8(QJsonDocument(key).toJson(QJsonDocument::Compact)))));
}

/// Each step is its words and then its figure, which the style sheet sets side by side.
Result<QString> stepsAsHtml(const WebSection& section, WebFigures& figures, Budget& budget)
{
    constexpr std::size_t costOfStep = 100'000;
    QString html;
    const Picture* before = nullptr;
    bool hasHinted = false;
    for (const WebStep& step : section.steps) {
        if (!budget.spend(costOfStep))
            return budget.exhausted();
        const bool isPlain = step.kind == WebStep::Kind::Plain;
        const bool isHint = step.kind == WebStep::Kind::Hint;
        const QString words = htmlProse(step.prose) + (step.quiz ? quizAsHtml(*step.quiz) : QString());
        const QString offer = !isHint     ? Words::tr("Show the answer")
                              : hasHinted ? Words::tr("Another hint")
                                          : Words::tr("Hint");
        hasHinted = isHint;
        html += u'\n' + (isPlain ? htmlTag("div", words, xmlAttribute("class", u"step"_s))
                                 : htmlTag("details", htmlTag("summary", xmlText(offer)) + words,
                                           xmlAttribute("class", isHint ? u"step hint"_s : u"step answer"_s)));
        if (step.still) {
            html += figures.figureOf(step, isPlain ? before : nullptr);
            before = isPlain ? &step.still->picture : nullptr;
        }
    }
    return html;
}

/// Flat pictures come out larger over the words than beside them.
bool isFlat(const WebSection& section)
{
    constexpr double leastWidth = 700;
    constexpr double leastAspect = 2.6;
    bool hasWide = false;
    for (const WebStep& step : section.steps) {
        if (!step.still || step.kind != WebStep::Kind::Plain)
            continue;
        const Rect& frame = step.still->picture.frame;
        if (frame.width() < leastAspect * frame.height())
            return false;
        hasWide = hasWide || frame.width() > leastWidth;
    }
    return hasWide;
}

QString glossaryAsHtml(const std::map<QString, WebTerm>& terms)
{
    QString entries;
    for (const auto& [link, entry] : terms)
        entries += htmlTag("div", htmlTag("dt", htmlText(entry.term)) + htmlTag("dd", htmlProse(entry.definition)),
                           xmlAttribute("id", idOf(link)));
    return terms.empty() ? entries
                         : htmlTag("aside", htmlTag("h2", xmlText(Words::tr("Glossary"))) + htmlTag("dl", entries));
}

/// They carry the script's own words too.
QString controls()
{
    const auto button = [](const QString& id, const QString& face, const QString& name = {}) {
        return htmlTag("button", xmlText(face),
                       xmlAttribute("id", id) + (name.isEmpty() ? name
                                                                : xmlAttribute("aria-label", xmlText(name)) +
                                                                      xmlAttribute("title", xmlText(name))));
    };
    QString words;
    for (const auto& [name, text] : {std::pair{"data-right", Words::tr("✓ Right")},
                                     {"data-wrong", Words::tr("✗ Not right")},
                                     {"data-no-number", Words::tr("Type one whole number, 0 or more.")},
                                     {"data-copy", Words::tr("Copy")},
                                     {"data-copied", Words::tr("✓ Copied")}})
        words += xmlAttribute(name, xmlText(text));
    return u'\n' +
           htmlTag(
               "nav",
               button(u"theme"_s, u"◐"_s, Words::tr("Light or dark")) +
                   htmlTag("select", {},
                           xmlAttribute("id", u"pages"_s) + xmlAttribute("aria-label", xmlText(Words::tr("Page")))) +
                   button(u"back"_s, u"←"_s, Words::tr("Back")) + button(u"next"_s, Words::tr("Next") + u" →"_s),
               words) +
           htmlTag("dialog", htmlTag("dl", {}) + htmlTag("form", htmlTag("button", xmlText(Words::tr("Close"))),
                                                         xmlAttribute("method", u"dialog"_s))) +
           u'\n';
}

} // namespace

Result<QByteArray> toHtml(const WebDocument& document, Budget& budget)
{
    WebFigures figures;
    QString main = htmlTag("header", htmlTag("h1", htmlText(document.title)) + htmlProse(document.summary));
    for (int number = 1; const WebSection& section : document.sections) {
        TRY_VALUE(steps, stepsAsHtml(section, figures, budget));
        const QString heading = section.heading.isEmpty() ? QString() : htmlTag("h2", htmlText(section.heading));
        main += u'\n' + htmlTag("section", heading + steps,
                                xmlAttribute("id", u"page-"_s + QString::number(number++)) +
                                    xmlAttribute("class", isFlat(section) ? u"flat"_s : u"tall"_s));
    }
    const QString script = webResource(u":/web/page.js"_s);
    const QString head =
        u"\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"_s +
        policyFor(script) + htmlTag("title", xmlText(shownText(document.title))) + u'\n' +
        htmlTag("style", styleSheet(figures, document.theme));
    const QString body =
        htmlTag("main", main + glossaryAsHtml(document.terms)) + controls() + htmlTag("script", script);
    //: The code of the language, as in the attribute lang of HTML.
    const QString root = xmlAttribute("lang", Words::tr("en")) +
                         (document.theme == ThemeName::Dark ? xmlAttribute("data-theme", u"dark"_s) : QString());
    return (u"<!DOCTYPE html>\n"_s + htmlTag("html", htmlTag("head", head) + u'\n' + htmlTag("body", body), root) +
            u'\n')
        .toUtf8();
}

} // namespace nimbridge
