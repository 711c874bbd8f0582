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
    if (std::exchange(m_disclosure, disclosure) == disclosure || !m_make)
        return;
    setPicture({});
    draw(m_make);
}

void Thumbnail::load(const std::function<Result<Opened>(Budget&)>& open)
{
    draw([open](Disclosure disclosure, Budget& budget) -> Result<Picture> {
        TRY_VALUE(opened, open(budget));
        RETURN_IF_FAILED(checkDrawable(*opened.reading.position));
        Scene scene{.document = {opened.reading.position, opened.layout}, .panes = Panes::Board};
        Budget brief(Budget::Seconds(0.2));
        const auto analysis = opened.reading.position->analyse({}, brief);
        Marks marks = analysis ? reveal(**analysis, {.disclosure = disclosure}).marks : Marks();
        marks.numbering = Numbering::None;
        scene.marks = std::make_shared<const Marks>(std::move(marks));
        return drawBoard(scene);
    });
}

void Thumbnail::draw(const std::function<Result<Picture>(Disclosure, Budget&)>& make)
{
    m_make = make;
    m_job.start(
        [make, disclosure = m_disclosure](Budget& budget) -> Result<Picture> {
            TRY_VALUE(picture, make(disclosure, budget));
            picture.legend.clear();
            picture.frame = picture.bounds().grown(metrics::haloMargin);
            return std::move(picture);
        },
        [this](Result<Picture> picture) { setPicture(picture ? std::move(*picture) : Picture()); });
}

} // namespace nimbridge
