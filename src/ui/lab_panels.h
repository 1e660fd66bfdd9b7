// How a lab appears in the page.
#pragma once

#include <functional>
#include <memory>

#include "ui/ui.h"

namespace lslab {

struct LabPanels {
  // `draw` gets a page as high as the window, and returns the bottom of what it drew, which may be
  // lower. `key` gets a key as the browser names it, in lower case, and returns whether it uses it.
  template <class LabScene>
  static LabPanels of(float (*draw)(Ui&, LabScene&, Rect page),
                      bool (*key)(Ui&, LabScene&, std::string_view key, bool down) = nullptr) {
    const auto scene = std::make_shared<LabScene>();
    return {scene, [=](Ui& ui, Rect page) { return draw(ui, *scene, page); },
            [=](Ui& ui, std::string_view name, bool down) {
              return key != nullptr && key(ui, *scene, name, down);
            }};
  }

  std::shared_ptr<Scene> scene;
  std::function<float(Ui&, Rect)> draw;
  std::function<bool(Ui&, std::string_view, bool)> key;
};

// One of a lab's panels, in the form that a layout takes.
template <class LabScene, class Area>
std::function<void(Ui&, Area)> showing(LabScene& scene, void (*draw)(Ui&, LabScene&, Area)) {
  return [&scene, draw](Ui& ui, Area area) { draw(ui, scene, area); };
}

}  // namespace lslab
