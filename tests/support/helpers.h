#pragma once

#include "core/model/analysis.h"
#include "core/play/study.h"

#include <QStringList>

namespace nimbridge::test {

/// These throw, and so fail the test, if the text is no position or cannot be solved.
PositionPtr position(const QString& text);
AnalysisPtr analysisOf(const PositionPtr& position, const AnalysisPtr& previous = nullptr);
AnalysisPtr analysisOf(const QString& text);

/// It throws if there is none.
Number grundyOf(const QString& text);

QString textOf(const PositionPtr& position);
std::vector<Move> movesOf(const Position& position);
/// The positions that the winning moves lead to, in the order listed.
QStringList winningPositions(const QString& text);

/// Applies the action to the position that is current. False if it is an illegal move.
bool applyNow(Study& study, const Action& action);

/// On Windows, skips the rest of the test unless the program is there. On Linux `./run test` installs them all.
void needProgram(const QString& name);

/// Empty if there is no such file.
QByteArray contentsOf(const QString& path);

/// The rows of a table in tests/data, without its header.
QList<QStringList> tableRows(const QString& name);

} // namespace nimbridge::test
