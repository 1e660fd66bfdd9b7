// What one lab shows beside the batch's curves, and what the user does there. Nothing in a scene
// reaches a result.
#pragma once

#include <functional>
#include <memory>

#include "app/work.h"
#include "experiment/experiment.h"

namespace lslab {

// Long work is spread over frames, and goes on while this says so.
using HasTime = std::function<bool()>;

class Scene {
 public:
  virtual ~Scene() = default;

  // Another experiment: starts afresh.
  virtual void open(const Experiment& experiment) = 0;
  // An edit of this one: keeps its place, as far as it can, and leaves any sandbox.
  virtual void show(const Experiment& experiment) = 0;
  // Returns whether there is more to do, so that another frame is needed.
  virtual bool update(double seconds, const HasTime& has_time) = 0;
  // Its own work for the workers, if it has any.
  virtual Work* survey() { return nullptr; }
};

std::unique_ptr<Scene> create_scene(const Lab& lab);

}  // namespace lslab
