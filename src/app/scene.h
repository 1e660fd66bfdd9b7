// What one lab shows beside the batch's curves, and what the user does there. Nothing in a scene
// reaches a result.
#pragma once

#include <functional>
#include <memory>

#include "app/guide.h"
#include "app/work.h"
#include "experiment/experiment.h"
#include "report/figures.h"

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
  // Its charts in this view, for files.
  virtual std::vector<Figure> figures(const Batch& batch, ViewName view) = 0;

  // What the user has done here that no link holds, to bring back after a reload. `restore`
  // ignores text that makes no sense.
  [[nodiscard]] virtual std::string keepsake() const { return ""; }
  virtual void restore(std::string_view /*keepsake*/) {}
  // Whether there is work of the user's that a reload would lose all the same.
  [[nodiscard]] virtual bool has_handiwork() const { return false; }

  // A lesson's step has begun.
  virtual void follow(const Guide& /*guide*/) {}

  // Its own work for the workers, if it has any.
  virtual Work* survey() { return nullptr; }
};

std::unique_ptr<Scene> create_scene(const Lab& lab);

}  // namespace lslab
