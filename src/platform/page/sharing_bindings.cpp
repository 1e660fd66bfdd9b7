// What the page's dialogs need of the app: links, files, and what a reload must bring back.
#include <emscripten/bind.h>

#include "app/exports.h"
#include "core/language.h"
#include "platform/embind_errors.h"
#include "report/receipt.h"

namespace lslab {
namespace {

using emscripten::val;

val banner(App& app) {
  val shown = val::object();
  shown.set("title", app.framing().title);
  shown.set("embed", app.framing().embed);
  shown.set("tabs", !app.framing().hide.has(Panel::kTabs) && !app.framing().lock.has(Panel::kTabs));
  const auto& receipt = app.receipt();
  const Batch& batch = app.session.batch();
  std::string state;
  if (receipt) state = reproduces(batch, *receipt) ? "same" : "different";
  shown.set("state", receipt && !batch.done() ? "waiting" : state);
  shown.set("verdict",
            receipt && batch.done() ? std::string(tr(reproduction_text(batch, *receipt))) : "");
  // With the curves hidden, so is their Run button.
  const bool idle = !batch.done() && app.session.status() != LongWork::Status::kRunning;
  shown.set("offersRun", idle && app.framing().hide.has(Panel::kCurves) &&
                             (receipt || app.research().view() == PageView::kCompare));
  return shown;
}

// From left to right.
val tabs(App& app) {
  std::multimap<int, const Lab*> by_place;
  for (const Lab* lab : labs()) by_place.emplace(lab->tab.place, lab);
  val all = val::array();
  for (const auto& [place, lab] : by_place) {
    val entry = val::object();
    entry.set("lab", std::string(lab->name));
    entry.set("link", app.link_to(*lab));
    entry.set("title", std::string(tr(lab->tab.title)));
    entry.set("about", std::string(tr(lab->tab.about)));
    entry.set("shortcuts", std::string(tr(lab->tab.shortcuts)));
    all.call<void>("push", entry);
  }
  return all;
}

val panels(App& app) {
  val all = val::array();
  for (const Panel panel : app.experiment().lab->panels) {
    val entry = val::object();
    entry.set("name", std::string(panel.id));
    entry.set("title", std::string(tr(panel.title)));
    entry.set("hidden", app.framing().hide.has(panel));
    entry.set("locked", app.framing().lock.has(panel));
    all.call<void>("push", entry);
  }
  return all;
}

val share_link(App& app, bool moment, bool digest, bool embed, const std::string& hide,
               const std::string& lock) {
  return or_error([&] {
    return app.share_link({moment,
                           digest,
                           {{"title", app.framing().title},
                            {"embed", embed ? "1" : "0"},
                            {"hide", hide},
                            {"lock", lock}}});
  });
}

val set_title(App& app, const std::string& title) {
  return or_error([&] { app.set_title(title); });
}

val list_exports(App& app) {
  val all = val::array();
  for (const Export& each : exports(app)) {
    val entry = val::object();
    entry.set("file", each.file);
    entry.set("hasFilm", each.has_film);
    entry.set("description", std::string(tr(each.description)));
    all.call<void>("push", entry);
  }
  return all;
}

val make_export(App& app, const std::string& file) {
  return or_error([&] {
    for (const Export& each : exports(app)) {
      if (each.file == file) return each.make();
    }
    throw InputError(N_("That is no longer on the page."));
  });
}

val make_film(App& app) {
  return or_error([&] {
    const SvgFilm made = film(app);
    val result = val::object();
    result.set("frames", val::array(made.frames));
    result.set("secondsPerFrame", made.seconds_per_frame);
    return result;
  });
}

val open_file(App& app, const std::string& bytes) {
  return or_error([&] { app.open_file(bytes); });
}

bool has_moment(App& app) { return app.moment().at.has_value(); }
bool can_vouch(App& app) { return app.research().shown() == nullptr; }
std::string saved_state(App& app, const std::string& lab) {
  return app.saved_state(lab_named(lab));
}
void restore(App& app, const std::string& saved_state) { app.scene().restore(saved_state); }

}  // namespace

EMSCRIPTEN_BINDINGS(sharing) {
  emscripten::class_<App>("App")
      .function("banner", &banner)
      .function("tabs", &tabs)
      .function("panels", &panels)
      .function("shareLink(moment, digest, embed, hide, lock)", &share_link)
      .function("presentState", &App::link_to_now)
      .function("setTitle(title)", &set_title)
      .function("exports", &list_exports)
      .function("makeExport(file)", &make_export)
      .function("makeFilm", &make_film)
      .function("openFile(bytes)", &open_file)

      .function("sandboxed", &App::sandboxed)
      .function("hasMoment", &has_moment)
      .function("canVouch", &can_vouch)
      .function("savedState(lab)", &saved_state)
      .function("restore(savedState)", &restore)
      .function("hasUnsavedWork", &App::has_unsaved_work);
}

}  // namespace lslab
