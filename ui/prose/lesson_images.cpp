#include "ui/prose/lesson_images.h"

#include "ui/text/phrases.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QImageReader>

#include <mutex>

namespace nimbridge {

Result<QImage> readLessonImage(const QString& folder, const QString& path)
{
    if (folder.isEmpty())
        return badInput({ProsePhrase::NoFolderYet, path.toStdString()});
    const QDir home(QDir(folder).canonicalPath());
    const QFileInfo file(QFileInfo(home.filePath(path)).canonicalFilePath());
    if (QDir::isAbsolutePath(path) || !file.isFile() || home.relativeFilePath(file.filePath()).startsWith(u"../"))
        return badInput({ProsePhrase::NotInFolder, path.toStdString()});

    // A page is typeset again at each key that is typed.
    constexpr qsizetype mostBytes = 100'000'000;
    static std::mutex guard;
    static QCache<QString, QImage> known(mostBytes);
    const QString key = file.filePath() + QString::number(file.lastModified().toMSecsSinceEpoch());
    const std::scoped_lock lock(guard);
    if (const QImage* image = known.object(key))
        return *image;

    constexpr QSize largest(1920, 1920);
    QImageReader reader(file.filePath());
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (reader.size().boundedTo(largest) != reader.size())
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    // An SVG could name other files.
    QImage image = QByteArrayList{"png", "jpeg", "jpg", "gif"}.contains(reader.format()) ? reader.read() : QImage();
    if (image.isNull())
        return badInput({ProsePhrase::NotAnImage, path.toStdString()});
    known.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace nimbridge
