#pragma once

#include "core/formats/graph_file.h"
#include "core/formats/lists.h"
#include "core/model/position.h"

namespace nimbridge {

enum class Content : std::uint8_t { Digraph, Undirected, Heaps };

/// How to read a file. What is not given is guessed.
struct ReadOptions {
    std::optional<Content> as;
    /// Names of vertices, with commas between them as in a CSV row.
    std::optional<std::string> tokens;
    std::optional<std::string> terminals;
    std::optional<bool> hasHeader;
    /// Which case of a contest input, from 1.
    std::optional<std::size_t> testCase;

    bool operator==(const ReadOptions&) const = default;
};

struct Document;

struct Reading {
    PositionPtr position;
    /// Where the file puts the vertices, if it does.
    VertexPlaces places;
    /// The options that apply to this file, as given or guessed.
    ReadOptions used;
    Notices notices;
    /// Set if the file is a saved document, or a figure that holds one. `position` is then the one that it shows.
    std::shared_ptr<const Document> document;
};

/// Reads UTF-8 text as DOT, graph6, a line of notation, a list of heaps or an edge list, whichever it is.
Result<Reading> readText(std::string_view text, const ReadOptions& options);

/// Makes a game of a graph by putting tokens on it or choosing its terminals.
Result<Reading> gameOf(GraphFile written, const ReadOptions& options, Notices notices);

} // namespace nimbridge
