#include "app/app.h"

#include <algorithm>

#include "core/language.h"
#include "experiment/lab_of_data.h"
#include "experiment/link.h"

namespace lslab {
namespace {

// A preset of the present lab, or its defaults.
Experiment plain_preset(const Experiment& present, const Preset* preset) {
  Pairs pairs{{"lab", std::string(present.lab->name)}};
  for (const Setting* setting : present.lab->settings) {
    if (setting->cosmetic)
      pairs.push_back({std::string(setting->key), to_text(present.values[*setting])});
  }
  if (preset != nullptr) pairs.push_back({"preset", std::string(preset->name)});
  return resolve(pairs);
}

}  // namespace

App::App(int workers, CreateScene create_scene)
    : session(parse_link(""), {workers, &results}),
      computing_{workers, &results},
      create_scene_(std::move(create_scene)) {
  load(parse_link(""), kUnaskedSecondsForLinks);
}

App::Visit& App::visit_to(const Lab& lab) {
  Visit& visit = visits_[&lab];
  if (!visit.scene) visit.scene = create_scene_(lab);
  if (!visit.research) visit.research = std::make_unique<Research>(computing_);
  return visit;
}

void App::load(const Experiment& experiment, double unasked_seconds) {
  const bool from_another_lab = experiment.lab != this->experiment().lab;
  if (from_another_lab) {
    const bool running = session.status() == LongWork::Status::kRunning;
    const std::vector<Work*> all = work();
    scene().work_in(PageView::kWatch);  // so that its own only rests, and goes on when it is back
    for (Work* left : all) left->cancel();
    receipt_.reset();
    if (!here().link.empty()) here().left = snapshot();
    here().unfinished = running ? std::optional(session) : std::nullopt;
  }
  auto unfinished = std::exchange(visit_to(*experiment.lab).unfinished, std::nullopt);
  if (unfinished && unfinished->experiment() == experiment) {
    session = std::move(*unfinished);
    session.run();
  } else {
    session.replace(experiment, unasked_seconds);
  }
  receipt_.reset();
  if (!from_another_lab || here().link != session.link()) scene().open(experiment);
  if (Work* picture = scene().picture_work()) picture->run();
  here().link = session.link();
  if (still_) hold_still();
  learning_view = chart_view(experiment, {});
}

Sandbox App::sandbox_for(const Experiment& next, Sandbox sandbox) const {
  std::erase_if(sandbox, [&](const Change& change) {
    const Setting* const setting = playback()->setting_of(change, next);
    if (setting == nullptr) return true;
    if (next.values.has(*setting)) return next.values[*setting] != experiment().values[*setting];
    const AgentChoice& before = experiment().agents.at(change.agent - 1);
    const AgentChoice& after = next.agents[change.agent - 1];
    return before.kind != after.kind || before.values[*setting] != after.values[*setting];
  });
  return sandbox;
}

void App::edit(const Experiment& experiment) {
  edit(experiment, sandboxed() ? sandbox_for(experiment, playback()->sandbox()) : Sandbox{});
}

void App::edit(const Experiment& experiment, Sandbox sandbox) {
  if (experiment == this->experiment() || is_barred(experiment)) return;
  // Through its link, which checks the limits, so that the page shows just what a reload would.
  const Experiment linked = parse_link(to_link(experiment));
  const Lab& lab = *linked.lab;
  if (lab.curve_shape(linked).length != lab.curve_shape(this->experiment()).length)
    learning_view.zoom.reset();
  // A lesson asks what a change does, so the curves from before it stay in sight.
  if (guide() != nullptr && !guide()->shown.has(Panel::kSettings) &&
      guide()->shown.has(Panel::kCurves) && pinned() == nullptr)
    here().pinned = session;  // if unfinished, the copy takes over the job
  session.replace(linked, kUnaskedSecondsForEdits);
  here().link = session.link();
  receipt_.reset();
  scene().show(linked);
  if (!sandbox.empty()) playback()->set_sandbox(std::move(sandbox));
  research().follow(linked, kUnaskedSecondsForEdits);
}

// With the settings locked, no other panel may change the experiment either.
bool App::is_barred(const Experiment& next) const {
  Experiment in_effect = next;
  for (const Setting* setting : next.lab->settings) {
    if (setting->cosmetic) in_effect.values.set(*setting, experiment().values[*setting]);
  }
  return framing().lock.has(Panel::kSettings) && in_effect != experiment();
}

void App::pinch(const Axis& axis, Interval periods, Interval pixels) {
  const double length = experiment().lab->curve_shape(experiment()).length;
  const Interval range = axis.through(periods, pixels, {1, length});
  learning_view.zoom = range.high - range.low < length - 1 ? std::optional(range) : std::nullopt;
}

void App::toggle_pin() {
  auto& pinned = here().pinned;
  pinned = pinned || !session.batch().done() ? std::nullopt : std::optional(session);
}

bool App::shows_batch() const {
  return here().research->shown() == nullptr && !scene().data_files(here().research->view());
}

LongWork& App::main_work() {
  if (LongWork* own = scene().work_in(research().view())) return *own;
  LiveSweep* const live = research().shown();
  if (live == nullptr) return session;
  if (research().view() == PageView::kTune && research().report() != nullptr)
    return *research().report();
  return *live;
}

bool App::sandboxed() const { return playback() != nullptr && playback()->sandboxed(); }

void App::adopt(const Experiment& experiment, PageView view) {
  if (is_barred(experiment) || framing().lock.has(Panel::kViews) ||
      framing().hide.has(Panel::kViews))
    return;
  edit(experiment);
  set_view(view);
  const Sandbox sandbox = playback()->sandbox();
  scene().open(this->experiment());
  playback()->set_sandbox(sandbox);
}

void App::set_view(PageView view) {
  research().show({view}, experiment(), kUnaskedSecondsForEdits);
}

void App::set_axes(const std::vector<std::string>& over) {
  const Sweep sweep = research().shown()->plan(experiment(), over);
  ViewKeys keys = research().keys();
  keys.over = over.empty() ? over : sweep.axis_texts();
  research().shown()->over = keys.over;
  research().show(keys, experiment(), kUnaskedSecondsForEdits);
}

void App::start_guide(std::string_view show, const std::string& control) {
  guide_ = guide_for(experiment(), show, control);
  guide_->number = ++guides_;
  scene().follow(*guide_);
}

void App::start_over() const {
  if (guide() != nullptr) scene().start_over(*guide());
}

void App::hold_still() {
  still_ = true;
  Playback* const stage = playback();
  if (stage != nullptr && stage->playing()) stage->toggle_play();
}

void App::set_time(double seconds) {
  session.set_time(seconds);
  for (LongWork* work : research().work()) work->set_time(seconds);
  if (ranking) ranking->set_time(seconds);
  if (LongWork* own = scene().work_in(research().view())) own->set_time(seconds);
}

bool App::update(double seconds, const HasTime& has_time) {
  const PageView view = research().view();
  return (view == PageView::kWatch || view == PageView::kInside) &&
         scene().update(seconds, has_time);
}

void App::choose_preset(const Preset* preset) {
  const Experiment next = with_own_formulas(plain_preset(experiment(), preset));
  Sandbox sandbox = sandboxed() ? sandbox_for(next, playback()->sandbox()) : Sandbox{};
  load(next, kUnaskedSecondsForEdits);
  if (!sandbox.empty()) playback()->set_sandbox(std::move(sandbox));
  if (editor() != nullptr && playback() != nullptr) playback()->set_focus(*editor()->agent);
  here().framing.title.clear();  // it named another experiment
  research().follow(experiment(), kUnaskedSecondsForEdits);
}

bool App::is_unedited() const {
  Experiment ours = experiment();
  std::erase_if(ours.agents, [](const AgentChoice& agent) { return agent.values.has_formula(); });
  return ours == plain_preset(ours, ours.preset);
}

void App::set(std::string_view key, std::string_view text) {
  Experiment next = experiment();
  set_keys(next, {{std::string(key), std::string(text)}});
  edit(next);
}

void App::set_kind(int agent, const AgentInfo& kind) {
  Experiment next = experiment();
  const Values old = next.agents.at(agent).values;
  next.agents[agent] = AgentChoice(kind);
  for (const Setting* setting : kind.settings) {
    if (old.has(*setting)) next.agents[agent].values.set(*setting, old[*setting]);
  }
  edit(next);
  if (next.agents[agent].values.has_formula()) open_editor(agent);
}

void App::add_agent(const AgentInfo& kind) {
  Experiment next = experiment();

  // It starts with what the others agree on, so that the comparison is fair.
  AgentChoice agent(kind);
  for (const Setting* setting : kind.settings) {
    if (const Value* common = next.common_value(*setting)) agent.values.set(*setting, *common);
  }
  next.add(agent);
  edit(next);
  if (agent.values.has_formula()) open_editor(next.agent_count() - 1);
}

void App::remove_agent(int agent) {
  Experiment next = experiment();
  if (next.agent_count() == 1) throw InputError(N_("An experiment needs at least one agent."));
  next.agents.erase(next.agents.begin() + agent);
  Playback& stage = *playback();
  if (is_barred(next)) return;
  const int focus = stage.focus();
  research().remove_agent(agent);
  edit(next, without_agent(stage.sandbox(), agent));
  if (focus > agent) stage.set_focus(focus - 1);
  std::optional<int>& edited = here().editor.agent;
  if (edited == agent) close_editor();
  if (edited > agent) --*edited;
}

void App::import_data(std::string_view bytes) {
  const Lab& lab = lab_of(DataFiles(bytes));
  const Pairs keys = visit_to(lab).scene->import_data(bytes, framing().lock.has(Panel::kSettings));
  open(link_to(lab));
  for (const auto& [key, value] : keys) {
    if (is_view_key(lab, key)) {
      set_view(view_keys(lab, {{key, value}}).view);
    } else {
      set(key, value);
    }
  }
}

void App::keep_sandbox() {
  if (framing().lock.has(Panel::kSettings)) return;
  edit(playback()->leave_sandbox(), {});
  scene().show(experiment());  // also where a drag has come back to its start
}

std::vector<Work*> App::work() {
  std::vector<Work*> all{&session};
  const bool picture_first = pictures_turn_ && research().view() == PageView::kWatch;
  all.insert(picture_first ? all.begin() : all.end(), scene().picture_work());
  all.push_back(pinned());
  all.insert(all.begin(), scene().work_in(research().view()));
  all.insert(all.begin(), {ranking ? &*ranking : nullptr, scoring()});
  std::erase(all, nullptr);
  const auto of_research = research().work();
  all.insert(research().shown() != nullptr ? all.begin() : all.end(), of_research.begin(),
             of_research.end());
  return all;
}

Work* App::owner_of(const WorkOrder& order) {
  const auto all = work();
  const auto owner = std::ranges::find(all, order.job, &Work::job);
  return owner != all.end() ? *owner : nullptr;
}

std::optional<WorkOrder> App::next_order() {
  for (Work* source : work()) {
    if (auto order = source->next_order()) {
      pictures_turn_ = !order->for_picture;
      return order;
    }
  }
  pictures_turn_ = true;
  return std::nullopt;
}

bool App::wants(const WorkOrder& order) { return owner_of(order) != nullptr; }

void App::accept(const WorkOrder& order, std::string_view bytes) {
  if (Work* owner = owner_of(order)) owner->accept(order, bytes);
  research().advance();
}

void App::give_up(const WorkOrder& order) {
  if (Work* owner = owner_of(order)) owner->cancel();
}

}  // namespace lslab
