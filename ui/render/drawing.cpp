#include "ui/render/drawing.h"

#include <algorithm>

namespace nimbridge {

std::vector<const Item*> paintOrder(const Picture& picture)
{
    std::vector<const Item*> order;
    for (const Item& item : picture.items) {
        if (item.opacity > 0 && item.role != Role::HitArea)
            order.push_back(&item);
    }
    std::ranges::stable_sort(order, {}, &Item::role);
    return order;
}

Style styleOf(const Item& item, const Theme& theme)
{
    const Style style = theme.style(item.role);
    if (item.formerShare <= 0)
        return style;
    const Style former = theme.style(item.formerRole);
    return {mix(style.fill, former.fill, item.formerShare), mix(style.stroke, former.stroke, item.formerShare),
            mix(style.width, former.width, item.formerShare), item.formerShare > 0.5 ? former.dash : style.dash};
}

Arrow arrowOf(const Curve& curve, double lineWidth)
{
    const double length = arrowheadLength(lineWidth);
    const Cubic whole = curve.cubic.trimmed(curve.startGap, curve.endGap);
    const Cubic shaft = whole.trimmed(0, length * 0.8);
    const Point tip = whole.points[3];
    const Point back = (shaft.points[3] - tip).unit() * length;
    return {shaft, {tip, tip + back + back.normal() * 0.42, tip + back - back.normal() * 0.42}};
}

QString decimal(double number, int places)
{
    QString text = QString::number(number, 'f', places);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text == u"-0" ? QStringLiteral("0") : text;
}

QString printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control || c.unicode() >= 0xFFFE)
            c = c.isSpace() ? QChar(u' ') : QChar(u'?');
    }
    return text;
}

} // namespace nimbridge
