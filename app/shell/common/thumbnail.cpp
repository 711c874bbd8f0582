#include "app/shell/common/thumbnail.h"

#include "ui/games/boards.h"

namespace nimbridge {

Thumbnail::Thumbnail()
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setDuration({});
}

void Thumbnail::setDisclosure(Disclosure disclosure)
{
    if (std::exchange(m_disclosure, disclosure) == disclosure || !m_open)
        return;
    setPicture({});
    load(m_open);
}

void Thumbnail::load(const std::function<Result<Opened>(Budget&)>& open)
{
    m_open = open;
    const auto draw = [open, disclosure = m_disclosure](Budget& budget) -> Result<Picture> {
        TRY_VALUE(opened, open(budget));
        RETURN_IF_FAILED(checkDrawable(*opened.reading.position));
        Scene scene{.document = {opened.reading.position, opened.layout}, .panes = Panes::Board};
        Budget brief(Budget::Seconds(0.2));
        if (const auto analysis = opened.reading.position->analyse({}, brief))
            scene.marks = std::make_shared<const Marks>(reveal(**analysis, {.disclosure = disclosure}).marks);
        Picture picture = drawBoard(scene);
        picture.legend.clear();
        picture.frame = picture.bounds().grown(metrics::haloMargin);
        return picture;
    };
    m_job.start(draw, [this](Result<Picture> picture) { setPicture(picture ? std::move(*picture) : Picture()); });
}

} // namespace nimbridge
