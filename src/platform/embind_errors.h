#pragma once

#include <emscripten/val.h>

#include <type_traits>

#include "core/question.h"
#include "core/setting.h"

namespace lslab {

// The exception that is being handled. A Question's Error also has its `choices`.
inline emscripten::val caught_error() {
  using emscripten::val;
  const val error = val::global("Error");
  try {
    throw;
  } catch (const Question& question) {
    val choices = val::array();
    for (const auto& [label, answer] : question.choices) {
      val choice = val::object();
      choice.set("label", label);
      choice.set("answer", answer);
      choices.call<void>("push", choice);
    }
    val asking = error.new_(caught_cause());
    asking.set("choices", choices);
    return asking;
  } catch (const std::exception&) {
    return error.new_(caught_cause());
  }
}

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
  } catch (const std::exception&) {
    return caught_error();
  }
}

}  // namespace lslab
