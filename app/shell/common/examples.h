#pragma once

#include <QString>

#include <vector>

namespace nimbridge {

struct Example {
    QString title;
    QString position;
};

/// One of the boards as the start page and the File menu offer it.
struct BoardOffer {
    QString title;
    QString summary;
    QString position;
    std::vector<Example> examples;
};

std::vector<BoardOffer> boardOffers();

} // namespace nimbridge
