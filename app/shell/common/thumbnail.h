#pragma once

#include "app/shell/common/opened.h"
#include "core/play/reveal.h"
#include "ui/widgets/canvas/picture_view.h"

namespace nimbridge {

/// A position drawn small by its own board, after a solve on a worker.
class Thumbnail : public PictureView {
    Q_OBJECT
public:
    Thumbnail();

    /// `open` runs on the worker. If it fails, or the position is too large, the thumbnail is left empty.
    void load(const std::function<Result<Opened>(Budget&)>& open);

    /// The same for a picture that needs no position.
    void draw(const std::function<Result<Picture>(Disclosure, Budget&)>& make);
    void setDisclosure(Disclosure disclosure);

private:
    std::function<Result<Picture>(Disclosure, Budget&)> m_make;
    Disclosure m_disclosure = Disclosure::Moves;
    Job m_job;
};

} // namespace nimbridge
