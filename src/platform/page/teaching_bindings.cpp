// What lessons and a class's results need of the app.
#include <emscripten/bind.h>

#include "app/app.h"
#include "app/classroom/class_code.h"

#include "app/classroom/answer_links.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "labs/list.h"
#include "platform/embind_errors.h"
#include "platform/page/embind_tables.h"

namespace lslab {
namespace {

using emscripten::val;

Reading reading(App& app) { return app.reading; }

val set_reading(App& app, const Reading& wanted) {
  return or_error([&] {
    const Lab& lab = *app.experiment().lab;
    app.reading = view_keys(lab, to_pairs(lab, {.reading = wanted})).reading;
  });
}

val set_up(App& app, const std::string& link) {
  return or_error([&] { app.set_up(link); });
}

// Returns the id of the control that the step is about.
val start_guide(App& app, const std::string& show, const std::string& control) {
  return or_error([&] {
    app.start_guide(show, control);
    const Guide& guide = *app.guide();
    const bool of_activity = guide.control.empty() && guide.activity != nullptr;
    return of_activity ? std::string(guide.activity->first_control) : guide.control;
  });
}

val is_bare_link(const std::string& link) {
  return or_error([&] { return is_bare(parse_pairs(link)); });
}

void start_over(App& app) { app.start_over(); }

void end_guide(App& app) { app.end_guide(); }

// Without showing it, so that a file of lessons is refused whole.
val check_step(const std::string& link, const std::string& show, const std::string& control,
               const std::string& value) {
  return or_error([&] { check_step_of_lesson(link, show, control, value); });
}

val class_results(const std::string& text) {
  return or_error([&] {
    const ClassActivities activities = kOfEachLab<&Descriptor::class_activity>;
    const FoundCodes found = find_codes(text, activities);
    const val tables = val::array();
    for (const ClassTable& table : class_tables(found, activities))
      tables.call<void>("push", to_val(table));
    val results = val::object();
    results.set("codes", val::array(found.codes));
    results.set("links", val::array(find_links(text)));
    results.set("repeats", found.repeats);
    results.set("damaged", val::array(found.damaged));
    results.set("hasNewer", found.has_newer);
    results.set("tables", tables);
    return results;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(teaching) {
  emscripten::value_object<Reading>("Reading")
      .field("lang", &Reading::lang)
      .field("course", &Reading::course)
      .field("lesson", &Reading::lesson)
      .field("projector", &Reading::projector);
  emscripten::function("reading(app)", &reading);
  emscripten::function("setReading(app, reading)", &set_reading);
  emscripten::function("setUp(app, link)", &set_up);
  emscripten::function("startGuide(app, show, control)", &start_guide);
  emscripten::function("isBare(link)", &is_bare_link);
  emscripten::function("startOver(app)", &start_over);
  emscripten::function("endGuide(app)", &end_guide);
  emscripten::function("checkStep(link, show, control, value)", &check_step);
  emscripten::function("classResults(text)", &class_results);
}

}  // namespace lslab
