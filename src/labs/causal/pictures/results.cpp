#include "labs/causal/pictures/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/csv.h"
#include "experiment/resolve.h"
#include "labs/causal/engine/ratings_layout.h"
#include "labs/causal/pictures/fit_picture.h"
#include "labs/causal/pictures/fit_table.h"
#include "report/figures.h"
#include "report/reading_report.h"
#include "report/tables.h"

namespace lslab {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array kDirections{"generative", "preventive", "both"};

Json interval_json(const std::optional<Interval>& ends) {
  return ends ? Json{ends->low, ends->high} : Json();
}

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

Json full_study_json(const StudyFit& fit, bool each_person) {
  Json study = study_json(fit);
  study["direction"] = kDirections.at(static_cast<std::size_t>(fit.study.direction));
  for (int model = 0; model < std::ssize(fit.models); ++model)
    study["r2_ci95"][fit.model(model).key] = interval_json(fit.models[model].ci95);
  if (!each_person) return study;
  const PeopleFit each(fit);
  study["people"] = Json::array();
  for (const StudyFit& person : each.people) study["people"].push_back(study_json(person));
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const auto& [people, r, closest_for] = each.models[model];
    Json& summary = study["people_summary"][fit.model(model).key];
    summary["people"] = people;
    summary["mean_r"] = r ? Json(r->mean) : Json();
    summary["ci95"] = interval_json(r ? r->ci95 : std::nullopt);
    summary["closest_for"] = closest_for;
  }
  return study;
}

std::string fit_rows(const StudyFit& fit, const std::string& study, const std::string& person) {
  const auto or_na = [](std::optional<double> x) { return x ? fmt::to_string(*x) : "NA"; };
  std::string csv;
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const ModelFit& own = fit.models[model];
    csv += fmt::format("{},{},{},{},{},{},{},{:d},{:d}\n", csv_cell(study), csv_cell(person),
                       fit.model(model).key, fit.study.tables.size() - own.undefined_tables,
                       own.line ? fmt::to_string(own.line->r) : "NA", or_na(own.partial_r2()),
                       own.ci95 ? fmt::format("{},{}", own.ci95->low, own.ci95->high) : "NA,NA",
                       own.contends, fit.best() == model);
  }
  return csv;
}

// One below another.
std::string fits_svg(std::span<const StudyFit> fits, const Experiment& experiment) {
  constexpr std::size_t kMostStudies = 100;
  constexpr float kTitle = 34;
  if (fits.size() > kMostStudies)
    throw InputError(tr("A figure has at most {} studies.", kMostStudies));
  const float height = kTitle + fits_height(fits.front(), kPageWidth);
  const auto draw = [&](Canvas& canvas, Rect area) {
    for (const StudyFit& fit : fits) {
      Rect own = area.cut_top(height);
      canvas.text(own.cut_top(kTitle), fit.study.title(), {kHeading.size, true, true},
                  canvas.palette().ink);
      draw_fits(canvas, own, fit, std::nullopt);
    }
  };
  return to_svg({.description = N_("People's ratings"),
                 .size = {kPageWidth, height * static_cast<float>(fits.size())},
                 .draw = draw,
                 .of_own_work = true},
                experiment, {});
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

std::string fit_json(std::span<const StudyFit> fits, const FileReading* reading, bool each_person) {
  // Study by study, since a tree of them all would take many times the memory of its text.
  std::string json = R"({"studies":[)";
  for (const StudyFit& fit : fits)
    json += (&fit == fits.data() ? "" : ",") + full_study_json(fit, each_person).dump();
  json += reading == nullptr ? "]}" : R"(],"reading":)" + reading_json(*reading) + "}";
  return json;
}

std::string fit_csv(std::span<const StudyFit> fits, bool each_person) {
  std::string csv = "study,subject,model,tables,r,r2,r2_low,r2_high,contends,best\n";
  for (const StudyFit& fit : fits) {
    csv += fit_rows(fit, fit.study.name, "");
    if (!each_person) continue;
    const PeopleFit each(fit);
    for (const StudyFit& person : each.people)
      csv += fit_rows(person, fit.study.name, person.study.name);
  }
  return csv;
}

FitReport fit_ratings(const DataFiles& data, const FitWorkers& /*workers*/) {
  // A formula and its parameters are keys of the lab.
  Pairs keys{{"lab", "causal"}};
  for (const auto& [key, value] : data.answers.all()) {
    if (key == kCausalFormula.key || key.starts_with(Values::kParameter))
      keys.push_back({key, value});
  }
  const Experiment experiment = resolve_settings(keys);
  const bool each_person = data.answers.among("people", {"means", "each"}) == 1;
  Ratings ratings = read_ratings(data);
  if (each_person && ratings.reading.columns[kRater].empty())
    throw InputError(N_("No column tells people apart. Name one, as in subject=NAME."));
  const auto fits = std::make_shared<std::vector<StudyFit>>(
      fit_all(std::move(ratings.studies), causal_models(experiment.values)));
  const auto reading = std::make_shared<FileReading>(std::move(ratings.reading));
  return {.table =
              [=] {
                std::string text = fit_table(*fits) + "\n";
                if (each_person) text += people_table(*fits);
                for (const std::string& sentence : describe_ratings(*reading, *fits))
                  text += sentence + "\n";
                return text;
              },
          .json = [=] { return fit_json(*fits, reading.get(), each_person); },
          .csv = [=] { return fit_csv(*fits, each_person); },
          .svg = [=] { return fits_svg(*fits, experiment); }};
}

}  // namespace lslab
