// The settings of every agent that learns by temporal differences.
#pragma once

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

inline constexpr Setting kAlpha{
    .key = "alpha",
    .label = N_("Learning rate α"),
    .symbol = "α",
    .initial = 0.1,
    .range = Range{.min = 0, .max = 2, .excludes_min = true},
    .slider = Slider{.min = 0.01, .max = 2, .logarithmic = true},
    .candidates = "0.05,0.1,0.2,0.3,0.5,0.7,1",
    .origin = Origin::kOurs,
    .help = N_("How far one error moves a value (eq. 6), in total over the tilings. The paper "
               "gives no number. Above about 1 the values can diverge.")};

inline constexpr Setting kLambda{.key = "lambda",
                                 .label = N_("Trace decay λ"),
                                 .symbol = "λ",
                                 .initial = 0.9,
                                 .range = Range{.min = 0, .max = 1},
                                 .slider = Slider{.min = 0, .max = 1},
                                 .origin = Origin::kPaper,
                                 .help = N_("How far back an error reaches (eq. 9). At 0 only the "
                                            "last step learns. The paper compares 0 and 0.9.")};

inline constexpr Setting kGamma{
    .key = "gamma",
    .label = N_("Discount γ"),
    .symbol = "γ",
    .initial = 1.0,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0.8, .max = 1},
    .origin = Origin::kSutton,
    .rare = true,
    .help = N_("What a reward one step later is worth now. The paper has 0 < γ < 1 (§3.1) but no "
               "number; we go outside that and, like Sutton, use 1. Traces decay by γλ, where eq. "
               "9 has λ alone.")};

}  // namespace lslab
