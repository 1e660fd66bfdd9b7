#include "report/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/file.h"
#include "core/text.h"
#include "experiment/link.h"

namespace lslab {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Setting& setting, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr) return std::get<std::string>(value);
  return setting.range && setting.range->whole ? Json(std::llround(*number)) : Json(*number);
}

Json to_json(const Experiment& experiment) {
  Json keys{{"v", kFormatVersion}, {"lab", experiment.lab->name}};
  for (const Setting* setting : experiment.lab->settings) {
    keys[setting->key] = to_json(*setting, experiment.values[*setting]);
  }
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const AgentChoice& agent = experiment.agents[i];
    keys[agent_key(i)] = agent.kind->name;
    for (const Setting* setting : agent.kind->settings) {
      keys[agent_key(i, *setting)] = to_json(*setting, agent.values[*setting]);
    }
  }
  return keys;
}

Json to_json(std::optional<double> x) { return x ? Json(*x) : Json(); }

Json measure_json(const Tally& tally, int measure) {
  const auto [mean, ci95] = tally.overall(measure);
  std::vector<double> curve(tally.shape().points);
  for (int point = 0; point < std::ssize(curve); ++point)
    curve[point] = tally.at(measure, point).mean;
  return {{"mean", mean}, {"ci95", ci95 ? Json{ci95->low, ci95->high} : Json()}, {"curve", curve}};
}

Json agent_json(const Lab& lab, const std::string& label, const Tally& tally) {
  Json agent{{"label", label}};
  agent.update(measure_json(tally, 0));
  agent.update({{"runs", tally.by_run(0)},
                {"timed_out", tally.timed_out()},
                {"timed_out_share", tally.timed_out_share()},
                {"diverged", tally.diverged()}});
  for (int measure = 1; measure < std::ssize(lab.measures); ++measure) {
    const std::string_view key = lab.measures[measure].key;
    if (key.empty()) continue;
    const Json parts = measure_json(tally, measure);
    if (lab.measures[measure].form != Measure::Form::kLevel) {
      agent[key] = parts;
      continue;
    }
    // A level is one plain number: its mean at the end.
    agent[key] = parts["mean"];
    for (const char* part : {"ci95", "curve"}) agent[fmt::format("{}_{}", key, part)] = parts[part];
  }
  return agent;
}

// A list of numbers is what `arms` and `table` take, with commas between them.
bool is_list(const nlohmann::json& value) {
  return value.is_array() && value.size() > 1 &&
         std::ranges::all_of(value, &nlohmann::json::is_number);
}

std::string as_typed(const nlohmann::json& value) {
  if (value.is_number()) return to_text(value.get<double>());
  if (value.is_string()) return value.get<std::string>();
  const std::string text = value.dump();
  return value.is_array() ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

std::string result_json(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const Lab& lab = *experiment.lab;
  Json result{{"experiment", to_json(experiment)},
              {"link", to_link(experiment)},
              {"digest", batch.digest()},
              {"engine", kEngineVersion},
              {"steps", batch.steps()}};
  if (!lab.period.empty()) {
    result[fmt::format("{}s_per_point", lab.period)] = lab.curve_shape(experiment).per_point;
  }
  const auto labels = experiment.labels();
  result["agents"] = Json::array();
  for (int i = 0; i < experiment.agent_count(); ++i) {
    result["agents"].push_back(agent_json(lab, labels[i], batch.tallies()[i]));
  }
  for (const ModelValue& model : lab.models(experiment))
    result["models"][model.key] = to_json(model.value);
  return result.dump();
}

std::string fit_json(std::span<const StudyFit> fits) {
  // Study by study, since a tree of them all would take many times the memory of its text.
  std::string studies;
  for (const StudyFit& fit : fits) {
    Json study{{"name", fit.study.name}, {"rows", fit.study.ratings.size()}};
    for (std::size_t model = 0; model < kCausalModels.size(); ++model) {
      study["r2"][kCausalModels.at(model).key] = to_json(fit.models.at(model).r2());
      study["r"][kCausalModels.at(model).key] = to_json(fit.models.at(model).r());
    }
    studies += (studies.empty() ? "" : ",") + study.dump();
  }
  return R"({"studies":[)" + studies + "]}";
}

Pairs pairs_from_json(std::string_view text) {
  check_file_size(text);
  nlohmann::json file;  // not the ordered sort, whose look-ups are linear
  try {
    file = nlohmann::json::parse(text);
  } catch (const Json::exception& error) {
    throw InputError(fmt::format("The file is not JSON in UTF-8: {:.200}", error.what()));
  }
  const bool is_result = file.contains("experiment");
  const auto& keys = is_result ? file.at("experiment") : file;
  if (!keys.is_object()) {
    throw InputError(R"(The file must hold one JSON object of keys, such as {"runs": 10}.)");
  }
  Pairs pairs;
  for (const auto& item : keys.items()) {
    const auto& value = item.value();
    if (value.is_structured() && !is_list(value)) {
      throw InputError(
          fmt::format("{} cannot be an {}: it must be a number, a word or a list of numbers.",
                      quoted_input(item.key()), value.type_name()));
    }
    pairs.push_back({item.key(), as_typed(value)});
  }
  // A result spells out a1.alpha and the like, which would silently outrank a later alpha=0.5.
  return is_result ? parse_pairs(to_link(resolve(pairs))) : pairs;
}

}  // namespace lslab
