#include "labs/causal/engine/fit.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "labs/causal/engine/r2_interval.h"

namespace lslab {
namespace {

// The ratings and two models' values, on the tables for which both have one.
struct SharedTables {
  SharedTables(const StudyFit& fit, int first_model, int second_model) {
    const Study& study = fit.study;
    for (std::size_t i = 0; i < study.tables.size(); ++i) {
      const Judgement one = fit.value(first_model, i);
      const Judgement other = fit.value(second_model, i);
      if (!one || !other) continue;
      first.push_back(*one);
      second.push_back(*other);
      ratings.push_back(study.ratings[i]);
    }
  }

  std::vector<double> first;
  std::vector<double> second;
  std::vector<double> ratings;
};

double correlation(std::span<const double> x, std::span<const double> y) {
  return regress(x, y).value_or(Regression{}).r;
}

// Williams's test of two correlations that share a variable, two-sided at 5%.
bool first_beats_second(const SharedTables& shared) {
  if (shared.ratings.size() < 4) return false;
  const auto n = static_cast<double>(shared.ratings.size());
  const double first = correlation(shared.first, shared.ratings);
  const double second = correlation(shared.second, shared.ratings);
  const double between = correlation(shared.first, shared.second);
  const double determinant = std::max(
      0.0, 1 - first * first - second * second - between * between + 2 * first * second * between);
  const double mean = (first + second) / 2;
  const double apart = 1 - between;
  const double variance = 2 * determinant * (n - 1) / (n - 3) + mean * mean * apart * apart * apart;
  // Models that agree on every table differ by rounding alone.
  return apart > 1e-9 && (first - second) * std::sqrt((n - 1) * (1 + between)) >
                             student_t(shared.ratings.size() - 3) * std::sqrt(variance);
}

// A model that lacks some tables leads only if it does better than every other on the rest.
std::optional<int> leader_of(const StudyFit& fit) {
  std::optional<int> leader;
  double highest = 0;
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const double r = fit.models.at(model).r().value_or(0);
    if (r <= highest + 1e-9) continue;
    leader = model;
    highest = r;
  }
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const ModelFit& partial = fit.models.at(model);
    bool leads = partial.undefined_tables > 0 && partial.line && partial.line->r > 0;
    for (int rival = 0; leads && rival < std::ssize(fit.models); ++rival) {
      if (rival == model) continue;
      const SharedTables shared(fit, model, rival);
      leads = correlation(shared.first, shared.ratings) >
              correlation(shared.second, shared.ratings) + 1e-9;
    }
    if (leads) return model;
  }
  return leader;
}

}  // namespace

StudyFit::StudyFit(Study of, CausalModels judges)
    : study(std::move(of)), judges(std::move(judges)), models(this->judges->size()) {
  for (int model = 0; model < std::ssize(models); ++model) {
    const SharedTables own(*this, model, model);
    ModelFit& fit = models.at(model);
    fit.undefined_tables = static_cast<int>(study.tables.size() - own.ratings.size());
    if (fit.undefined_tables == 0 || std::ssize(own.ratings) > std::max(2, fit.undefined_tables))
      fit.line = regress(own.first, own.ratings);
  }
  if (has_enough_tables()) leader = leader_of(*this);
  const auto top = closest();
  for (int model = 0; top && model < std::ssize(models); ++model) {
    ModelFit& fit = models.at(model);
    fit.contends = model == top || (fit.line && !first_beats_second({*this, *top, model}));
  }
}

std::optional<int> StudyFit::closest() const {
  if (!leader) return std::nullopt;
  const ModelFit& fit = models.at(*leader);
  return fit.line && beats_chance(fit.line->r, study.tables.size() - fit.undefined_tables)
             ? leader
             : std::nullopt;
}

std::optional<int> StudyFit::best() const {
  return std::ranges::count(models, true, &ModelFit::contends) == 1 ? leader : std::nullopt;
}

std::vector<StudyFit> fit_all(std::vector<Study> studies, const CausalModels& models) {
  std::size_t tables = 0;
  for (const Study& study : studies) tables += study.tables.size();
  const bool in_full = tables <= kMostTablesInFull;
  const CausalModels judges = in_full ? with_rivals(models) : models;
  std::vector<StudyFit> fits;
  fits.reserve(studies.size());
  for (Study& study : studies) {
    StudyFit& fit = fits.emplace_back(std::move(study), judges);
    for (int model = 0; in_full && model < std::ssize(fit.models); ++model) {
      const SharedTables own(fit, model, model);
      if (fit.models[model].line) fit.models[model].ci95 = r2_interval(own.first, own.ratings);
    }
  }
  return fits;
}

PeopleFit::PeopleFit(const StudyFit& of) : models(of.models.size()) {
  for (const RatedTables& person : of.study.people) {
    if (person.tables.size() > 2) people.emplace_back(Study{person}, of.judges);
  }
  for (int model = 0; model < std::ssize(models); ++model) {
    std::vector<double> correlations;
    for (const StudyFit& person : people) {
      if (const auto r = person.models[model].r()) correlations.push_back(*r);
      models[model].closest_for += person.closest() == model ? 1 : 0;
    }
    models[model].people = static_cast<int>(correlations.size());
    if (!correlations.empty()) models[model].r = plain_estimate(correlations);
    if (auto& r = models[model].r; r && r->ci95)
      r->ci95 = {std::max(r->ci95->low, -1.0), std::min(r->ci95->high, 1.0)};
  }
}

}  // namespace lslab
