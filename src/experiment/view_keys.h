// The keys of a link that say how the page shows an experiment. They change no result.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/statistics.h"
#include "experiment/resolve.h"

namespace lslab {

enum class ViewName : std::uint8_t { kWatch, kInside, kCompare, kSweep, kTune };
constexpr std::array<std::string_view, 5> kViewWords{"watch", "inside", "compare", "sweep", "tune"};

enum class Panel : std::uint8_t {
  kTabs,
  kViews,
  kSettings,
  kStage,
  kReasons,
  kTransport,
  kCurves,
  kSide,
  kTable,
  kModels,
  kBiases,
  kGround
};
constexpr std::array<std::string_view, 12> kPanelWords{
    "tabs",   "views", "settings", "stage",  "reasons", "transport",
    "curves", "side",  "table",    "models", "biases",  "ground"};

struct Panels {
  std::bitset<kPanelWords.size()> bits;

  [[nodiscard]] bool has(Panel panel) const { return bits[static_cast<std::size_t>(panel)]; }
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

struct ViewKeys {
  ViewName view = ViewName::kWatch;
  std::vector<std::string> over;  // the axes of a sweep
  ChartKeys chart;
  Moment moment;
  Framing framing;
  std::optional<Receipt> receipt;
  Reading reading;
};

// None for a lab without runs.
std::vector<ViewName> views_of(const Lab& lab);
// Those that `hide` and `lock` can affect.
std::vector<Panel> panels_of(const Lab& lab);

Panels read_panels(const Pair& pair);

bool is_view_key(const Lab& lab, std::string_view key);
// Throws an InputError. Whether the axes suit the experiment is for a Sweep to say.
ViewKeys view_keys(const Lab& lab, const Pairs& pairs);
// Only those that differ from the defaults.
Pairs to_pairs(const Lab& lab, const ViewKeys& keys);
// "&key=value" for each.
std::string link_tail(const Lab& lab, const ViewKeys& keys);
std::string to_link(const Experiment& experiment, const ViewKeys& keys);

}  // namespace lslab
