// How well each model's values follow a study's ratings.
#pragma once

#include <optional>
#include <vector>

#include "core/samples.h"
#include "labs/causal/engine/ratings.h"

namespace lslab {

struct ModelFit {
  // None if the model is undefined for any row, since leaving rows out would make the models'
  // figures incomparable, or if the values or the ratings do not vary.
  std::optional<Regression> line;
  int undefined_rows = 0;

  [[nodiscard]] std::optional<double> r() const {
    return line ? std::optional(line->r) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> r2() const {
    return line ? std::optional(line->r * line->r) : std::nullopt;
  }
};

struct StudyFit {
  explicit StudyFit(Study of);

  // A line passes through any two points.
  [[nodiscard]] bool has_enough_rows() const { return study.ratings.size() > 2; }
  // Whether the model has, or shares, the highest r. A high r² can come from a falling line.
  [[nodiscard]] bool is_best(int model) const;
  // The first that is.
  [[nodiscard]] std::optional<int> best() const;

  Study study;
  PerModel<ModelFit> models;
};

std::vector<StudyFit> fit_all(std::vector<Study> studies);

}  // namespace lslab
