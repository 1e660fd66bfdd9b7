// The engine with no page: what web/api wraps for users.
#include <emscripten/bind.h>

#include <memory>
#include <string>

#include "experiment/lab_of_data.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "experiment/stepper.h"
#include "labs/list.h"
#include "platform/embind_errors.h"
#include "report/json.h"

namespace lslab {
namespace {

using emscripten::val;

Experiment experiment_of(const std::string& link) {
  return resolve(unless_bare_lesson(parse_pairs(link)));
}

val run(const std::string& link) {
  return or_error([&] {
    const Experiment experiment = experiment_of(link);
    const Pairs pairs = parse_pairs(link);
    check_one_experiment(view_keys(*experiment.lab, pairs));
    for (const std::string& notice : idle_keys(experiment, pairs))
      val::global("console").call<void>("warn", "lslab: " + notice);
    return result_json(run_batch(experiment, 1));
  });
}

val fit(const std::string& bytes, const val& answers) {
  return or_error([&] {
    const DataFiles data(bytes, emscripten::vecFromJSArray<std::string>(answers));
    return part_of<&Descriptor::fit>(lab_of(data))(data, {}).json();
  });
}

// A shared_ptr lets the garbage collector free it.
val environment(const std::string& link) {
  return or_error([&] {
    const Experiment experiment = experiment_of(link);
    return experiment.lab->stepper(experiment);
  });
}

val variables(const Stepper& stepper) {
  val all = val::array();
  for (const Variable& variable : stepper.variables()) {
    val entry = val::object();
    entry.set("name", std::string(variable.name));
    entry.set("low", variable.low);
    entry.set("high", variable.high);
    all.call<void>("push", entry);
  }
  return all;
}

val reset(Stepper& stepper, const val& state) {
  return or_error([&] {
    if (state.isUndefined()) return stepper.reset();
    return stepper.reset(emscripten::convertJSArrayToNumberVector<double>(state));
  });
}

val reset_with_seed(Stepper& stepper, double seed) {
  return or_error([&] {
    stepper.reseed(seed);
    return stepper.reset();
  });
}

val observation(const Stepper& stepper) { return val::array(stepper.observation()); }

val step(Stepper& stepper, double action) {
  return or_error([&] { return stepper.step(action); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  using emscripten::index;
  emscripten::value_array<State>("State")
      .element(index<0>())
      .element(index<1>())
      .element(index<2>())
      .element(index<3>());
  emscripten::value_object<Stepper::Step>("Step")
      .field("state", &Stepper::Step::state)
      .field("reward", &Stepper::Step::reward)
      .field("terminated", &Stepper::Step::terminated)
      .field("truncated", &Stepper::Step::truncated);
  emscripten::class_<Stepper>("Stepper")
      .smart_ptr<std::shared_ptr<Stepper>>("SharedStepper")
      .function("variables", &variables)
      .function("actions", &Stepper::actions)
      .function("reset(state)", &reset)
      .function("resetWithSeed(seed)", &reset_with_seed)
      .function("observation", &observation)
      .function("step(action)", &step);
  emscripten::function("run(link)", &run);
  emscripten::function("fit(bytes, answers)", &fit);
  emscripten::function(
      "fileHeading(name)", +[](const std::string& name) { return file_heading(name); });

  emscripten::function("environment(link)", &environment);
}

}  // namespace lslab
