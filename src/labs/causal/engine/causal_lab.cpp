#include "labs/causal/engine/causal_lab.h"

#include <fmt/format.h>

#include "core/language.h"
#include "labs/causal/engine/model_list.h"

namespace lslab {
namespace {

constexpr Setting kTrialSeed =
    with_help(kSeed, N_("Shuffles the problems and trials that a participant is shown."));
constexpr std::string_view kUnused =
    N_("Every lab takes it. This one has no runs, so it has no effect.");
constexpr Setting kUnusedRuns = with_help(kRuns, kUnused);
constexpr Setting kUnusedFirstRun = with_help(kFirstRun, kUnused);

// The first are the lab's models, by their keys.
constexpr auto kCausalIdeas = std::to_array<Idea>({
    {"ls", N_("Loosely symmetric"),
     N_("Eq. 1. Its two h terms bring in the cases without the cause."),
     "formula=(a + h(b, d)) / (a + b + h(b, d) + h(a, c))"},
    {"dfh", N_("Dual-factor heuristic"),
     N_("The geometric mean of “if C then E” and “if E then C”."),
     "formula=if(a = 0, 0, a / sqrt((a + b)*(a + c)))"},
    {"paris", "pARIs", N_("It ignores the cases with neither."), "formula=a / (a + b + c)"},
    {"delta_p", N_("Delta P"), N_("How much commoner the effect is with the cause."),
     "formula=a/(a + b) - c/(c + d)"},
    {"power", N_("Causal power"), N_("ΔP, as a share of the room for change."),
     "formula=(a/(a + b) - c/(c + d)) / (if(a*d < b*c, c, d)/(c + d))"},
    {"conditional", N_("Conditional probability"), N_("It ignores the cases without the cause."),
     "formula=a / (a + b)"},
    {"dial", N_("Symmetry with a dial"),
     N_("k = 0 is conditional probability, and k = 1 is pARIs."),
     "formula=a / (a + b + k*c)&param.k=0.5"},
});

}  // namespace

std::optional<Table> parse_table(std::string_view text) {
  const auto counts = Range{0, kLargestCount}.parse_list(text);
  if (!counts || counts->size() != kCells.size()) return std::nullopt;
  return Table{(*counts)[0], (*counts)[1], (*counts)[2], (*counts)[3]};
}

std::optional<std::string> spell_table(std::string_view text) {
  const auto table = parse_table(text);
  return table ? std::optional(to_text(*table)) : std::nullopt;
}

Table table_of(const Experiment& experiment) {
  return parse_table(experiment.values.text(kTable)).value();
}

std::string to_text(const Table& table) {
  return fmt::format("{},{},{},{}", table.a, table.b, table.c, table.d);
}

CausalLab::CausalLab(const LabInfo& info) : Lab(info) {
  settings = {&kTable,      &kStory,          &kView,         &kTrialSeed,
              &kUnusedRuns, &kUnusedFirstRun, &kCausalFormula};
  ideas = kCausalIdeas;
  defaults = {"default", N_("A likely cause"), N_("The effect is commoner with the cause.")};
  presets = {
      {"coincidence", N_("A coincidence"),
       N_("The effect is just as common without the cause. ΔP sees nothing; people often do."),
       "table=12,4,12,4"},
      {"rare-cause", N_("One lucky case"),
       N_("The cause was seen once, and worked. Conditional probability is sure; LS is not."),
       "table=1,0,10,20"},
      {"prevention", N_("A preventer"), N_("The effect is rarer with the cause than without it."),
       "table=2,10,8,4"},
      {"no-control", N_("No control group"),
       N_("Nobody went without the cause, so the models that compare are undefined."),
       "table=8,2,0,0"},
  };
}

std::vector<ModelValue> CausalLab::models(const Experiment& experiment) const {
  const Table table = table_of(experiment);
  std::vector<ModelValue> values;
  const CausalModels models = causal_models(experiment.values);
  values.reserve(models->size());
  for (const CausalModel& model : *models) {
    values.push_back({model.key, model.title, model.judge(table)});
  }
  return values;
}

std::unique_ptr<Lab> causal_engine(const LabInfo& info) {
  return std::make_unique<CausalLab>(info);
}

}  // namespace lslab
