#pragma once

#include <QString>

namespace nimbridge {

struct GlossaryEntry {
    QString key;
    QString term;
    /// Markdown.
    QString definition;
};

} // namespace nimbridge
