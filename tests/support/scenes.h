#pragma once

#include "core/games/shannon/shannon_position.h"
#include "ui/boards/scene.h"

namespace nimbridge::test {

/// The position, laid out as the window would, with no marks.
Scene sceneOf(const QString& text, Panes panes = Panes::Both);
const ShannonPosition& shannonOf(const Scene& scene);

/// These throw if the move is illegal.
Scene after(Scene scene, const Move& move);
Scene after(const Scene& scene, EdgeId edge);

/// That of an edge of the scene's graph, in any one picture of it.
Key edgeKey(const Scene& scene, EdgeId edge);
/// Throws if the picture has no such item.
const Item& itemKeyed(const Picture& picture, Key key);

} // namespace nimbridge::test
