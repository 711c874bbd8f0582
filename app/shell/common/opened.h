#pragma once

#include "app/files/input.h"
#include "core/explore/state_graph.h"
#include "core/play/document.h"

namespace nimbridge {

/// A position that is read and laid out, and so ready for a tab.
struct Opened {
    /// The position that a state graph was made from.
    struct Origin {
        PositionPtr position;
        Reordering reordering;
    };

    Reading reading;
    Layout layout;
    std::optional<Origin> origin;
    /// Of the file that it was read from, if any.
    QByteArray digest;
    /// It was chosen to be played, so its answer waits until it is asked for.
    bool isGame = false;

    /// With the moves and notes that the file held, if any.
    Document document() const;
};

// These can take long, and are for workers.

Result<Opened> withLayout(Result<Reading> reading, Budget& budget);
Result<Opened> openContents(const QByteArray& bytes, const InputOptions& options, const QString& name, Budget& budget);
Result<Opened> openStateGraph(const Opened::Origin& origin, Budget& budget);

} // namespace nimbridge
