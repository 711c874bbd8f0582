#include "tests/support/plain_pictures.h"

#include "tests/support/property.h"

#include <QStringList>

#include <set>

namespace nimbridge::test {

PlainPicture randomPicture(int mostEdges, bool isColoured)
{
    PlainPicture picture;
    for (int edges = pick(1, mostEdges), vertices = 1; edges > 0; --edges) {
        const int from = pick(0, vertices - 1);
        const int to = pick(0, 2) == 0 ? pick(0, vertices - 1) : vertices++;
        picture.push_back({from, to, isColoured ? pick(picture.empty() ? 1 : 0, 2) : 0});
    }
    return picture;
}

QString notationOf(const PlainPicture& picture)
{
    const auto name = [](int vertex) { return vertex == 0 ? "ground" : "v" + QString::number(vertex); };
    const QStringList colours{"", "[color=blue]", "[color=red]"};
    QStringList edges;
    for (const auto& [from, to, colour] : picture)
        edges += name(from) + "--" + name(to) + colours[colour];
    return "hackenbush{" + edges.join("; ") + "}";
}

std::vector<PlainPicture> cutsOf(const PlainPicture& picture, int barredColour)
{
    std::vector<PlainPicture> options;
    for (std::size_t cut = 0; cut < picture.size(); ++cut) {
        if (picture[cut][2] == barredColour)
            continue;
        PlainPicture left = picture;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(cut));
        std::set grounded{0};
        for (std::size_t round = 0; round < left.size(); ++round) {
            for (const auto& [from, to, colour] : left) {
                if (grounded.contains(from) || grounded.contains(to))
                    grounded.insert({from, to});
            }
        }
        std::erase_if(left, [&](const auto& edge) { return !grounded.contains(edge[0]); });
        options.push_back(left);
    }
    return options;
}

PlainField randomField(int mostRows, int mostColumns)
{
    PlainField field(pick(1, mostRows));
    for (int columns = pick(1, mostColumns); columns > 0; --columns) {
        for (std::string& row : field)
            row += pick(0, 4) == 4 ? '#' : '.';
    }
    return field;
}

QString notationOf(const PlainField& field)
{
    QStringList rows;
    for (const std::string& row : field)
        rows += QString::fromStdString(row);
    return "{" + rows.join('|') + "}";
}

std::vector<PlainField> dominoesIn(const PlainField& field, bool upright, bool flat)
{
    std::vector<PlainField> options;
    const auto tryToLay = [&](std::size_t y, std::size_t x, std::size_t otherY, std::size_t otherX) {
        if (otherY < field.size() && otherX < field[0].size() && field[y][x] == '.' && field[otherY][otherX] == '.') {
            PlainField& next = options.emplace_back(field);
            next[y][x] = next[otherY][otherX] = '#';
        }
    };
    for (std::size_t y = 0; y < field.size(); ++y) {
        for (std::size_t x = 0; x < field[0].size(); ++x) {
            if (upright)
                tryToLay(y, x, y + 1, x);
            if (flat)
                tryToLay(y, x, y, x + 1);
        }
    }
    return options;
}

} // namespace nimbridge::test
