#include "labs/bandit/choices/engine/choice_models.h"

#include <cmath>

#include "core/exp_log.h"
#include "formula/typed_settings.h"
#include "labs/bandit/engine/vocabulary.h"

namespace lslab::choices {
namespace {

const FreeParameter& forgetting() {
  static const FreeParameter parameter{"forgetting", N_("Forgetting"), {0, 0.99}};
  return parameter;
}

FreeParameter share(const char* key, const char* title) { return {key, title, {0, 1}}; }
FreeParameter reference() { return share("reference", N_("Reference R")); }

// 0 to 1, or as far as the next power of ten that holds the typed value.
Interval bounds_around(double value) {
  double high = 1;
  while (high < std::abs(value)) high *= 10;
  return {value < 0 ? -high : 0, high};
}

ChoiceModel typed_model(const Values& values) {
  const auto setting = [&](std::string_view key) { return find_setting(values.settings(), key); };
  TypedRule rule{expression_of(values, *setting("value")), {}, values.number(*setting("start"))};
  if (rule.value.uses(ArmName::kKept)) rule.update = expression_of(values, *setting("update"));
  const auto uses = [&](int name) {
    return rule.value.uses(name) || (rule.update && rule.update->uses(name));
  };
  if (uses(ArmName::kRandom))
    throw InputError(N_("A formula with random in it has no likelihood, and cannot be fitted."));
  ChoiceModel model{Rule::kTyped, kTypedAgent, N_("Your formula"), N_("Yours"), kIndigo};
  for (int i = 0; i < std::ssize(rule.value.parameters); ++i) {
    const auto& [name, value] = rule.value.parameters[i];
    const bool forgets = name == forgetting().key;
    const bool is_used =
        forgets || rule.value.uses(static_cast<int>(rule.value.names.size()) + i) ||
        (rule.update && rule.update->uses(static_cast<int>(rule.update->names.size()) + i));
    if (is_used && (name == "beta" || name == "stickiness" || name == reference().key))
      throw InputError(
          tr("Every model may have a {} of its own. Give the formula's parameter another name.",
             name));
    rule.places.push_back(is_used ? kFirstOwn + static_cast<int>(model.parameters.size()) : -1);
    if (is_used)
      model.parameters.push_back(forgets ? forgetting()
                                         : FreeParameter{name, name, bounds_around(value)});
  }
  if (uses(ArmName::kReference)) model.parameters.push_back(reference());
  model.typed = std::move(rule);
  return model;
}

}  // namespace

Method::Method(bool stickiness, const Experiment* experiment) : stickiness(stickiness) {
  const auto add = [&](Rule rule, const char* key, const char* title, const char* short_title,
                       Look look, std::vector<FreeParameter> own) {
    models.push_back({rule, key, title, short_title, look, std::move(own)});
  };
  add(Rule::kWsls, "wsls", N_("Win-stay, lose-shift"), "WSLS", kOlive, {});
  add(Rule::kRw, "rw", "Rescorla-Wagner", "RW", kBlue, {share("alpha", N_("Learning rate"))});
  add(Rule::kRw2, "rw2", N_("RW with two rates"), "RW2", kSky,
      {share("alpha_gain", N_("Rate after a gain")), share("alpha_loss", N_("Rate after a loss"))});
  add(Rule::kMean, "mean", N_("Plain mean"), N_("Mean"), kOrange, {forgetting()});
  add(Rule::kLs, "ls", "LS", "LS", kVermilion, {forgetting()});
  add(Rule::kLsrl, "lsrl", "LSRL", "LSRL", kGreen, {forgetting(), reference()});
  add(Rule::kRs, "rs", "RS", "RS", kPink, {forgetting(), reference()});
  if (const auto agent = experiment != nullptr ? first_typed_agent(*experiment) : std::nullopt)
    models.push_back(typed_model(experiment->agents[*agent].values));
  for (ChoiceModel& model : models) {
    auto& all = model.parameters;
    all.insert(all.begin(), {"stickiness", N_("Stickiness"), kStickinessBounds});
    all.insert(all.begin(), {"beta", N_("Sharpness, beta"), kBetaBounds});
    for (int place = kFirstOwn; place < std::ssize(all); ++place) {
      if (all[place].key == forgetting().key) model.forgetting = place;
      if (all[place].key == reference().key) model.reference = place;
    }
  }
}

std::vector<int> Method::free_in(int model) const {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(models[model].parameters); ++place) {
    if (stickiness || place != kStickiness) places.push_back(place);
  }
  return places;
}

double Method::bic(int model, double log_likelihood, std::size_t trials) const {
  return bic_of(log_likelihood, models[model].parameters.size() - (stickiness ? 0 : 1), trials);
}

double bic_of(double log_likelihood, std::size_t parameters, std::size_t trials) {
  return -2 * log_likelihood +
         static_cast<double>(parameters) * natural_log(static_cast<double>(trials));
}

std::optional<int> first_typed_agent(const Experiment& experiment) {
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    if (experiment.agents[agent].kind->name == kTypedAgent) return agent;
  }
  return std::nullopt;
}

}  // namespace lslab::choices
