#include "report/json.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "experiment/link.h"

namespace lslab {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Setting& setting, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr) return std::get<std::string_view>(value);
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

Json to_json(const std::string& label, const Tally& tally) {
  const auto [mean, ci95] = tally.headline();
  std::vector<double> curve(tally.shape().points);
  for (int point = 0; point < tally.shape().points; ++point) curve[point] = tally.at(point).mean;
  return {{"label", label},
          {"mean", mean},
          {"ci95", ci95 ? Json{ci95->low, ci95->high} : Json()},
          {"curve", curve},
          {"runs", tally.run_means()},
          {"timed_out", tally.timed_out()},
          {"timed_out_share", tally.timed_out_share()},
          {"diverged", tally.diverged()}};
}

std::string as_typed(const nlohmann::json& value) {
  if (value.is_number()) return to_text(value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

std::string result_json(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const auto labels = experiment.labels();
  Json agents = Json::array();
  for (int i = 0; i < experiment.agent_count(); ++i) {
    agents.push_back(to_json(labels[i], batch.tallies()[i]));
  }
  return Json{{"experiment", to_json(experiment)},
              {"link", to_link(experiment)},
              {"digest", batch.digest()},
              {"engine", kEngineVersion},
              {"steps", batch.steps()},
              {"episodes_per_point", batch.tallies().front().shape().per_point},
              {"agents", std::move(agents)}}
      .dump();
}

Pairs pairs_from_json(std::string_view text) {
  if (text.size() > kLargestFile) {
    throw InputError(fmt::format("The file is over the limit of {} MB.", kLargestFile / 1'000'000));
  }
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
    if (value.is_structured()) {
      throw InputError(fmt::format("{} cannot be an {}: it must be a number or a word.",
                                   quoted_input(item.key()), value.type_name()));
    }
    pairs.push_back({item.key(), as_typed(value)});
  }
  // A result spells out a1.alpha and the like, which would silently outrank a later alpha=0.5.
  return is_result ? parse_pairs(to_link(resolve(pairs))) : pairs;
}

}  // namespace lslab
