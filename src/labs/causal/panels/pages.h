// The causal lab's three views. Each fills `page` if it is wide, and returns the bottom of what it
// drew.
#pragma once

#include "labs/causal/engine/stories.h"
#include "labs/causal/scene/causal_scene.h"
#include "ui/panels.h"

namespace lslab {

float table_page(Ui& ui, CausalScene& scene, Rect page);
float people_page(Ui& ui, CausalScene& scene, Rect page);
float participant_page(Ui& ui, CausalScene& scene, Rect page);

// A menu of the models to start from, or else a button to edit the typed one. It is cut off the
// right of `row`.
void offer_own_model(Ui& ui, const CausalScene& scene, Rect& row);

void table_editor(Ui& ui, CausalScene& scene, Rect area);
// `cell` counts among `kCells`. Throws an InputError.
void set_count(App& app, int cell, double count);

inline const Story& story_of(const App& app) {
  return story_named(app.experiment().values.text(kStory));
}

}  // namespace lslab
