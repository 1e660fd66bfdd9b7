// The files that the page can make of what it shows.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/app.h"

namespace lslab {

struct Export {
  std::string file;  // its name, such as "curves.svg"
  std::string description;
  // Throws an InputError if the numbers are not all in yet. Valid until the app changes.
  std::function<std::string()> make;
};

std::vector<Export> exports(App& app);

// The stage's present episode.
struct Film {
  int frames = 0;
  double seconds_per_frame = 0;
  std::function<std::string(int frame)> svg;
};
// Throws an InputError.
Film film(App& app);

}  // namespace lslab
