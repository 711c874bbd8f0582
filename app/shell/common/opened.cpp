#include "app/shell/common/opened.h"

#include "app/files/disk.h"
#include "ui/games/layout.h"

namespace nimbridge {

Document Opened::document() const
{
    Document document = reading.document ? *reading.document : Document{reading.position};
    document.layout = layout;
    return document;
}

Result<Opened> withLayout(Result<Reading> reading, Budget& budget)
{
    RETURN_IF_FAILED(reading);
    Layout layout =
        reading->document ? layOut(*reading->document, budget) : layOutAt(*reading->position, reading->places, budget);
    return Opened{std::move(*reading), std::move(layout)};
}

Result<Opened> openContents(const QByteArray& bytes, const InputOptions& options, const QString& name, Budget& budget)
{
    TRY_VALUE(opened, withLayout(readContents(bytes, options, name), budget));
    opened.digest = opened.reading.document ? digestOf(bytes) : QByteArray();
    return std::move(opened);
}

Result<Opened> openStateGraph(const Opened::Origin& origin, Budget& budget)
{
    TRY_VALUE(graph, stateGraphOf(*origin.position, origin.reordering, budget));
    return Opened{{graph.position}, layOut(graph, budget), origin};
}

} // namespace nimbridge
