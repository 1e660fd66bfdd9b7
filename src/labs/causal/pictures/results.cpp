#include "labs/causal/pictures/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "labs/causal/pictures/fit_table.h"
#include "report/tables.h"

namespace lslab {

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

std::string fit_json(std::span<const StudyFit> fits) {
  using Json = nlohmann::ordered_json;
  const auto or_null = [](std::optional<double> x) { return x ? Json(*x) : Json(); };
  // Study by study, since a tree of them all would take many times the memory of its text.
  std::string studies;
  for (const StudyFit& fit : fits) {
    Json study{{"name", fit.study.name}, {"rows", fit.study.ratings.size()}};
    for (std::size_t model = 0; model < kCausalModels.size(); ++model) {
      study["r2"][kCausalModels.at(model).key] = or_null(fit.models.at(model).r2());
      study["r"][kCausalModels.at(model).key] = or_null(fit.models.at(model).r());
    }
    studies += (studies.empty() ? "" : ",") + study.dump();
  }
  return R"({"studies":[)" + studies + "]}";
}

std::string ratings_as_table(std::string_view bytes) {
  return fit_table(fit_all(read_ratings(bytes)));
}

std::string ratings_as_json(std::string_view bytes) {
  return fit_json(fit_all(read_ratings(bytes)));
}

}  // namespace lslab
