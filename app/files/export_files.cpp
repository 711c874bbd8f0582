#include "app/files/export_files.h"

#include "app/files/disk.h"
#include "core/base/phrases.h"
#include "core/teach/phrases.h"
#include "ui/text/phrases.h"

#include <QDir>
#include <QFileInfo>

namespace nimbridge {
namespace {

Result<Format> sheetFormat(const QString& path)
{
    return formatOf(path, {Format::Pdf, Format::Tex, Format::Tikz, Format::Svg, Format::Png});
}

Result<Format> keyFormat(const QString& path)
{
    return formatOf(path, {Format::Pdf, Format::Tex});
}

} // namespace

Result<QStringList> exportTo(const QString& path, const ExportSource& source, const ExportOptions& options,
                             Budget& budget)
{
    constexpr std::size_t costOfWriting = 1'000'000;
    TRY_VALUE(format, formatOf(path));
    TRY_VALUE(files, exportBytes(format, source, options, budget));
    if (!budget.spend(costOfWriting) && budget.exhausted().value().message.is(BasePhrase::Cancelled))
        return budget.exhausted();
    QStringList paths;
    for (const QByteArray& file : files) {
        paths += isNumbered(format, options) ? numberedPath(path, paths.size()) : path;
        RETURN_IF_FAILED(writeBytes(paths.back(), file));
    }
    return paths;
}

Status checkWorksheetPaths(const QString& sheet, const QString& key)
{
    RETURN_IF_FAILED(sheetFormat(sheet));
    if (key.isEmpty())
        return {};
    RETURN_IF_FAILED(keyFormat(key));
    const QFileInfo one(sheet);
    const QFileInfo other(key);
    if (QDir::cleanPath(one.absoluteFilePath()) == QDir::cleanPath(other.absoluteFilePath()) ||
        (one.exists() && one == other))
        return badInput(WorksheetPhrase::KeyOverSheet);
    return {};
}

Status writeWorksheet(const Worksheet& worksheet, const QString& sheet, const QString& key, ThemeName theme,
                      Budget& budget)
{
    RETURN_IF_FAILED(checkWorksheetPaths(sheet, key));
    std::vector<std::pair<QString, QByteArray>> files;
    if (const Format format = *sheetFormat(sheet); format == Format::Pdf || format == Format::Tex) {
        TRY_VALUE(bytes, bytesOf(worksheet, Paper::Sheet, format, theme, budget));
        files.emplace_back(sheet, bytes);
    } else {
        for (const ExportSource& problem : worksheet.problems) {
            TRY_VALUE(figure,
                      exportBytes(format, problem, {.hidesAnswers = true, .theme = theme, .hasLegend = false}, budget));
            files.emplace_back(numberedPath(sheet, files.size()), figure.front());
        }
    }
    if (!key.isEmpty()) {
        TRY_VALUE(bytes, bytesOf(worksheet, Paper::Key, *keyFormat(key), theme, budget));
        files.emplace_back(key, bytes);
    }
    for (const auto& [path, bytes] : files)
        RETURN_IF_FAILED(writeBytes(path, bytes));
    return {};
}

} // namespace nimbridge
