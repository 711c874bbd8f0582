#pragma once

#include "core/games/shannon/shannon_analysis.h"

namespace nimbridge {

// The steps of each ShannonTopic. They refer to their argument, and do their work only when a step is asked for.

/// The theorem, the winner's two sets, and the reply that mends them if they are damaged.
Explanation explainTrees(const ShannonAnalysis& analysis);
/// The greedy start, and then every exchange.
Explanation explainPacking(const ShannonAnalysis& analysis);
Explanation explainWinningEdges(const ShannonAnalysis& analysis);
Explanation explainCurrents(const ShannonAnalysis& analysis);
/// How Bridg-it becomes a Shannon game.
Explanation explainBoard(const ShannonPosition& position);
Explanation explainPairing(const ShannonPosition& position);
/// One round of Short's strategy, played for show.
Explanation explainLemma(const ShannonAnalysis& analysis);
/// How Bridg-it becomes Cut's own graph.
Explanation explainDual(const ShannonPosition& position);

// What the verdict and the hints share with them.

void markAll(const std::vector<EdgeId>& edges, Trait trait, Marks& marks);
void markSets(const Certificate& sets, Marks& marks);
/// Lights the edges, and numbers them.
void pointAt(const std::vector<EdgeId>& edges, Marks& marks);
/// The vertices of each half, and the edges that hold it together.
void markHalves(const ShannonPosition& position, const Strategy& strategy, Marks& marks);
void markExtra(const ShannonPosition& position, ExtraEdges extra, Marks& marks);

void markWinningEdges(const ShannonAnalysis& analysis, Side side, Marks& marks);
/// If Cut wins, the free edges outside Cut's sets.
void markConceded(const ShannonAnalysis& analysis, Marks& marks);
void markMachinesChoice(const ShannonAnalysis& analysis, Marks& marks);
void markPairing(const ShannonPosition& position, Marks& marks);

Message sayWinningEdges(const ShannonAnalysis& analysis, Side side);
std::vector<Message> sayMachinesChoice(const ShannonAnalysis& analysis);
Message sayPairing(const ShannonPosition& position);

} // namespace nimbridge
