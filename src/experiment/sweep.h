// One experiment at each value of one key, or at each pair of values of two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "experiment/resolve.h"

namespace lslab {

constexpr int kMostSweepPoints = 2500;

struct SweepAxis {
  std::string text;  // "alpha=0.1,0.3" or "alpha=0.01:1:10:log"
  std::string key;   // "alpha" or "a2.alpha"
  const Setting* setting = nullptr;
  std::vector<Value> values;

  [[nodiscard]] int size() const { return static_cast<int>(values.size()); }
  // "Learning rate α", with the agent's name if it has one.
  [[nodiscard]] std::string title() const;
};

// Every key with a range of numbers that has an effect on this experiment.
Settings sweepable_settings(const Experiment& experiment);
// The one that tuning varies, if there is one.
const Setting* main_setting(const AgentChoice& agent);
// Values worth trying, as the text of an axis.
std::string suggested_axis(const Setting& setting);

// The same for the most telling of the agents' main settings.
std::string usual_axis(const Experiment& experiment);

class Sweep {
 public:
  // Throws an InputError, also if any point would pass a limit.
  Sweep(Experiment base, const std::vector<std::string>& axes);

  // Each agent has an axis of its own, all of one length, and point N has the Nth value of each.
  static Sweep agent_by_agent(Experiment base, const std::vector<std::string>& axes);

  [[nodiscard]] const Experiment& base() const { return base_; }
  [[nodiscard]] const std::vector<SweepAxis>& axes() const { return axes_; }
  [[nodiscard]] bool is_by_agent() const { return by_agent_; }
  [[nodiscard]] std::span<const SweepAxis> axes_of(int agent) const {
    return by_agent_ ? std::span(axes_).subspan(agent, 1) : std::span(axes_);
  }
  // For a link, which has none where the agents have their own.
  [[nodiscard]] std::vector<std::string> axis_texts() const;
  // Points are in the order of nested loops, with the first axis outermost.
  [[nodiscard]] int size() const { return axes_.front().size() * inner_size(); }
  [[nodiscard]] int inner_size() const { return axes_of(0).size() > 1 ? axes_.back().size() : 1; }
  [[nodiscard]] Pairs pairs_at(int point, int agent = 0) const;
  [[nodiscard]] Experiment at(int point) const;
  // The agents' labels, without what the axes set.
  [[nodiscard]] std::vector<std::string> labels() const;

  // A link cannot tell a typed torque=10 from the default, which a sweep over physics changes. This
  // throws an InputError if one of `typed` would be lost in that way.
  void check_keeps(const Pairs& typed) const;

  // Whether every point is the same experiment.
  [[nodiscard]] bool same_as(const Sweep& other) const;

 private:
  explicit Sweep(Experiment base) : base_(std::move(base)) {}

  Experiment base_;
  bool by_agent_ = false;
  std::vector<SweepAxis> axes_;
};

// The link that opens it in the page.
std::string sweep_link(const Sweep& sweep);

}  // namespace lslab
