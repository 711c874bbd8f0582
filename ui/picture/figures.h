#pragma once

#include "core/model/step.h"
#include "ui/picture/picture.h"

namespace nimbridge {

/// The step's xor table, mex row or number line. Empty if it has none.
Picture figureOf(const Step& step);

/// The table with its headings and rules, for a student to fill in.
Picture blankTable(XorTable table);

/// What the bottom row of the table is called.
QString totalLabel(const XorTable& table);

} // namespace nimbridge
