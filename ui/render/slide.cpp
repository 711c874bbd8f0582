#include "ui/render/slide.h"

#include <algorithm>
#include <span>
#include <utility>

namespace nimbridge {
namespace {

Rect captionRect(CaptionPlace place)
{
    if (place == CaptionPlace::Under)
        return {{0, slideSize.y * (1 - shareOf(place))}, slideSize};
    return {{}, {slideSize.x * shareOf(place), slideSize.y}};
}

Sheet::Part boardPart(Picture board, CaptionPlace place)
{
    constexpr double largestScale = 2.2;
    const Rect band = captionRect(place);
    const Rect room =
        (place == CaptionPlace::Under ? Rect{{}, {slideSize.x, band.low.y}} : Rect{{band.high.x, 0}, slideSize})
            .grown(-16);
    const Rect frame = board.frame;
    const double scale = std::min({largestScale, room.width() / frame.width(), room.height() / frame.height()});
    return {std::move(board), room.centre() - (frame.high - frame.low) * (scale / 2), scale};
}

} // namespace

SetCaption captionOnSlide(const SlideContent& slide)
{
    return setCaption(slide.caption,
                      {slide.place, captionRect(slide.place).high - captionRect(slide.place).low, leastSlideText},
                      slide.footer);
}

std::vector<Sheet> sheetsOf(SlideContent slide)
{
    const Rect band = captionRect(slide.place);
    Sheet ground{slideSize};
    if (slide.place < CaptionPlace::Whole) {
        Picture shade{.frame = band};
        shade.add(Key("band"), Box{band}, Role::IdleGround);
        ground.parts = {{std::move(shade), band.low}, boardPart(std::move(slide.board), slide.place)};
    }
    std::vector<Sheet> sheets;
    const std::size_t count = slide.caption.prose.size();
    for (std::size_t shown = slide.isGradual ? 0 : count, filled = 0; shown <= count; ++shown) {
        slide.caption.shown = shown;
        std::vector<Picture> parts = captionOnSlide(slide).parts;
        // A paragraph that runs over goes on in further parts, and those that are full are not shown again.
        const std::size_t first = std::exchange(filled, parts.size() - 1);
        for (Picture& part : std::span(parts).subspan(std::min(first, filled))) {
            sheets.push_back(ground);
            sheets.back().parts.push_back({std::move(part), band.low});
        }
    }
    return sheets;
}

Picture boardWithFigure(const SlideContent& slide)
{
    Picture board = slide.board;
    if (const Rect own = slide.caption.figure.frame; !slide.caption.figure.items.empty())
        board.append(slide.caption.figure,
                     {board.frame.high.x + metrics::margin - own.low.x, board.frame.centre().y - own.centre().y});
    return board;
}

} // namespace nimbridge
