#include "labs/causal/pictures/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "experiment/resolve.h"
#include "labs/causal/engine/header.h"
#include "labs/causal/pictures/fit_table.h"
#include "labs/causal/pictures/reading_words.h"
#include "report/tables.h"

namespace lslab {
namespace {

using Json = nlohmann::ordered_json;

Json study_json(const StudyFit& fit) {
  const auto or_null = [](std::optional<double> x) { return x ? Json(*x) : Json(); };
  Json study;
  study["name"] = fit.study.name;
  study["rows"] = fit.study.rows();
  Json partial = Json::object();
  Json contenders = Json::array();
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const std::string_view key = fit.model(model).key;
    const ModelFit& own = fit.models.at(model);
    study["r2"][key] = or_null(own.r2());
    study["r"][key] = or_null(own.r());
    if (own.contends) contenders.push_back(key);
    if (!own.line || own.undefined_tables == 0) continue;
    partial[key]["tables"] = fit.study.tables.size() - own.undefined_tables;
    partial[key]["r2"] = or_null(own.partial_r2());
    partial[key]["r"] = own.line->r;
  }
  study["tables"] = fit.study.tables.size();
  study["partial"] = std::move(partial);
  const auto best = fit.best();
  study["best"] = best ? Json(fit.model(*best).key) : Json();
  study["contenders"] = std::move(contenders);
  return study;
}

Json reading_json(const FileReading& reading) {
  Json json;
  json["header_row"] = reading.header_row;
  json["rows"] = reading.rows_used;
  for (std::size_t use = 0; use < kNeeded.size(); ++use)
    json["columns"][kNeeded.at(use)] = reading.needed.at(use);
  json["columns"]["study"] = reading.studies;
  json["ignored_columns"] = reading.ignored;
  json["left_out"] = Json::object();
  for (std::size_t reason = 0; reason < kReasons.size(); ++reason) {
    if (!reading.left_out.at(reason).empty())
      json["left_out"][kReasons.at(reason).key] = reading.left_out.at(reason);
  }
  return json;
}

// Among the answers there may be a formula and its parameters, as keys of the lab.
std::pair<std::vector<StudyFit>, FileReading> fit_file(std::string_view bytes,
                                                       std::span<const std::string> answers) {
  Pairs keys{{"lab", "causal"}};
  std::vector<std::string> on_file;
  for (const std::string& answer : answers) {
    const std::size_t equals = std::min(answer.find('='), answer.size());
    const Pair pair =
        tidied({answer.substr(0, equals), answer.substr(std::min(equals + 1, answer.size()))});
    if (pair.key == kCausalFormula.key || pair.key.starts_with(Values::kParameter)) {
      keys.push_back(pair);
    } else {
      on_file.push_back(answer);
    }
  }
  const CausalModels models = causal_models(resolve_settings(keys).values);
  auto [studies, reading] = read_ratings(bytes, on_file);
  return {fit_all(std::move(studies), models), std::move(reading)};
}

}  // namespace

std::string models_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  TextRows rows{{"model", "key", "value"}};
  for (const auto& [key, title, value] : experiment.lab->models(experiment)) {
    rows.push_back({std::string(title), std::string(key),
                    value ? fmt::format("{:.6f}", *value) : "undefined"});
  }
  return aligned(rows, "<<>");
}

std::string models_csv(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  std::string csv = "model,value\n";
  for (const auto& [key, title, value] : experiment.lab->models(experiment)) {
    csv += fmt::format("{},{}\n", key, value ? fmt::to_string(*value) : "NA");
  }
  return csv;
}

std::string fit_json(std::span<const StudyFit> fits, const FileReading* reading) {
  // Study by study, since a tree of them all would take many times the memory of its text.
  std::string json = R"({"studies":[)";
  for (const StudyFit& fit : fits)
    json += (&fit == fits.data() ? "" : ",") + study_json(fit).dump();
  json += reading == nullptr ? "]}" : R"(],"reading":)" + reading_json(*reading).dump() + "}";
  return json;
}

std::string ratings_as_table(std::string_view bytes, std::span<const std::string> answers) {
  const auto [fits, reading] = fit_file(bytes, answers);
  std::string text = fit_table(fits) + "\n";
  for (const std::string& sentence : describe_reading(reading, fits)) text += sentence + "\n";
  return text;
}

std::string ratings_as_json(std::string_view bytes, std::span<const std::string> answers) {
  const auto [fits, reading] = fit_file(bytes, answers);
  return fit_json(fits, &reading);
}

}  // namespace lslab
