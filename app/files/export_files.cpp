#include "app/files/export_files.h"

#include "app/files/disk.h"
#include "app/files/lesson_file.h"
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

using Files = std::vector<std::pair<QString, QByteArray>>;

/// Writes none if one would replace the input or another. The first `numbered` of them are numbered after `stem`.
Result<Written> writeAll(const Files& files, const QString& input, const QString& stem, std::size_t numbered)
{
    const QString read = input.isEmpty() ? QString() : resolved(input);
    std::map<QString, QString> taken;
    for (const auto& [path, bytes] : files) {
        const auto [other, isNew] = taken.emplace(resolved(path), path);
        if (other->first == read)
            return badInput({ProgramPhrase::OutputOverInput, path.toStdString()});
        if (!isNew)
            return badInput({ProgramPhrase::OutputTwice, other->second.toStdString(), path.toStdString()});
    }
    Written written;
    for (const auto& [path, bytes] : files) {
        RETURN_IF_FAILED(writeBytes(path, bytes));
        written.paths += path;
        for (const Message& notice : noticesOf(formatOf(path).value(), bytes)) {
            if (std::ranges::none_of(written.notices, [&](const Message& said) { return said.hasPhraseOf(notice); }))
                written.notices.push_back(notice);
        }
    }
    std::vector<std::string> older;
    for (std::size_t index = numbered; numbered > 0 && QFileInfo::exists(numberedPath(stem, index)); ++index)
        older.push_back(QFileInfo(numberedPath(stem, index)).fileName().toStdString());
    if (!older.empty())
        written.notices.emplace_back(ProgramPhrase::OlderFilesLeft, brief(older));
    return written;
}

} // namespace

Result<Written> exportTo(const QString& path, const ExportSource& source, const ExportOptions& options, Budget& budget)
{
    constexpr std::size_t costOfWriting = 1'000'000;
    TRY_VALUE(format, formatOf(path));
    TRY_VALUE(files, exportBytes(format, source, options, budget));
    if (!budget.spend(costOfWriting) && budget.exhausted().value().message.is(BasePhrase::Cancelled))
        return budget.exhausted();
    Files named;
    for (const QByteArray& file : files)
        named.emplace_back(isNumbered(format, options) ? numberedPath(path, named.size()) : path, file);
    return writeAll(named, source.file, path, isNumbered(format, options) ? named.size() : 0);
}

Result<Written> exportTo(const QString& path, const LessonSource& source, const ExportOptions& options, Budget& budget)
{
    TRY_VALUE(format, formatOf(path, {Format::Pdf, Format::Tex, Format::Html}));
    TRY_VALUE(exported, exportLesson(format, source, options, budget, glossary()));
    Files files{{path, exported.bytes}};
    for (const auto& [name, bytes] : exported.images)
        files.emplace_back(QFileInfo(path).dir().filePath(name), bytes);
    TRY_VALUE(written, writeAll(files, source.file, {}, 0));
    written.notices.insert(written.notices.end(), exported.notices.begin(), exported.notices.end());
    return std::move(written);
}

Status checkWorksheetPaths(const QString& sheet, const QString& key)
{
    RETURN_IF_FAILED(sheetFormat(sheet));
    if (key.isEmpty())
        return {};
    RETURN_IF_FAILED(keyFormat(key));
    return resolved(sheet) == resolved(key) ? badInput(WorksheetPhrase::KeyOverSheet) : Status();
}

Result<Written> writeWorksheet(const Worksheet& worksheet, const QString& sheet, const QString& key, ThemeName theme,
                               Budget& budget)
{
    RETURN_IF_FAILED(checkWorksheetPaths(sheet, key));
    Files files;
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
    const std::size_t numbered = files.front().first == sheet ? 0 : files.size();
    if (!key.isEmpty()) {
        TRY_VALUE(bytes, bytesOf(worksheet, Paper::Key, *keyFormat(key), theme, budget));
        files.emplace_back(key, bytes);
    }
    return writeAll(files, {}, sheet, numbered);
}

} // namespace nimbridge
