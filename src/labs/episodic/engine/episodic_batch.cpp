// Plays a chunk of runs, one in each lane, and keeps their records.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "labs/episodic/engine/trainer.h"

namespace lslab {

namespace {

// Fills one run's record, episode by episode.
class RunRecorder {
 public:
  RunRecorder(RunRecord& record, const CurveShape& shape, bool with_reward, EpisodeOutcome time_out)
      : record_(&record), shape_(shape), with_reward_(with_reward), time_out_(time_out) {
    record.curves.resize(with_reward ? 2 : 1);
    for (auto& curve : record.curves) curve.resize(shape.points);
  }

  void add(EpisodeOutcome outcome, bool diverged, std::uint64_t not_finite) {
    record_->not_finite = not_finite;
    record_->steps += outcome.steps;
    record_->diverged = diverged;
    if (diverged) {
      // Such a learner has failed for good, and leaving it out would flatter the mean.
      while (!finished()) count(time_out_);
      return;
    }
    record_->timed_out += outcome.reached_goal ? 0 : 1;
    count(outcome);
  }

  [[nodiscard]] bool finished() const { return episode_ == shape_.length; }

 private:
  void count(EpisodeOutcome outcome) {
    const int point = episode_++ / shape_.per_point;
    record_->curves[0][point] += outcome.steps;
    record_->digest = mix(record_->digest, outcome.steps);
    if (!with_reward_) return;
    const auto reward =
        static_cast<std::int64_t>(std::nearbyint(outcome.reward * kRewardMeasure.unit));
    record_->curves[kRewardMeasure.source][point] += reward;
    record_->digest += reward;
  }

  RunRecord* record_;
  CurveShape shape_;
  bool with_reward_;
  EpisodeOutcome time_out_;
  int episode_ = 0;
};

}  // namespace

void EpisodicLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  const RunCost needs = cost(experiment, chunk.agent);
  const auto affordable = (kMostWeightBytes - needs.shared_bytes) / needs.bytes;
  const auto lanes = static_cast<int>(std::min<std::int64_t>({kLanes, chunk.runs, affordable}));
  const CurveShape shape = curve_shape(experiment);
  const int max_steps = experiment.values.whole(kMaxSteps);
  const EpisodeOutcome time_out{max_steps, false, rules_of(experiment).pay.total(max_steps, false)};
  const bool with_reward = measures.back().source == kRewardMeasure.source;

  Trainer trainer(experiment, chunk.agent, lanes);
  std::vector<RunRecord> records(chunk.runs);
  std::array<std::optional<RunRecorder>, kLanes> recorders;  // empty for a lane with nothing to do
  int started = 0;
  int finished = 0;
  const auto start_next_run = [&](int lane) {
    recorders.at(lane).reset();
    if (started == chunk.runs) return;
    trainer.start_run(lane, experiment.random_for_run(chunk.first_run + started));
    recorders.at(lane).emplace(records[started++], shape, with_reward, time_out);
  };

  for (int lane = 0; lane < lanes; ++lane) start_next_run(lane);
  while (finished < chunk.runs) {
    trainer.decide();
    trainer.advance([&](int lane, EpisodeOutcome outcome, bool diverged) {
      auto& recorder = recorders.at(lane);
      if (!recorder) return;
      recorder->add(outcome, diverged, trainer.agent().not_finite(lane));
      if (!recorder->finished()) return;
      ++finished;
      start_next_run(lane);
    });
  }
  for (const RunRecord& record : records) sink(record);
}

}  // namespace lslab
