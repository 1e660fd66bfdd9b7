#pragma once

#include <emscripten/val.h>

#include <exception>
#include <string>

namespace lslab {

// Returns what `body` returns, or a JavaScript Error for the caller to throw. Throwing from here
// would skip the code that restores the C++ stack pointer.
template <class Body>
emscripten::val or_error(Body body) {
  try {
    return emscripten::val(body());
  } catch (const std::exception& error) {
    return emscripten::val::global("Error").new_(std::string(error.what()));
  }
}

}  // namespace lslab
