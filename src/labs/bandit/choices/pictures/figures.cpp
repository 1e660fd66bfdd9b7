#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/pictures/words.h"

namespace lslab::choices {

std::vector<Figure> figures_of(const Analysis& analysis, Focus focus) {
  const auto* const of = &analysis;
  const std::string task = task_note(*analysis.choices);
  std::vector<Figure> all{
      {"models",
       N_("Which model fits best"),
       {kPageWidth, ranking_height(analysis)},
       [of](Canvas& canvas, Rect area) { draw_ranking(canvas, area, *of); },
       verdict_on(*analysis.ranking, analysis.method)},
      {"best-choices",
       N_("Choices of the best arm"),
       {kColumnWidth, 290},
       [=](Canvas& canvas, Rect area) { draw_best_choices(canvas, area, *of, focus.model); },
       task},
      {"staying",
       N_("Staying with an arm"),
       {kColumnWidth, staying_height(analysis)},
       [of](Canvas& canvas, Rect area) { draw_staying(canvas, area, *of); },
       task},
      {"person",
       N_("One person, trial by trial"),
       {kPageWidth, 220},
       [=](Canvas& canvas, Rect area) { draw_person(canvas, area, *of, focus); },
       analysis.choices->people[focus.person].name + ". " +
           describe_person(analysis, focus.person, focus.model).summary},
      {"parameters",
       N_("People's parameters"),
       {kColumnWidth, spreads_height(analysis, focus.model)},
       [=](Canvas& canvas, Rect area) { draw_spreads(canvas, area, *of, focus); },
       tr("How many people have each value, by {}.",
          tr(analysis.method.models[focus.model].title))}};
  if (analysis.recoveries.empty()) return all;
  all.push_back({"recovery",
                 N_("Which models can be told apart"),
                 {kPageWidth, recovery_height(analysis)},
                 [of](Canvas& canvas, Rect area) {
                   draw_confusion(canvas, area.cut_left(430, 20), *of);
                   draw_recovered(canvas, area, *of);
                 },
                 describe_confusion(analysis).summary});
  return all;
}

}  // namespace lslab::choices
