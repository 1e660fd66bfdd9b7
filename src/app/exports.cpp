#include "app/exports.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/json.h"
#include "report/research/standings_picture.h"
#include "report/research/standings_table.h"
#include "report/research/sweep_text.h"
#include "report/result_text.h"
#include "report/svg_canvas.h"
#include "report/trial_rows.h"

namespace lslab {
namespace {

// A part of a result would look like the whole.
template <class SomeWork>
SomeWork& finished(SomeWork* work) {
  if (work == nullptr || work->status() != LongWork::Status::kDone)
    throw InputError(N_("Not all the runs are in yet. Let them finish, and try again."));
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
                 N_("How the agents compare"),
                 {kWidth, draw(ruler, {0, 0, kWidth, 0})},
                 draw,
                 measure_note(session.experiment())},
                session.experiment(),
                {.view = PageView::kCompare, .framing = {app.framing().title}});
}

void add_results(App& app, Session* session, std::vector<Export>& all) {
  const auto batch = [session]() -> const Batch& { return finished(session).batch(); };
  const bool own = session == &app.session;
  const Lab& lab = *app.experiment().lab;
  if (lab.has(Panel::kCurves)) {
    all.push_back({"curves.svg", N_("Learning curves"), [&app, batch, own] {
                     Session* const pinned = own ? app.pinned() : nullptr;
                     return curves_svg(batch(), app.learning_view,
                                       pinned != nullptr ? &finished(pinned).batch() : nullptr,
                                       app.framing().title);
                   }});
  }
  if (lab.has(PageView::kCompare)) {
    all.push_back({"comparison.svg", N_("How the agents compare"),
                   [&app, session] { return comparison_svg(app, finished(session)); }});
  }
  all.push_back(
      {"runs.csv", std::string(lab.results.csv_title), [batch] { return result_csv(batch()); }});
  if (own)
    all.push_back({"result.json", N_("The result, with every setting"),
                   [batch] { return result_json(batch()) + "\n"; }});
}

// The runs are played again here and now. So if they are many, it takes those from the stage's on.
void add_trials(App& app, std::vector<Export>& all) {
  constexpr double kMostRows = 500'000;
  constexpr double kMostSeconds = 1;
  Experiment part = app.experiment();
  const Lab& lab = *part.lab;
  if (lab.trial_columns(part).empty()) return;
  double seconds = 0;
  for (int agent = 0; agent < part.agent_count(); ++agent) seconds += lab.cost(part, agent).seconds;
  const double rows = 1.0 * lab.curve_shape(part).length * part.agent_count();
  const int runs = part.values.whole(kRuns);
  const int end = part.values.whole(kFirstRun) + runs;
  const auto count = static_cast<int>(
      std::clamp(std::min(kMostRows / rows, kMostSeconds / seconds), 1.0, 1.0 * runs));
  const int first = std::min(app.playback()->run(), end - count);
  part.values.set(kRuns, 1.0 * count);
  part.values.set(kFirstRun, 1.0 * first);
  std::string title = tr("A row for each {}", tr(lab.period.title));
  if (count < runs)
    title += tr(", in {} from run {} on", counted(count, "run"), with_commas(first));
  all.push_back({"trials.csv", title, [=] {
                   if (rows > 4 * kMostRows || seconds > 10 * kMostSeconds)
                     throw InputError(
                         N_("Such long runs are too much for the page. Give the link to lslab run "
                            "--format trials."));
                   std::string csv;
                   write_trials(part, 1, [&](std::string_view piece) { csv += piece; });
                   return csv;
                 }});
}

std::string joined_pieces(const Sweep& sweep, const LiveSweep& live,
                          std::string (*piece)(const Sweep&, int, const Batch&)) {
  std::string text;
  for (int point = 0; point < sweep.size(); ++point) {
    const auto batch = live.batch_at(point);
    if (!batch)
      throw InputError(
          N_("The page keeps only the means of a sweep this large. Give its link to lslab sweep "
             "instead."));
    text += piece(sweep, point, *batch);
  }
  return text;
}

void add_sweep(App& app, LiveSweep& live, std::vector<Export>& all) {
  // Its points are those of `live`, but it is named by the present link.
  const auto sweep = [&] { return finished(&live).plan(app.experiment(), live.over); };
  all.push_back({"sweep.svg", N_("The sweep"),
                 [&, sweep] { return sweep_svg(sweep(), live.standings(), app.keys()); }});
  if (app.research().view() == PageView::kSweep) {
    all.push_back({"sweep.csv", N_("A row for each run at each point"),
                   [&, sweep] { return joined_pieces(sweep(), live, sweep_csv_piece); }});
    all.push_back({"sweep.json", N_("Each point's result"),
                   [&, sweep] { return joined_pieces(sweep(), live, sweep_json_piece); }});
    return;
  }
  add_results(app, app.research().report(), all);
  all.push_back({"tuning.json", N_("The tuned result, and what was tried"), [&, sweep] {
                   return tuning_json(sweep(), live.standings(),
                                      finished(app.research().report()).batch()) +
                          "\n";
                 }});
}

// The link that shows the scene as it is, on a page of its own.
ViewKeys scene_keys(App& app) {
  return {.view = app.research().view(),
          .moment = app.moment(),
          .framing = {app.framing().title},
          .sandbox = app.keys().sandbox};
}

}  // namespace

std::vector<Export> exports(App& app) {
  std::vector<Export> all;

  if (LiveSweep* live = app.research().shown()) {
    add_sweep(app, *live, all);
  } else if (auto own = app.scene().data_files(app.research().view())) {
    all = std::move(*own);
  } else {
    add_results(app, &app.session, all);
    add_trials(app, all);
  }
  for (Export& file : app.scene().more_files()) all.push_back(std::move(file));
  for (const Figure& figure : app.scene().figures(app.session.batch(), app.research().view())) {
    all.push_back({figure.name + ".svg", figure.description,
                   [&app, figure] { return to_svg(figure, app.experiment(), scene_keys(app)); },
                   figure.has_film});
  }
  all.push_back({"experiment.json",
                 app.scene().own_work().empty()
                     ? N_("The experiment, to open later")
                     : N_("The experiment and your own work, to open later"),
                 [&app] { return app.file(); }});
  return all;
}

SvgFilm film(App& app) {
  const Film film = app.scene().film();
  SvgFilm made{.seconds_per_frame = film.seconds_per_frame};
  for (int frame = 0; frame < film.frames; ++frame)
    made.frames.push_back(to_svg(film.frame(frame), app.experiment(), scene_keys(app)));
  return made;
}

}  // namespace lslab
