#include "labs/bandit/choices/scene/people_scene.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "experiment/link.h"
#include "labs/bandit/choices/engine/example.h"
#include "labs/bandit/choices/engine/read_choices.h"
#include "labs/bandit/choices/pictures/results.h"

namespace lslab::choices {
namespace {

// A parameter's typed value matters only for its bounds.
bool fits_alike(const ChoiceModel& one, const ChoiceModel& other) {
  if (!one.typed || !other.typed) return one.rule == other.rule;
  const auto same = [](const FreeParameter& a, const FreeParameter& b) {
    return a.key == b.key && a.bounds.low == b.bounds.low && a.bounds.high == b.bounds.high;
  };
  const auto update = [](const TypedRule& rule) {
    return rule.update.value_or(Expression{}).nodes;
  };
  return std::ranges::equal(one.parameters, other.parameters, same) &&
         one.typed->value.nodes == other.typed->value.nodes &&
         update(*one.typed) == update(*other.typed) && one.typed->start == other.typed->start;
}

}  // namespace

void PeopleScene::follow(const Experiment& experiment) {
  Method method(true);
  formula_fault_.clear();
  try {
    method = Method(true, &experiment);
  } catch (const InputError& error) {
    formula_fault_ = error.what();
  }
  if (fits_alike(method.models.back(), method_.models.back())) return;
  method_ = std::move(method);
  link_ = method_.models.back().typed ? to_link(experiment) : "lab=bandit";
  works_ = {};
  focus.model = method_.models.back().typed ? method_.count() - 1 : Focus{}.model;
}

void PeopleScene::take(std::shared_ptr<const std::string> text) {
  const DataFiles data(*text);
  const bool stickiness = data.answers.among("stickiness", {"on", "off"}) == 0;
  if (data.answers.has("formula"))
    throw InputError(N_("In the page a formula comes from the editor, and not from the file."));
  own_ = std::make_shared<const Choices>(read_choices(data));
  own_text_ = std::move(text);
  works_[2].reset();
  works_[3].reset();
  showing_own_ = false;
  choose(true, stickiness);
  wants_recovery_ = data.answers.has("recovery", "on");
}

void PeopleScene::choose(bool own, bool stickiness) {
  own = own && own_ != nullptr;
  if (own == showing_own_ && stickiness == stickiness_) return;
  for (const auto& each : works_) {
    if (each) each->hide();
  }
  if (own != showing_own_) focus = {focus.model};
  showing_own_ = own;
  stickiness_ = stickiness;
  wants_recovery_ = false;
}

LiveAnalysis& PeopleScene::work() {
  auto& work = works_.at(place());
  if (!work) {
    Method method = method_;
    method.stickiness = stickiness_;
    work = std::make_unique<LiveAnalysis>(
        Analysis(showing_own_ ? own_ : std::make_shared<const Choices>(example_people()),
                 std::move(method)),
        link_);
  }
  if (std::exchange(wants_recovery_, false)) work->check_recovery();
  work->show();
  focus.person = std::min(focus.person, work->analysis().people() - 1);
  return *work;
}

void PeopleScene::hide() {
  if (const auto& work = works_.at(place())) work->hide();
}

std::string PeopleScene::detail() const {
  const auto& work = works_.at(place());
  const bool recovers = wants_recovery_ || (work && work->analysis().has_recovery());
  return fmt::format("{}.{}.{}{}{}", showing_own_ ? "own" : "example",
                     method_.models[focus.model].key, focus.person + 1,
                     stickiness_ ? "" : ".unsticky", recovers ? ".recovery" : "");
}

void PeopleScene::show_detail(std::string_view detail) {
  const auto words = split(detail, '.');
  if (words.size() < 3 || (words[0] != "own" && words[0] != "example")) return;
  choose(words[0] == "own", std::ranges::count(words, "unsticky") == 0);
  wants_recovery_ = std::ranges::count(words, "recovery") > 0;
  const auto model = std::ranges::find(method_.models, words[1], &ChoiceModel::key);
  if (model != method_.models.end()) focus.model = static_cast<int>(model - method_.models.begin());
  focus = {focus.model,
           static_cast<int>(Range{1, kMostPeople, true}.parse(words[2]).value_or(1)) - 1};
}

std::vector<Figure> PeopleScene::figures() {
  const Analysis& analysis = work().analysis();
  std::vector<Figure> all = analysis.ranking ? figures_of(analysis, focus) : std::vector<Figure>();
  for (Figure& figure : all) {
    figure.of_own_work = showing_own_;
    if (!showing_own_) figure.caption = std::string(tr("Simulated people.")) + " " + figure.caption;
  }
  return all;
}

std::vector<Export> PeopleScene::data_files() {
  const auto of_finished = [this](std::string (*write)(const Analysis&)) {
    return [this, write] {
      if (!work().analysis().ranking)
        throw InputError(N_("Not all the people are fitted yet. Let that finish, and try again."));
      return write(work().analysis());
    };
  };
  return {{"fit.csv", N_("A row for each person and model"), of_finished(analysis_csv)},
          {"fit.json", N_("The fits and their comparison"), of_finished(analysis_json)},
          {"trials.csv", N_("A row for each trial"),
           [this] { return trials_csv(*work().analysis().choices); }}};
}

}  // namespace lslab::choices
