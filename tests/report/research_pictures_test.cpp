#include "experiment/sweep_run.h"
#include "report/recorder.h"
#include "report/research/standings_picture.h"
#include "report/research/sweep_chart.h"
#include "report/svg_canvas.h"
#include "support.h"

namespace lslab {
namespace {

constexpr Rect kArea{0, 0, 900, 500};

std::string comparison_words(const std::string& link, float width) {
  const Batch batch = run_batch(parse_link(link), 1);
  Recorder canvas;
  Rect column{0, 0, width, 0};
  draw_standings(canvas, column, batch, standings(batch));
  draw_pairings(canvas, column, batch, pairings(batch));
  CHECK(canvas.finite);
  return canvas.words;
}

}  // namespace

TEST_CASE("the comparison names a winner only where the runs can") {
  for (const auto& [link, words] :
       {std::pair{"a1=lsrl&a2=egreedy&runs=20&episodes=20", "LSRL is better"},
        {"a1=lsrl&a2=egreedy&runs=4&episodes=20", "Too few runs"},
        {"a1=lsrl&a2=egreedy&runs=1&episodes=2", "needs 2 runs"},
        {"runs=10&episodes=2&max_steps=3", "The same in every run"},
        {"a1=lsrl&a2=lsrl&a2.alpha=0.101&runs=20&episodes=9", "cannot tell"},
        {"a1=lsrl&runs=2&alpha=2&lambda=0", "Diverged in 2 of 2 runs"}}) {
    for (const float width : {600.F, 1600.F})
      CHECK(comparison_words(link, width).c_str() == doctest::Contains(words));
  }
}

TEST_CASE(
    "a sweep is drawn in finite places at every stage, and finds the point under the pointer") {
  const std::vector<std::vector<std::string>> sweeps{{"alpha=0.5"},
                                                     {"alpha=2,0.1,1"},
                                                     {"reference=best,-1"},
                                                     {"max_steps=1,2", "alpha=1"},
                                                     {"alpha=0.1,2", "lambda=0,1"}};
  for (const auto& axes : sweeps) {
    const Sweep sweep(parse_link("a1=lsrl&runs=2&episodes=9"), axes);
    SweepStandings all(sweep.size());
    Recorder canvas;
    const auto draw = [&] {
      return draw_sweep(canvas, kArea, sweep, all, {.pointer = Point{860, 60}});
    };
    draw();
    SweepRun run(sweep, 1);
    finish(run, [&](int point, const Batch& batch) {
      all[point] = standings(batch);
      draw();
    });
    CHECK(canvas.finite);
    CHECK(draw() == (axes[0] == "alpha=2,0.1,1" ? 0 : sweep.size() - 1));
  }
}

TEST_CASE("text in an SVG stays text") {
  SvgCanvas canvas(palette_for(parse_link(""), false));
  canvas.text(kArea, "<b>x</b> & R_{c}", kBody, {});
  const std::string svg = canvas.document({9, 9}, "<i>", "#a&b");
  for (const char* part :
       {"&#60;b&#62;x&#60;/b&#62; &#38; R</tspan>", ">c</tspan>", "<title>&#60;i&#62;", "#a&#38;b"})
    CHECK(svg.c_str() == doctest::Contains(part));
}

}  // namespace lslab
