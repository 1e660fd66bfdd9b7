#include <doctest/doctest.h>

#include "core/samples.h"
#include "experiment/batch.h"
#include "experiment/link.h"
#include "formula/evaluator.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/engine/vocabulary.h"
#include "support.h"

namespace lslab {
namespace {

std::vector<Tally> typed_and_other(const std::string& keys) {
  return run_batch(parse_link("a1=formula&" + keys), 2).tallies();
}

TEST_CASE("typed eq. 17 learns as LSRL does, within sampling error") {
  for (const std::string keys :
       {"lambda=0.9", "lambda=0&reference=relenting", "reference=-1", "lab=mountaincar"}) {
    CAPTURE(keys);
    const auto tallies = typed_and_other("a2=lsrl&runs=40&episodes=60&" + keys);
    const Summary typed = summary_of(tallies[0].by_run(0));
    const Summary own = summary_of(tallies[1].by_run(0));
    CHECK(near(typed.mean, own.mean, 3.5 * std::sqrt((typed.variance + own.variance) / 40)));
  }
}

TEST_CASE("typed Q chooses as ε-greedy and softmax do, run for run") {
  for (const std::string keys :
       {"a2=egreedy&a2.epsilon=0", "a2=egreedy&choose=egreedy&epsilon_decay=0.999"}) {
    const auto tallies = typed_and_other("value=Q&runs=5&episodes=20&" + keys);
    CHECK(tallies[0].digest() == tallies[1].digest());
  }
  const auto tallies = typed_and_other("value=Q&runs=5&episodes=20&a2=softmax&choose=softmax");
  CHECK(tallies[0].digest() == tallies[1].digest());
}

TEST_CASE("an aim sets the next R, and max(R, rate) is the paper's") {
  for (const std::string aim :
       {"max(R, rate)", "max(R, best)", "if(reached, max(R, (1 - steps)/steps), R)"}) {
    const auto tallies = typed_and_other("a2=formula&runs=5&episodes=30&a1.aim=" + aim);
    CHECK(tallies[0].digest() == tallies[1].digest());
  }
  Replay replay(
      parse_link("a1=formula&max_steps=50&reference=-0.5&aim=if(episode = 2, 0/0, R - episode)"), 0,
      0);
  for (const double expected : {-0.5, -1.5, -1.5, -4.5})
    CHECK(replay.play_episode().reference == expected);
  CHECK(replay.agent().not_finite(0) >= 1);
}

TEST_CASE("the numbers that explain a typed action give its value") {
  const Experiment experiment = parse_link(
      "a1=formula&max_steps=200&value=Q + 2tau + 3last + 9random + Q_H/2 + 5tau_H + 7Q_L + tau_L/3 "
      "+ Q_max + step + R + 11episode");
  const Expression expression = expression_of(experiment.agents[0].values, kActionValue);
  Replay replay(experiment, 0, 0);
  std::vector<Frame> frames;
  for (int episode = 0; episode < 3; ++episode) replay.play_episode(&frames);
  for (const auto& [state, action, reasons] : frames)
    REQUIRE(evaluate(expression, reasons.named.numbers) == reasons.scores->values[action]);
  CHECK(frames[4].reasons.named.numbers[ActionName::kStep] == 5);
  CHECK(frames[4].reasons.named.numbers[ActionName::kEpisode] == 3);
}

}  // namespace
}  // namespace lslab
