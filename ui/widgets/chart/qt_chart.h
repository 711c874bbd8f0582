#pragma once

#include "ui/picture/chart_picture.h"

class QChart;

namespace nimbridge {

/// A new chart for a view of this width, with text at this scale.
QChart* chartOf(const ChartData& data, const ChartAxes& axes, double scale, double width);

} // namespace nimbridge
