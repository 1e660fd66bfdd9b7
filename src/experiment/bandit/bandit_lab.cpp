#include "experiment/bandit/bandit_lab.h"

#include <algorithm>
#include <array>

#include "agents/bandit/registry.h"
#include "core/bytes.h"
#include "experiment/bandit/bandit_run.h"
#include "experiment/bandit/odds_map.h"

namespace lslab {
namespace {

// A point costs about as much to add up as a pull does to play.
constexpr int kMostPoints = 250;

constexpr std::array<Measure, kBanditMeasures> kMeasures{
    {{.key = "regret",
      .title = "Regret",
      .caption = "Expected regret so far",
      .summary = "Wins given up, against always pulling the best arm",
      .form = Measure::Form::kTotalSoFar,
      .source = kRegret,
      .unit = kOddsUnit},
     {.key = "best_arm",
      .title = "Best arm",
      .caption = "Pulls on a best arm",
      .summary = "Share of all pulls that went to a best arm",
      .source = kBestArm,
      .share = true},
     {.key = "switch_rate",
      .title = "Switches",
      .caption = "Pulls that change arm",
      .summary = "Share of all pulls that changed arm",
      .source = kSwitchRate,
      .share = true}}};

constexpr Setting kBanditRuns = [] {
  Setting runs = kRuns;
  runs.initial = 1000.0;
  runs.slider = Slider{.min = 1, .max = 100'000, .logarithmic = true};
  runs.help = "How many times each agent plays from scratch. More runs narrow the bands.";
  return runs;
}();

// Plays a run in each lane, and keeps their records.
class Recorder {
 public:
  // As many pulls as the lanes' sums hold.
  static constexpr int kMostUnsaved = 4000;

  Recorder(const Experiment& experiment, int agent, CurveShape shape) : run_(experiment, agent) {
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
    return record;
  }

 private:
  BanditRun run_;
  std::array<Words, kBanditMeasures> unsaved_{};
  Words choices_{};  // a hash of each arm pulled and what it paid
  Ints last_arm_{};
  std::array<RunRecord, kLanes> records_;
};

void play_in_turns(std::span<Recorder> recorders, CurveShape shape) {
  for (int point = 0; point < shape.points; ++point) {
    const int end = shape.before(point + 1);
    for (int pull = shape.before(point); pull < end;) {
      for (const int save = std::min(end, pull + Recorder::kMostUnsaved); pull < save; ++pull) {
        for (Recorder& recorder : recorders) recorder.pull();
      }
      for (Recorder& recorder : recorders) recorder.save_to(point);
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
  std::vector<Recorder> recorders;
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

BanditLab::BanditLab() {
  name = "bandit";
  title = "Bandit";
  headline = "total expected regret";
  period = "pull";
  measures = kMeasures;
  settings = {&kArms, &kSteps, &kChangeEvery, &kBanditRuns, &kSeed, &kFirstRun};
  for (const BanditKind& kind : bandit_agents()) agent_kinds.push_back(&kind.info);
  defaults = {
      "default", "Straddling: LS's best case",
      "One arm on each side of 0.5, just as LS assumes. The next two presets are less kind.",
      "a1=ls&a2=lsrl&a3=egreedy&a4=ucb1&a5=thompson"};
  presets = {
      {"barren", "Barren: never satisfied",
       "No arm reaches 0.5, so LS never stops searching. Drag R to 0.3, then Keep it.",
       "arms=0.2,0.4"},
      {"fertile", "Fertile: too easily satisfied",
       "Both arms are good enough, so LS often keeps the worse. Drag R to 0.7, then Keep it.",
       "arms=0.6,0.8"},
      {"references", "Four references",
       "On unknown odds: a fixed R, one that is told the answer, one that is learned, and hunger.",
       "arms=random:2&a1=lsrl&a2=lsrl&a3=lsrl&a4=lsrl&a5=thompson"
       "&a2.reference=oracle&a3.reference=adaptive&a4.reference=hunger"},
      {"hunger", "Hunger",
       "A full battery makes the agent easy to please, and an empty one makes it search.",
       "arms=0.3,0.7&change_every=100&a1=lsrl&a2=ls&a1.reference=hunger"},
      {"changing", "Changing odds",
       "The arms swap every 200 pulls. Each agent plays without and with forgetting.",
       "arms=0.3,0.7&change_every=200&a1=ls&a2=ls&a3=thompson&a4=thompson"
       "&a2.forgetting=0.05&a4.forgetting=0.05"},
      {"many-arms", "Twenty arms",
       "On many arms LS is all but greedy: quick at first, but it may keep a lesser arm for good.",
       "arms=random:20&steps=10000&runs=300&a1=ls&a2=rs&a3=ucb1-tuned&a4=thompson&a2.reference="
       "adaptive"},
  };
}

RunCost BanditLab::cost(const Experiment& experiment, int agent) const {
  constexpr double kSecondsPerPull = 4e-9;
  constexpr std::int64_t kBytesPerArm = 100;
  const int arms = Arms::of(experiment.values).count;
  const int change_every = experiment.values.whole(kChangeEvery);
  const double per_arm = kind_of(bandit_agents(), experiment.agents.at(agent)).seconds_per_arm +
                         (change_every > 0 ? kSecondsPerPull / change_every : 0);
  return {experiment.values.number(kSteps) * (kSecondsPerPull + arms * per_arm),
          arms * kBytesPerArm};
}

CurveShape BanditLab::curve_shape(const Experiment& experiment) const {
  return {experiment.values.whole(kSteps), kMostPoints};
}

std::string BanditLab::survey(const Experiment& experiment, Chunk part) const {
  return to_bytes<MapValues>(compute_map(experiment, part.first_run, part.runs));
}

void BanditLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  play_bandit(experiment, chunk, curve_shape(experiment), sink);
}

}  // namespace lslab
