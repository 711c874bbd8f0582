#pragma once

#include "core/tables/value_table.h"

#include <string>

namespace nimbridge {

/// The values of one heap rule, for the chart on screen and in exports.
struct ChartData {
    struct Bar {
        Number heap;
        Grundy value;
        bool isCurrent = false; ///< The position has a heap of this size.

        bool operator==(const Bar&) const = default;
    };

    /// More heaps than there is room for bars: which values occur in each narrow column.
    struct Cloud {
        Number first = 0;
        Number last = 0;
        Number greatest = 0;
        int columns = 0;
        int rows = 0;
        /// Row by row from value 0 up. Bit 0 is for the rule, and bit 1 for the one that it is compared with.
        std::vector<std::uint8_t> cells;

        bool operator==(const Cloud&) const = default;
    };

    /// A bar that is being made, and the heaps that its options hold.
    struct Focus {
        Number heap;
        std::vector<Number> options;
        /// The values of the options and their mex.
        std::optional<Message> mex;
        bool hidesLaterBars = false;

        bool operator==(const Focus&) const = default;
    };

    /// The rule with a letter for its heap, as in `take(1,3,4) n`.
    std::string family;
    /// Ascending. Long stretches between the current heaps may be left out.
    std::vector<Bar> bars;
    std::optional<KnownPeriod> period;
    /// Another rule's values for the same heaps.
    std::vector<Bar> compared;
    /// Stands in for the bars.
    std::optional<Cloud> cloud;
    std::optional<Focus> focus;
    /// The values are hidden. The bars only say which heaps there are.
    bool isBlank = false;
    /// If it charts outcomes, the JSON key that each "value" stands for. The first is a loss.
    std::vector<std::string_view> outcomes;
    /// The values are those of normal play, and the position is not.
    bool isOfOtherPlay = false;
    /// They do not decide the position, so the chart is drawn only when asked for.
    bool isAside = false;

    bool operator==(const ChartData&) const = default;
};

} // namespace nimbridge
