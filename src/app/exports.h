// The files that the page can make of what it shows.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/app.h"

namespace lslab {

std::vector<Export> exports(App& app);

struct SvgFilm {
  std::vector<std::string> frames;  // all at once, since the stage moves on
  double seconds_per_frame = 0;
};

// Of the export that `has_film`. Throws an InputError.
SvgFilm film(App& app);

}  // namespace lslab
