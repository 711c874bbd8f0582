#pragma once

#include <QString>

#include <array>
#include <string>
#include <vector>

namespace nimbridge::test {

// Hackenbush pictures and boards for dominoes, with their moves by the definition. They share nothing with the games.

/// Vertex 0 is the ground. An edge is its two ends and its colour: 0 for green, 1 for blue and 2 for red.
using PlainPicture = std::vector<std::array<int, 3>>;

/// Within a property.
PlainPicture randomPicture(int mostEdges, bool isColoured);
QString notationOf(const PlainPicture& picture);
/// What each cut leaves, of an edge that has not this colour.
std::vector<PlainPicture> cutsOf(const PlainPicture& picture, int barredColour = -1);

/// Rows of `.` and `#`.
using PlainField = std::vector<std::string>;

PlainField randomField(int mostRows, int mostColumns);
QString notationOf(const PlainField& field);
std::vector<PlainField> dominoesIn(const PlainField& field, bool upright, bool flat);

} // namespace nimbridge::test
