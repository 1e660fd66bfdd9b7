// Tabular Q-learning over the same eight attributes: the "conventional" learner of the paper.
#include <algorithm>

#include "core/language.h"
#include "labs/grid/engine/grid_agent.h"

namespace lslab {
namespace {

constexpr Setting kAlpha{
    .key = "alpha",
    .label = N_("Learning rate α"),
    .symbol = "α",
    .initial = 0.6,
    .range = Range{.min = 0, .max = 2, .excludes_min = true},
    .slider = Slider{.min = 0.01, .max = 1, .logarithmic = true},
    .help = N_("How far a value moves towards its target. The default is tuned.")};

constexpr Setting kGamma{
    .key = "gamma",
    .label = N_("Discount γ"),
    .symbol = "γ",
    .initial = 0.3,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .help = N_("How much the next view's value counts. The default is tuned.")};

constexpr Setting kInitialValue{
    .key = "initial_q",
    .label = N_("Initial value"),
    .symbol = "Q0",
    .initial = -0.01,
    .range = Range{.min = -2, .max = 2},
    .slider = Slider{.min = -0.5, .max = 0.5},
    .help = N_("The value of a move that has not been tried in a view. Above 0 it draws the agent "
               "to try it. The default is tuned.")};

constexpr Setting kTunedEpsilon = [] {
  Setting epsilon = kGridEpsilon;
  epsilon.initial = 0.0;
  return epsilon;
}();

// Q holds later rewards too, so for its accuracy it is also given a table of the last reward of
// each view and move, with 0 for those that it has not met.
class QLearning final : public GridAgent {
 public:
  explicit QLearning(const Values& values)
      : alpha_(static_cast<float>(values.number(kAlpha))),
        gamma_(static_cast<float>(values.number(kGamma))),
        initial_(static_cast<float>(values.number(kInitialValue))) {}

  void start_run() override {
    std::ranges::fill(q_, std::array{initial_, initial_, initial_, initial_});
    for (ViewsByOutcome& of_move : last_outcomes_) {
      of_move = {};
      of_move[kNothing].fill(~0ULL);
    }
    for (int& revision : revisions_) ++revision;
    size_ = 0;
    built_ = 0;
    sane_limit_ = 1000;
    diverged_ = false;
  }

  [[nodiscard]] std::array<double, kMoves> values(View view) const override {
    return {q_[view][0], q_[view][1], q_[view][2], q_[view][3]};
  }

  void learn(const Case& lived) override {
    constexpr float kBound = 1e9F;  // a rate above 1 can overshoot without end
    float& q = q_[lived.view].at(lived.move);
    const float target =
        static_cast<float>(reward_of(lived.outcome)) + gamma_ * std::ranges::max(q_[lived.next]);
    q = std::clamp(q + alpha_ * (target - q), -kBound, kBound);
    if (std::abs(q) < 1e-20F) q = 0;  // before it becomes a slow subnormal number
    sane_limit_ += 8;                 // as for Sarsa: far more than rewards could add
    diverged_ |= std::abs(q) > sane_limit_;

    ViewsByOutcome& table = last_outcomes_.at(lived.move);
    if (contains(table.at(lived.outcome), lived.view)) return;
    const Outcome last = last_outcome(lived.view, lived.move);
    flip(table.at(last), lived.view);
    flip(table.at(lived.outcome), lived.view);
    size_ += static_cast<int>(last == kNothing) - static_cast<int>(lived.outcome == kNothing);
    ++built_;
    ++revisions_.at(lived.move);
  }

  [[nodiscard]] Forecast forecast(View view, int move) const override {
    return {last_outcome(view, move), std::nullopt, q_[view].at(move)};
  }
  const ViewsByOutcome& expectations(int move) override { return last_outcomes_.at(move); }
  [[nodiscard]] int revision(int move) const override { return revisions_.at(move); }
  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] std::int64_t built() const override { return built_; }
  [[nodiscard]] bool diverged() const override { return diverged_; }

 private:
  [[nodiscard]] Outcome last_outcome(View view, int move) const {
    const ViewsByOutcome& table = last_outcomes_.at(move);
    return static_cast<Outcome>(
        std::ranges::find_if(table, [&](const ViewSet& set) { return contains(set, view); }) -
        table.begin());
  }

  float alpha_;
  float gamma_;
  double sane_limit_ = 0;
  bool diverged_ = false;
  float initial_;
  std::vector<std::array<float, kMoves>> q_{kViews};
  std::array<ViewsByOutcome, kMoves> last_outcomes_{};
  std::array<int, kMoves> revisions_{};
  int size_ = 0;
  std::int64_t built_ = 0;
};

GridKind qlearning_agent() {
  return {{.name = "qlearning",
           .title = N_("Q-learning"),
           .help = N_("Keeps a value for each move in each of the 65,536 views. What it learns in "
                      "one view tells it nothing of another."),
           .look = kWine,
           .settings = {&kAlpha, &kGamma, &kInitialValue, &kTunedEpsilon}},
          [](const Values& values) -> std::unique_ptr<GridAgent> {
            return std::make_unique<QLearning>(values);
          }};
}

const Registration kQlearningAgent(qlearning_agent);

}  // namespace
}  // namespace lslab
