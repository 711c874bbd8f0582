#include "ui/picture/figures.h"

#include "ui/text/words.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace nimbridge {
namespace {

constexpr double cellText = 17;

QString powerOfTwo(int exponent)
{
    QString power = QStringLiteral("2");
    for (const QChar digit : QString::number(exponent))
        power += QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return power;
}

/// A one for each column that is in use.
Number onesIn(const XorTable& table)
{
    Number all = table.columnSums.empty() ? 1 : Number{1} << (table.columnSums.size() - 1);
    for (const auto& row : table.rows)
        all |= toNumber(row.value);
    return all;
}

double widestLabelIn(const XorTable& table)
{
    double widest = textWidth(totalLabel(table), Role::StrongText, cellText);
    for (const auto& row : table.rows)
        widest = std::max(widest, textWidth(say(row.label), Role::StrongText, cellText));
    return widest;
}

Picture xorPicture(const XorTable& table)
{
    constexpr int mostColumns = 7;
    constexpr double rowHeight = 24;
    const Number all = onesIn(table);
    const double labelWidth = widestLabelIn(table);
    // A long number shows the columns that matter, from the picked one down, and leaves out its decimal form.
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(all)));
    const bool isCut = bits > mostColumns;
    const int high =
        isCut ? std::min(bits - 1, std::max(table.bit.value_or(bits) + 1, mostColumns - 1)) : std::max(bits - 1, 1);
    const int low = std::max(0, high + 1 - mostColumns);
    const double columnWidth = high > 6 ? 36 : high > 3 ? 27 : 32;
    const double valueEnd =
        labelWidth + (isCut ? 8 : 16 + textWidth(QString::number(all).fill(u'0'), Role::StrongText, cellText));
    const auto xOf = [&](int bit) {
        return valueEnd + 12 + columnWidth * (high - bit + (high < bits - 1 ? 1.2 : 0.5));
    };
    const double right = xOf(low) + columnWidth * (low > 0 ? 1.1 : 0.5);

    Picture picture;
    const auto write = [&](Point at, const QString& text, Role role, Align align = Align::Centre) {
        picture.add(Key("cell", picture.items.size()), Label{at, text, cellText, align}, role);
    };
    const auto writeRow = [&](double y, const QString& label, Grundy value, Role role) {
        write({0, y}, label, role, Align::Left);
        if (!isCut)
            write({valueEnd, y}, QString::number(toNumber(value)), role, Align::Right);
        for (const int bit : {high + 1, low - 1}) {
            if (bit >= 0 && bit < bits)
                write({xOf(bit) + (bit > high ? 6 : -6), y}, QStringLiteral("…"), Role::QuietText);
        }
        for (int bit = high; bit >= low; --bit) {
            const bool isOne = (toNumber(value) >> bit & 1) == 1;
            write({xOf(bit), y}, QString::number(isOne ? 1 : 0), isOne ? Role::StrongText : Role::QuietText);
        }
    };

    for (int bit = high; bit >= low; --bit)
        write({xOf(bit), 0}, high > 9 ? powerOfTwo(bit) : QString::number(Number{1} << bit), Role::QuietText);
    double y = 0;
    for (const auto& row : table.rows) {
        writeRow(y += rowHeight, say(row.label), row.value, row.chosen ? Role::StrongText : Role::Text);
        if (row.chosen)
            picture.add(Key("chosen"), Box{{{-5, y - rowHeight / 2}, {right, y + rowHeight / 2}}, 6}, Role::Highlight);
    }
    if (table.hasMoreRows)
        write({0, y += rowHeight * 0.7}, QStringLiteral("…"), Role::QuietText, Align::Left);
    picture.add(Key("line"), Polyline{{{0, y + rowHeight * 0.6}, {right, y + rowHeight * 0.6}}}, Role::Outline);
    y += rowHeight * 1.2;
    if (table.columnSums.empty())
        writeRow(y, totalLabel(table), table.total, Role::StrongText);
    else
        write({0, y}, totalLabel(table), Role::StrongText, Align::Left);
    for (int bit = low; bit <= high && !table.columnSums.empty(); ++bit)
        write({xOf(bit), y}, QString::number(bit < std::ssize(table.columnSums) ? table.columnSums[bit] : 0),
              Role::StrongText);
    if (!isCut)
        picture.add(Key("divider"), Polyline{{{valueEnd + 8, rowHeight / 2}, {valueEnd + 8, y + rowHeight / 2}}},
                    Role::Rule);
    if (table.bit)
        picture.add(Key("column"), Box{Rect::around({xOf(*table.bit), y / 2}, columnWidth - 2, y + rowHeight), 7},
                    Role::Highlight);
    picture.frame = {{-5, -rowHeight / 2}, {right + 2, y + rowHeight / 2}};
    return picture;
}

Picture mexPicture(const MexRow& row)
{
    constexpr Number mostTiles = 6;
    constexpr double tile = 42;
    const Number mex = toNumber(row.mex);
    const Number last = std::max<Number>(
        std::min(row.present.empty() ? 0 : toNumber(row.present.back()), mostTiles - 1), std::max<Number>(mex + 1, 3));
    const Number first = std::max<Number>(0, last + 1 - mostTiles);
    Picture picture;
    for (Number value = first; value <= last; ++value) {
        const Point centre{(tile + 7) * static_cast<double>(value - first), 0};
        const bool isElided = value == first && first > 0;
        const bool isPresent = std::ranges::binary_search(row.present, Grundy{value});
        const QString text = isElided ? QStringLiteral("…") : QString::number(value);
        picture.add(Key("tile", value), Box{Rect::around(centre, tile, tile), 8},
                    value == mex ? Role::MexTile
                    : isPresent  ? Role::Tile
                                 : Role::EmptyTile);
        picture.add(Key("number", value), Label{centre, text, text.size() > 3 ? 12 : metrics::text},
                    isPresent || value == mex ? Role::StrongText : Role::QuietText);
    }
    picture.frame = picture.bounds().grown(2);
    return picture;
}

Picture linePicture(const NumberLine& line)
{
    constexpr double width = 280;
    const double first = line.low ? line.low->at : std::min(line.simplest.at - 1, line.high ? line.high->at : 0);
    const double last = line.high ? line.high->at : std::max(line.simplest.at + 1, first);
    const auto xOf = [&](double at) {
        return last > first ? width * (0.14 + 0.72 * (at - first) / (last - first)) : width / 2;
    };
    Picture picture;
    picture.add(Key("axis"), Curve{Cubic::line({0, 0}, {width, 0}), Tip::Arrow}, Role::Outline);
    picture.add(Key("range"), Box{{{line.low ? xOf(first) : 0, -9}, {line.high ? xOf(last) : width - 10, 9}}, 4},
                Role::Highlight);
    // The ticks are those of the simplest number's own generation, while they stand apart.
    double step = 1;
    while (step > 1e-18 && std::fmod(line.simplest.at, step) != 0)
        step /= 2;
    for (int tick = -8; tick <= 8 && xOf(first + step / 2) - xOf(first) > 12; ++tick) {
        if (const double x = xOf(line.simplest.at + tick * step / 2); x > 4 && x < width - 14)
            picture.add(Key("tick", tick), Polyline{{{x, -4}, {x, 4}}}, Role::Outline);
    }
    for (const auto& [end, name] : {std::pair{line.low, "low"}, {line.high, "high"}}) {
        if (!end)
            continue;
        picture.add(Key(name), Disc{{xOf(end->at), 0}, 6}, end->isIncluded ? Role::Loss : Role::Win);
        picture.add(Key("text", name), Label{{xOf(end->at), 24}, toQString(end->text), cellText}, Role::Text);
    }
    picture.add(Key("simplest"), Disc{{xOf(line.simplest.at), 0}, 7}, Role::CurrentLoss);
    picture.add(Key("simplest text"),
                Label{{xOf(line.simplest.at), -25}, toQString(line.simplest.text), metrics::largeText},
                Role::StrongText);
    picture.frame = picture.bounds().grown(2);
    return picture;
}

} // namespace

QString totalLabel(const XorTable& table)
{
    return table.columnSums.empty() ? Words::tr("xor") : fill(Words::tr("mod %1"), {shortNumber(table.modulus)});
}

Picture blankTable(XorTable table)
{
    table.bit.reset();
    for (XorTable::Row& row : table.rows)
        row.chosen = false;
    Picture picture = xorPicture(table);
    std::erase_if(picture.items, [](const Item& item) {
        const auto* label = std::get_if<Label>(&item.shape);
        return label && label->anchor.x != 0 && label->anchor.y != 0;
    });
    return picture;
}

Picture figureOf(const Step& step)
{
    if (const auto* table = std::get_if<XorTable>(&step.figure))
        return xorPicture(*table);
    if (const auto* row = std::get_if<MexRow>(&step.figure))
        return mexPicture(*row);
    if (const auto* line = std::get_if<NumberLine>(&step.figure))
        return linePicture(*line);
    return {};
}

} // namespace nimbridge
