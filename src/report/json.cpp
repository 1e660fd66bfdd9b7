#include "report/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/language.h"
#include "experiment/link.h"

namespace lslab {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson to_json(const Setting& setting, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr) return std::get<std::string>(value);
  return setting.range && setting.range->whole ? OrderedJson(std::llround(*number))
                                               : OrderedJson(*number);
}

OrderedJson to_json(const Experiment& experiment) {
  OrderedJson keys{{"v", kFormatVersion}, {"lab", experiment.lab->name}};
  for (const Setting* setting : experiment.values.settings()) {
    keys[setting->key] = to_json(*setting, experiment.values[*setting]);
  }
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const AgentChoice& agent = experiment.agents[i];
    keys[agent_key(i)] = agent.kind->name;
    for (const Setting* setting : agent.values.settings()) {
      keys[agent_key(i, *setting)] = to_json(*setting, agent.values[*setting]);
    }
  }
  return keys;
}

OrderedJson to_json(std::optional<double> x) { return x ? OrderedJson(*x) : OrderedJson(); }

OrderedJson to_json(const std::optional<Interval>& ci95) {
  return ci95 ? OrderedJson{ci95->low, ci95->high} : OrderedJson();
}

OrderedJson to_json(const Estimate& estimate) {
  return {{"mean", estimate.mean}, {"ci95", to_json(estimate.ci95)}};
}

OrderedJson to_json(const Pairing& pairing) {
  return {{"first", agent_key(pairing.first)},
          {"second", agent_key(pairing.second)},
          {"difference", pairing.difference.mean},
          {"ci95", to_json(pairing.difference.ci95)},
          {"probability_of_improvement", pairing.probability_of_improvement},
          {"better", pairing.better ? OrderedJson(agent_key(*pairing.better)) : OrderedJson()}};
}

OrderedJson measure_json(const Tally& tally, int measure) {
  std::vector<double> curve(tally.shape().points);
  for (int point = 0; point < std::ssize(curve); ++point)
    curve[point] = tally.at(measure, point).mean;
  OrderedJson json = to_json(tally.overall(measure));
  json["curve"] = curve;
  return json;
}

OrderedJson agent_json(const Lab& lab, const std::string& label, const Tally& tally,
                       const Standing& standing) {
  OrderedJson agent{{"label", label}};
  agent.update(measure_json(tally, 0));
  agent.update({{"runs", tally.by_run(0)},
                {"interquartile", to_json(standing.interquartile_mean)},
                {"final", to_json(standing.final)},
                {"timed_out", tally.timed_out()},
                {"timed_out_share", tally.timed_out_share()},
                {"diverged", tally.diverged()},
                {"not_finite", tally.not_finite()},
                {"not_finite_share", tally.not_finite_share()}});
  for (int measure = 1; measure < std::ssize(lab.measures); ++measure) {
    const std::string_view key = lab.measures[measure].key;
    if (!lab.measures[measure].in_results) continue;
    const OrderedJson parts = measure_json(tally, measure);
    if (lab.measures[measure].form != Measure::Form::kLevel) {
      agent[key] = parts;
      continue;
    }
    // A level is one plain number: its mean at the end.
    agent[key] = parts["mean"];
    for (const char* part : {"ci95", "curve"}) agent[fmt::format("{}_{}", key, part)] = parts[part];
  }
  agent["sums"] = fmt::format("{:x}", fmt::join(tally.words(), " "));
  return agent;
}

OrderedJson to_json(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const Lab& lab = *experiment.lab;
  OrderedJson result{{"experiment", to_json(experiment)},
                     {"link", to_link(experiment)},
                     {"digest", batch.digest()},
                     {"engine", kEngineVersion},
                     {"steps", batch.steps()}};
  if (!lab.period.id.empty()) {
    result[fmt::format("{}s_per_point", lab.period.id)] = lab.curve_shape(experiment).per_point;
  }
  const InLanguage english(nullptr);
  const auto labels = experiment.labels();
  const auto of_agents = standings(batch);
  result["agents"] = OrderedJson::array();
  for (int i = 0; i < experiment.agent_count(); ++i) {
    result["agents"].push_back(agent_json(lab, labels[i], batch.tallies()[i], of_agents[i]));
  }
  result["pairs"] = OrderedJson::array();
  for (const Pairing& pairing : pairings(batch)) result["pairs"].push_back(to_json(pairing));
  for (const ModelValue& model : lab.models(experiment))
    result["models"][model.key] = to_json(model.value);
  return result;
}

}  // namespace

std::string result_json(const Batch& batch) { return to_json(batch).dump(); }

std::string tuning_json(const Sweep& tuning, const SweepStandings& tried, const Batch& report) {
  OrderedJson points = OrderedJson::array();
  for (int point = 0; point < tuning.size(); ++point) {
    OrderedJson entry{{"link", to_link(tuning.at(point))}};
    for (const Standing& standing : tried[point]) entry["agents"].push_back(to_json(standing.mean));
    points.push_back(entry);
  }
  OrderedJson result = to_json(report);
  result["tuning"] = {{"link", tuning_link(tuning)},
                      {"seed", to_json(kSeed, tuning.base().values[kSeed])},
                      {"points", points}};
  return result.dump();
}

}  // namespace lslab
