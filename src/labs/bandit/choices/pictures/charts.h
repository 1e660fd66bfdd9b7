// The pictures of an analysis. Each needs the people to be all in.
#pragma once

#include <vector>

#include "labs/bandit/choices/engine/analysis.h"
#include "report/figures.h"

namespace lslab::choices {

// What the pictures dwell on.
struct Focus {
  int model = static_cast<int>(Rule::kLsrl);
  int person = 0;
  int first_trial = 0;
};

inline const Stroke& look_of(const Canvas& canvas, const ChoiceModel& model) {
  return canvas.palette().looks.at(model.look);
}

// Where the i-th of many dots lies across its row, from -1 to 1.
inline float scattered(std::size_t i) { return static_cast<float>(i * 61 % 101) / 50 - 1; }

// Each model's BIC against the leader's: a dot for each person, and their mean with its interval.
float ranking_height(const Analysis& analysis);
void draw_ranking(Canvas& canvas, Rect area, const Analysis& analysis);

// People against the fitted models, playing the same task.
void draw_best_choices(Canvas& canvas, Rect area, const Analysis& analysis, int focus);
float staying_height(const Analysis& analysis);
void draw_staying(Canvas& canvas, Rect area, const Analysis& analysis);

int trials_shown(float width);
void draw_person(Canvas& canvas, Rect area, const Analysis& analysis, Focus focus);

// A histogram for each of the model's parameters.
float spreads_height(const Analysis& analysis, int model);
void draw_spreads(Canvas& canvas, Rect area, const Analysis& analysis, Focus focus);

// These need the recovery too.
float recovery_height(const Analysis& analysis);
void draw_confusion(Canvas& canvas, Rect area, const Analysis& analysis);
void draw_recovered(Canvas& canvas, Rect area, const Analysis& analysis);

// All of them, for files. They refer to `analysis`.
std::vector<Figure> figures_of(const Analysis& analysis, Focus focus);

}  // namespace lslab::choices
