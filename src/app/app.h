// All that the page shows and does, with no drawing in it.
#pragma once

#include <string_view>

#include "app/acrobot/stage.h"
#include "app/session.h"
#include "report/learning_chart.h"

namespace lslab {

class App {
 public:
  explicit App(int workers);

  // Each of these restarts the experiment, or throws an InputError and changes nothing.
  void open(std::string_view link);
  void choose_preset(const Preset* preset);  // none for the defaults
  void set(std::string_view key, std::string_view text);
  void set_kind(int agent, const AgentInfo& kind);
  void add_agent(const AgentInfo& kind);
  void remove_agent(int agent);
  // Makes the sandbox's reference part of the experiment.
  void keep_dragged_reference();

  [[nodiscard]] const Experiment& experiment() const { return session.experiment(); }
  // Whether it is still just its preset, or the defaults.
  [[nodiscard]] bool is_unedited() const;

  Session session;
  Stage stage;
  LearningView learning_view;

 private:
  void load(const Experiment& experiment, double patience);
  void edit(const Experiment& experiment);
};

}  // namespace lslab
