#pragma once

#include <QStringList>

namespace nimbridge {

// The list lives in the settings alone, so that windows which run at once share it.

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace nimbridge
