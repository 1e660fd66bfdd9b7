#include <algorithm>
#include <set>

#include "experiment/link.h"
#include "labs/episodic/pictures/reasons_picture.h"
#include "labs/episodic/pictures/reference_chart.h"
#include "labs/episodic/pictures/state_pictures.h"
#include "labs/episodic/pictures/task_picture.h"
#include "labs/episodic/scene/inside.h"
#include "labs/episodic/scene/track.h"
#include "report/recorder.h"
#include "support.h"

namespace lslab {
namespace {

constexpr Rect kArea{0, 0, 900, 400};

std::string chart_words(const std::string& link) {
  Recorder canvas;
  draw_learning_chart(canvas, kArea, run_batch(parse_link(link), 1), {});
  return canvas.words;
}

void draw_everything(Recorder& canvas, const Experiment& experiment) {
  const Point pointer{400, 100};
  for (const bool flag : {false, true}) {
    draw_learning_chart(canvas, kArea, Batch(experiment, 1), {{flag ? 1 : 0, flag}, 0, pointer});
    draw_learning_chart(canvas, kArea, run_batch(experiment, 1),
                        {{flag ? 1 : 0, !flag}, 0, pointer});
  }
  const Task task = task_of(experiment, 1);
  const int episodes = experiment.values.whole(kEpisodes);
  History history;
  history.follow({experiment, 0, 0});
  history.extend([] { return true; });
  draw_reference_chart(
      canvas, kArea,
      {.history = history.episodes(), .episodes = episodes, .task = task, .pointer = pointer});
  Track track;
  track.follow({experiment, 0, 0});
  track.seek(episodes - 1, [] { return true; });
  for (const Frame& frame : track.episode().frames)
    draw_reasons(canvas, kArea, frame, {0, task, track.gauge()});
  for (const double step : {0.5, 1e6})
    picture_of(experiment).draw_body(canvas, kArea, track.episode().frames, {step, 30});
}

}  // namespace

TEST_CASE("no picture holds a NaN, whatever the experiment") {
  for (const std::string keys :
       {"", "alpha=2&lambda=0", "episodes=1&runs=1", "max_steps=1", "tau=count&max_steps=50",
        "reference=-2&max_steps=50", "reference=2", "gamma=0&max_steps=50", "a1=rs",
        "lab=mountaincar&goal_reward=-1&max_steps=50", "lab=mountaincar&goal_reward=100"}) {
    CAPTURE(keys);
    Recorder canvas;
    draw_everything(canvas, parse_link("a1=lsrl&runs=2&episodes=60&" + keys));
    CHECK(canvas.finite);
    CHECK(canvas.bands > 0);
    CHECK(canvas.words.find("nan") == std::string::npos);
  }
}

TEST_CASE("the learning chart labels its bands, and marks time-outs and divergence") {
  CHECK(chart_words("runs=7&episodes=3").c_str() ==
        doctest::Contains("Bands: 95% interval, 7 runs"));
  CHECK(chart_words("runs=1&episodes=3").c_str() == doctest::Contains("1 run: no band"));
  CHECK(chart_words("runs=2&max_steps=5").c_str() == doctest::Contains("100% timed out"));
  CHECK(chart_words("runs=2&a1=lsrl&alpha=2&lambda=0").c_str() ==
        doctest::Contains("Diverged in 2 of 2 runs"));
}

TEST_CASE("an agent keeps its colour when another kind is removed, and no two share one") {
  const auto colour = [](std::string_view link, int agent) {
    return palette_for(parse_link(link), false).agents.at(agent).color.rgb;
  };
  CHECK(colour("a1=lsrl", 0) == colour("", 2));
  std::string link = "a12=egreedy";
  for (int agent = 0; agent < 11; ++agent) link += "&" + agent_key(agent) + "=lsrl";
  std::set<std::uint32_t> colours;
  for (int agent = 0; agent < 12; ++agent) colours.insert(colour(link, agent));
  CHECK(colours.size() == 12);
}

TEST_CASE("a reference reads as steps, and a drag lands where it points") {
  CHECK(as_steps(-0.98, {}) == "50 steps");
  CHECK(as_steps(-1, {}) == "never");
  CHECK(as_steps(-1.1, {}) == "never");
  CHECK(as_steps(-0.98, {1}) == "100 steps");
  const AspirationAxis axis({.max_steps = 2000}, -1, -0.95, 0, 400);
  for (const double rate : {-0.96, -0.98, -0.995, -0.9995, -1.0})
    CHECK(axis.rate(axis.pixel(rate)) == rate);
  CHECK(axis.overshoot(-0.98) == 0);
  CHECK(axis.overshoot(0) == 1);
  CHECK(axis.overshoot(-1.3) == -1);
}

TEST_CASE("the state maps hold no NaN, and the present state is in every active tile") {
  for (const std::string link : {"a1=lsrl", "a1=softmax&max_steps=1", "preset=sutton",
                                 "lab=mountaincar&a1=rs&goal_reward=100"}) {
    CAPTURE(link);
    Track track;
    track.follow({parse_link(link), 0, 3});
    track.seek(4, [] { return true; });
    const auto& frames = track.episode().frames;
    Inside inside;
    inside.look(track, frames.back().state);
    Recorder canvas;
    for (const StateMap map :
         {StateMap::kValue, StateMap::kPolicy, StateMap::kMood, StateMap::kTiles})
      draw_state_map(
          canvas, Rect{0, 0, 900, 500}, map,
          {*inside.inspector(), inside.plane(), inside.map(), frames, 0, Point{400, 200}});
    CHECK(canvas.finite);
    const Variable& first = inside.inspector()->variables()[0];
    const double share = (frames.back().state[0] - first.low) / (first.high - first.low);
    for (const TileExtent& tile : inside.inspector()->active_tiles(frames.back().state))
      CHECK((tile[0].low <= share && share <= tile[0].high));
  }
}

}  // namespace lslab
