// Rows and columns of panels, some of which a link may have hidden or locked.
#pragma once

#include <functional>
#include <vector>

#include "ui/ui.h"

namespace lslab {

constexpr float kGap = 10;  // between cards

struct Slot {
  bool shown = true;
  float size = 0;
  std::function<void(Rect)> draw;
  bool stretches = true;
  bool shrinks = false;
};

// Wide enough for several columns; otherwise there is one.
bool is_wide(const Ui& ui, Rect page);
bool is_shown(const Ui& ui, Panel panel);
// With some panels hidden, the others share the height.
bool fills_screen(const Ui& ui);
Slot slot(Ui& ui, Panel panel, float size, const std::function<void(Ui&, Rect)>& draw);

// The sizes are shares of the width. It is as high as `height`, and shown if any of them is.
Slot abreast(float height, std::vector<Slot> slots);

// The sizes are heights. With `fill` they grow to fill `area`, or shrink a little if all can.
// Returns the bottom.
float stack(Rect area, std::vector<Slot> slots, bool fill);

}  // namespace lslab
