#pragma once

#include "labs/bandit/choices/scene/people_scene.h"
#include "ui/ui.h"

namespace lslab::choices {

// Returns the page's bottom.
float people_page(Ui& ui, PeopleScene& scene, Rect page);

}  // namespace lslab::choices
