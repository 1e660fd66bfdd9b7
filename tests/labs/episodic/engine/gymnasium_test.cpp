// Against transitions recorded from Gymnasium.
#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/csv.h"
#include "core/text.h"
#include "experiment/link.h"
#include "labs/episodic/engine/task_stepper.h"
#include "support.h"

namespace lslab {
namespace {

struct Recorded {
  State from{};
  int action = 0;
  Transition next{};
};

std::vector<Recorded> read_transitions(const std::string& name, std::size_t variables) {
  std::stringstream file;
  file << std::ifstream(TESTS_FOLDER "labs/episodic/data/" + name).rdbuf();
  const std::string text = file.str();
  CsvReader reader(text, ',');
  std::vector<Recorded> all;
  for (reader.next_row(); reader.next_row() && !reader.cells().empty();) {
    auto cell = reader.cells().begin();
    const auto next = [&] { return to_number(*cell++).value(); };
    Recorded& row = all.emplace_back();
    for (std::size_t v = 0; v < variables; ++v) row.from[v] = next();
    row.action = static_cast<int>(next());
    for (std::size_t v = 0; v < variables; ++v) row.next.state[v] = next();
    row.next.reward = next();
    row.next.goal = next() == 1;
  }
  return all;
}

double distance(const State& a, const State& b) {
  double most = 0;
  for (int v = 0; v < kStateVariables; ++v) most = std::max(most, std::abs(a[v] - b[v]));
  return most;
}

void check_against(const std::string& file, const std::string& link, std::size_t count = 400) {
  CAPTURE(file);
  const Experiment experiment = parse_link(link);
  const auto variables = rules_of(experiment).variables;
  const auto rows = read_transitions(file, variables.size());
  REQUIRE(rows.size() == count);
  TaskStepper stepper(experiment);
  const auto lanes = environment_of(experiment);
  for (const auto& [from, action, next] : rows) {
    stepper.reset(std::span(from).first(variables.size()));
    const TaskStepper::Step step = stepper.step(action);
    REQUIRE(distance(step.state, next.state) < 1e-9);
    REQUIRE(step.reward == next.reward);
    REQUIRE(step.terminated == next.goal);

    // What a float allows: the step magnifies an error in the last places of the state.
    double allowed = 0;
    for (std::size_t v = 0; v < variables.size(); ++v) {
      State moved = from;
      moved[v] += 0x1p-22 * variables[v].high;
      allowed += 0x1p-22 * variables[v].high +
                 distance(lanes->transition(moved, action).state, next.state);
    }
    Percept percept;
    lanes->reset(2, from, percept);
    lanes->step(Ints{} + action, percept);
    REQUIRE(distance(lanes->state(2), next.state) < allowed);
    REQUIRE(percept.reward[2] == next.reward);
    REQUIRE((percept.goal[2] != 0) == next.goal);
  }
}

}  // namespace

TEST_CASE("the physics is Gymnasium's, in double precision and in the lanes") {
  check_against("acrobot_book.csv", "physics=gymnasium");
  check_against("acrobot_nips.csv", "physics=gymnasium-nips");
  check_against("mountain_car.csv", "lab=mountaincar&goal_reward=-1");
  check_against("cliff_walking.csv", "lab=maze&preset=cliff&goal_reward=-1", 192);
}

TEST_CASE("random starts fill Gymnasium's ranges, and differ by run and episode") {
  for (const auto& [link, low, high] :
       {std::tuple{"physics=gymnasium", -0.1, 0.1}, {"lab=mountaincar", -0.6, -0.4}}) {
    const Experiment experiment = parse_link(link);
    const auto world = environment_of(experiment);
    std::vector<double> starts;
    starts.reserve(400);
    for (int i = 0; i < 400; ++i)
      starts.push_back(start_of(*world, experiment.random_for_run(i / 20), i % 20)[0]);
    std::ranges::sort(starts);
    CHECK(near(starts.front(), low + 0.002, 0.002));
    CHECK(near(starts.back(), high - 0.002, 0.002));
    CHECK(std::ranges::adjacent_find(starts) == starts.end());
  }
}

}  // namespace lslab
