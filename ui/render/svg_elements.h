#pragma once

#include "ui/picture/picture.h"

namespace nimbridge {

/// Any text, made safe between tags or in an attribute of SVG or HTML.
QString xmlText(const QString& text);
/// With a space before it. The value must be safe already.
QString xmlAttribute(const char* name, const QString& value);

struct SvgElement {
    /// A part of an item may take its colour from the other half of the item's style.
    enum class Ink : std::uint8_t { Own, FilledAsStroke, StrokedAsFill };
    using Attributes = std::vector<std::pair<const char*, QString>>;

    const char* name;
    Attributes attributes;
    Ink ink = Ink::Own;
    /// Markup.
    QString content;

    /// `more` are further attributes.
    QString markup(const QString& more = {}) const;
};

/// The shapes of an item, with no colours, measured from `origin`.
std::vector<SvgElement> elementsOf(const Item& item, double lineWidth, Point origin = {});
/// Empty for a solid line.
QString dashArrayOf(const Style& style);

constexpr QStringView svgFonts = u"Inter, Helvetica, Arial, 'DejaVu Sans', 'WenQuanYi Micro Hei', sans-serif";

} // namespace nimbridge
