#pragma once

#include "core/model/analysis.h"

namespace nimbridge {

struct WorksheetRequest {
    static constexpr std::size_t mostProblems = 999;
    static constexpr std::size_t mostInAll = 5000;

    /// Each is a family, one fixed position, or a keyword that stands for random graphs.
    std::vector<std::string> families;
    /// The greatest value of a letter, and the most vertices of a random graph.
    Number most = 0;
    std::size_t count = 0;
    std::uint64_t seed = 0;
    /// As `Analysis::outcomeClass` gives it. Empty for any.
    std::string outcome;
    /// How many papers there are, each of `count` problems.
    std::size_t variants = 1;
    /// The least level of practice that a problem may have.
    int level = 1;
    std::string title;

    bool operator==(const WorksheetRequest&) const = default;
};

/// Problems that all differ, drawn from the families in turn, each with an analysis that lists every winning move.
/// The same request gives the same problems on every platform. A game that is already over, or that only reorders the
/// heaps of another, is used only when nothing else is left.
/// The papers follow one another, and share a problem only where a family runs short.
Result<std::vector<AnalysisPtr>> makeProblems(const WorksheetRequest& request, Budget& budget);
/// Another problem for this place in the set, from the same family if it has one, and unlike the rest of its paper.
Result<AnalysisPtr> drawAgain(const WorksheetRequest& request, const std::vector<AnalysisPtr>& problems,
                              std::size_t index, std::uint64_t seed, Budget& budget);
/// As the key needs it.
Result<AnalysisPtr> analyseProblem(const Position& position, Budget& budget);

/// Joins the words of a command line into families. A game's keyword starts a new one, unless a sum or a
/// convention leads up to it.
std::vector<std::string> familiesIn(const std::vector<std::string>& words);

/// The rules that a student needs for these problems, each once.
std::vector<Message> rulesFor(const std::vector<AnalysisPtr>& problems);

} // namespace nimbridge
