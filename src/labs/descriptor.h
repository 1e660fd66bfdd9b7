// All that shared code is told of a lab. A lab's own descriptor.h is a constant of this type, and
// the CMakeLists.txt beside it says what to compile for speed.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "experiment/lab.h"
#include "report/fit_report.h"

namespace lslab {

class Scene;
struct ClassActivity;
struct LabPanels;

// `lslab NAME [key=value ...]`, for an experiment of the lab.
struct ExperimentCommand {
  std::string_view name;
  std::string_view about;
  std::string (*text)(const Experiment& experiment);
};

struct Descriptor {
  LabInfo info;
  std::unique_ptr<Lab> (*engine)(const LabInfo& info) = nullptr;
  FitData fit = nullptr;  // if its info has a layout of `data`
  std::span<const ExperimentCommand> experiment_commands;
  const ClassActivity* class_activity = nullptr;
  std::shared_ptr<Scene> (*scene)() = nullptr;  // alone, for an app that draws nothing
  LabPanels (*panels)() = nullptr;              // with a scene of their own
};

}  // namespace lslab
