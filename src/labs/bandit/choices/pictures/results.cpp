#include "labs/bandit/choices/pictures/results.h"

#include <nlohmann/json.hpp>

#include "core/csv.h"
#include "core/text.h"
#include "experiment/resolve.h"
#include "experiment/threads.h"
#include "labs/bandit/choices/engine/read_choices.h"
#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/pictures/words.h"
#include "report/reading_report.h"
#include "report/svg_canvas.h"

namespace lslab::choices {
namespace {

using Json = nlohmann::ordered_json;

Json estimate_json(const Estimate& estimate) {
  Json json;
  json["mean"] = estimate.mean;
  json["ci95"] = estimate.ci95 ? Json{estimate.ci95->low, estimate.ci95->high} : Json();
  return json;
}

Json person_json(const Analysis& analysis, int index) {
  const Method& method = analysis.method;
  const Person& person = analysis.choices->people[index];
  Json json;
  json["name"] = person.name;
  json["trials"] = person.trials.size();
  json["skipped"] = person.skipped;
  json["best"] = method.models[best_model(analysis.fits[index], method.count())].key;
  for (int model = 0; model < method.count(); ++model) {
    const ModelFit& fit = analysis.fits[index].models.at(model);
    Json own;
    own["log_likelihood"] = fit.log_likelihood;
    own["bic"] = fit.bic;
    own["held_out"] = fit.held_out;
    own["on_bound"] = Json::array();
    for (const int place : method.free_in(model)) {
      const FreeParameter& parameter = method.models[model].parameters[place];
      own["parameters"][parameter.key] = fit.parameters.at(place);
      if (is_on_bound(parameter, fit.parameters.at(place)))
        own["on_bound"].push_back(parameter.key);
    }
    json["fits"][method.models[model].key] = std::move(own);
  }
  return json;
}

Json conduct_json(const Analysis& analysis, int model) {
  const auto share = [&](const ShareOf& of) {
    const auto mean = mean_share(analysis, model, of);
    return mean ? estimate_json(*mean) : Json();
  };
  Json json;
  for (int stage = 0; stage * Conduct::trials_per_stage(analysis.choices->design) <
                      analysis.choices->design.longest;
       ++stage)
    json["best_choices"].push_back(share(best_in(stage)));
  json["stay_after_win"] = share(stays_after(true));
  json["stay_after_loss"] = share(stays_after(false));
  return json;
}

Json model_json(const Analysis& analysis, int model) {
  const Rank& rank = analysis.ranking->ranks[model];
  Json json;
  json["bic"] = rank.bic;
  json["log_likelihood"] = rank.log_likelihood;
  json["held_out"] = rank.held_out;
  json["best_for"] = rank.best_for;
  for (const int place : analysis.method.free_in(model)) {
    const FreeParameter& parameter = analysis.method.models[model].parameters[place];
    const Spread spread = spread_of(analysis, model, place);
    Json& own = json["parameters"][parameter.key];
    own["median"] = spread.median;
    own["on_bound"] = spread.on_bound;
    own["bounds"] = Json{parameter.bounds.low, parameter.bounds.high};
  }
  json["played"] = conduct_json(analysis, model);
  return json;
}

void add_verdict(Json& json, const Ranking& ranking, const Method& method) {
  json["best"] = ranking.winner() ? Json(method.models[ranking.leader].key) : Json();
  json["contenders"] = Json::array();
  for (const int model : ranking.by_bic()) {
    if (ranking.ranks[model].contends) json["contenders"].push_back(method.models[model].key);
  }
}

Json recovery_json(const Analysis& analysis, int truth) {
  const Method& method = analysis.method;
  const Recovery& recovery = analysis.recoveries[truth];
  Json json;
  for (int model = 0; model < method.count(); ++model)
    json["best_shares"][method.models[model].key] = recovery.best_shares[model];
  add_verdict(json, recovery.ranking, method);
  for (const int place : method.free_in(truth)) {
    const auto r = recovery.parameters[place];
    json["parameters"][method.models[truth].parameters[place].key] = r ? Json(*r) : Json();
  }
  return json;
}

std::string as_text(const Description& words, std::string_view note = "") {
  std::string alignment(words.table[0].size(), '>');
  alignment[0] = '<';
  return fmt::format("{}{}\n\n{}\n{}\n\n", words.title, note, aligned(words.table, alignment),
                     words.summary);
}

std::string analysis_table(const Analysis& analysis) {
  std::string text = as_text(describe_parameters(analysis)) + as_text(describe_staying(analysis));
  if (!analysis.recoveries.empty())
    text += as_text(describe_recovered(analysis)) +
            as_text(describe_confusion(analysis),
                    ": the share of simulated people whom each fits best");
  text += as_text(describe_ranking(analysis),
                  fmt::format(", {} stickiness\nMeans a person, with 95% intervals. A lower BIC is "
                              "better, and a higher "
                              "held-out log likelihood.",
                              analysis.method.stickiness ? "with" : "without"));
  for (const std::string& sentence : describe_data(*analysis.choices)) text += sentence + "\n";
  return text;
}

// All the figures on one sheet, the narrow ones two abreast.
std::string analysis_svg(const Analysis& analysis, const Experiment& experiment) {
  const std::vector<Figure> figures = figures_of(analysis, {});
  const auto draw = [&](Canvas& canvas, Rect sheet) {
    Point next{sheet.left, sheet.top};
    float bottom = sheet.top;
    for (const Figure& figure : figures) {
      if (next.x + figure.size.x > sheet.right) next = {sheet.left, bottom + 20};
      Rect area{next.x, next.y, next.x + figure.size.x, 0};
      canvas.text(area.cut_top(22), figure.description, kHeading, canvas.palette().ink);
      area.cut_top(canvas.paragraph(area, figure.caption, {.size = 12, .literal = true},
                                    canvas.palette().ink),
                   6);
      area.bottom = area.top + figure.size.y;
      figure.draw(canvas, area);
      bottom = std::max(bottom, area.bottom);
      next.x = area.right + 20;
    }
    return bottom;
  };
  SvgCanvas ruler(palette_for(experiment, false));
  return to_svg({.description = N_("People's choices"),
                 .size = {kPageWidth, draw(ruler, {0, 0, kPageWidth, 0})},
                 .draw = draw,
                 .of_own_work = true},
                experiment, {});
}

// A formula is read as the keys of the agent that chooses by one.
Experiment experiment_of(const Answers& answers) {
  Pairs keys{{"lab", "bandit"}, {"a1", answers.has("formula") ? "formula" : "ls"}};
  for (const auto& answer : answers.all()) {
    const auto& [key, value] = answer;
    const bool is_key = key == "formula" || key == "update" || key.starts_with(Values::kParameter);
    if (!answers.has("formula") && (is_key || key.starts_with("range.")))
      throw InputError(tr("{} needs a formula.", quoted_answer(answer)));
    if (is_key) keys.push_back({"a1." + (key == "formula" ? "value" : key), value});
  }
  return resolve_settings(keys);
}

void set_ranges(ChoiceModel& typed, const Answers& answers) {
  constexpr std::string_view kRange = "range.";
  for (const auto& answer : answers.all()) {
    if (!answer.key.starts_with(kRange)) continue;
    const auto own = std::span(typed.parameters).subspan(kFirstOwn);
    const auto parameter =
        std::ranges::find(own, answer.key.substr(kRange.size()), &FreeParameter::key);
    if (parameter == own.end())
      throw InputError(
          tr("The answer {} names no parameter of the formula.", quoted_answer(answer)));
    std::string list = answer.value;
    std::ranges::replace(list, ':', ',');
    const Range allowed = parameter->key == "forgetting" ? Range{0, 1} : Range{-1e6, 1e6};
    const auto ends = allowed.parse_list(list);
    if (!ends || ends->size() != 2 || ends->back() - ends->front() < 1e-6)
      throw bad_value(answer.key, answer.value,
                      N_("the least and the greatest value, such as 0:5"));
    parameter->bounds = {ends->front(), ends->back()};
  }
}

// A typed parameter has a column of its own, whatever its name.
std::string column_of(const ChoiceModel& model, int place) {
  const bool is_typed =
      model.typed && place >= kFirstOwn && place != model.forgetting && place != model.reference;
  return (is_typed ? "param_" : "") + model.parameters[place].key;
}

void finish(Analysis& analysis, const FitWorkers& workers) {
  using Piece = std::pair<int, std::string>;
  share_out(
      workers.threads,
      [&]() -> std::optional<Piece> {
        const auto piece = analysis.deal();
        return piece ? std::optional(Piece(*piece, analysis.input_of(*piece))) : std::nullopt;
      },
      [&](const Piece& piece) { return Analysis::compute(analysis.method, piece.second); },
      [&](const Piece& piece, const std::string& output) {
        analysis.accept(piece.first, output);
        if (workers.on_progress) workers.on_progress(analysis.finished(), analysis.pieces());
      });
}

}  // namespace

std::string analysis_json(const Analysis& analysis) {
  const Method& method = analysis.method;
  const Choices& choices = *analysis.choices;
  Json json;
  json["stickiness"] = method.stickiness;
  add_verdict(json, *analysis.ranking, method);
  for (int first = 0; first < method.count(); ++first) {
    json["models"][method.models[first].key] = model_json(analysis, first);
    for (int second = first + 1; second < method.count(); ++second) {
      const auto [bic, aic, held_out] = difference_between(analysis.fits, first, second);
      Json pair;
      pair["first"] = method.models[first].key;
      pair["second"] = method.models[second].key;
      pair["bic"] = estimate_json(bic);
      pair["aic"] = estimate_json(aic);
      pair["held_out"] = estimate_json(held_out);
      json["pairs"].push_back(std::move(pair));
    }
  }
  for (int truth = 0; truth < std::ssize(analysis.recoveries); ++truth)
    json["recovery"][method.models[truth].key] = recovery_json(analysis, truth);
  json["observed"] = conduct_json(analysis, -1);
  json["trials_per_point"] = Conduct::trials_per_stage(choices.design);
  json["arms"] = choices.arm_names;
  json["rewards"] = Json{choices.rewards.low, choices.rewards.high};
  // Person by person, since a tree of them all would take many times the memory of its text.
  std::string text = R"({"people":[)";
  for (int person = 0; person < analysis.people(); ++person)
    text += (person > 0 ? "," : "") + person_json(analysis, person).dump();
  if (choices.reading)
    return text + R"(],"reading":)" + reading_json(*choices.reading) + "," + json.dump().substr(1);
  return text + "]," + json.dump().substr(1);
}

std::string analysis_csv(const Analysis& analysis) {
  const Method& method = analysis.method;
  std::vector<std::string> columns;
  std::string csv = "subject,model,trials,log_likelihood,bic,held_out,best";
  for (int model = 0; model < method.count(); ++model) {
    for (const int place : method.free_in(model)) {
      if (std::ranges::count(columns, column_of(method.models[model], place)) == 0)
        csv += "," + columns.emplace_back(column_of(method.models[model], place));
    }
  }
  csv += ",on_bound\n";
  for (int i = 0; i < analysis.people(); ++i) {
    const Person& person = analysis.choices->people[i];
    for (int model = 0; model < method.count(); ++model) {
      const ModelFit& fit = analysis.fits[i].models.at(model);
      std::vector<std::string> cells(columns.size(), "NA");
      std::string on_bound;
      for (const int place : method.free_in(model)) {
        cells[std::ranges::find(columns, column_of(method.models[model], place)) -
              columns.begin()] = fmt::to_string(fit.parameters.at(place));
        if (is_on_bound(method.models[model].parameters[place], fit.parameters.at(place)))
          on_bound += (on_bound.empty() ? "" : " ") + column_of(method.models[model], place);
      }
      csv += fmt::format("{},{},{},{},{},{},{:d}", csv_cell(person.name), method.models[model].key,
                         person.trials.size(), fit.log_likelihood, fit.bic, fit.held_out,
                         best_model(analysis.fits[i], method.count()) == model);
      for (const std::string& cell : cells) csv += "," + cell;
      csv += "," + on_bound + "\n";
    }
  }
  return csv;
}

FitReport fit_choices(const DataFiles& data, const FitWorkers& workers) {
  const Experiment experiment = experiment_of(data.answers);
  Method method(data.answers.among("stickiness", {"on", "off"}) == 0, &experiment);
  set_ranges(method.models.back(), data.answers);
  const bool with_recovery = data.answers.among("recovery", {"off", "on"}) == 1;
  const auto analysis =
      std::make_shared<Analysis>(std::make_shared<Choices>(read_choices(data)), std::move(method));
  finish(*analysis, workers);
  if (with_recovery) {
    analysis->add_recovery();
    finish(*analysis, workers);
  }
  return {.table = [=] { return analysis_table(*analysis); },
          .json = [=] { return analysis_json(*analysis); },
          .csv = [=] { return analysis_csv(*analysis); },
          .svg = [=] { return analysis_svg(*analysis, experiment); }};
}

}  // namespace lslab::choices
