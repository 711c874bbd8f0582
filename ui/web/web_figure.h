#pragma once

#include "ui/web/web_document.h"

#include <set>

namespace nimbridge {

/// Writes the pictures of one page as inline SVG. They have no colours of their own, but a class for each role.
class WebFigures {
public:
    /// The step's picture, table and legend. The change from `before`, if that is given, is sampled from the same
    /// frames as the window shows, and kept in the attribute `data-motion` of each element that takes part.
    QString figureOf(const WebStep& step, const Picture* before);
    /// The look of each role that has been used, with `prefix` before each selector.
    QString styleRules(const Theme& theme, const QString& prefix) const;

private:
    QString svgOf(const std::vector<Picture>& frames, const QString& description, const WebStep& step = {});
    QString legendOf(const std::vector<LegendEntry>& legend);

    std::set<Role> m_roles;
};

} // namespace nimbridge
