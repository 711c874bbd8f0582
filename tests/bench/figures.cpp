#include "tests/bench/figures.h"

#include "tests/support/plain_octal.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <ctime>

namespace nimbridge::bench {
namespace {

std::vector<Figure> figures;
bool failed = false;

QString rounded(std::optional<double> number, const QString& unit)
{
    if (!number)
        return {};
    const int decimals = *number >= 10 ? 0 : *number >= 0.1 ? 2 : 3;
    return QString::number(*number, 'f', decimals) + unit;
}

QString rowOf(const Figure& figure)
{
    const double measure = figure.seconds / figure.unit.value_or(1);
    QStringList targets;
    if (figure.target)
        targets += QString::number(*figure.target) + (figure.unit ? " T" : " s");
    if (figure.targetMegabytes)
        targets += QString::number(*figure.targetMegabytes) + " MB";
    const bool isMet = measure <= figure.target.value_or(measure) &&
                       (!figure.targetMegabytes || figure.megabytes <= figure.targetMegabytes);
    const QStringList cells{figure.work,
                            rounded(figure.seconds, " s"),
                            figure.unit ? rounded(measure, " T") : QString(),
                            rounded(figure.megabytes, " MB"),
                            targets.join(", "),
                            targets.empty() ? ""
                            : isMet         ? "met"
                                            : "**missed**"};
    return "| " + cells.join(" | ") + " |";
}

} // namespace

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString outputPath()
{
    return scratchPath("output");
}

Run runProgram(const QStringList& arguments)
{
    // A child's peak memory starts from that of its parent, so the small GNU time stands between.
    QProcess process;
    process.setStandardOutputFile(outputPath());
    QElapsedTimer clock;
    clock.start();
    process.start("time", QStringList{"-q", "-f", "%U %S %M", "-o", scratchPath("usage"), PROGRAM} + arguments);
    if (!process.waitForFinished(-1))
        return {};
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    QFile usage(scratchPath("usage"));
    const QByteArrayList fields = usage.open(QFile::ReadOnly) ? usage.readAll().trimmed().split(' ') : QByteArrayList();
    if (fields.size() != 3)
        return {};
    return {seconds, fields[0].toDouble() + fields[1].toDouble(), fields[2].toDouble() * 1024 / 1e6,
            process.exitCode()};
}

double unitSeconds(const std::string& game)
{
    const std::clock_t start = std::clock();
    benchmark::DoNotOptimize(oracle::plainOctalValues(game == "grundy" ? "4." : game, game == "grundy", 100'000));
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void record(const Figure& figure)
{
    const auto known = std::ranges::find(figures, figure.work, &Figure::work);
    if (known == figures.end()) {
        figures.push_back(figure);
        return;
    }
    // A disturbance can only lengthen T, and so flatter the result.
    const std::optional<double> unit = std::min(known->unit, figure.unit);
    if (figure.seconds < known->seconds)
        *known = figure;
    known->unit = unit;
}

void printFigures()
{
    if (!figures.empty())
        std::puts("\n| Work | Time | In T | Peak memory | Target | Result |\n|---|---|---|---|---|---|");
    for (const Figure& figure : figures)
        std::puts(qUtf8Printable(rowOf(figure)));
}

void timeProgram(benchmark::State& state, const QStringList& arguments, const QByteArray& expected, Figure figure)
{
    while (state.KeepRunning()) {
        const Run run = runProgram(arguments);
        QFile output(outputPath());
        if (run.status != 0 || !output.open(QFile::ReadOnly) || !output.readAll().contains(expected)) {
            fail(state, "The program did not give the expected answer.");
            return;
        }
        state.SetIterationTime(run.seconds);
        state.counters["processor_s"] = run.processorSeconds;
        state.counters["peak_MB"] = run.megabytes;
        if (figure.unit)
            state.counters["T_s"] = *figure.unit;
        figure.seconds = run.seconds;
        figure.megabytes = run.megabytes;
        record(figure);
    }
}

bool hasFailed()
{
    return failed;
}

void fail(benchmark::State& state, const char* reason)
{
    failed = true;
    state.SkipWithError(reason);
}

} // namespace nimbridge::bench
