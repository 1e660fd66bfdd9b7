// From key=value pairs, wherever they were typed, to an experiment.
#pragma once

#include <string>
#include <vector>

#include "experiment/experiment.h"
#include "experiment/pairs.h"

namespace lslab {

// Takes out the keys that are not the experiment's. May throw an InputError.
using OtherKeys = void (*)(const Lab& lab, Pairs& pairs);

// From weakest to strongest: defaults, preset, unprefixed key, prefixed key. Of a repeated key the
// last wins. Throws an InputError at the first fault.
Experiment resolve_settings(Pairs pairs, OtherKeys take_others = nullptr);

// Both throw an InputError.
void check_version(std::string_view v);
const Lab& lab_named(std::string_view name);

// Changes settings, as the strongest keys of all. The limits are not checked.
void set_keys(Experiment& experiment, const Pairs& pairs);

}  // namespace lslab
