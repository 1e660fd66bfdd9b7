#include <functional>
#include <set>

#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "labs/grid/engine/grid_run.h"
#include "labs/grid/engine/hierarchy.h"

namespace lslab {
namespace {

using Rules = std::function<Outcome(View, int)>;

View view_of(std::string_view digits) {
  unsigned view = 0;
  for (int i = 0; i < kSenses; ++i) view |= (digits[i] - '0') << (2 * i);
  return static_cast<View>(view);
}

// The world's views, passed through `disguise`, with rewards by `rules`.
double accuracy_under(const Rules& rules, const std::function<View(View)>& disguise, int run) {
  const Experiment experiment = parse_link("lab=gridworld");
  GridRun real(experiment, 0);
  real.start(experiment.random_for_run(run));
  Random random(run);
  for (int step = 0; step < 20'000; ++step) {
    const View view = disguise(real.world.view());
    const int move = epsilon_greedy_move(real.agent->values(view), 0.2, random);
    real.agent->learn({view, move, rules(view, move), disguise(real.world.step(move).next)});
  }
  return 1.0 * Examiner(*truth_of(rules)).right_pairs(*real.agent) / kPairs;
}

std::set<std::string> patterns(const Hierarchy& hierarchy, Outcome outcome) {
  std::set<std::string> texts;
  for (const Feature& feature : hierarchy.features()) {
    if (feature.outcome == outcome) texts.insert(feature.pattern.text());
  }
  return texts;
}

}  // namespace

TEST_CASE(
    "features are built on the attributes that differ: in the next views, or the present ones") {
  for (const bool next : {true, false}) {
    Hierarchy hierarchy({.compares_next_views = next});
    CHECK(hierarchy.learn({view_of("10000000"), 0, kNegative, view_of("10000000")}, 1) == 8 + 28);
    CHECK(hierarchy.learn({view_of("10003000"), 0, kSuccess, view_of("12000000")}, 2) == 1 + 7);
    const auto built = patterns(hierarchy, kSuccess);
    CHECK(built.contains("1***3***") == !next);
    CHECK(built.contains("*0******") == next);
  }
}

TEST_CASE("retrieval takes the highest reward, and within it the more specific") {
  Hierarchy hierarchy({.compares_next_views = false});
  CHECK(hierarchy.retrieve(0) == nullptr);
  hierarchy.learn({view_of("10000000"), 0, kNegative, 0}, 1);
  hierarchy.learn({view_of("10003000"), 0, kSuccess, 0}, 2);
  CHECK(hierarchy.retrieve(view_of("12223222"))->pattern.text() == "1***3***");
  CHECK(hierarchy.retrieve(view_of("22223222"))->pattern.text() == "****3***");
  CHECK(hierarchy.retrieve(view_of("12222222"))->pattern.text() == "1*******");
}

TEST_CASE("the penalty drops a feature that has been wrong, which frequency alone would keep") {
  for (const float kept : {1.F, 0.25F}) {
    Hierarchy hierarchy({.kept_on_miss = kept});
    for (int step = 1; step <= 3; ++step)
      hierarchy.learn({view_of("20000000"), 0, kPositive, 0}, step);
    hierarchy.learn({view_of("00000000"), 0, kNothing, 0}, 4);
    CHECK(patterns(hierarchy, kPositive).contains("*0******") == (kept == 1));
    CHECK(patterns(hierarchy, kPositive).contains("2*******"));
  }
}

TEST_CASE("it learns the world with its attributes and their values shuffled") {
  Random random(1);
  for (int run = 0; run < 3; ++run) {
    std::vector places{0, 1, 2, 3, 4, 5, 6, 7};
    shuffle(places, random);
    const auto key = static_cast<View>(random.bits());
    const auto disguise = [&](View view) {
      unsigned moved = 0;
      for (int i = 0; i < kSenses; ++i) moved |= sense(view, i) << (2 * places[i]);
      return static_cast<View>(moved ^ key);
    };
    const auto rules = [&](View disguised, int move) {
      unsigned view = 0;
      for (int i = 0; i < kSenses; ++i) view |= sense(disguised ^ key, places[i]) << (2 * i);
      return outcome_of(view, move, true);
    };
    CHECK(accuracy_under(rules, disguise, run) > 0.98);
  }
}

TEST_CASE("it learns other rules, of up to two attributes") {
  const Rules sideways = [](View view, int move) {
    if (sense(view, (move + 1) % kMoves) == kFood && sense(view, (move + 2) % kMoves) == kEmpty)
      return kSuccess;
    if (sense(view, move + kMoves) == kEnemy || sense(view, move + kMoves) == kFood)
      return kPositive;
    return sense(view, move) == kEmpty ? kFailure : kNothing;
  };
  for (int run = 0; run < 3; ++run) CHECK(accuracy_under(sideways, std::identity{}, run) > 0.95);
}

TEST_CASE("accuracy is what asking about every pair would give, and a run is the same alone") {
  Random random(1);
  for (int trial = 0; trial < 8; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("gridworld"));
    experiment.values.set(kSteps, 150.0);
    CAPTURE(to_link(experiment));
    const RunRecord record = records_of(experiment, {0, 4, 2}).back();
    REQUIRE(records_of(experiment, {0, 5, 1}).front() == record);

    GridRun run(experiment, 0);
    run.start(experiment.random_for_run(5));
    for (int step = 0; step < 150; ++step) run.step(run.choose());
    std::uint64_t right = 0;
    for (int pair = 0; pair < kPairs; ++pair) {
      const Outcome real = outcome_of(pair / kMoves, pair % kMoves, run.world.every_bump_costs());
      right += run.agent->forecast(pair / kMoves, pair % kMoves).outcome == real ? 1 : 0;
    }
    CHECK(right == record.curves[1].back());
  }
}

TEST_CASE("Q-learning moves a value towards the reward and the next view's best") {
  GridRun run(parse_link("lab=gridworld&a1=qlearning&alpha=0.5&gamma=0.5&initial_q=0"), 0);
  run.start(Random(1));
  run.agent->learn({7, 2, kSuccess, 9});
  run.agent->learn({5, 1, kNegative, 7});
  CHECK(run.agent->values(7) == std::array{0.0, 0.0, 0.5, 0.0});
  CHECK(run.agent->values(5)[1] == 0.5 * (-0.5 + 0.5 * 0.5));
  CHECK(run.agent->size() == 2);
}

}  // namespace lslab
