#include "app/files/disk.h"

#include "core/base/limits.h"
#include "ui/text/phrases.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace nimbridge {
namespace {

Failed fileError(ProgramPhrase phrase, const QString& path, const QString& cause = {})
{
    return Failed({Failure::File, {phrase, path.toStdString(), cause.toStdString()}});
}

} // namespace

Result<QByteArray> readBytes(const QString& path)
{
    constexpr auto mostBytes = static_cast<qint64>(limits::fileBytes);
    const bool isStandardInput = path == u"-";
    if (!isStandardInput && QFileInfo(path).isDir())
        return fileError(ProgramPhrase::IsFolder, path);
    QFile file(path);
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return fileError(file.exists() ? ProgramPhrase::CannotRead : ProgramPhrase::NoSuchFile, path,
                         file.errorString());

    // A pipe or a device does not know its size, so the limit is checked as it is read too.
    constexpr qint64 chunk = 1 << 20;
    QByteArray bytes;
    if (file.size() <= mostBytes)
        bytes.reserve(file.size());
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray more = file.read(chunk);
        // On Windows, Qt takes the end of a pipe for an error.
        if (file.error() != QFile::NoError && (!isStandardInput || std::feof(stdin) == 0))
            return fileError(ProgramPhrase::CannotRead, path, file.errorString());
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    return overLimit({ProgramPhrase::FileTooLarge, limits::fileBytes >> 20});
}

Status writeBytes(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fileError(ProgramPhrase::CannotWrite, path, file.errorString());
    // Qt loses the cause of a write that fails.
    errno = 0;
    if (file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return fileError(errno == ENOSPC ? ProgramPhrase::DiskFull : ProgramPhrase::CannotWrite, path,
                     errno == 0 ? file.errorString() : QString::fromLocal8Bit(std::strerror(errno)));
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString resolved(const QString& path)
{
    QFileInfo file(path);
    if (file.isSymLink() && !file.exists())
        file.setFile(file.symLinkTarget());
    QString whole =
        file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
#ifdef Q_OS_WIN
    whole = whole.toCaseFolded();
#endif
    return whole;
}

QString dataFolder()
{
    const QString home = qEnvironmentVariable("XDG_DATA_HOME");
    if (QDir::isRelativePath(home))
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return QDir::cleanPath(home + u'/' + QCoreApplication::organizationName() + u'/' +
                           QCoreApplication::applicationName());
}

} // namespace nimbridge
