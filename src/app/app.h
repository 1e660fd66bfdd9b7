// All that the page shows and does, with no drawing in it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "app/bench/bench.h"
#include "app/playback.h"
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
  // Makes what has been dragged part of the experiment.
  void keep_sandbox();

  // Makes one of the bench's experiments the page's own.
  void adopt(const Experiment& experiment, ViewName view);

  void set_view(ViewName view);
  // Of the sweep or tuning in view. Throws an InputError and changes nothing.
  void set_axes(const std::vector<std::string>& over);

  void set_time(double seconds);
  // Moves the scene on, if it is in view. Returns whether another frame is needed.
  bool update(double seconds, const HasTime& has_time);

  // The workers' side. What is in view goes first; a batch and a survey take turns.
  std::optional<WorkOrder> next_order();
  [[nodiscard]] bool wants(const WorkOrder& order);
  void accept(const WorkOrder& order, std::string_view bytes);
  void give_up(const WorkOrder& order);  // its worker has failed

  [[nodiscard]] const Experiment& experiment() const { return session.experiment(); }
  // The experiment and the view.
  [[nodiscard]] std::string link() const { return link_to(*experiment().lab); }
  [[nodiscard]] Bench& bench() { return *visits_.at(experiment().lab).bench; }
  // Whether it is still just its preset, or the defaults.
  [[nodiscard]] bool is_unedited() const;
  // Where the user left a lab, or its defaults.
  [[nodiscard]] std::string link_to(const Lab& lab) const;

  // The present lab's, which must be of this sort.
  template <class Sort = Scene>
  [[nodiscard]] Sort& scene() {
    return dynamic_cast<Sort&>(*visits_.at(experiment().lab).scene);
  }

  template <class Sort = Scene>
  [[nodiscard]] const Sort& scene() const {
    return dynamic_cast<const Sort&>(*visits_.at(experiment().lab).scene);
  }

  Session session;
  LearningView learning_view;

 private:
  // A lab keeps its scene while another is shown, so that a game or a user's data is not lost.
  struct Visit {
    std::unique_ptr<Scene> scene;
    std::unique_ptr<Bench> bench;
    std::string link;
  };

  void load(const Experiment& experiment, double patience);
  void edit(const Experiment& experiment);

  std::vector<Work*> work();
  Work* owner_of(const WorkOrder& order);

  int workers_;
  std::map<const Lab*, Visit> visits_;
  bool surveys_turn_ = true;
};

}  // namespace lslab
