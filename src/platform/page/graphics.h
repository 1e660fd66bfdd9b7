// Dear ImGui on the page's WebGL2 canvas.
#pragma once

#include <imgui.h>

namespace lslab {

// Must exist before anything that uses ImGui.
struct Graphics {
  Graphics();
};

void start_drawing();
void finish_drawing(ImU32 background);
// After the browser has restored a lost WebGL context; the next frame makes them anew.
void drop_graphics_objects();

}  // namespace lslab
