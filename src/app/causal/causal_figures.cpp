// The causal lab's pictures, for files.
#include "app/causal/causal_scene.h"
#include "core/language.h"
#include "report/causal/bias_picture.h"
#include "report/causal/fit_picture.h"
#include "report/causal/ground_pictures.h"
#include "report/causal/model_pictures.h"

namespace lslab {

std::vector<Figure> CausalScene::figures(const Batch& batch, ViewName /*view*/) {
  const auto fits = [](const StudyFit& fit) {
    return std::vector<Figure>{
        {"fits",
         tr("The models against {}", fit.study.title()),
         {kPageWidth, 520},
         [&fit](Canvas& canvas, Rect area) { draw_fits(canvas, area, fit, std::nullopt); },
         std::string(fit.study.title())}};
  };
  if (batch.experiment().values.is(kView, "people")) return fits(studies()[study]);
  if (taking_part_)
    return participant && participant->fit() ? fits(*participant->fit()) : std::vector<Figure>();

  const Table table = table_;
  std::vector<Figure> all{
      {"models",
       "Six models",
       {kColumnWidth, 250},
       [=](Canvas& canvas, Rect area) { draw_models(canvas, area, table); }},
      {"symmetry",
       "The symmetry bias",
       {kColumnWidth, 260},
       [=](Canvas& canvas, Rect area) { draw_bias(canvas, area, table, kConverse); }},
      {"exclusivity",
       "The mutual-exclusivity bias",
       {kColumnWidth, 260},
       [=](Canvas& canvas, Rect area) { draw_bias(canvas, area, table, kInverse); }},
      {"ground",
       "Figure and ground",
       {1.4F * kColumnWidth, kFigureAndGroundHeight},
       [=](Canvas& canvas, Rect area) { draw_figure_and_ground(canvas, area, table); }}};
  const double with = table.a + table.b;
  const double without = table.c + table.d;
  if (with > 0 && without > 0) {
    all.push_back({"rarity",
                   "LS as the cause becomes rare",
                   {kColumnWidth, 260},
                   [=](Canvas& canvas, Rect area) {
                     draw_rarity_chart(canvas, area, table, with / (with + without));
                   }});
  }
  for (Figure& figure : all)
    figure.caption = tr("{}, at a, b, c, d = {}", tr(figure.description),
                        batch.experiment().values.text(kTable));
  return all;
}

}  // namespace lslab
