// What shared code knows of a lab without running any of it. Each lab's descriptor.h fills it in.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "core/language.h"

namespace lslab {

class Batch;
struct DataLayout;

// Links and controls use the id, which never changes. People see the title.
struct Named {
  std::string_view id;
  std::string_view title;

  bool operator==(const Named& other) const { return id == other.id; }
};

// One of the pages that a lab's bar of views leads to.
struct PageView : Named {
  static const PageView kWatch, kInside, kCompare, kSweep, kTune;
};
inline constexpr PageView PageView::kWatch{{"watch", N_("Watch")}};
inline constexpr PageView PageView::kInside{{"inside", N_("Inside")}};
inline constexpr PageView PageView::kCompare{{"compare", N_("Compare")}};
inline constexpr PageView PageView::kSweep{{"sweep", N_("Sweep")}};
inline constexpr PageView PageView::kTune{{"tune", N_("Tune")}};

// A part of the page that a link can hide or lock, and that a lesson can show.
struct Panel : Named {
  static const Panel kTabs, kViews, kSettings, kStage, kReasons, kTransport, kCurves, kSide;
};
inline constexpr Panel Panel::kTabs{{"tabs", N_("Other labs")}};
inline constexpr Panel Panel::kViews{{"views", N_("Views")}};
inline constexpr Panel Panel::kSettings{{"settings", N_("Settings")}};
inline constexpr Panel Panel::kStage{{"stage", N_("Stage")}};
inline constexpr Panel Panel::kReasons{{"reasons", N_("Why this action")}};
inline constexpr Panel Panel::kTransport{{"transport", N_("Play controls")}};
inline constexpr Panel Panel::kCurves{{"curves", N_("Curves")}};
inline constexpr Panel Panel::kSide{{"side", N_("Beside the curves")}};

// What `lay_out_runs` draws.
inline constexpr std::array kViewsOfRuns{PageView::kWatch, PageView::kCompare, PageView::kSweep,
                                         PageView::kTune};
inline constexpr std::array kPanelsOfRuns{Panel::kTabs,   Panel::kViews,   Panel::kSettings,
                                          Panel::kStage,  Panel::kReasons, Panel::kTransport,
                                          Panel::kCurves, Panel::kSide};

struct Tab {
  int place = 0;  // the lowest is on the left
  std::string_view title;
  std::string_view about;
  std::string_view shortcuts;  // for a screen reader
};

// A finished batch as text.
struct ResultFormats {
  std::string (*table)(const Batch& batch) = nullptr;
  std::string (*csv)(const Batch& batch) = nullptr;
  std::string_view csv_title;
};

// Lesson files of format 1 may call a control by this name too.
struct ControlAlias {
  std::string_view name;
  std::string_view id;
};

struct Control {
  std::string_view id;
  Panel panel;
  PageView view;
};

// A page that a lesson's step may show in place of any panel.
struct Activity {
  std::string_view id;
  std::string_view first_control;
};

// What a lesson may name beside the lab's panels, views, measures, settings and play controls.
struct LessonNames {
  std::span<const Control> controls;
  std::span<const ControlAlias> aliases;
  std::span<const Activity> activities;
};

struct LabInfo {
  std::string_view name;  // as in lab=NAME
  Tab tab;
  std::span<const PageView> views;
  std::span<const Panel> panels;
  ResultFormats results;
  LessonNames lessons;
  const DataLayout* data = nullptr;  // of the files that its scene's `import_data` takes

  [[nodiscard]] bool has(PageView view) const { return std::ranges::count(views, view) > 0; }
  [[nodiscard]] bool has(Panel panel) const { return std::ranges::count(panels, panel) > 0; }
};

}  // namespace lslab
