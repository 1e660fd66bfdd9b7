// The app with every scene, and no panels.
#pragma once

#include "app/app.h"
#include "labs/list.h"

namespace lslab {

class HeadlessApp : public App {
 public:
  explicit HeadlessApp(int workers)
      : App(workers, [](const Lab& lab) { return part_of<&Descriptor::scene>(lab)(); }) {}

  template <class LabScene>
  [[nodiscard]] LabScene& scene_as() const {
    return dynamic_cast<LabScene&>(scene());
  }
};

}  // namespace lslab
