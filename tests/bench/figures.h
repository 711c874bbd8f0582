#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

#include <optional>

namespace nimbridge::bench {

/// What one run of the program cost.
struct Run {
    double seconds = 0;
    double processorSeconds = 0;
    double megabytes = 0;
    int status = -1;
};

/// Runs build/nimbridge to its end. Its standard output goes to `outputPath()`.
Run runProgram(const QStringList& arguments);
QString outputPath();
/// Where a generated input goes. The folder is removed on exit.
QString scratchPath(const QString& name);

/// T: the processor time of the plain loop on 100,000 heaps of an octal code or `grundy`.
/// Measured afresh beside each run, since the speed of a shared machine drifts.
double unitSeconds(const std::string& game);

/// A row of the table in docs/performance.md.
struct Figure {
    QString work;
    double seconds = 0;
    std::optional<double> unit; ///< T, if the row is measured in it.
    std::optional<double> megabytes;
    std::optional<double> target; ///< In T if there is a unit, and otherwise in seconds.
    std::optional<double> targetMegabytes;
};

/// Keeps the figure for `printFigures`. Of several for the same work, the quickest time and the quickest T stay.
void record(const Figure& figure);
void printFigures();

/// Times the program as a benchmark that has `UseManualTime`, and records `figure` with what was measured. The run
/// must succeed, and its output must hold `expected`.
void timeProgram(benchmark::State& state, const QStringList& arguments, const QByteArray& expected, Figure figure);

/// Registers a benchmark that sets its own time and runs once, or as often as --benchmark_repetitions says.
template <class Body>
void addOnce(const std::string& name, Body body)
{
    benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

/// Whether any benchmark has failed through `fail`.
bool hasFailed();
void fail(benchmark::State& state, const char* reason);

} // namespace nimbridge::bench
