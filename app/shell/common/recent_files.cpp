#include "app/shell/common/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace nimbridge {
namespace {

constexpr QStringView setting = u"recentFiles";

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(setting).toStringList();
    paths.removeAll(QString());
    return paths;
}

void addRecentFile(const QString& path)
{
    constexpr qsizetype most = 10;
    const QString whole = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentFiles();
    paths.removeAll(whole);
    paths.prepend(whole);
    QSettings().setValue(setting, paths.mid(0, most));
}

void clearRecentFiles()
{
    QSettings().remove(setting);
}

} // namespace nimbridge
