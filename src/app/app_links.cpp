// The app's state as a link, and back.
#include <algorithm>

#include "app/app.h"
#include "experiment/link.h"

namespace lslab {
namespace {

void move_stage(Playback& stage, const Moment& moment, int agents) {
  if (moment.run) stage.set_run(*moment.run);
  if (moment.focus && *moment.focus < agents) stage.set_focus(*moment.focus);
  if (moment.at) stage.seek(*moment.at);
  if ((moment.at || moment.paused) && stage.playing() == moment.paused) stage.toggle_play();
}

}  // namespace

void App::open(std::string_view link) { open(parse_pairs(link)); }

void App::go_to(const Pairs& pairs) {
  open(pairs);
  // The projector stays on from link to link, unless one turns it off.
  Pairs keys{{"projector", reading.projector ? "1" : "0"}};
  keys.insert(keys.end(), pairs.begin(), pairs.end());
  reading = view_keys(*experiment().lab, keys).reading;
  lesson_framing_ = reading.lesson.empty() ? Framing{} : framing();
}

void App::set_up(std::string_view link) {
  const Lab& lab = *parse_link(link).lab;
  Pairs pairs = to_pairs(lab, {.framing = lesson_framing_});
  std::ranges::move(parse_pairs(link), std::back_inserter(pairs));
  open(pairs);
  scene().open(experiment());
  open(pairs);  // for its moment
}

void App::open(const Pairs& pairs) {
  const Experiment opened = resolve(pairs);
  const ViewKeys keys = view_keys(*opened.lab, pairs);
  for (const Change& change : keys.sandbox) {
    if (visit_to(*opened.lab).scene->playback()->setting_of(change, opened) == nullptr)
      throw bad_value("sandbox", to_text(Sandbox{change}),
                      N_("a change that suits this experiment"));
  }
  std::optional<Challenge> challenge;
  if (keys.challenge.beat) challenge.emplace(keys.challenge, opened);
  if (opened != experiment() || here().link.empty()) load(opened, kUnaskedSecondsForLinks);
  // A tuning's link with no axes means the usual ones, whatever was tried before.
  if (keys.view == PageView::kTune) research().forget_tuning_axes();
  research().show(keys, opened, kUnaskedSecondsForLinks);
  learning_view = chart_view(opened, keys.chart);
  here().framing = keys.framing;
  receipt_ = keys.receipt;
  here().challenge = std::move(challenge);
  here().student = keys.challenge.by;
  if (here().editor.agent != keys.edited)
    here().editor = {.agent = keys.edited, .openings = here().editor.openings};

  auto& pinned = here().pinned;
  if (keys.chart.pin.empty()) {
    pinned.reset();
  } else if (!pinned || pinned->link().substr(1) != keys.chart.pin) {
    const Experiment other = parse_link(keys.chart.pin);
    pinned.emplace(other, computing_).replace(other, kUnaskedSecondsForLinks);
  } else if (pinned->status() == LongWork::Status::kCancelled) {
    pinned->run();
  }
  if (Playback* stage = playback()) {
    if (stage->sandbox() != keys.sandbox) stage->set_sandbox(keys.sandbox);
    if (keys.moment != moment()) move_stage(*stage, keys.moment, opened.agent_count());
    if (editor() != nullptr && !keys.moment.focus) stage->set_focus(*keys.edited);
  }
  if (!keys.moment.detail.empty()) scene().show_detail(keys.moment.detail);
  if (still_) hold_still();
}

ViewKeys App::keys() const {
  ViewKeys keys = here().research->keys();
  if (experiment().lab->has(Panel::kCurves) && !keys.chart.final) {
    keys.chart = chart_keys(experiment(), learning_view, nullptr);
    keys.chart.zoom.reset();  // like the moment, it changes too often for the browser's history
  }
  if (here().pinned) keys.chart.pin = here().pinned->link().substr(1);
  keys.framing = here().framing;
  keys.receipt = receipt_;
  keys.reading = reading;
  if (editor() != nullptr) keys.edited = editor()->agent;
  if (challenge()) {
    keys.challenge = challenge()->keys();
    keys.challenge.by = here().student;
  }
  if (sandboxed()) keys.sandbox = playback()->sandbox();
  return keys;
}

Moment App::moment() const {
  const Playback* const stage = playback();
  const PageView view = here().research->view();
  if (stage == nullptr) return {.detail = scene().detail()};
  if (view != PageView::kWatch && view != PageView::kInside)
    return {.detail = scene().detail_in(view)};
  Moment moment{
      .at = stage->position(), .focus = std::max(stage->focus(), 0), .paused = !stage->playing()};
  moment.detail = scene().detail();
  if (stage->run() != stage->runs().min) moment.run = stage->run();
  return moment;
}

std::string App::link_with(const ViewKeys& keys) const {
  return session.link() + link_tail(*experiment().lab, keys);
}

std::string App::link() const { return link_with(keys()); }

ViewKeys App::keys_now() const {
  ViewKeys now = keys();
  now.moment = moment();
  now.chart.zoom = learning_view.zoom;
  return now;
}

std::string App::link_out_of_frame() const {
  ViewKeys now = keys_now();
  now.framing = {framing().title};
  return link_with(now);
}

std::string App::link_to(const Lab& lab) const {
  if (&lab == experiment().lab) return link();
  const auto visit = visits_.find(&lab);
  const bool left = visit != visits_.end() && !visit->second.left.address.empty();
  const Pairs pairs =
      left ? parse_pairs(visit->second.left.address) : Pairs{{"lab", std::string(lab.name)}};
  ViewKeys keys = view_keys(lab, pairs);
  keys.reading = {reading.lang, reading.course, "",
                  reading.projector};  // a lesson does not come along
  return to_link(resolve(pairs), keys);
}

std::string App::share_link(const ShareChoices& choices) const {
  ViewKeys shared = choices.moment ? keys_now() : keys();
  const ViewKeys given = view_keys(*experiment().lab, choices.framing);
  shared.framing = given.framing;
  shared.moment.paused = shared.moment.at.has_value();  // or the receiver would miss it
  shared.reading.projector = false;                     // it is for the lecturer's screen
  shared.receipt.reset();
  if (choices.digest && shows_batch() && session.status() == LongWork::Status::kDone)
    shared.receipt = {session.batch().digest()};
  return link_with(shared);
}

void App::set_title(const std::string& title) {
  here().framing.title = view_keys(*experiment().lab, {{"title", title}}).framing.title;
}

}  // namespace lslab
