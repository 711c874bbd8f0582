#pragma once

#include "ui/boards/scene.h"

#include <QString>

namespace nimbridge {

// A cue is the target of a link that points at things on the board, such as `v:a,e:3`. docs/lessons.md has the forms.

/// Highlights for the things in this picture of the scene that the cue names.
Annotations lightsFor(const QString& cue, const Scene& scene, const Picture& picture);
/// The cue for what the document's highlights are on.
QString cueOf(const Document& document);

} // namespace nimbridge
