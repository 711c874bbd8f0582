#pragma once

namespace nimbridge {

class Canvas;

/// Makes each target of a canvas a button that a screen reader can find, read and press. Calling it again does nothing.
void exposeCanvases();

/// Tells a screen reader, if one is listening, where the keyboard's cursor now is and what that has become.
void announceCursor(Canvas& canvas);

} // namespace nimbridge
