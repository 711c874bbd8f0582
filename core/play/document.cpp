#include "core/play/document.h"

namespace nimbridge {

Status Document::play(const Move& move)
{
    TRY_VALUE(after, position()->play(move));
    plies.resize(cursor++);
    plies.push_back(std::make_shared<const Ply>(Ply{move, after}));
    return {};
}

} // namespace nimbridge
