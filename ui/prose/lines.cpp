#include "ui/prose/lines.h"

#include "ui/picture/set_line.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace nimbridge {
namespace {

class LineBreaker {
public:
    explicit LineBreaker(const Measure& measure) : m_measure(measure) {}

    SetLines set(const Spans& spans)
    {
        // A formula counts as one letter, so that it stays whole and keeps the comma after it.
        QString text;
        std::vector<const Span*> owners;
        for (const Span& span : spans) {
            text += span.isMaths ? QStringLiteral("x") : span.text;
            owners.resize(text.size(), &span);
        }
        const auto piecesOf = [&](qsizetype start, qsizetype end) {
            Spans word;
            for (qsizetype i = start; i < end; ++i) {
                if (i == start || owners[i] != owners[i - 1])
                    word.push_back(*owners[i]);
                if (!word.back().isMaths)
                    word.back().text = (i == start || owners[i] != owners[i - 1] ? QString() : word.back().text) +
                                       (text[i].isSpace() ? u' ' : text[i]);
            }
            return word;
        };
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
        constexpr qsizetype longestWord = 200;
        for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
            const Spans word = breaks.position() - start > longestWord ? Spans() : piecesOf(start, breaks.position());
            if (!word.empty() && widthOf(word) <= m_measure.width) {
                take(word);
            } else {
                letters.setPosition(start);
                for (qsizetype at = start; at < breaks.position(); at = letters.position())
                    take(piecesOf(at, letters.toNextBoundary()));
            }
            if (text[breaks.position() - 1] == QChar::LineSeparator)
                endLine();
        }
        if (!m_line.empty() || m_lines.empty())
            endLine();
        return std::move(m_lines);
    }

private:
    Role roleOf(const Span& span) const { return span.isBold ? Role::StrongText : m_measure.role; }

    Label labelOf(const Span& span) const
    {
        const Face face = span.isMaths    ? Face::Usual
                          : span.isCode   ? Face::Code
                          : span.isItalic ? Face::Italic
                                          : Face::Upright;
        return {{}, span.text, m_measure.size, Align::Left, face};
    }

    /// Without the spaces at the end.
    double widthOf(Spans spans) const
    {
        while (spans.back().text.endsWith(u' '))
            spans.back().text.chop(1);
        double width = 0;
        for (const Span& span : spans)
            width += setLine(labelOf(span), roleOf(span)).width;
        return width;
    }

    void take(const Spans& word)
    {
        if (!m_line.empty() && m_width + widthOf(word) > m_measure.width)
            endLine();
        for (const Span& piece : word) {
            m_width += setLine(labelOf(piece), roleOf(piece)).width;
            if (!m_line.empty() && !piece.isMaths && labelOf(piece).face == labelOf(m_line.back()).face &&
                piece.isBold == m_line.back().isBold)
                m_line.back().text += piece.text;
            else
                m_line.push_back(piece);
        }
    }

    void endLine()
    {
        const double size = m_measure.size;
        const double width = m_line.empty() ? 0 : widthOf(m_line);
        double above = (m_measure.lineHeight / 2 + baselineDrop) * size;
        double below = m_measure.lineHeight * size - above;
        double x = m_measure.align == Align::Centre ? std::max(0.0, m_measure.width - width) / 2 : 0;
        Picture line;
        for (const Span& span : std::exchange(m_line, {})) {
            Label label = labelOf(span);
            const SetLine set = setLine(label, roleOf(span));
            label.anchor = {std::exchange(x, x + set.width), -baselineDrop * size};
            line.add({}, label, roleOf(span));
            above = std::max(above, set.ascent + size / 10);
            below = std::max(below, set.descent);
        }
        m_width = 0;
        m_lines.push_back(
            {.frame = {{}, {width > m_measure.width + size / 2 ? width : m_measure.width, above + below}}});
        for (Item& item : line.items)
            translate(item.shape, {0, above});
        m_lines.back().items = std::move(line.items);
    }

    Measure m_measure;
    SetLines m_lines;
    Spans m_line;
    double m_width = 0;
};

Picture setImage(const QImage& image, const Measure& measure)
{
    constexpr double sizeOfText = 16;
    const double scale =
        std::min({measure.size / sizeOfText, measure.width / image.width(), measure.tallestImage / image.height()});
    const Point size = Point{1.0 * image.width(), 1.0 * image.height()} * scale;
    return {.frame = {{}, {measure.width, size.y}},
            .photos = {{Rect::around({measure.width / 2, size.y / 2}, size.x, size.y), image}}};
}

/// Each column is as wide as its longest cell. If that is too much, the wide ones share what the narrow ones leave.
std::vector<double> columnWidths(const Paragraph& table, const Measure& measure, double gap)
{
    std::vector<double> widths(table.rows.front().size(), measure.size / 2);
    for (const auto& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] =
                std::max(widths[column],
                         1 + joined(LineBreaker({10 * measure.width, measure.size}).set(row[column])).bounds().high.x);
    }
    double most = std::ranges::max(widths);
    while (most > 3 * measure.size &&
           std::accumulate(widths.begin(), widths.end(), 0.0) + gap * static_cast<double>(widths.size()) >
               measure.width) {
        most *= 0.95;
        for (double& width : widths)
            width = std::min(width, most);
    }
    return widths;
}

SetLines setTable(const Paragraph& table, const Measure& measure)
{
    const double gap = 0.6 * measure.size;
    const std::vector<double> widths = columnWidths(table, measure, gap);
    SetLines lines;
    for (const auto& row : table.rows) {
        Picture line{.frame = {{}, {}}};
        double x = gap / 2;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line.append(joined(LineBreaker({widths[column], measure.size, measure.role}).set(row[column])),
                        {x, gap / 4});
            x += widths[column] + gap;
        }
        line.frame.high.y += gap / 4;
        line.add({}, Polyline{{{0, line.frame.high.y}, {x - gap / 2, line.frame.high.y}}},
                 lines.empty() ? Role::Edge : Role::Rule);
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace

SetLines setParagraph(const Paragraph& paragraph, const Measure& measure)
{
    using enum Paragraph::Kind;
    if (paragraph.kind == Image)
        return {setImage(paragraph.image, measure)};
    if (paragraph.kind == Table)
        return setTable(paragraph, measure);
    SetLines lines;
    if (paragraph.kind == Code) {
        // A broken line may mean something else, so code first gives up some of its size.
        constexpr double widthOfLetter = 0.61;
        const auto longest = static_cast<double>(
            std::ranges::max(paragraph.spans, {}, [](const Span& line) { return line.text.size(); }).text.size() + 1);
        Measure code = measure;
        code.size =
            std::floor(std::clamp(measure.width / (widthOfLetter * longest), 0.65 * measure.size, measure.size));
        for (const Span& line : paragraph.spans)
            std::ranges::move(LineBreaker(code).set({line}), std::back_inserter(lines));
        return lines;
    }
    const double indent = measure.size * (paragraph.kind == Quote ? 0.7 : 1.3 * std::min(paragraph.depth, 4));
    Measure inner = measure;
    inner.width -= indent;
    inner.align = paragraph.kind == Display ? Align::Centre : measure.align;
    for (Picture& words : LineBreaker(inner).set(paragraph.spans)) {
        Picture line{.frame = {{}, {}}};
        if (paragraph.kind == Quote)
            line.add({}, Box{{{0, 0}, {measure.size / 7, words.frame.height() + 0.5}}}, Role::Stone);
        if (paragraph.kind == Item && lines.empty() && !words.items.empty())
            line.add({},
                     Label{{indent - measure.size / 3, centreOf(words.items.front()).y},
                           paragraph.marker,
                           measure.size,
                           Align::Right},
                     measure.role);
        line.append(std::move(words), {indent, 0});
        lines.push_back(std::move(line));
    }
    return lines;
}

SetLines setParagraphs(const Paragraphs& paragraphs, const Measure& measure)
{
    SetLines lines;
    for (const Paragraph& paragraph : paragraphs) {
        std::ranges::move(setParagraph(paragraph, measure), std::back_inserter(lines));
        if (!lines.empty())
            lines.back().frame.high.y += measure.size * (paragraph.kind == Paragraph::Kind::Item ? 0.25 : 0.4);
    }
    return lines;
}

double heightOf(const SetLines& lines)
{
    return std::accumulate(lines.begin(), lines.end(), 0.0,
                           [](double sum, const Picture& line) { return sum + line.frame.height(); });
}

Picture joined(SetLines lines)
{
    Picture picture{.frame = {{}, {}}};
    for (Picture& line : lines)
        picture.append(std::move(line), {0, picture.frame.high.y});
    return picture;
}

} // namespace nimbridge
