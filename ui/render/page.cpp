#include "ui/render/page.h"

#include "ui/prose/lines.h"
#include "ui/render/drawing.h"

#include <algorithm>
#include <map>

namespace nimbridge {
namespace {

constexpr double margin = 10;
constexpr double leastLegendWidth = 380;
constexpr double legendRow = 22;
constexpr double lineSpacing = 1.4;

/// With room for thick lines, and for a viewer that has only a wider typeface.
Rect inkOf(const Picture& picture)
{
    constexpr double widerType = 0.06;
    Rect ink;
    for (const Item* item : paintOrder(picture)) {
        Rect bounds = boundsOf(*item);
        if (const auto* label = std::get_if<Label>(&item->shape); label && label->text.size() > 12) {
            const double slack = bounds.width() * widerType;
            bounds.low.x -= label->align == Align::Left ? 0 : slack;
            bounds.high.x += label->align == Align::Right ? 0 : slack;
        }
        ink.include(bounds);
    }
    if (ink.isEmpty())
        ink.include(Point());
    return ink;
}

/// Where marks can come to stand: halos round the ink, arrows over things that hop, and areas that are kept empty.
Rect roomFor(const Picture& blank)
{
    constexpr double headroom = 66;
    Rect room = inkOf(blank).grown(metrics::haloMargin + 2);
    for (const Item& item : blank.items) {
        if (item.role == Role::HitArea && !item.target)
            room.include(boundsOf(item));
        if (item.motion == Motion::Hop || item.role == Role::IdleGround)
            room.low.y = std::min(room.low.y, std::max(boundsOf(item).low.y - headroom, blank.frame.low.y));
    }
    return room;
}

void shrink(Picture& legend, double factor)
{
    for (Item& item : legend.items) {
        const Point centre = centreOf(item);
        translate(item.shape, centre * factor - centre);
        if (auto* label = std::get_if<Label>(&item.shape))
            label->size = std::floor(label->size * factor);
    }
}

/// Puts the legend under the frame, in smaller type if it needs that to fit the height.
void addLegend(Picture& picture, double height)
{
    Rect& frame = picture.frame;
    const double extra = std::max(0.0, leastLegendWidth - frame.width()) / 2;
    frame = {frame.low - Point{extra, 0}, frame.high + Point{extra, 0}};
    double factor = 1;
    Picture legend = legendPicture(picture.legend, frame.width());
    while (factor > 0.7 && legend.frame.height() * factor > height) {
        factor -= 0.07;
        legend = legendPicture(picture.legend, frame.width() / factor);
    }
    shrink(legend, factor);
    const double indent = legend.items.empty() ? 0 : (frame.width() - legend.frame.width() * factor) / 2;
    const Point corner{frame.low.x + indent, frame.high.y + 4};
    frame.high.y += 4 + std::max(height, legend.frame.height() * factor);
    legend.frame = {};
    // In an animation an entry that changes its place fades there, and does not slide through its neighbours.
    for (Item& item : legend.items)
        item.key = Key("legend", item.key, std::lround(centreOf(item).x + indent), static_cast<int>(item.role));
    const Rect kept = frame;
    picture.append(std::move(legend), corner);
    picture.frame = kept;
}

double legendHeight(const Picture& picture, double width)
{
    return std::max(0.0, legendPicture(picture.legend, std::max(width, leastLegendWidth)).frame.height());
}

Picture paragraph(const QString& text, double size, double width)
{
    Picture picture =
        joined(setParagraphs(paragraphsOf(printable(text)), {.width = width, .size = size, .lineHeight = lineSpacing}));
    for (std::size_t i = 0; i < picture.items.size(); ++i)
        picture.items[i].key = Key("words", i);
    return picture;
}

class Typesetter {
public:
    explicit Typesetter(double tallestPicture) : m_tallestPicture(tallestPicture) {}

    void add(Block block)
    {
        std::vector<Sheet::Part> parts;
        addLines(parts, block.heading, Paragraph::Kind::Heading, textSize + (block.isTitle ? 8 : 1));
        addLines(parts, setParagraphs(block.prose, {.width = width, .size = textSize, .lineHeight = lineSpacing}));
        for (const QString& text : block.above)
            addLines(parts, text, Paragraph::Kind::Text, textSize);
        if (const Rect frame = block.picture.frame; !block.picture.items.empty()) {
            const double scale = std::min({0.8, width / frame.width(), m_tallestPicture / frame.height()});
            parts.push_back({std::move(block.picture), {(width - scale * frame.width()) / 2, 0}, scale});
        }
        for (const QString& text : block.below)
            addLines(parts, text, Paragraph::Kind::Text, textSize);

        double height = block.space;
        for (const Sheet::Part& part : parts)
            height += heightOf(part);
        if (block.isTitle && !m_sheets.empty())
            m_y = Rect::infinity;
        if (block.isTitle)
            m_titles[m_sheets.size()] = block.heading;
        if (height <= bottom - edge)
            makeRoom(height);
        for (Sheet::Part& part : parts) {
            makeRoom(heightOf(part));
            part.at += {edge, m_y};
            m_y += heightOf(part);
            m_sheets.back().parts.push_back(std::move(part));
        }
        m_y += block.space + gap;
        ++m_blocks;
    }

    std::vector<Sheet> finish()
    {
        for (std::size_t i = 0; i < m_sheets.size(); ++i) {
            const auto& [first, title] = *std::prev(m_titles.upper_bound(i));
            Picture number{.frame = {{}, {width, gap}}};
            number.add(Key("page"),
                       Label{{width / 2, gap},
                             (i > first && !title.isEmpty() ? printable(title.left(80)) + QStringLiteral("  ·  ")
                                                            : QString()) +
                                 QString::number(i + 1 - first),
                             textSize - 2},
                       Role::QuietText);
            m_sheets[i].parts.push_back({std::move(number), {edge, bottom}});
        }
        return std::move(m_sheets);
    }

private:
    static constexpr Point a4{793.7, 1122.5};
    static constexpr double edge = 64;
    static constexpr double width = a4.x - 2 * edge;
    static constexpr double bottom = a4.y - edge;
    static constexpr double gap = 20;
    static constexpr double textSize = 14;

    static double heightOf(const Sheet::Part& part) { return part.picture.frame.height() * part.scale; }

    static void addLines(std::vector<Sheet::Part>& parts, SetLines lines)
    {
        for (Picture& line : lines) {
            const double scale = std::min(1.0, width / line.frame.width());
            parts.push_back({std::move(line), {}, scale});
        }
    }

    static void addLines(std::vector<Sheet::Part>& parts, const QString& text, Paragraph::Kind kind, double size)
    {
        for (const Paragraph& paragraph : paragraphsOf(printable(text), kind))
            addLines(parts, setParagraph(paragraph, {.width = width, .size = size, .lineHeight = lineSpacing}));
    }

    void makeRoom(double height)
    {
        if (m_sheets.empty() || m_y + height > bottom) {
            m_sheets.push_back({a4, {}, m_blocks});
            m_y = edge;
        }
    }

    double m_tallestPicture;
    std::vector<Sheet> m_sheets;
    /// By their first sheets.
    std::map<std::size_t, QString> m_titles{{0, {}}};
    std::size_t m_blocks = 0;
    double m_y = 0;
};

} // namespace

Picture framed(Picture drawing, const Picture& blank, Legend legend)
{
    const Rect room = roomFor(blank);
    const Rect ink = inkOf(drawing);
    // A mark may use up the margin before it moves the edge.
    drawing.frame = room;
    if (!room.grown(margin / 2).contains(ink.low) || !room.grown(margin / 2).contains(ink.high))
        drawing.frame.include(ink);
    if (legend == Legend::With)
        addLegend(drawing, legendHeight(blank, room.width()) + legendRow);
    drawing.frame = drawing.frame.grown(margin);
    if (legend != Legend::Apart)
        drawing.legend.clear();
    return drawing;
}

void align(std::vector<Still>& stills, Legend legend)
{
    constexpr double gap = 30;
    Rect board;
    Point figure;
    for (const Still& still : stills) {
        board.include(roomFor(still.picture));
        if (!still.figure.items.empty() && legend != Legend::Apart)
            figure = {std::max(figure.x, still.figure.frame.width() + gap),
                      std::max(figure.y, still.figure.frame.height())};
    }
    Rect frame = board;
    frame.include(Rect::around({board.high.x + figure.x / 2, board.centre().y}, figure.x, figure.y));
    double legendRoom = 0;
    for (const Still& still : stills)
        legendRoom = std::max(legendRoom, legendHeight(still.picture, frame.width()));
    for (Still& still : stills) {
        if (const Rect own = still.figure.frame; !still.figure.items.empty() && legend != Legend::Apart)
            still.picture.append(std::exchange(still.figure, {}),
                                 Point{board.high.x + gap - own.low.x, board.centre().y - own.centre().y});
        still.picture.frame = frame;
        if (legend == Legend::With && legendRoom > 0)
            addLegend(still.picture, legendRoom);
        still.picture.frame = still.picture.frame.grown(margin);
        if (legend != Legend::Apart)
            still.picture.legend.clear();
    }
}

void addWords(std::vector<Still>& stills)
{
    constexpr double leastWidth = 620;
    constexpr double lettersInLine = 50;
    Rect frame = stills.front().picture.frame;
    frame.include(Rect::around(frame.centre(), leastWidth, 0));
    const double width = frame.width() - 4 * margin;
    const double size = std::round(std::max(metrics::text, width / lettersInLine));
    const Point corner{frame.low.x + 2 * margin, frame.high.y};
    for (Still& still : stills) {
        Picture words = paragraph(std::exchange(still.words, {}), size, width);
        frame.include(corner + Point{0, words.frame.height() + 1.5 * margin});
        still.picture.append(std::move(words), corner);
    }
    for (Still& still : stills)
        still.picture.frame = frame;
}

Sheet Sheet::of(Picture picture, double scale)
{
    const Point size = (picture.frame.high - picture.frame.low) * scale;
    Sheet sheet{size};
    sheet.parts.push_back({std::move(picture), {}, scale});
    return sheet;
}

std::vector<Sheet> paginate(std::vector<Block> blocks, double tallestPicture)
{
    Typesetter typesetter(tallestPicture);
    for (Block& block : blocks)
        typesetter.add(std::move(block));
    return typesetter.finish();
}

} // namespace nimbridge
