#include "tests/support/scenes.h"

#include "tests/support/helpers.h"
#include "ui/boards/graph_figure.h"
#include "ui/games/layout.h"

namespace nimbridge::test {

Scene sceneOf(const QString& text, Panes panes)
{
    Budget unlimited;
    const PositionPtr start = position(text);
    return {.document = {start, layOut(*start, unlimited)}, .panes = panes};
}

const ShannonPosition& shannonOf(const Scene& scene)
{
    return dynamic_cast<const ShannonPosition&>(*scene.document.position());
}

Scene after(Scene scene, const Move& move)
{
    if (!scene.document.play(move))
        throw std::runtime_error("an illegal move");
    return scene;
}

Scene after(const Scene& scene, EdgeId edge)
{
    return after(scene, shannonOf(scene).moveOn(edge));
}

Key edgeKey(const Scene& scene, EdgeId edge)
{
    return GraphKeys(scene.document.start->graphs().front()).keyOf(edge);
}

const Item& itemKeyed(const Picture& picture, Key key)
{
    return picture.items.at(std::ranges::find(picture.items, key, &Item::key) - picture.items.begin());
}

} // namespace nimbridge::test
