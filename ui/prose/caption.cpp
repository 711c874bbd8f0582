#include "ui/prose/caption.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nimbridge {
namespace {

class CaptionSetter {
public:
    CaptionSetter(Caption caption, const CaptionRoom& room)
        : m_caption(std::move(caption)), m_room(room), m_least(std::ceil(room.least))
    {
        const bool isUnder = room.place == CaptionPlace::Under;
        const Rect margins = isUnder                              ? Rect{{1.5, 0.4}, {1.5, 0.3}}
                             : room.place == CaptionPlace::Beside ? Rect{{1.4, 1.4}, {1, 0.6}}
                                                                  : Rect{{4, 2.4}, {4, 0.6}};
        m_inside = {margins.low * room.least, room.size - margins.high * room.least};
        m_area = m_inside;
        m_area.high.y -= 1.25 * room.least;
        if (!m_caption.figure.items.empty())
            placeFigure(isUnder);
        m_area.high.x = std::max(m_area.high.x, m_area.low.x + 3 * room.least);
    }

    SetCaption set(const QString& footer)
    {
        double size = sizeThatFits();
        if (m_caption.yielding != Caption::Yielding::Neither && !m_caption.prose.empty() && !fits(size)) {
            m_caption.yielding == Caption::Yielding::Prose ? m_caption.prose.clear() : m_caption.text.clear();
            size = sizeThatFits();
        }
        if (m_caption.prose.empty() && !m_caption.lead.isEmpty() && !fits(size)) {
            m_caption.headline += QStringLiteral(" — ") + std::exchange(m_caption.lead, {});
            size = sizeThatFits();
        }
        SetCaption set{.size = size};
        const Picture headline = joined(headlineAt(size));
        const SetLines body = bodyAt(size);
        const double spare = m_area.height() - headline.frame.height() - heightOf(body);
        double y = Rect::infinity;
        const auto begin = [&] {
            y = m_area.low.y + (m_room.place == CaptionPlace::Title ? std::max(0.0, spare / 2) : 0);
            set.parts.push_back(m_figure);
            set.parts.back().append(headline, {m_area.low.x, y});
            y += headline.frame.height();
        };
        begin();
        for (bool isFirst = true; Picture line : body) {
            if (!std::exchange(isFirst, false) && y + line.frame.height() > m_area.high.y + size / 2 &&
                (!line.items.empty() || !line.photos.empty()))
                begin();
            if (line.frame.width() > m_area.width() + 1) {
                set.isCramped = true;
                scale(line, m_area.width() / line.frame.width());
            }
            const double top = std::exchange(y, y + line.frame.height());
            set.parts.back().append(std::move(line), {m_area.low.x, top});
        }
        for (Picture& part : set.parts) {
            const QString words = &part == &set.parts.back() ? footer : QStringLiteral("▾   ") + footer;
            for (const Paragraph& line : paragraphsOf(words))
                part.append(setParagraph(line, {m_inside.width(), m_least, Role::QuietText}).front(),
                            {m_inside.low.x, m_area.low.y + m_inside.height() - 1.25 * m_least});
            part.frame = {{}, m_room.size};
        }
        return set;
    }

private:
    void placeFigure(bool isUnder)
    {
        const Rect frame = m_caption.figure.frame;
        const Point most = isUnder ? Point{m_inside.width() * 0.36, m_inside.height()}
                                   : Point{m_inside.width(), m_inside.height() * 0.45};
        const double factor =
            std::max(0.01, std::min({most.x / frame.width(), most.y / frame.height(), m_room.least / 12}));
        Picture figure = withLeastText(m_caption.figure, m_room.least / factor);
        scale(figure, factor);
        const Point corner = isUnder
                                 ? Point{m_inside.high.x - figure.frame.width(), m_inside.low.y}
                                 : Point{m_inside.low.x, m_inside.high.y - 2 * m_room.least - figure.frame.height()};
        const Point by = corner - figure.frame.low;
        m_figure.append(std::move(figure), by);
        (isUnder ? m_area.high.x : m_area.high.y) = isUnder ? corner.x - m_room.least : corner.y - m_room.least / 2;
    }

    Measure measureAt(double size, Role role) const
    {
        const double forImages = m_area.height() * (m_caption.prose.size() > 1 ? 0.55 : 0.8);
        return {m_area.width(), size, role, m_room.place == CaptionPlace::Title ? Align::Centre : Align::Left,
                forImages,      1.25};
    }

    SetLines headlineAt(double size) const
    {
        const double factor = m_room.place == CaptionPlace::Title ? 1.8 : m_room.place == CaptionPlace::Whole ? 1.3 : 1;
        return setParagraphs(paragraphsOf(m_caption.headline, Paragraph::Kind::Heading),
                             measureAt(std::round(size * factor), Role::Text));
    }

    SetLines bodyAt(double size) const
    {
        SetLines lines;
        const auto add = [&](const Paragraphs& paragraphs, Role role, bool isShown) {
            for (Picture& line : setParagraphs(paragraphs, measureAt(size, role)))
                lines.push_back(isShown ? std::move(line) : Picture{.frame = line.frame});
        };
        for (std::size_t i = 0; i < m_caption.prose.size(); ++i)
            add({m_caption.prose[i]}, Role::Text, i < m_caption.shown);
        add(paragraphsOf(m_caption.lead, Paragraph::Kind::Heading), Role::Text,
            m_caption.shown >= m_caption.prose.size());
        add(paragraphsOf(m_caption.text), m_caption.prose.empty() ? Role::Text : Role::QuietText,
            m_caption.shown >= m_caption.prose.size());
        return lines;
    }

    bool fits(double size) const
    {
        const SetLines body = bodyAt(size);
        return heightOf(headlineAt(size)) + heightOf(body) <= m_area.height() + size / 2 &&
               std::ranges::all_of(body,
                                   [this](const Picture& line) { return line.frame.width() <= m_area.width() + 1; });
    }

    double sizeThatFits() const
    {
        double low = m_least;
        double high = std::floor((m_room.place < CaptionPlace::Whole ? 1.45 : 1.8) * m_least * m_room.textSize);
        if (!fits(low))
            return low;
        while (low < high) {
            const double middle = std::ceil((low + high) / 2);
            fits(middle) ? low = middle : high = middle - 1;
        }
        return low;
    }

    Caption m_caption;
    CaptionRoom m_room;
    double m_least;
    Rect m_inside;
    /// What the footer and the figure leave of it.
    Rect m_area;
    Picture m_figure;
};

} // namespace

SetCaption setCaption(const Caption& caption, const CaptionRoom& room, const QString& footer)
{
    return CaptionSetter(caption, room).set(footer);
}

} // namespace nimbridge
