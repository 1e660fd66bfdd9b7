#include "experiment/link.h"

#include "experiment/random_experiment.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

std::string canonical(std::string_view text) { return to_link(parse_link(text)); }

std::vector<double> lambdas(std::string_view link) {
  std::vector<double> values;
  for (const AgentChoice& agent : parse_link(link).agents)
    values.push_back(agent.values.number(kLambda));
  return values;
}

}  // namespace

TEST_CASE("any experiment survives its link") {
  Random random(1);
  for (int trial = 0; trial < 1200; ++trial) {
    const Experiment experiment = random_experiment(random, *labs()[trial % labs().size()]);
    const std::string link = to_link(experiment);
    CAPTURE(link);
    const Experiment opened = parse_link(link);
    REQUIRE(opened.values == experiment.values);
    REQUIRE(opened.agents == experiment.agents);
    REQUIRE(to_link(opened) == link);
  }
}

TEST_CASE("a link holds v and only what differs") {
  CHECK(canonical("") == "#v=1");
  CHECK(canonical("lab=acrobot&runs=100&a1=egreedy&a2=softmax&a3=lsrl&alpha=0.1") == "#v=1");
  CHECK(canonical("preset=figure7&runs=1000") == "#v=1&preset=figure7");
  CHECK(canonical("a1.alpha=0.3&a2.alpha=0.3&a3.alpha=0.3") == "#v=1&alpha=0.3");
  CHECK(canonical("a2.alpha=0.3&a2=egreedy&a1=lsrl&seed=7") ==
        "#v=1&a1=lsrl&a2=egreedy&seed=7&a2.alpha=0.3");
}

TEST_CASE("from weakest to strongest: defaults, preset, unprefixed key, prefixed key") {
  CHECK(lambdas("preset=figure7") == std::vector{0.0, 0.0, 0.0, 0.9, 0.9, 0.9});
  CHECK(lambdas("a2.lambda=1&lambda=0.5&preset=figure7") ==
        std::vector{0.5, 1.0, 0.5, 0.5, 0.5, 0.5});
  CHECK(lambdas("lambda=0.1&lambda=0.2&a1=lsrl") == std::vector{0.2});
  CHECK(lambdas("a4=lsrl").size() == 4);
  CHECK(canonical("preset=aim-too-low&a1=softmax") ==
        "#v=1&preset=aim-too-low&a1=softmax&a2=lsrl&a3=lsrl");
}

TEST_CASE("links as people type and paste them") {
  for (const auto* text :
       {"https://example.org/lab/?workers=2#v=1&runs=20&tau=count", "#Runs=20&TAU=Count&",
        " runs = 2e1 && tau=count\n", "runs=%2020&%74au=count", "runs=+20.0&tau=count"}) {
    CHECK(canonical(text) == "#v=1&runs=20&tau=count");
  }
  CHECK(canonical("https://example.org/lab/") == "#v=1");
}

TEST_CASE("a refusal names the key, the value and what is allowed") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"alpha=0", R"(alpha cannot be "0": it must be a number above 0 and at most 2.)"},
      {"alpha=0,3", "at most 2, written without a comma"},
      {"a3.lambda=nan", R"(a3.lambda cannot be "nan": it must be a number from 0 to 1.)"},
      {"runs=2.5", "a whole number from 1 to 100000"},
      {"runs=100001", R"(runs cannot be "100001")"},
      {"runs=", R"(runs cannot be "")"},
      {"runs=1e999", R"(runs cannot be "1e999")"},
      {"runs=5x", R"(runs cannot be "5x")"},
      {"runs=%ff%0a", R"(runs cannot be "\xff")"},
      {"runs", R"("runs" has no value)"},
      {"reference=worst", "best, previous, relenting or a number from -2 to 2"},
      {"a1=lsrl&temperature=-1", R"(temperature cannot be "-1")"},
      {"a1=dqn", R"(a1 cannot be "dqn": it must be egreedy, softmax, lsrl)"},
      {"preset=figure8", "it must be figure7, "},
      {"lab=chess", R"(lab cannot be "chess": it must be acrobot)"},
      {"arms=0.2,0.4", ". Did you mean to add lab=bandit?"},
      {"steps=9", ". Did you mean to add lab=bandit or lab=gridworld?"},
      {"v=2", "needs a newer LS Lab"},
      {"alhpa=0.3",
       R"("alhpa" cannot be set to "0.3": there is no such key in lab=acrobot. Use v, lab)"},
      {"a1.tau=count", "a1 is egreedy, which takes alpha, lambda, gamma, epsilon or epsilon_decay"},
      {"a1=lsrl&a3=lsrl", "a2 is missing"},
      {"a5.alpha=1", "the experiment has 3 agents"},
      {"a13=lsrl", "from a1 to a12"},
      {"a0=lsrl", "from a1 to a12"},
      {"bins=64&tilings=256",
       "tilings=256 with bins=64 needs 137,439 MB of weights for a1, and the limit is 256 MB"},
      {std::string(64'001, '&'), "the limit is 64 kB"}};
  for (const auto& [link, expected] : cases) {
    CHECK(refusal([&, &text = link] { parse_link(text); }).c_str() ==
          doctest::Contains(expected.c_str()));
  }
}

TEST_CASE("labels say what sets the agents apart") {
  using Labels = std::vector<std::string>;
  CHECK(parse_link("alpha=0.3").labels() == Labels{"ε-greedy", "Softmax", "LSRL"});
  CHECK(parse_link("a1=lsrl&a2=lsrl&a1.lambda=0").labels() == Labels{"LSRL λ=0", "LSRL λ=0.9"});
  CHECK(parse_link("a1=lsrl&a2=lsrl&a1.lambda=0&a2.alpha=1").labels() ==
        Labels{"LSRL λ=0", "LSRL α=1"});
  CHECK(parse_link("a1=lsrl&a2=lsrl").labels() == Labels{"LSRL (a1)", "LSRL (a2)"});
}

TEST_CASE("a physics or a layout brings its own keys, which any other key overrides") {
  const auto values = [](const std::string& link) {
    const Experiment experiment = parse_link(link);
    std::string text;
    for (const char* key : {"torque", "substeps", "max_steps", "tilings"})
      text += to_text(experiment.values[*find_setting(experiment.lab->settings, key)]) + " ";
    return text;
  };
  CHECK(values("physics=sutton&layout=sutton") == "1 4 2000 48 ");
  CHECK(values("torque=3&physics=gymnasium") == "3 1 500 12 ");
  CHECK(values("preset=sutton-torque&physics=paper") == "1 4 2000 12 ");
  CHECK(to_link(parse_link("physics=sutton&torque=10&substeps=4")) ==
        "#v=1&physics=sutton&torque=10");
}

TEST_CASE("view keys change no experiment, and are checked") {
  CHECK(parse_link("View=Sweep&over=alpha=0.1,0.3") == parse_link(""));
  CHECK(refusal([] { parse_link("lab=bandit&view=inside"); }).c_str() ==
        doctest::Contains("watch, compare, sweep, tune or people"));
  CHECK(refusal([] { parse_link("over=alpha=1%26seed=2"); }).c_str() ==
        doctest::Contains("over cannot be"));
}

}  // namespace lslab
