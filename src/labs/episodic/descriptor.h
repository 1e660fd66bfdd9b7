// What the labs share in which agents learn a task, episode after episode.
#pragma once

#include "labs/descriptor.h"
#include "report/result_text.h"

namespace lslab {

std::shared_ptr<Scene> episodic_scene();
LabPanels episodic_panels();

inline constexpr std::array kEpisodicViews{PageView::kWatch, PageView::kInside, PageView::kCompare,
                                           PageView::kSweep, PageView::kTune};
inline constexpr std::array kEpisodicAliases{
    ControlAlias{"measure/Per episode", "measure/steps"},
    ControlAlias{"measure/Running mean", "measure/running_mean"}};

constexpr Descriptor episodic_descriptor(std::string_view name, Tab tab,
                                         std::unique_ptr<Lab> (*engine)(const LabInfo&)) {
  tab.shortcuts = N_(
      "Space plays or pauses, S steps, R resets, and the arrow keys change the episode or drive.");
  return {.info = {.name = name,
                   .tab = tab,
                   .views = kEpisodicViews,
                   .panels = kPanelsOfRuns,
                   .results = kResultsOfRuns,
                   .lessons = {.aliases = kEpisodicAliases}},
          .engine = engine,
          .scene = episodic_scene,
          .panels = episodic_panels};
}

}  // namespace lslab
