// How a lab appears in the page.
#pragma once

#include <string_view>

#include "ui/ui.h"

namespace lslab {

struct LabView {
  // `page` is as high as the window. Returns the bottom of what was drawn, which may be lower.
  float (*draw)(Ui& ui, Rect page);
  // `key` is as the browser names it, in lower case. Returns whether the lab uses it.
  bool (*key)(Ui& ui, std::string_view key, bool down);
};

LabView episodic_view();
LabView bandit_view();
LabView causal_view();
LabView grid_view();

inline LabView view_of(const Lab& lab) {
  if (lab.name == "bandit") return bandit_view();
  if (lab.name == "gridworld") return grid_view();
  if (lab.name == "causal") return causal_view();
  if (lab.has_episodes) return episodic_view();
  throw unregistered(lab, __FILE_NAME__);
}

}  // namespace lslab
