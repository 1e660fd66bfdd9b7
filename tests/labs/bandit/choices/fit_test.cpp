// docs/choices.md quotes what `unit_tests -tc="how often*choices" --no-skip` prints.
#include <iostream>

#include "experiment/link.h"
#include "labs/bandit/choices/engine/analysis.h"
#include "labs/bandit/choices/engine/example.h"
#include "support.h"

namespace lslab::choices {
namespace {

// Two contexts that alternate, and rewards in thirds.
Person patterned(int arms) {
  Person person{.arms = arms};
  for (int context = 0; context < 2; ++context) {
    for (int t = context; t < 40; t += 2)
      person.trials.push_back({t * 5 % 4 / 3.0, (t * t / 3 + t / 7) % arms, t / 2});
  }
  return person;
}

Parameters plausible(Random& random) {
  return {between(random, 2, 12), between(random, -0.5, 1.5), between(random, 0.05, 0.6),
          between(random, 0.1, 0.9)};
}

// In blocks of 24 trials, with odds at random.
Person simulated(const ChoiceModel& model, const Parameters& parameters, int arms, int trials,
                 Random& random) {
  Person plan{.arms = arms};
  std::vector<float> odds(arms);
  for (int t = 0; t < trials; ++t) {
    if (t % 24 == 0) std::ranges::generate(odds, [&] { return random.uniform(); });
    plan.trials.push_back({.place = t % 24});
    plan.means.insert(plan.means.end(), odds.begin(), odds.end());
  }
  return Task(plan, {}).played_by(model, parameters, random);
}

// `truth` is -1 for people who have only habit.
Ranking ranking_of(int truth, int people, int trials, Random& random) {
  const Method method(true);
  std::vector<PersonFit> fits;
  for (int i = 0; i < people; ++i) {
    Parameters parameters = plausible(random);
    if (truth < 0) parameters[kBeta] = 0;
    fits.push_back(fit_person(
        simulated(method.models[std::max(truth, 0)], parameters, 2, trials, random), method, true));
  }
  return {fits, method.count()};
}

}  // namespace

TEST_CASE("the likelihoods are those that docs/examples/fit_choices.py gives") {
  constexpr std::array<std::array<double, 7>, 2> kExpected{{
      {-47.726923399972, -36.354501629082, -36.506665390019, -32.417200544009, -36.515597016992,
       -33.484789448461, -31.496482093127},
      {-82.537857400174, -47.744634851536, -48.865691849764, -46.697780037393, -52.079999239658,
       -50.333267536443, -46.961529364261},
  }};
  const Method method(true);
  for (int arms = 2; arms <= 3; ++arms) {
    for (int model = 0; model < method.count(); ++model)
      CHECK(near(log_likelihood(patterned(arms), method.models[model], {4, 0.5, 0.3, 0.6}),
                 kExpected.at(arms - 2).at(model), 1e-10));
  }
}

TEST_CASE("no parameters at random, nor the true ones, are likelier than those that are found") {
  Random random(1);
  for (int trial = 0; trial < 14; ++trial) {
    const Method method(trial % 4 != 0);
    Parameters truth = plausible(random);
    if (!method.stickiness) truth[kStickiness] = 0;
    const Person person =
        simulated(method.models[trial % 7], truth, trial < 10 ? 2 : 4, 96, random);
    const PersonFit fit = fit_person(person, method, false);
    CHECK(fit.models.at(trial % 7).log_likelihood >=
          log_likelihood(person, method.models[trial % 7], truth));
    CHECK(fit.models[2].log_likelihood >
          fit.models[1].log_likelihood - 0.01);  // two rates may be equal
    for (int model = 0; model < method.count(); ++model) {
      const ModelFit& found = fit.models.at(model);
      for (int attempt = 0; attempt < 30; ++attempt) {
        Parameters other = found.parameters;
        for (const int place : method.free_in(model)) {
          const auto [low, high] = method.models[model].parameters[place].bounds;
          REQUIRE((other.at(place) >= low && other.at(place) <= high));
          other.at(place) = std::clamp(
              other.at(place) + between(random, -1, 1) * (high - low) / (1 + attempt * attempt),
              low, high);
        }
        REQUIRE(log_likelihood(person, method.models[model], other) < found.log_likelihood + 0.05);
      }
    }
  }
}

TEST_CASE("a held-out trial has no say in the parameters that foretell it") {
  // One half always stays and the other always shifts, so each half's best guess is wrong of the
  // other.
  Person person;
  for (int t = 0; t < 80; ++t) person.trials.push_back({0.5, t / 2 % 2, t});
  const PersonFit fit = fit_person(person, Method(true), true);
  CHECK(near(fit.models[0].log_likelihood, 80 * std::log(0.5), 0.1));
  CHECK(fit.models[0].held_out < -300);
}

TEST_CASE("a person who never changes has stickiness on its bound, and no model is named") {
  Person person;
  for (int t = 0; t < 50; ++t) person.trials.push_back({t % 3 == 0 ? 1.0 : 0.0, 1, t});
  const Method method(true);
  const PersonFit fit = fit_person(person, method, true);
  CHECK(fit.models[0].parameters[kStickiness] == kStickinessBounds.high);
  CHECK_FALSE(Ranking({&fit, 1}, method.count()).learns);
}

TEST_CASE("a typed formula has the likelihood of the model that it spells out") {
  const Person person = patterned(3);
  for (const auto& [rule, keys] : std::vector<std::pair<Rule, std::string>>{
           {Rule::kLs, "a1.param.forgetting=0.1"},
           {Rule::kRw, "a1.value=v&a1.update=v-k*(v-reward)&a1.param.k=0.5&a1.param.unused=3"},
           {Rule::kRs, "a1.value=(w-n*R)/max(1,t)&a1.param.forgetting=0"}}) {
    const Experiment experiment = parse_link("lab=bandit&a1=formula&" + keys);
    const Method method(true, &experiment);
    const ChoiceModel& own = method.models.at(static_cast<int>(rule));
    REQUIRE(method.models.back().parameters.size() == own.parameters.size());
    const Parameters parameters{4, 0.5, 0.3, 0.6};
    CHECK(near(log_likelihood(person, method.models.back(), parameters),
               log_likelihood(person, own, parameters), 1e-9));
  }
  const Experiment noisy = parse_link("lab=bandit&a1=formula&a1.value=random");
  CHECK(refusal([&] { Method(true, &noisy); }).c_str() == doctest::Contains("no likelihood"));
}

TEST_CASE("a model is named where it is plain, and none for people who only have habit") {
  Random random(1);
  CHECK(ranking_of(static_cast<int>(Rule::kLs), 30, 240, random).winner() ==
        static_cast<int>(Rule::kLs));
  CHECK(ranking_of(static_cast<int>(Rule::kRw2), 50, 96, random)
            .ranks.at(static_cast<int>(Rule::kRw2))
            .contends);
  const Ranking of_lsrl = ranking_of(static_cast<int>(Rule::kLsrl), 12, 480, random);
  CHECK(of_lsrl.ranks.at(static_cast<int>(Rule::kLsrl)).contends);
  CHECK_FALSE(of_lsrl.ranks.at(static_cast<int>(Rule::kRw)).contends);
  CHECK_FALSE(ranking_of(-1, 12, 96, random).learns);
}

TEST_CASE("an analysis is the same in any order, and after its pieces were taken back") {
  Choices few = example_people();
  few.people.resize(4);
  const auto data = std::make_shared<const Choices>(few);
  Analysis forwards(data, Method(true));
  Analysis backwards(data, Method(true));
  const auto work = [](Analysis& analysis, int piece) {
    analysis.accept(piece, Analysis::compute(Method(false), analysis.input_of(piece)));
  };
  while (const auto piece = forwards.deal()) work(forwards, *piece);
  backwards.add_recovery();
  for (int piece = 0; piece < 4; ++piece) CHECK(backwards.deal() == piece);
  CHECK_FALSE(backwards.deal());  // recovery needs the fits
  work(backwards, 3);
  backwards.take_back_pieces();
  while (!backwards.ranking) work(backwards, backwards.deal().value());
  for (int model = 0; model < 7; ++model)
    CHECK(forwards.ranking.value().ranks[model].held_out ==
          backwards.ranking->ranks[model].held_out);
  CHECK(backwards.deal() == 4);
}

TEST_CASE("how often a wrong model is named the best of people's choices" * doctest::skip()) {
  constexpr int kStudies = 20;
  Random random(1);
  std::cout << "people trials  truth  right  wrong  ruled out\n";
  for (const auto& [people, trials] : {std::pair(1, 48), {10, 96}, {50, 96}}) {
    for (int truth = -1; truth < 7; ++truth) {
      std::array<int, 3> counts{};
      for (int study = 0; study < kStudies; ++study) {
        const Ranking ranking = ranking_of(truth, people, trials, random);
        if (const auto winner = ranking.winner()) ++counts.at(winner == truth ? 0 : 1);
        counts[2] += ranking.learns && (truth < 0 || !ranking.ranks[truth].contends) ? 1 : 0;
      }
      std::cout << fmt::format("{:6} {:6} {:6} {:6} {:6} {:6}\n", people, trials, truth, counts[0],
                               counts[1], counts[2]);
    }
  }
}

}  // namespace lslab::choices
