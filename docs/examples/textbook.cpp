// Sarsa(lambda) with LSRL, as in eq. 8-17 of Kohno & Takahashi, "Reinforcement Learning Algorithm
// using Loosely Symmetric Reasoning". The tests hold the built-in lsrl to this file's numbers.
#include <algorithm>
#include <vector>

#include "labs/episodic/engine/learning_settings.h"
#include "labs/episodic/engine/plain_lanes.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 2> kRecallWords{"best", "previous"};

constexpr Setting kRecall{
    .key = "recall",
    .label = "Episode to match",
    .initial = "best",
    .words = kRecallWords,
    .origin = Origin::kPaper,
    .help = "Which episode's reward per step is good enough: the best so far, or the previous."};

class Textbook final : public PlainAgent {
 public:
  static constexpr int kTables = 3;  // q_, tau_ and trace_

  Textbook(const Values& values, const Task& task)
      : actions_(task.action_count()),
        alpha_(values.number(kAlpha) / task.layout.tilings),  // the setting is the total
        gamma_(values.number(kGamma)),
        decay_(gamma_ * values.number(kLambda)),
        recalls_best_(values.is(kRecall, "best")),
        slowest_success_(task.pay.rate(task.max_steps)),
        reference_(slowest_success_),
        q_(weight_count(task)),
        tau_(weight_count(task)),
        trace_(weight_count(task)) {}

  void learn(const Experience& step) override {
    // Eq. 8, the error. tau is the steps still to go, so it learns like Q from a reward of 1.
    double q_error = step.reward - value(q_, step.state, step.action);
    double tau_error = 1 - value(tau_, step.state, step.action);
    if (!step.reached_goal) {
      q_error += gamma_ * value(q_, step.next_state, step.next_action);
      tau_error += gamma_ * value(tau_, step.next_state, step.next_action);
    }

    // Eq. 9: every trace fades.
    for (const int i : traced_) trace_[i] *= decay_;
    drop_faint_traces();

    // Eq. 10: the action just taken gets a trace of 1, in each of the state's tiles (eq. 11).
    for (const int tile : step.state) {
      if (trace_[tile + step.action] == 0) traced_.push_back(tile + step.action);
      trace_[tile + step.action] = 1;
    }

    // Eq. 12: each weight learns from the error, by its trace.
    for (const int i : traced_) {
      q_[i] += alpha_ * q_error * trace_[i];
      tau_[i] += alpha_ * tau_error * trace_[i];
    }
  }

  // Eq. 13: a value is the sum over the state's tiles.
  static double value(const TileWeights& weights, const Tiles& state, int action) {
    double sum = 0;
    for (const int tile : state) sum += weights[tile + action];
    return sum;
  }

  // Eq. 14: an action's reward per step, judged against R_c. Eq. 15 is defined but never used.
  [[nodiscard]] bool good_enough(double q, double tau) const {
    return tau > 0 && q / tau >= reference_;
  }

  // Eq. 16: R_c is an episode's reward per step, but never less than the slowest success earns.
  void end_episode(EpisodeOutcome outcome) override {
    const double rate = outcome.reached_goal ? outcome.reward / outcome.steps : slowest_success_;
    reference_ = std::max(rate, recalls_best_ ? reference_ : slowest_success_);

    for (const int i : traced_) trace_[i] = 0;
    traced_.clear();
    faded_ = 1;
  }

  // Eq. 17: the action with the highest LSRL value is taken.
  [[nodiscard]] Reasons judge(const Tiles& state, Random& random) const override {
    PerAction<double> q(actions_);
    PerAction<double> tau(actions_);
    for (int a = 0; a < actions_; ++a) {
      q[a] = value(q_, state, a);
      tau[a] = value(tau_, state, a);
    }

    // H and L are the actions with the greatest and the least tau. Ties fall at random.
    const PerAction<int> order = actions_in_random_order(actions_, random);
    const auto [least, most] = std::ranges::minmax(order, {}, [&](int a) { return tau[a]; });
    const double h_q = h(q[most], q[least]);
    const double h_tau = h(tau[most], tau[least]);

    PerAction<double> lsrl(actions_);
    bool satisfied = false;
    for (int a = 0; a < actions_; ++a) {
      if (tau[a] + h_tau == 0) {
        lsrl[a] = reference_;  // nothing is known yet
      } else {
        lsrl[a] = (q[a] + 2 * reference_ * h_tau - h_q) / (tau[a] + h_tau);
      }
      if (good_enough(q[a], tau[a])) satisfied = true;
    }

    // The first two are required. The others fill "Why this action" and the maps.
    return {.q = q,
            .probabilities = greedy(lsrl),
            .aim = Aim{.reference = reference_, .satisfied = satisfied},
            .terms = ReferenceTerms{tau, lsrl, {h_q, h_tau}, most, least}};
  }

 private:
  static double h(double x, double y) { return x + y == 0 ? 0 : x * y / (x + y); }

  // Not in the paper: it keeps `traced_` short. Any time would do, and these are the built-in
  // learner's times, so that the two agree closely.
  void drop_faint_traces() {
    constexpr double kFaint = 0.01;
    faded_ *= decay_;
    if (faded_ >= 1.0 / 4096 && decay_ >= kFaint) return;
    faded_ = 1;
    for (const int i : traced_) {
      if (trace_[i] < kFaint) trace_[i] = 0;
    }
    std::erase_if(traced_, [&](int i) { return trace_[i] == 0; });
  }

  int actions_;
  double alpha_;
  double gamma_;
  double decay_;  // gamma lambda, as Sutton has it; eq. 9 has lambda alone
  bool recalls_best_;
  double slowest_success_;
  double reference_;  // R_c
  TileWeights q_;
  TileWeights tau_;
  TileWeights trace_;
  std::vector<int> traced_;  // where the trace is not 0
  double faded_ = 1;         // since traces were last dropped
};

AgentKind textbook_agent() {
  return plain_kind<Textbook>({.name = "textbook",
                               .title = "Textbook LSRL",
                               .help = "LSRL in ordinary numbers, as the paper prints it.",
                               .look = kIndigo,
                               .settings = {&kAlpha, &kLambda, &kGamma, &kRecall}});
}

const Registration kTextbookAgent(textbook_agent);

}  // namespace
}  // namespace lslab
