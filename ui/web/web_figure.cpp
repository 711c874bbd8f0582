#include "ui/web/web_figure.h"

#include "ui/picture/maths.h"
#include "ui/render/drawing.h"
#include "ui/web/html.h"
#include "ui/web/tracks.h"

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

QString classOf(Role role)
{
    return u"is-"_s + styleName(role).replace(u' ', u'-');
}

QString classesOf(const Track& track)
{
    constexpr std::array inks{"", " filled", " stroked"};
    return classOf(track.role) + QLatin1StringView(inks.at(static_cast<std::size_t>(track.element.ink))) +
           (track.isGone ? u" gone"_s : QString());
}

QString tapsAsSvg(const Taps& taps)
{
    QString svg;
    for (const auto& [shape, answer] : taps) {
        for (const SvgElement& element : elementsOf({.shape = shape, .role = Role::HitArea}, 0))
            svg += element.markup(xmlAttribute("data-answer", QString::number(answer)));
    }
    return svg;
}

/// A table or a chart is described by what is written in it, row by row.
QString labelsOf(const Picture& picture)
{
    std::map<std::pair<long, double>, QString> labels;
    for (const Item* item : paintOrder(picture)) {
        if (const auto* label = std::get_if<Label>(&item->shape); label && !label->text.isEmpty())
            labels[{std::lround(label->anchor.y), label->anchor.x}] = shownText(label->text);
    }
    QString text;
    for (long row = 0; const auto& [place, label] : labels) {
        const bool isSameRow = std::exchange(row, place.first) == place.first;
        text += (text.isEmpty() ? QString() : isSameRow ? u" "_s : u"; "_s) + label;
    }
    return text;
}

} // namespace

QString WebFigures::svgOf(const std::vector<Picture>& frames, const QString& description, const WebStep& step)
{
    std::vector<std::pair<Role, QString>> elements;
    const auto add = [&](const std::vector<Picture>& shown, const QString& more) {
        for (const Track& track : tracksOf(shown)) {
            elements.emplace_back(track.role, track.element.markup(xmlAttribute("class", classesOf(track)) + more));
            m_roles.insert(track.role);
        }
    };
    add(frames, {});
    for (const auto& [cue, items] : step.lights)
        add({Picture{items}}, xmlAttribute("data-lit-by", idOf(cue)));
    std::ranges::stable_sort(elements, {}, &std::pair<Role, QString>::first);

    std::vector<SvgElement> views;
    for (const Picture& frame : frames) {
        const Rect& box = frame.frame;
        views.push_back(
            {"svg",
             {{"viewBox",
               QStringList{decimal(box.low.x), decimal(box.low.y), decimal(box.width()), decimal(box.height())}.join(
                   u' ')}}});
    }
    SvgElement svg = withMotion(views);
    for (const auto& element : elements)
        svg.content += element.second;
    svg.content += tapsAsSvg(step.taps);
    const Picture& last = frames.back();
    const QString voice = description.isEmpty()
                              ? xmlAttribute("aria-hidden", u"true"_s)
                              : xmlAttribute("role", u"img"_s) + xmlAttribute("aria-label", xmlText(description));
    return svg.markup(xmlAttribute("style", u"--width:"_s + decimal(last.frame.width(), 0)) +
                      xmlAttribute("data-pace", decimal(last.pace)) + voice);
}

QString WebFigures::legendOf(const std::vector<LegendEntry>& legend)
{
    QString entries;
    for (const LegendEntry& entry : legend) {
        Picture sample = legendPicture({{entry.sample, entry.role, {}}}, 0);
        sample.frame =
            Rect::around({entry.sample == LegendEntry::Sample::Line ? 13 : 6.5, sample.frame.centre().y}, 28, 22);
        entries += htmlTag("span", (entry.sample == LegendEntry::Sample::None ? QString() : svgOf({sample}, {})) +
                                       htmlText(entry.text));
    }
    return entries.isEmpty() ? entries : htmlTag("figcaption", entries);
}

QString WebFigures::figureOf(const WebStep& step, const Picture* before)
{
    constexpr int samples = 14;
    constexpr std::size_t mostMoving = 1500;
    const Still& still = *step.still;
    std::vector<Picture> frames;
    const bool moves = before && std::max(before->items.size(), still.picture.items.size()) <= mostMoving;
    for (int sample = 0; moves && sample < samples; ++sample)
        frames.push_back(tween(*before, still.picture, static_cast<double>(sample) / samples));
    frames.push_back(still.picture);
    QString content = svgOf(frames, still.description.isEmpty() ? labelsOf(still.picture) : still.description, step);
    if (!still.figure.items.empty()) {
        Picture figure = still.figure;
        figure.frame = figure.frame.grown(metrics::margin / 2);
        content += svgOf({figure}, labelsOf(figure));
    }
    return htmlTag("figure", htmlTag("div", content) + legendOf(still.picture.legend),
                   moves ? xmlAttribute("data-samples", QString::number(samples)) : QString());
}

QString WebFigures::styleRules(const Theme& theme, const QString& prefix) const
{
    const auto paint = [](const QColor& colour) { return colour.alpha() == 0 ? u"none"_s : colour.name(); };
    QString rules;
    for (const Role role : m_roles) {
        const Style style = theme.style(role);
        rules += u"%1 .%2{--fill:%3;--stroke:%4"_s.arg(prefix, classOf(role), paint(style.fill), paint(style.stroke));
        if (style.stroke.alpha() > 0)
            rules += u";stroke-width:"_s + decimal(style.width);
        if (style.dash != Dash::Solid)
            rules += u";stroke-dasharray:"_s + dashArrayOf(style);
        rules += fontFor(role, metrics::text).bold() ? u"}\n"_s : u";font-weight:400}\n"_s;
    }
    return rules;
}

} // namespace nimbridge
