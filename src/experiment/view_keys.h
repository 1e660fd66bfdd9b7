// The keys of a link that say how the page shows an experiment. They change no result.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/statistics.h"
#include "experiment/experiment.h"
#include "experiment/pairs.h"
#include "experiment/sandbox.h"

namespace lslab {

// Some panels, of any lab.
struct Panels {
  std::vector<Panel> all;

  [[nodiscard]] bool has(Panel panel) const { return std::ranges::count(all, panel) > 0; }
};

// What a lecturer puts round an experiment.
struct Framing {
  std::string title;
  bool embed = false;
  Panels hide;
  Panels lock;
};

// What is not given is as the experiment is first shown.
struct ChartKeys {
  std::optional<int> measure;
  bool final = false;  // of a sweep
  std::optional<bool> logarithmic;
  std::optional<Interval> zoom;
  std::string pin;  // the link of an experiment to draw behind this one
};

// Where the stage is.
struct Moment {
  std::optional<int> at;
  std::optional<int> run;
  std::optional<int> focus;
  bool paused = false;
  std::string detail;  // whatever else the scene shows, in its own words

  bool operator==(const Moment&) const = default;
};

// The result that the sender got.
struct Receipt {
  std::string digest;
  int engine = kEngineVersion;
};

// How the page is being read, whichever lab it shows.
struct Reading {
  std::string lang;    // none follows the browser
  std::string course;  // a lecturer's own file of lessons
  std::string lesson;
  bool projector = false;
};

// docs/formulas.md describes these. With no `beat` there is no challenge.
struct ChallengeKeys {
  std::string goal;
  std::optional<double> beat;
  bool final = false;  // the score is that of the last fifth
  std::string answer;  // the one key that students change; none for the whole typed agent
  std::string task;    // the link of the experiment as it was set; none for the present one
  std::string by;      // the student
};

// In the place of an agent's number, for a formula of the lab itself.
constexpr int kLabsFormula = -1;

struct ViewKeys {
  PageView view = PageView::kWatch;
  std::vector<std::string> over;  // the axes of a sweep
  ChartKeys chart;
  Moment moment;
  Framing framing;
  std::optional<Receipt> receipt;
  Reading reading;
  Sandbox sandbox;
  std::optional<int> edited;  // whose formula is in the editor
  ChallengeKeys challenge;
};

Panels read_panels(const Pair& pair);

bool is_view_key(const Lab& lab, std::string_view key);
// Whether it is one of a `Reading` or a `Framing`, and so says nothing of any experiment.
bool is_surrounding_key(std::string_view key);
void drop_view_keys(const Lab& lab, Pairs& pairs);
// Throws an InputError. Whether the axes suit the experiment is for a Sweep to say.
ViewKeys view_keys(const Lab& lab, const Pairs& pairs);
// Only those that differ from the defaults.
Pairs to_pairs(const Lab& lab, const ViewKeys& keys);
// "&key=value" for each.
std::string link_tail(const Lab& lab, const ViewKeys& keys);
std::string to_link(const Experiment& experiment, const ViewKeys& keys);

}  // namespace lslab
