#include "ui/keys.h"

#include "core/text.h"

namespace lslab {

bool handle_key(Ui& ui, std::string_view name, bool down) {
  Stage& stage = ui.app.stage;
  const std::string key = lowercased(name);
  if (key == "arrowleft" || key == "arrowright") {
    const int direction = key == "arrowleft" ? -1 : 1;
    (direction < 0 ? ui.state.left_key : ui.state.right_key) = down;
    if (stage.driver()) {
      stage.steer(Driver::action_for(ui.state.left_key, ui.state.right_key));
    } else if (down) {
      stage.go_to(stage.episode() + direction);
    }
    return true;
  }
  if (!down) return false;
  if (key == " ") {
    stage.toggle_play();
  } else if (key == "s") {
    stage.step_once();
  } else if (key == "r") {
    stage.reset();
  } else {
    return false;
  }
  return true;
}

}  // namespace lslab
