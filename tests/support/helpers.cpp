#include "tests/support/helpers.h"

#include "core/notation/notation.h"

#include <QCoreApplication>
#include <QFile>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace nimbridge::test {
namespace {

template <class T>
T valueOf(Result<T> result)
{
    if (!result) {
        const Message& fault = result.error().message;
        throw std::runtime_error(fault.topic().name() + (" " + toText(fault.phrase())) + ": " +
                                 join(fault.arguments(), ", "));
    }
    return std::move(*result);
}

#ifdef Q_OS_WIN
/// As on Linux, each test has a file of settings to itself. Qt would use the registry.
void keepSettingsApart()
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
}
Q_COREAPP_STARTUP_FUNCTION(keepSettingsApart)
#endif

} // namespace

PositionPtr position(const QString& text)
{
    return valueOf(parsePosition(text.toStdString()));
}

AnalysisPtr analysisOf(const PositionPtr& position, const AnalysisPtr& previous)
{
    Budget unlimited;
    return valueOf(position->analyse({.mostMoves = 1000, .previous = previous}, unlimited));
}

AnalysisPtr analysisOf(const QString& text)
{
    return analysisOf(position(text));
}

Number grundyOf(const QString& text)
{
    return toNumber(analysisOf(text)->grundy().value());
}

QString textOf(const PositionPtr& position)
{
    return QString::fromStdString(position->text());
}

std::vector<Move> movesOf(const Position& position)
{
    std::vector<Move> moves;
    Budget unlimited;
    const Status status = position.forEachMove(unlimited, [&](const Move& move) {
        moves.push_back(move);
        return Flow::Continue;
    });
    return valueOf(status.map([&] { return moves; }));
}

QStringList winningPositions(const QString& text)
{
    const AnalysisPtr analysis = analysisOf(text);
    QStringList positions;
    for (const WinningMove& winning : analysis->winningMoves)
        positions += textOf(valueOf(analysis->position().play(winning.move)));
    return positions;
}

bool applyNow(Study& study, const Action& action)
{
    return study.apply({study.document().position(), action}) == Fate::Applied;
}

void needProgram([[maybe_unused]] const QString& name)
{
#if defined(Q_OS_WIN) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    const QTest::ThrowOnSkipEnabler leavesTest;
    if (name != PROGRAM && QStandardPaths::findExecutable(name).isEmpty())
        QSKIP(qPrintable("It needs " + name));
#endif
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<QStringList> tableRows(const QString& name)
{
    QFile file(TEST_DATA "/" + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::runtime_error("no table " + name.toStdString());
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).sliced(1))
        rows += line.split('\t');
    return rows;
}

} // namespace nimbridge::test

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)
// The Qt of a Linux system has these only for the strings of libstdc++.
std::string QByteArray::toStdString() const
{
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& text)
{
    return {text.data(), std::ssize(text)};
}
#endif
