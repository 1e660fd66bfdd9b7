#include "labs/bandit/engine/bandit_batch.h"

#include <algorithm>
#include <array>
#include <bit>

#include "labs/bandit/engine/bandit_run.h"

namespace lslab {

namespace {

// Plays a run in each lane, and keeps their records.
class LaneRecorder {
 public:
  // As many pulls as the lanes' sums hold.
  static constexpr int kMostUnsaved = 4000;

  LaneRecorder(const Experiment& experiment, int agent, CurveShape shape)
      : run_(experiment, agent) {
    for (RunRecord& record : records_) {
      record.steps = shape.length;
      record.curves.assign(kBanditMeasures, std::vector<std::uint64_t>(shape.points));
    }
  }

  void start(const Experiment& experiment, int first_run) {
    run_.start(experiment, first_run);
    choices_ = Words{};
    last_arm_ = ~Ints{};
    for (RunRecord& record : records_) {
      for (auto& curve : record.curves) std::ranges::fill(curve, 0);
    }
  }

  void pull() {
    const Ints arm = run_.agent->choose();
    const auto [won, regret] = run_.pull(arm);
    unsaved_[kRegret] += std::bit_cast<Words>(regret);
    unsaved_[kBestArm] -= std::bit_cast<Words>(regret == 0);
    unsaved_[kSwitchRate] -= std::bit_cast<Words>((arm != last_arm_) & (last_arm_ >= 0));
    choices_ = choices_ * 0x9e3779b1 + std::bit_cast<Words>(2 * arm - won + 1);
    last_arm_ = arm;
  }

  void save_to(int point) {
    for (int lane = 0; lane < kLanes; ++lane) {
      for (int measure = 0; measure < kBanditMeasures; ++measure) {
        records_[lane].curves[measure][point] += unsaved_[measure][lane];
      }
    }
    unsaved_ = {};
  }

  const RunRecord& finish(int lane) {
    RunRecord& record = records_.at(lane);
    std::uint64_t regret = 0;
    for (const std::uint64_t part : record.curves[kRegret]) regret += part;
    record.digest = mix(choices_[lane], regret);
    record.not_finite = run_.agent->not_finite()[lane];
    return record;
  }

 private:
  BanditRun run_;
  std::array<Words, kBanditMeasures> unsaved_{};
  Words choices_{};  // a hash of each arm pulled and what it paid
  Ints last_arm_{};
  std::array<RunRecord, kLanes> records_;
};

void play_in_turns(std::span<LaneRecorder> recorders, CurveShape shape) {
  for (int point = 0; point < shape.points; ++point) {
    const int end = shape.before(point + 1);
    for (int pull = shape.before(point); pull < end;) {
      for (const int save = std::min(end, pull + LaneRecorder::kMostUnsaved); pull < save; ++pull) {
        for (LaneRecorder& recorder : recorders) recorder.pull();
      }
      for (LaneRecorder& recorder : recorders) recorder.save_to(point);
    }
  }
}

}  // namespace

void play_bandit(const Experiment& experiment, Chunk chunk, CurveShape shape, const RunSink& sink) {
  // Each pull waits for the last, so on few arms the processor has room for other runs meanwhile.
  const int abreast = Arms::of(experiment.values).count <= 128 ? 4 : 1;
  const auto vectors_for = [&](int runs) {
    return std::min(abreast, (runs + kLanes - 1) / kLanes);
  };
  std::vector<LaneRecorder> recorders;
  while (std::ssize(recorders) < vectors_for(chunk.runs)) {
    recorders.emplace_back(experiment, chunk.agent, shape);
  }
  for (int done = 0; done < chunk.runs; done += abreast * kLanes) {
    const std::span playing(recorders.data(), vectors_for(chunk.runs - done));
    for (int i = 0; i < std::ssize(playing); ++i) {
      playing[i].start(experiment, chunk.first_run + done + i * kLanes);
    }
    play_in_turns(playing, shape);
    for (int i = 0; i < std::min(abreast * kLanes, chunk.runs - done); ++i) {
      sink(playing[i / kLanes].finish(i % kLanes));
    }
  }
}

}  // namespace lslab
