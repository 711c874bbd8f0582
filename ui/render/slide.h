#pragma once

#include "ui/prose/caption.h"
#include "ui/render/page.h"

namespace nimbridge {

/// One slide of a lesson, in no format yet.
struct SlideContent {
    Caption caption;
    CaptionPlace place = CaptionPlace::Whole;
    /// Framed, with its legend.
    Picture board;
    VertexNames names;
    /// Its paragraphs appear one by one.
    bool isGradual = false;
    QString notes;
    QString footer;
};

/// The least stage that a lesson is made for, and the least text on it.
constexpr Point slideSize{1280, 720};
constexpr double leastSlideText = 20;

/// For formats whose words cannot hold a figure.
Picture boardWithFigure(const SlideContent& slide);
/// The words as they are set on that stage.
SetCaption captionOnSlide(const SlideContent& slide);
/// As the stage shows it, with a sheet for each press.
std::vector<Sheet> sheetsOf(SlideContent slide);

} // namespace nimbridge
