#include "ui/render/drawing.h"
#include "ui/render/figure_files.h"
#include "ui/render/svg_elements.h"

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

QString paintOf(const QColor& colour)
{
    return colour.alpha() == 0 ? u"none"_s : colour.name();
}

QString groupFor(const Item& item, const Style& style)
{
    QString text = u"<g"_s + xmlAttribute("class", styleName(item.role).replace(u' ', u'-')) +
                   xmlAttribute("fill", paintOf(style.fill));
    if (style.stroke.alpha() > 0)
        text += xmlAttribute("stroke", style.stroke.name()) + xmlAttribute("stroke-width", decimal(style.width));
    if (style.dash != Dash::Solid)
        text += xmlAttribute("stroke-dasharray", dashArrayOf(style));
    if (std::holds_alternative<Label>(item.shape) && fontFor(item.role, metrics::text).bold())
        text += xmlAttribute("font-weight", u"bold"_s);
    return text + u">\n"_s;
}

QString inkFor(SvgElement::Ink ink, const Style& style)
{
    const bool isFilled = ink == SvgElement::Ink::FilledAsStroke;
    return ink == SvgElement::Ink::Own ? QString()
                                       : xmlAttribute("fill", isFilled ? style.stroke.name() : u"none"_s) +
                                             xmlAttribute("stroke", isFilled ? u"none"_s : style.fill.name());
}

/// Items of one role share a group, so that an editor can select and restyle them together.
QString groupsOf(const Picture& picture, const Theme& theme)
{
    QString text;
    std::optional<Role> open;
    for (const Item* item : paintOrder(picture)) {
        const Style style = theme.style(item->role);
        const QString opacity = item->opacity < 1 ? xmlAttribute("opacity", decimal(item->opacity)) : QString();
        for (const SvgElement& element : elementsOf(*item, style.width, picture.frame.low)) {
            if (open != item->role)
                text += (open ? u"</g>\n"_s : QString()) + groupFor(*item, style);
            open = item->role;
            text += u"  "_s + element.markup(inkFor(element.ink, style) + opacity) + u'\n';
        }
    }
    return open ? text + u"</g>\n"_s : text;
}

} // namespace

QByteArray toSvg(const Picture& picture, const FigureStyle& style, const QString& metadata)
{
    const double width = std::ceil(picture.frame.width());
    const double height = std::ceil(picture.frame.height());
    QString svg = u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\""_s;
    svg += xmlAttribute("width", decimal(width * style.scale)) + xmlAttribute("height", decimal(height * style.scale)) +
           xmlAttribute("viewBox", u"0 0 "_s + decimal(width) + u' ' + decimal(height)) + u"\n    "_s +
           xmlAttribute("font-family", svgFonts.toString()) +
           u"\n     stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>"_s + xmlText(style.title) +
           u"</title>\n"_s;
    if (!metadata.isEmpty())
        svg += u"<metadata>\n"_s + metadata + u"</metadata>\n"_s;
    if (!style.isTransparent)
        svg += u"<rect class=\"paper\""_s + xmlAttribute("width", decimal(width)) +
               xmlAttribute("height", decimal(height)) + xmlAttribute("fill", style.theme.palette().paper.name()) +
               u"/>\n"_s;
    svg += groupsOf(picture, style.theme) + u"</svg>\n"_s;
    return svg.toUtf8();
}

} // namespace nimbridge
