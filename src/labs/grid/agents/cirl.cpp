// Miyamoto & Uehara's constructive-induction learner: observe, retrieve, decide, act, construct.
#include <algorithm>

#include "core/language.h"
#include "labs/grid/engine/grid_agent.h"
#include "labs/grid/engine/hierarchy.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 2> kComparisons{N_("next"), N_("present")};
constexpr std::array<std::string_view, 2> kOccasions{N_("always"), N_("needed")};
constexpr std::array<std::string_view, 3> kConfidences{N_("frequency"), N_("conditional"), "ls"};

constexpr Setting kCompare{
    .key = "compare",
    .label = N_("Views to compare"),
    .initial = "present",
    .words = kComparisons,
    .help = N_("After a wrong prediction, features are built on the attributes in which the "
               "predicted and the actual case differ. next compares the views after the move, as "
               "the paper prints it. present compares those before, and learns better.")};

constexpr Setting kBuild{
    .key = "build",
    .label = N_("Build features"),
    .initial = "needed",
    .words = kOccasions,
    .help = N_("always builds after every wrong prediction, as the paper prints it. needed builds "
               "only if no feature of the right class matched, and learns better.")};

constexpr Setting kConfidence{
    .key = "confidence",
    .label = N_("Confidence"),
    .initial = "frequency",
    .words = kConfidences,
    .origin = Origin::kPaper,
    .help = N_("What a feature must have enough of to be kept. frequency counts the cases that it "
               "got right. ls is ours: LS of its 2x2 table, matched or not by rewarded so or not. "
               "conditional is the control for that: the share of its matches that were right.")};

constexpr Setting kPenalty{
    .key = "penalty",
    .label = N_("Penalty"),
    .initial = 0.75,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .applies = [](const Values& values) { return values.is(kConfidence, "frequency"); },
    .help = N_("The share of its confidence that a feature loses when it is wrong, with "
               "confidence=frequency. The paper proposes it, with no number, and ran without: that "
               "is 0.")};

constexpr Setting kTrust{
    .key = "trust",
    .label = N_("Least confidence"),
    .initial = 0.7,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0.5, .max = 1},
    .applies = [](const Values& values) { return !values.is(kConfidence, "frequency"); },
    .help = N_("With confidence=ls or conditional, a feature is dropped below this.")};

InductionRules rules_of(const Values& values) {
  const auto confidence =
      std::ranges::find(kConfidences, values.text(kConfidence)) - kConfidences.begin();
  return {.compares_next_views = values.is(kCompare, "next"),
          .always_builds = values.is(kBuild, "always"),
          .confidence = static_cast<InductionRules::Confidence>(confidence),
          .kept_on_miss = static_cast<float>(1 - values.number(kPenalty)),
          .trust = values.number(kTrust)};
}

class Cirl final : public GridAgent {
 public:
  explicit Cirl(const Values& values) : rules_(rules_of(values)) {}

  void start_run() override {
    by_move_.assign(kMoves, Hierarchy(rules_));
    for (int& revision : revisions_) ++revision;
    steps_ = 0;
    built_ = built_last_ = 0;
  }

  [[nodiscard]] std::array<double, kMoves> values(View view) const override {
    std::array<double, kMoves> values{};
    for (int move = 0; move < kMoves; ++move)
      values.at(move) = reward_of(forecast(view, move).outcome);
    return values;
  }

  void learn(const Case& lived) override {
    last_move_ = lived.move;
    Hierarchy& hierarchy = by_move_.at(lived.move);
    built_last_ = hierarchy.learn(lived, ++steps_);
    built_ += built_last_;
    if (built_last_ > 0 || !hierarchy.dropped().empty()) ++revisions_.at(lived.move);
  }

  [[nodiscard]] Forecast forecast(View view, int move) const override {
    const Feature* const fired = by_move_[move].retrieve(view);
    return fired != nullptr ? Forecast{fired->outcome, fired->pattern} : Forecast{};
  }

  const ViewsByOutcome& expectations(int move) override {
    expected_ = {};
    for (const Feature& feature : by_move_.at(move).features())
      feature.pattern.add_matches_to(expected_.at(feature.outcome));
    for (std::size_t word = 0; word < expected_[0].size(); ++word) {
      std::uint64_t taken = 0;
      for (ViewSet& views : expected_) {
        views[word] &= ~taken;
        taken |= views[word];
      }
      expected_[kNothing][word] |= ~taken;
    }
    return expected_;
  }

  [[nodiscard]] int revision(int move) const override { return revisions_.at(move); }
  [[nodiscard]] std::int64_t built() const override { return built_; }

  [[nodiscard]] int size() const override {
    std::ptrdiff_t size = 0;
    for (const Hierarchy& hierarchy : by_move_) {
      size += std::ssize(hierarchy.features()) -
              std::ranges::count(hierarchy.features(), kNothing, &Feature::outcome);
    }
    return static_cast<int>(size);
  }

  [[nodiscard]] std::optional<FeatureTable> feature_table() const override {
    FeatureTable table{.dropped = by_move_.at(last_move_).dropped(), .built = built_last_};
    for (const Hierarchy& hierarchy : by_move_)
      std::ranges::copy(hierarchy.features(), std::back_inserter(table.features));
    return table;
  }

 private:
  InductionRules rules_;
  std::vector<Hierarchy> by_move_;
  ViewsByOutcome expected_{};
  std::array<int, kMoves> revisions_{};
  int steps_ = 0;
  int last_move_ = 0;
  int built_last_ = 0;
  std::int64_t built_ = 0;
};

GridKind cirl_agent() {
  return {{.name = "cirl",
           .title = "CIRL",
           .help = N_("Constructive induction: when a reward surprises it, it builds patterns that "
                      "might explain it, and keeps those that go on predicting well."),
           .look = kWine,
           .settings = {&kConfidence, &kPenalty, &kTrust, &kCompare, &kBuild, &kGridEpsilon}},
          [](const Values& values) -> std::unique_ptr<GridAgent> {
            return std::make_unique<Cirl>(values);
          }};
}

const Registration kCirlAgent(cirl_agent);

}  // namespace
}  // namespace lslab
