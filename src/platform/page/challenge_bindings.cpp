// Challenges: for the student who answers one, and the lecturer who sets it and ranks the answers.
#include <emscripten/bind.h>
#include <fmt/ranges.h>

#include "app/app.h"
#include "core/text.h"
#include "platform/embind_errors.h"
#include "platform/page/embind_tables.h"
#include "report/tables.h"

namespace lslab {
namespace {

using emscripten::val;

val our_challenges() {
  TextRows rows;
  for (const Lab* lab : labs_by_tab()) {
    for (const Idea& each : lab->challenges)
      rows.push_back({std::string(each.name), std::string(tr(each.title)),
                      std::string(tr(each.help)), challenge_link(*lab, each)});
  }
  return to_val(rows);
}

val challenge_state(App& app) {
  if (!app.challenge()) return val::null();
  const Challenge& challenge = *app.challenge();
  const auto entry = challenge.entry_of(app.experiment());
  Session* const scoring = app.scoring();
  std::string score = "…";
  std::optional<Challenge::Outcome> outcome;
  if (scoring != nullptr && scoring->comparison()) {
    const Estimate estimate = challenge.score(scoring->comparison()->standings.front());
    score = with_interval(estimate, app.experiment().lab->measures.front());
    outcome = challenge.outcome(estimate);
  }
  std::string note;
  if (!entry) {
    note = tr("There is no formula to score. Add an agent of the kind “Your formula”.");
  } else if (!entry->ignored.empty()) {
    note = tr("The score is on the challenge's own terms, without your {}.",
              fmt::to_string(fmt::join(entry->ignored, ", ")));
  }
  const std::string beat = to_text(*challenge.keys().beat);
  val state = texts_object(
      {{"goal", tr(challenge.keys().goal)},
       {"target", challenge.lower_wins() ? tr("To beat: {} below {}.", challenge.measure(), beat)
                                         : tr("To beat: {} above {}.", challenge.measure(), beat)},
       {"score", score},
       {"outcome", outcome ? describe(*outcome) : ""},
       {"note", note},
       {"student", app.keys().challenge.by}});
  state.set("strayed", entry && !entry->ignored.empty());
  state.set("beaten", outcome == Challenge::Outcome::kBeaten);
  state.set("waits",
            scoring != nullptr && scoring->status() != LongWork::Status::kRunning && !outcome);
  return state;
}

void score_answer(App& app) {
  if (Session* scoring = app.scoring()) scoring->run();
}

// For each thing that students could be left: its key, its name, and the scores to suggest.
val possible_challenges(App& app) {
  const Experiment& task = app.experiment();
  if (!is_view_key(*task.lab, "beat") || app.guide() != nullptr ||
      app.framing().lock.has(Panel::kSettings))
    return val::array();
  const auto suggested = [&](Estimate Standing::* figure, bool of_first) {
    const auto& comparison = app.session.comparison();
    if (!comparison) return std::string();
    const double sign = task.lab->lower_is_better ? 1 : -1;
    const auto rivals = std::span(comparison->standings).first(of_first ? 1 : task.agents.size());
    const Standing best = std::ranges::min(
        rivals, {}, [&](const Standing& each) { return sign * (each.*figure).mean; });
    return fmt::format("{:.{}f}", (best.*figure).mean, task.lab->measures[0].decimals);
  };
  TextRows rows;
  const auto offer = [&](std::string_view key, std::string_view name, bool sets_world) {
    rows.push_back({std::string(key), std::string(name), suggested(&Standing::mean, sets_world),
                    suggested(&Standing::final, sets_world)});
  };
  offer("", tr("The whole typed agent"), false);
  for (const Setting* setting : possible_answers(task)) {
    const bool sets_world = task.values.has(*setting);
    offer(setting->key,
          sets_world ? tr("{}, to make {} fail", tr(setting->label), task.agents[0].title())
                     : tr("Only: {}", tr(setting->label)),
          sets_world);
  }
  return to_val(rows);
}

val set_challenge(App& app, const std::string& goal, const std::string& beat,
                  const std::string& answer, bool final) {
  return or_error([&] {
    app.set_challenge(
        {{"goal", goal}, {"beat", beat}, {"answer", answer}, {"last_fifth", final ? "1" : "0"}});
  });
}

val return_to_task(App& app) {
  return or_error([&] { app.return_to_task(); });
}

void leave_challenge(App& app) { app.set_challenge({}); }

val sign_answer(App& app, const std::string& name) {
  return or_error([&] { app.sign_answer(name); });
}

val rank_answers(App& app, const val& links, const std::string& seed) {
  return or_error([&] {
    app.ranking.reset();
    app.rank(emscripten::vecFromJSArray<std::string>(links),
             seed.empty() ? std::nullopt
                          : std::optional(std::get<double>(kSeed.parse(kSeed.key, seed))));
  });
}

val ranking_state(App& app) {
  if (!app.ranking) return val::null();
  const Ranking& ranking = *app.ranking;
  val state = texts_object({{"text", ranking.progress_text()}, {"seed", to_text(ranking.seed())}});
  state.set("progress", ranking.progress());
  state.set("running", ranking.status() == LongWork::Status::kRunning);
  state.set("leftOut", val::array(ranking.left_out()));
  if (ranking.status() == LongWork::Status::kDone) state.set("table", to_val(ranking.table()));
  return state;
}

void run_ranking(App& app, bool running) {
  if (app.ranking) running ? app.ranking->run() : app.ranking->cancel();
}

std::string ranking_csv(App& app) { return app.ranking.value().csv(); }

}  // namespace

EMSCRIPTEN_BINDINGS(challenge) {
  emscripten::function("ourChallenges", &our_challenges);
  emscripten::function("challengeState(app)", &challenge_state);
  emscripten::function("scoreAnswer(app)", &score_answer);
  emscripten::function("possibleChallenges(app)", &possible_challenges);
  emscripten::function("setChallenge(app, goal, beat, answer, lastFifth)", &set_challenge);
  emscripten::function("returnToTask(app)", &return_to_task);
  emscripten::function("leaveChallenge(app)", &leave_challenge);
  emscripten::function("signAnswer(app, name)", &sign_answer);
  emscripten::function("rankAnswers(app, links, seed)", &rank_answers);
  emscripten::function("rankingState(app)", &ranking_state);
  emscripten::function("runRanking(app, running)", &run_ranking);
  emscripten::function("rankingCsv(app)", &ranking_csv);
}

}  // namespace lslab
