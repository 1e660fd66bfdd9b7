// What the page's dialogs need of the app: links and files.
#include <emscripten/bind.h>

#include "app/exports.h"
#include "core/language.h"
#include "core/text.h"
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
  const auto receipt = app.shows_batch() ? app.receipt() : std::nullopt;
  const Batch& batch = app.session.batch();
  std::string state;
  if (receipt) state = reproduces(batch, *receipt) ? "same" : "different";
  shown.set("state", receipt && !batch.done() ? "waiting" : state);
  shown.set("verdict",
            receipt && batch.done() ? std::string(tr(reproduction_text(batch, *receipt))) : "");

  return shown;
}

val tabs(App& app) {
  val all = val::array();
  for (const Lab* lab : labs_by_tab()) {
    val entry = val::object();
    entry.set("lab", std::string(lab->name));
    entry.set("link", app.link_to(*lab));
    entry.set("title", std::string(tr(lab->tab.title)));
    entry.set("about", std::string(tr(lab->tab.about)));
    entry.set("shortcuts", std::string(tr(lab->tab.shortcuts)));
    entry.set("presets", val::array());
    for (const Preset& preset : lab->presets)
      entry["presets"].call<void>("push", std::string(preset.name));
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

// In words. None if there is no stage, or it is not in view.
std::string moment(App& app) {
  const auto at = app.moment().at;
  return at ? capitalised(tr(app.experiment().lab->period.title)) + " " + with_commas(*at) : "";
}

// Returns whether it was playing.
bool set_playing(App& app, bool playing) {
  Playback* const stage = app.playback();
  const bool was = stage != nullptr && stage->playing();
  if (stage != nullptr && was != playing) stage->toggle_play();
  return was;
}

bool has_own_work(App& app) { return !app.scene().own_work().empty(); }

}  // namespace

EMSCRIPTEN_BINDINGS(sharing) {
  emscripten::class_<App>("App")
      .function("banner", &banner)
      .function("tabs", &tabs)
      .function("panels", &panels)
      .function("shareLink(moment, digest, embed, hide, lock)", &share_link)
      .function("linkOutOfFrame", &App::link_out_of_frame)
      .function("setTitle(title)", &set_title)
      .function("exports", &list_exports)
      .function("makeExport(file)", &make_export)
      .function("makeFilm", &make_film)
      .function("openFile(bytes)", &open_file)

      .function("moment", &moment)
      .function("setPlaying(playing)", &set_playing)
      .function("showsBatch", &App::shows_batch)
      .function("hasOwnWork", &has_own_work);
}

}  // namespace lslab
