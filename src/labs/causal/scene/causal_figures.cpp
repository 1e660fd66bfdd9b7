// The causal lab's pictures and numbers, for files.
#include "core/language.h"
#include "labs/causal/pictures/bias_picture.h"
#include "labs/causal/pictures/fit_picture.h"
#include "labs/causal/pictures/ground_pictures.h"
#include "labs/causal/pictures/model_pictures.h"
#include "labs/causal/pictures/results.h"
#include "labs/causal/scene/causal_scene.h"

namespace lslab {

std::vector<Figure> CausalScene::figures(const Batch& batch, PageView /*view*/) {
  const auto fits = [](const StudyFit& fit, bool is_own) {
    Figure figure{"fits",
                  tr("The models against {}", fit.study.title()),
                  {kPageWidth, fits_height(fit, kPageWidth)},
                  [&fit](Canvas& canvas, Rect area) { draw_fits(canvas, area, fit, std::nullopt); },
                  std::string(fit.study.title())};
    figure.of_own_work = is_own;
    return std::vector{figure};
  };
  if (view_ == kPeople) return fits(studies()[study], showing_own_);
  if (view_ == kTakePart)
    return participant && participant->fit() ? fits(*participant->fit(), true)
                                             : std::vector<Figure>();

  const Table table = table_;
  const CausalModels models = models_;
  std::vector<Figure> all{
      {"models",
       N_("Six models"),
       {kColumnWidth, 22 + 38 * static_cast<float>(models->size())},
       [=](Canvas& canvas, Rect area) { draw_models(canvas, area, models, table); }},
      {"symmetry",
       N_("The symmetry bias"),
       {kColumnWidth, 260},
       [=](Canvas& canvas, Rect area) { draw_bias(canvas, area, models, table, kConverse); }},
      {"exclusivity",
       N_("The mutual-exclusivity bias"),
       {kColumnWidth, 260},
       [=](Canvas& canvas, Rect area) { draw_bias(canvas, area, models, table, kInverse); }},
      {"ground",
       N_("Figure and ground"),
       {1.4F * kColumnWidth, kFigureAndGroundHeight},
       [=](Canvas& canvas, Rect area) { draw_figure_and_ground(canvas, area, table); }}};
  const double with = table.a + table.b;
  const double without = table.c + table.d;
  if (with > 0 && without > 0) {
    all.push_back({"rarity",
                   N_("LS as the cause becomes rare"),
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

std::optional<std::vector<Export>> CausalScene::data_files(PageView /*view*/) {
  if (view_ == kOneTable) return std::nullopt;
  if (view_ == kTakePart) return std::vector<Export>();
  return std::vector<Export>{
      {"fit.json", N_("Each study's r² for each model"),
       [this] { return fit_json(studies(), reading(), each_person) + "\n"; }},
      {"fit.csv", N_("A row for each study and model"),
       [this] { return fit_csv(studies(), each_person); }}};
}

}  // namespace lslab
