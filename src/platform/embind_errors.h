#pragma once

#include <emscripten/val.h>

#include <type_traits>

#include "core/language.h"
#include "core/setting.h"

namespace lslab {

// Returns what `body` returns, or a JavaScript Error for the caller to throw. Throwing from here
// would skip the code that restores the C++ stack pointer.
template <class Body>
emscripten::val or_error(Body body) {
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return emscripten::val::undefined();
    } else {
      return emscripten::val(body());
    }
  } catch (const std::exception& error) {
    return emscripten::val::global(N_("Error")).new_(cause_of(error));
  }
}

}  // namespace lslab
