#pragma once

#include "ui/ui.h"

namespace lslab {

constexpr float kGap = 10;  // between cards

// Wide enough for several columns; otherwise there is one.
bool is_wide(Rect page);

// Of what is beside or above the settings.
float content_width(Rect page);

// What a lab with runs puts round the settings, the transport and the curves.
struct RunPanels {
  struct Panel {
    void (*draw)(Ui& ui, Rect area);
    float height;  // in one column
  };
  Panel stage;
  Panel reasons;
  Panel beside_curves;
  Panel inside{};  // for a lab with that view
  // Of the width beside the settings, if the reasons need more than what is below them.
  float reasons_share = 0;
  // A control of its own, cut off the right of the transport.
  void (*transport_extra)(Ui& ui, Rect& row) = nullptr;
};

// Draws whichever view is chosen, and the settings. Returns the page's bottom.
float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels);

// Draws the present lab on the whole screen.
void draw_page(Ui& ui);

}  // namespace lslab
