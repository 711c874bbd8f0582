#include "ui/export/papers_json.h"

#include "core/base/limits.h"
#include "core/teach/phrases.h"
#include "core/teach/practice.h"
#include "ui/export/document_json.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

constexpr int papersFormat = 1;

Result<WorksheetRequest> requestIn(const QJsonObject& object)
{
    const auto number = [&](const char* key, Number least, Number most) -> Result<Number> {
        const Number found = object[QLatin1StringView(key)].toInteger(-1);
        return found < least || found > most ? Result<Number>(badInput({WorksheetPhrase::NotPapers, key})) : found;
    };
    RETURN_IF_FAILED(number("format", 1, papersFormat));
    TRY_VALUE(most, number("to", 0, limits::stones));
    TRY_VALUE(count, number("count", 1, WorksheetRequest::mostProblems));
    TRY_VALUE(seed, number("seed", 0, limits::stones));
    TRY_VALUE(variants, number("variants", 1, static_cast<Number>(WorksheetRequest::mostInAll) / count));
    TRY_VALUE(level, number("level", 1, hardestLevel));
    WorksheetRequest request{{},
                             most,
                             static_cast<std::size_t>(count),
                             static_cast<std::uint64_t>(seed),
                             object[u"outcome"].toString().toStdString(),
                             static_cast<std::size_t>(variants),
                             static_cast<int>(level),
                             object[u"title"].toString().toStdString()};
    for (const QJsonValue family : object[u"families"].toArray())
        request.families.push_back(family.toString().toStdString());
    return request.families.empty() ? Result<WorksheetRequest>(badInput({WorksheetPhrase::NotPapers, "families"}))
                                    : request;
}

} // namespace

QByteArray toJson(const Worksheet& worksheet)
{
    const WorksheetRequest& request = worksheet.request;
    QJsonArray families;
    for (const std::string& family : request.families)
        families += toQString(family);
    QJsonArray problems;
    for (const ExportSource& problem : worksheet.problems)
        problems += toJsonObject(problem.document);
    return QJsonDocument(QJsonObject{{u"format"_s, papersFormat},
                                     {u"families"_s, families},
                                     {u"to"_s, qint64{request.most}},
                                     {u"count"_s, static_cast<qint64>(request.count)},
                                     {u"seed"_s, static_cast<qint64>(request.seed)},
                                     {u"outcome"_s, toQString(request.outcome)},
                                     {u"variants"_s, static_cast<qint64>(request.variants)},
                                     {u"level"_s, request.level},
                                     {u"title"_s, toQString(request.title)},
                                     {u"adjusted"_s, worksheet.isAdjusted},
                                     {u"problems"_s, problems}})
        .toJson();
}

Result<Worksheet> papersFromJson(const QByteArray& text, Budget& budget)
{
    TRY_VALUE(object, jsonObjectIn(text));
    if (const qint64 format = object.value(u"format").toInteger(); format > papersFormat)
        return badInput({DocumentPhrase::LaterFormat, format, papersFormat});
    TRY_VALUE(request, requestIn(object));
    const QJsonArray problems = object.value(u"problems").toArray();
    if (std::cmp_not_equal(problems.size(), request.count * request.variants))
        return badInput({WorksheetPhrase::NotPapers, "problems"});
    Worksheet worksheet{request, {}, object.value(u"adjusted").toBool()};
    for (const QJsonValue json : problems) {
        auto problem = documentFromJsonObject(json.toObject()).and_then([&](const Document& document) {
            return problemFrom(document.fromHere(), budget);
        });
        if (!problem)
            return Failed(
                {problem.error().failure,
                 Message(WorksheetPhrase::OnProblem, worksheet.problems.size() + 1).about({problem.error().message})});
        worksheet.problems.push_back(std::move(*problem));
    }
    return worksheet;
}

} // namespace nimbridge
