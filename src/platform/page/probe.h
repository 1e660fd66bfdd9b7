// What browser tests see of the page: the last frame's controls and texts, and the app's state.
#pragma once

#include <emscripten/val.h>

#include "ui/ui.h"

namespace lslab {

emscripten::val probe(Ui& ui);

}  // namespace lslab
