#pragma once

#include "ui/slots.h"

namespace lslab {

// Wide enough for several columns; otherwise there is one.
bool is_wide(const Ui& ui, Rect page);

// Of what is beside or above the settings.
float content_width(const Ui& ui, Rect page);

// What a lab with runs puts round the settings, the transport and the curves.
struct RunPanels {
  struct Part {
    void (*draw)(Ui& ui, Rect area);
    float height;  // in one column
  };
  Part stage;
  Part reasons;
  Part beside_curves;
  Part inside{};  // for a lab with that view
  // Of the width beside the settings, if the reasons need more than what is below them.
  float reasons_share = 0;
  // A control of its own, cut off the right of the transport.
  void (*transport_extra)(Ui& ui, Rect& row) = nullptr;
};

// Draws whichever view is chosen, and the settings. Returns the page's bottom.
float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels);

// Draws the present lab on the whole screen, and returns the height that it takes.
float draw_page(Ui& ui);

}  // namespace lslab
