#pragma once

#include "ui/ui.h"

namespace lslab {

// The control for any setting, built from its declaration and cut off the top of `column`. `key`
// is as in a link; `value` is null where the agents disagree.
void setting_row(Ui& ui, Rect& column, const Setting& setting, const std::string& key,
                 const Value* value, Color color);

}  // namespace lslab
