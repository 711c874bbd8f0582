#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace nimbridge::test {

/// The Sprague-Grundy value by its definition, over positions and moves that a test writes for itself.
template <class Board>
class PlainMex {
public:
    explicit PlainMex(std::function<std::vector<Board>(const Board&)> moves) : m_moves(std::move(moves)) {}

    int valueOf(const Board& board)
    {
        if (const auto known = m_known.find(board); known != m_known.end())
            return known->second;
        std::set<int> values;
        for (const Board& option : m_moves(board))
            values.insert(valueOf(option));
        int mex = 0;
        while (values.contains(mex))
            ++mex;
        return m_known[board] = mex;
    }

    /// How many different options have this value.
    std::size_t optionsWith(const Board& board, int value)
    {
        std::set<Board> found;
        for (const Board& option : m_moves(board)) {
            if (valueOf(option) == value)
                found.insert(option);
        }
        return found.size();
    }

private:
    std::function<std::vector<Board>(const Board&)> m_moves;
    std::map<Board, int> m_known;
};

} // namespace nimbridge::test
