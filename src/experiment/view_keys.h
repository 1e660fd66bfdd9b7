// The keys of a link that say what the page shows of an experiment. They change no result.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "experiment/resolve.h"

namespace lslab {

enum class ViewName : std::uint8_t { kWatch, kInside, kCompare, kSweep, kTune };
constexpr std::array<std::string_view, 5> kViewWords{"watch", "inside", "compare", "sweep", "tune"};

struct ViewKeys {
  ViewName view = ViewName::kWatch;
  std::vector<std::string> over;  // the axes of a sweep

  bool operator==(const ViewKeys&) const = default;

  // "&view=sweep&over=alpha=0.1,0.3", to follow an experiment's link.
  [[nodiscard]] std::string text() const;
};

// None for a lab without runs.
std::vector<ViewName> views_of(const Lab& lab);

// Throws an InputError. Whether the axes suit the experiment is for a Sweep to say.
ViewKeys view_keys(const Lab& lab, const Pairs& pairs);
bool is_view_key(const Lab& lab, std::string_view key);

}  // namespace lslab
