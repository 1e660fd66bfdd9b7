// What a lesson's step asks of the lab. It is no part of the link, so the whole lab is there again
// when the lesson closes.
#pragma once

#include <string>

#include "experiment/view_keys.h"

namespace lslab {

struct Guide {
  const Lab* lab = nullptr;
  Panels shown;
  const Activity* activity = nullptr;  // in place of any panel
  std::string control;                 // the one to touch, by its id; a setting's id is its key
  int number = 0;                      // tells one step from the next
};

// From a step's data-show and data-point. With no panel named, all are shown. Throws an InputError.
Guide guide_for(const Experiment& experiment, std::string_view show, std::string_view control);

// Throws an InputError if the step could not be set up, or if `value` could not be entered.
void check_step_of_lesson(std::string_view link, std::string_view show, std::string_view control,
                          std::string_view value);

}  // namespace lslab
