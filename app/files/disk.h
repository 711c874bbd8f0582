#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

namespace nimbridge {

/// All of a file, or of standard input if the path is `-`. Fails past the limit on size.
Result<QByteArray> readBytes(const QString& path);

/// Writes all or nothing: on failure a file that was there is left whole.
Status writeBytes(const QString& path, const QByteArray& bytes);

/// Tells whether a file has changed, whatever its date says.
QByteArray digestOf(const QByteArray& bytes);

/// The same for every way of naming one file, through links too. The file need not be there yet.
QString resolved(const QString& path);

/// Where the program keeps its tabs and the student's progress. `XDG_DATA_HOME` moves it on every system.
QString dataFolder();

} // namespace nimbridge
