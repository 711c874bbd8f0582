#pragma once

#include "core/base/result.h"

#include <QImage>

namespace nimbridge {

/// Reads a PNG, JPEG or GIF by its path from a lesson's folder. Nothing outside that is read, whatever `..` or a link
/// may say. A large one is shrunk to a screen's size.
Result<QImage> readLessonImage(const QString& folder, const QString& path);

} // namespace nimbridge
