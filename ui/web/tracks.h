#pragma once

#include "ui/render/svg_elements.h"

namespace nimbridge {

/// One element through all the frames of an animation.
struct Track {
    Role role;
    /// As it is in the last frame, with its motion.
    SvgElement element;
    /// The last frame does not show it.
    bool isGone = false;
};

/// Those of the last frame come first. An item that changes its role is two tracks, of which one fades into the other.
std::vector<Track> tracksOf(const std::vector<Picture>& frames);

/// The last of these states of one element, with what changes in them as its attribute `data-motion`. That is
/// `name=value;value|name=…`, where a list stops when its value changes no more.
SvgElement withMotion(const std::vector<SvgElement>& states);

} // namespace nimbridge
