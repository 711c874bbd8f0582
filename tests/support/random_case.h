#pragma once

#include "core/impartial/sum_analysis.h"
#include "tests/support/helpers.h"
#include "tests/support/impartial_oracle.h"
#include "tests/support/property.h"

namespace nimbridge::test {

/// A position twice over: in the notation, and as the oracle's parts.
struct Case {
    QStringList terms;
    std::vector<oracle::Part> parts;
    oracle::Rules rules;

    void addHeaps(const QString& rule, int count, int largest, const std::function<bool(long, long)>& allowed)
    {
        terms += rule;
        for (int i = 0; i < count; ++i) {
            parts.push_back(oracle::heap(pick(0, largest), allowed));
            terms.back() += " " + QString::number(parts.back().state[0]);
        }
    }

    void addRandomHeaps(int count, int largest)
    {
        const int low = pick(1, 5);
        const int high = low + pick(0, 5);
        const int lone = pick(1, 12);
        const auto among = [](std::set<long> set) {
            return [set = std::move(set)](long, long k) { return set.contains(k); };
        };
        switch (pick(0, 7)) {
        case 0: addHeaps("nim", count, largest, [](long, long) { return true; }); break;
        case 1:
            addHeaps(QString("take(%1..%2)").arg(low).arg(high), count, largest,
                     [=](long, long k) { return k >= low && k <= high; });
            break;
        case 2:
            addHeaps(QString("take(%3,%1..%2)").arg(low).arg(high).arg(lone), count, largest,
                     [=](long, long k) { return k == lone || (k >= low && k <= high); });
            break;
        case 3: addHeaps("take(squares)", count, largest, among({1, 4, 9, 16, 25, 36, 49})); break;
        case 4:
            addHeaps("take(primes)", count, largest,
                     among({2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59}));
            break;
        case 5: addHeaps("take(fibonacci)", count, largest, among({1, 2, 3, 5, 8, 13, 21, 34, 55})); break;
        case 6: addHeaps("take(powers)", count, largest, among({1, 2, 4, 8, 16, 32})); break;
        default:
            addHeaps(QString("take(if n % k == 0 or 2*k > n + %1)").arg(low), count, largest,
                     [=](long n, long k) { return n % k == 0 || 2 * k > n + low; });
        }
    }

    void addStairs(int mostSteps, int largest)
    {
        oracle::Numbers steps(pick(1, mostSteps));
        terms += "stairs";
        for (long& stones : steps)
            terms.back() += " " + QString::number(stones = pick(0, largest));
        parts.push_back(oracle::staircase(steps));
    }

    void addGraph(int vertices, int tokens, bool mayCycle)
    {
        QString text = "digraph{";
        for (int vertex = 0; vertex < vertices; ++vertex)
            text += QString("%1;").arg(vertex);
        std::vector<std::pair<long, long>> edges;
        for (int i = pick(0, 2 * vertices); i > 0; --i) {
            const int from = pick(0, vertices - 1);
            const int to = pick(0, vertices - 1);
            if (from < to || (mayCycle && pick(0, 2) == 0)) {
                edges.emplace_back(from, to);
                text += QString("%1->%2;").arg(from).arg(to);
            }
        }
        terms += text + "}";
        for (int i = 0; i < tokens; ++i) {
            parts.push_back(oracle::token(pick(0, vertices - 1), edges));
            terms.back() += " " + QString::number(parts.back().state[0]);
        }
    }

    void check() const
    {
        const QString text = (rules.isMisere ? "misere " : "") +
                             (rules.atOnce > 1 ? QString("upto(%1) ").arg(rules.atOnce) : "") + terms.join(" + ");
        const oracle::Answer expected = oracle::search(parts, rules);
        const auto analysis = analysisOf(text);
        const auto claim = [&](bool holds, const char* what) { require(holds, what + (": " + text.toStdString())); };
        claim(static_cast<int>(analysis->outcome) == static_cast<int>(expected.outcome), "outcome");
        claim(analysis->grundy() == (expected.grundy ? std::optional(Grundy{*expected.grundy}) : std::nullopt),
              "value");
        std::set<oracle::Move> moves;
        for (const WinningMove& winning : analysis->winningMoves) {
            oracle::Move move;
            for (const auto& [part, to] : winning.move.changes)
                move[part.index()].assign(to.begin(), to.end());
            moves.insert(move);
        }
        const bool canCycle = !oracle::search(parts).grundy;
        const auto precedes = [&](const Move& a, const Move& b) { return analysis->position().sum()->precedes(a, b); };
        claim(canCycle || std::ranges::is_sorted(analysis->winningMoves, precedes, &WinningMove::move),
              "order of moves");
        claim(moves == expected.winningMoves && moves.size() == analysis->winningMoves.size(), "winning moves");
        if (canCycle && !moves.empty())
            claim(analysis->winningMoves.front().note->arguments().front() == std::to_string(expected.movesLeft),
                  "quickest win");
    }
};

} // namespace nimbridge::test
