#include "core/play/layers.h"

#include <algorithm>

namespace nimbridge {
namespace {

std::vector<Trait> traitsOf(Layer layer)
{
    switch (layer) {
    case Layer::Trees: return {Trait::FirstSet, Trait::SecondSet, Trait::FirstHalf, Trait::SecondHalf, Trait::Conceded};
    case Layer::WinningMoves: return {Trait::Winning, Trait::WinsForLeft, Trait::WinsForRight};
    case Layer::Values: return {Trait::Value, Trait::Worth};
    case Layer::MovesLeft: return {Trait::MovesLeft};
    default: return {};
    }
}

std::optional<Layer> rivalOf(Layer layer)
{
    if (layer == Layer::Trees)
        return Layer::WinningMoves;
    return layer == Layer::WinningMoves ? std::optional(Layer::Trees) : std::nullopt;
}

void erase(Layer layer, Marks& marks)
{
    for (const Trait trait : traitsOf(layer))
        marks.erase(trait);
    if (layer == Layer::WinningMoves)
        marks.moves.clear();
    if (layer == Layer::Values)
        marks.callout.reset();
}

} // namespace

void choose(LayerChoices& choices, Layer layer, bool isOn)
{
    choices[layer] = isOn;
    if (const auto rival = rivalOf(layer); rival && isOn)
        choices.erase(*rival);
}

void applyLayers(const Analysis& analysis, const LayerChoices& choices, Marks& marks)
{
    const std::vector<Layer> offered = choices.empty() ? std::vector<Layer>() : analysis.layers();
    for (const auto& [layer, isOn] : choices) {
        if (std::ranges::count(offered, layer) == 0)
            continue;
        if (layer == Layer::EdgeNumbers)
            marks.numbering = isOn ? Numbering::All : Numbering::None;
        if (!isOn) {
            erase(layer, marks);
            continue;
        }
        if (const auto rival = rivalOf(layer))
            erase(*rival, marks);
        // A step's own trees are those that its words are about.
        if (layer != Layer::Trees || !layersIn(marks).contains(layer))
            analysis.markLayer(layer, marks);
    }
}

std::set<Layer> layersIn(const Marks& marks)
{
    std::set<Layer> layers;
    for (const Layer layer : {Layer::Trees, Layer::WinningMoves, Layer::Values, Layer::MovesLeft}) {
        if (std::ranges::any_of(traitsOf(layer), [&](Trait trait) { return marks.has(trait); }))
            layers.insert(layer);
    }
    if (!marks.moves.empty())
        layers.insert(Layer::WinningMoves);
    if (marks.numbering == Numbering::All)
        layers.insert(Layer::EdgeNumbers);
    return layers;
}

void markOwnSets(const OwnSets& sets, const LayerChoices& choices, Marks& marks)
{
    if (sets.empty() || (choices.contains(Layer::Trees) && !choices.at(Layer::Trees)))
        return;
    if (const auto drawn = layersIn(marks);
        drawn.contains(Layer::Trees) || drawn.contains(Layer::WinningMoves) || marks.has(Trait::Strength))
        return;
    for (const EdgeId edge : sets.first)
        marks.set(Subject::of(edge), Trait::FirstSet);
    for (const EdgeId edge : sets.second)
        marks.set(Subject::of(edge), Trait::SecondSet);
}

} // namespace nimbridge
