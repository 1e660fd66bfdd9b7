#include "app/exports.h"

#include <algorithm>
#include <cmath>

#include "app/causal/causal_scene.h"
#include "app/episodic/stage.h"
#include "report/bench/standings_picture.h"
#include "report/bench/standings_table.h"
#include "report/bench/sweep_text.h"
#include "report/experiment_file.h"
#include "report/json.h"
#include "report/svg_canvas.h"
#include "report/tables.h"

namespace lslab {
namespace {

// A part of a result would look like the whole.
template <class SomeWork>
SomeWork& finished(SomeWork* work) {
  if (work == nullptr || work->status() != LongWork::Status::kDone)
    throw InputError("Not all the runs are in yet. Let them finish, and try again.");
  return *work;
}

std::string comparison_svg(App& app, Session& session) {
  const auto& [standings, pairings] = *session.comparison();
  const auto draw = [&, &standings = standings, &pairings = pairings](Canvas& canvas, Rect column) {
    draw_standings(canvas, column, session.batch(), standings);
    column.cut_top(12);
    draw_pairings(canvas, column, session.batch(), pairings);
    return column.top;
  };
  constexpr float kWidth = 860;
  SvgCanvas ruler(palette_for(session.experiment(), false));
  return to_svg({"comparison",
                 "How the agents compare",
                 {kWidth, draw(ruler, {0, 0, kWidth, 0})},
                 draw,
                 measure_note(session.experiment())},
                session.experiment(),
                {.view = ViewName::kCompare, .framing = {app.framing().title}});
}

void add_results(App& app, Session* session, std::vector<Export>& all) {
  const auto batch = [session]() -> const Batch& { return finished(session).batch(); };
  const bool own = session == &app.session;
  if (!app.experiment().agents.empty()) {
    all.push_back({"curves.svg", "Learning curves", [&app, batch, own] {
                     Session* const pinned = own ? app.pinned() : nullptr;
                     return curves_svg(batch(), app.learning_view,
                                       pinned != nullptr ? &finished(pinned).batch() : nullptr,
                                       app.framing().title);
                   }});
    all.push_back({"comparison.svg", "How the agents compare",
                   [&app, session] { return comparison_svg(app, finished(session)); }});
  }
  all.push_back({"runs.csv",
                 app.experiment().agents.empty() ? "The models' values" : "A row for each run",
                 [batch] { return result_csv(batch()); }});
  if (own)
    all.push_back({"result.json", "The result, with every setting",
                   [batch] { return result_json(batch()) + "\n"; }});
}

std::string joined_pieces(const Sweep& sweep, const LiveSweep& live,
                          std::string (*piece)(const Sweep&, int, const Batch&)) {
  if (std::ssize(live.batches()) < sweep.size())
    throw InputError(
        "The page keeps only the means of a sweep this large. Give its link to lslab sweep "
        "instead.");
  std::string text;
  for (const auto& [point, batch] : live.batches()) text += piece(sweep, point, batch);
  return text;
}

void add_sweep(App& app, LiveSweep& live, std::vector<Export>& all) {
  // Its points are those of `live`, but it is named by the present link.
  const auto sweep = [&] { return finished(&live).plan(app.experiment(), live.over); };
  all.push_back({"sweep.svg", "The sweep",
                 [&, sweep] { return sweep_svg(sweep(), live.standings(), app.keys()); }});
  if (app.bench().view() == ViewName::kSweep) {
    all.push_back({"sweep.csv", "A row for each run at each point",
                   [&, sweep] { return joined_pieces(sweep(), live, sweep_csv_piece); }});
    all.push_back({"sweep.json", "Each point's result",
                   [&, sweep] { return joined_pieces(sweep(), live, sweep_json_piece); }});
    return;
  }
  add_results(app, app.bench().report(), all);
  all.push_back({"tuning.json", "The tuned result, and what was tried", [&, sweep] {
                   return tuning_json(sweep(), live.standings(),
                                      finished(app.bench().report()).batch()) +
                          "\n";
                 }});
}

// The link that shows the scene as it is, on a page of its own.
ViewKeys scene_keys(App& app) {
  return {.view = app.bench().view(), .moment = app.moment(), .framing = {app.framing().title}};
}

void check_no_sandbox(App& app) {
  if (app.sandboxed())
    throw InputError("No link could reproduce a picture of the sandbox. Keep or undo it first.");
}

}  // namespace

std::vector<Export> exports(App& app) {
  std::vector<Export> all;
  const auto* const causal = dynamic_cast<const CausalScene*>(&app.scene());
  if (LiveSweep* live = app.bench().shown()) {
    add_sweep(app, *live, all);
  } else if (causal != nullptr && !app.experiment().values.is(kView, "table")) {
    if (app.experiment().values.is(kView, "people"))
      all.push_back({"fit.json", "Each study's r² for each model",
                     [causal] { return fit_json(causal->studies()) + "\n"; }});
  } else {
    add_results(app, &app.session, all);
  }
  for (const Figure& figure : app.scene().figures(app.session.batch(), app.bench().view())) {
    all.push_back({figure.name + ".svg", figure.description, [&app, figure] {
                     check_no_sandbox(app);
                     return to_svg(figure, app.experiment(), scene_keys(app));
                   }});
  }
  all.push_back({"experiment.json", "The experiment, to open later", [&app] {
                   ViewKeys keys = app.keys();
                   keys.reading = {};  // which is the reader's, not the experiment's
                   return experiment_file(to_link(app.experiment(), keys));
                 }});
  return all;
}

Film film(App& app) {
  constexpr double kSecondsPerFrame = 0.05;
  constexpr int kMostFrames = 200;  // a longer episode is sped up
  check_no_sandbox(app);
  auto& stage = app.scene<Stage>();

  if (stage.tracks().empty())
    throw InputError("These tilings need too much memory to replay here.");
  if (!stage.ready()) throw InputError("The stage is still replaying. Try again in a moment.");
  const double steps = stage.longest_episode();
  const double in_real_time = steps * rules_of(app.experiment()).step_seconds / kSecondsPerFrame;
  const int frames = std::clamp(static_cast<int>(std::lround(in_real_time)), 1, kMostFrames);
  return {frames + 1, kSecondsPerFrame, [&app, &stage, steps, frames](int frame) {
            return to_svg(stage.still(steps * frame / frames), app.experiment(), scene_keys(app));
          }};
}

}  // namespace lslab
