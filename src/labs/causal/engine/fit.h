// How well each model's values follow a study's ratings, and whether the data can tell which does
// best.
#pragma once

#include <optional>
#include <vector>

#include "core/samples.h"
#include "labs/causal/engine/model_list.h"
#include "labs/causal/engine/ratings.h"

namespace lslab {

struct ModelFit {
  // Through the tables for which the model has a value. None if those are not most of them, or if
  // the values or the ratings do not vary.
  std::optional<Regression> line;
  int undefined_tables = 0;
  // Whether it is the leader, or the data cannot tell it from the leader.
  bool contends = false;
  std::optional<Interval> ci95;  // of r², from `fit_all`

  // None unless it is of all the tables, so that it can be set beside the other models'.
  [[nodiscard]] std::optional<double> r() const {
    return line && undefined_tables == 0 ? std::optional(line->r) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> r2() const { return r() ? partial_r2() : std::nullopt; }
  // Of the tables that the line is through.
  [[nodiscard]] std::optional<double> partial_r2() const {
    return line ? std::optional(line->r * line->r) : std::nullopt;
  }
};

struct StudyFit {
  explicit StudyFit(Study of, CausalModels judges = built_in_models());

  [[nodiscard]] const CausalModel& model(int index) const { return judges->at(index); }
  [[nodiscard]] Judgement value(int of_model, std::size_t table) const {
    return model(of_model).value(study.tables[table], study.direction);
  }

  // A line passes through any two points.
  [[nodiscard]] bool has_enough_tables() const { return study.ratings.size() > 2; }
  // The leader, if it follows the ratings better than chance could.
  [[nodiscard]] std::optional<int> closest() const;
  // The leader, if the data also tell it from every other model.
  [[nodiscard]] std::optional<int> best() const;

  Study study;
  CausalModels judges;
  std::vector<ModelFit> models;  // one for each of them
  // The model with the highest r, if that is positive: a high r² can come from a falling line.
  std::optional<int> leader;
};

// Beyond this, the rivals and the intervals would take long, and are left out.
constexpr std::size_t kMostTablesInFull = 5000;

// With the rivals, and with intervals.
std::vector<StudyFit> fit_all(std::vector<Study> studies,
                              const CausalModels& models = built_in_models());

// Each person of a study who rated three tables or more, fitted alone.
struct PeopleFit {
  struct OfModel {
    int people = 0;  // for whom it has an r
    std::optional<Estimate> r;
    int closest_for = 0;
  };

  explicit PeopleFit(const StudyFit& of);

  std::vector<StudyFit> people;
  std::vector<OfModel> models;
};

}  // namespace lslab
