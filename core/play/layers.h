#pragma once

#include "core/model/analysis.h"

#include <map>
#include <set>

namespace nimbridge {

/// What a person has switched on or off. Any other layer is drawn where the words speak of it.
using LayerChoices = std::map<Layer, bool>;

/// Trees and winning moves have the same colour, so switching one on takes back the other.
void choose(LayerChoices& choices, Layer layer, bool isOn);
void applyLayers(const Analysis& analysis, const LayerChoices& choices, Marks& marks);
/// Adds the teacher's own sets, unless they are switched off or their colours already mean something else.
void markOwnSets(const OwnSets& sets, const LayerChoices& choices, Marks& marks);
/// Those that the marks draw, but for the chart.
std::set<Layer> layersIn(const Marks& marks);

} // namespace nimbridge
