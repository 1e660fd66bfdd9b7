// Plays a chunk of runs, one in each lane, and keeps their records.
#include <algorithm>
#include <array>
#include <optional>

#include "labs/episodic/engine/trainer.h"

namespace lslab {

namespace {

// Fills one run's record, episode by episode.
class RunRecorder {
 public:
  RunRecorder(RunRecord& record, const CurveShape& shape, int max_steps)
      : record_(&record), shape_(shape), max_steps_(max_steps) {
    record.curves.emplace_back(shape.points);
  }

  void add(EpisodeOutcome outcome, bool diverged, std::uint64_t not_finite) {
    record_->not_finite = not_finite;
    record_->steps += outcome.steps;
    record_->diverged = diverged;
    if (diverged) {
      // Such a learner has failed for good, and leaving it out would flatter the mean.
      while (!finished()) count(max_steps_);
      return;
    }
    record_->timed_out += outcome.reached_goal ? 0 : 1;
    count(outcome.steps);
  }

  [[nodiscard]] bool finished() const { return episode_ == shape_.length; }

 private:
  void count(int steps) {
    record_->curves[0][episode_++ / shape_.per_point] += steps;
    record_->digest = mix(record_->digest, steps);
  }

  RunRecord* record_;
  CurveShape shape_;
  int max_steps_;
  int episode_ = 0;
};

}  // namespace

void EpisodicLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  const RunCost needs = cost(experiment, chunk.agent);
  const auto affordable = (kMostWeightBytes - needs.shared_bytes) / needs.bytes;
  const auto lanes = static_cast<int>(std::min<std::int64_t>({kLanes, chunk.runs, affordable}));
  const CurveShape shape = curve_shape(experiment);
  const int max_steps = experiment.values.whole(kMaxSteps);

  Trainer trainer(experiment, chunk.agent, lanes);
  std::vector<RunRecord> records(chunk.runs);
  std::array<std::optional<RunRecorder>, kLanes> recorders;  // empty for a lane with nothing to do
  int started = 0;
  int finished = 0;
  const auto start_next_run = [&](int lane) {
    recorders.at(lane).reset();
    if (started == chunk.runs) return;
    trainer.start_run(lane, experiment.random_for_run(chunk.first_run + started));
    recorders.at(lane).emplace(records[started++], shape, max_steps);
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
