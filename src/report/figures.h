// Charts as SVG files, each with the link that reproduces it. They are as narrow as a journal's
// column allows, so that their text is still about 7 points there.
#pragma once

#include <functional>
#include <string>

#include "experiment/tuning.h"
#include "experiment/view_keys.h"
#include "report/learning_chart.h"

namespace lslab {

constexpr float kColumnWidth = 380;
constexpr float kPageWidth = 780;

struct Figure {
  std::string name;  // in a file's name
  std::string description;
  Point size;
  std::function<void(Canvas&, Rect)> draw;  // may refer to what it was made from
  std::string caption;                      // what the picture does not say of itself
  bool has_film = false;
  bool of_own_work = false;  // which no link reproduces
};

// `keys` go into its link, and their title above it.
std::string to_svg(const Figure& figure, const Experiment& experiment, const ViewKeys& keys);

// The page and the command line both write these two, and so write the same bytes.
std::string curves_svg(const Batch& batch, const LearningView& view, const Batch* pinned,
                       const std::string& title);
// Of `keys`, the view and the title count, and whether the chart is `final`.
std::string sweep_svg(const Sweep& sweep, const SweepStandings& standings, const ViewKeys& keys);

}  // namespace lslab
