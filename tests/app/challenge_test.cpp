#include <doctest/doctest.h>

#include <map>
#include <set>

#include "app/classroom/answer_links.h"
#include "app/headless_app.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

void finish_work(App& app) {
  while (const auto order = app.next_order()) app.accept(*order, carry_out(*order));
}

Challenge::Outcome outcome_of(const Challenge& challenge, const Experiment& answer, double seed) {
  Experiment entry = challenge.entry_of(answer).value().experiment;
  entry.values.set(kSeed, seed);
  return challenge.outcome(challenge.score(standings(run_batch(entry, 2)).front()));
}

TEST_CASE("no challenge is beaten as it starts, and each has a solution, also on other seeds") {
  const std::map<std::string_view, std::string_view> solutions{
      {"fool", "arms=0,0.25"},
      {"barren", "value=w - n*R&reference=0.3"},
      {"fertile", "value=w - n*R&reference=0.7"},
      {"changing", "value=v&update=v + 0.2*(reward - v)"},
      {"thompson", "value=w - n*R&reference=adaptive"},
      {"aim", "aim=if(episode < 400, 0, best)"}};
  std::size_t count = 0;
  for (const Lab* lab : labs()) {
    for (const Idea& idea : lab->challenges) {
      CAPTURE(std::string(idea.name));
      HeadlessApp app(1);
      app.open(challenge_link(*lab, idea));
      CHECK(outcome_of(*app.challenge(), app.experiment(), 1) != Challenge::Outcome::kBeaten);
      Experiment solved = app.experiment();
      set_keys(solved, parse_pairs(solutions.at(idea.name)));
      for (const double seed : {1, 2, 3})
        CHECK(outcome_of(*app.challenge(), solved, seed) == Challenge::Outcome::kBeaten);
      ++count;
    }
  }
  CHECK(count == solutions.size());
}

constexpr std::string_view kSmallChallenge =
    "lab=bandit&preset=barren&runs=200&steps=300&a1=ls&a2=formula&goal=Go on&beat=8";

// The link of a student who changes these keys.
std::string answer(const std::string& name, std::string_view keys,
                   std::string_view challenge = kSmallChallenge) {
  HeadlessApp app(1);
  app.open(challenge);
  for (const auto& [key, value] : parse_pairs(keys)) app.set(key, value);
  app.sign_answer(name);
  return app.link();
}

TEST_CASE("the page scores an answer on the challenge's own task") {
  HeadlessApp app(1);
  app.open(answer("", "value=w - n*R&reference=0.3"));
  finish_work(app);
  const std::string digest = app.scoring()->batch().digest();
  app.set("arms", "0,1");
  finish_work(app);
  CHECK(app.scoring()->batch().digest() == digest);
  CHECK(app.challenge()->entry_of(app.experiment())->ignored ==
        std::vector<std::string>{"arms=0,1"});
  app.return_to_task();
  CHECK(app.link().find("arms=0,1") == std::string::npos);
  CHECK(app.edited_values() ==
        app.challenge()->entry_of(app.experiment())->experiment.agents[0].values);
}

TEST_CASE(
    "an answer gains nothing by the oracle, another task, or a key that is not its to change") {
  const std::string honest = "value=w - n*R";
  const std::string forged =
      answer("Forger", honest + "&arms=0.01,0.9", "lab=bandit&arms=0.01,0.9&a1=formula&beat=1000");
  const std::vector links{answer("Honest", honest),
                          answer("Oracle", honest + "&reference=oracle"),
                          answer("Easy", honest + "&arms=0.3,0.3&steps=1&seed=7&forgetting=0.1"),
                          forged,
                          answer("=1+1", honest + "&reference=0.3"),
                          answer("", "")};
  HeadlessApp lecturer(2);
  lecturer.rank(links, 5);
  finish_work(lecturer);
  const TextRows rows = lecturer.ranking->table().words.table;
  REQUIRE(rows.size() == 8);
  CHECK(rows[1][0] == "1. =1+1");
  CHECK(rows[1][2] == "Beaten");
  std::set<std::string> scores;
  for (const auto& row : rows) {
    if (row[0].starts_with("2. ")) scores.insert(row[1]);
    if (row[0] == "2. Oracle") CHECK(row[4] == "reference=oracle");
  }
  CHECK(scores.size() == 1);
  CHECK(std::ranges::count_if(rows, [](const auto& row) { return row[0].starts_with("2. "); }) ==
        4);
  CHECK(lecturer.ranking->left_out() ==
        std::vector<std::string>{"Link 6 is left out. It is the challenge as it was set."});
  CHECK(lecturer.ranking->csv().find("\n1,'=1+1,") != std::string::npos);

  lecturer.rank(links, 6);
  finish_work(lecturer);
  CHECK(lecturer.ranking->table().words.table[1][1] != rows[1][1]);
}

TEST_CASE("a challenge on one key takes only that key") {
  HeadlessApp app(1);
  app.open("a1=formula&value=Q + k*last&param.k=1&aim=R&answer=aim&beat=60");
  const Challenge challenge = *app.challenge();
  for (const auto& [key, value] : parse_pairs("param.k=5&param.c=2&aim=c*k&alpha=0.5&value=Q"))
    app.set(key, value);
  CHECK(challenge.entry_of(app.experiment())->experiment.agents ==
        parse_link("a1=formula&value=Q + k*last&param.k=1&param.c=2&aim=c*k").agents);

  app.open("lab=bandit&a1=ls&answer=arms&beat=60");
  app.set("arms", "random:1000");
  CHECK(app.challenge()->entry_of(app.experiment())->is_the_start);
  CHECK(refusal([&] { app.open("lab=bandit&beat=3"); }).find("no formula to start from") !=
        std::string::npos);
  CHECK(refusal([&] { app.open("lab=bandit&beat=3&answer=seed"); }).find("value, update or arms") !=
        std::string::npos);
}

TEST_CASE("a lecturer makes a challenge of any experiment") {
  HeadlessApp app(1);
  app.open("lab=mountaincar&alpha=0.3");
  app.set_challenge({{"goal", "Up & <b>away</b>"}, {"beat", "120"}, {"answer", "aim"}});
  HeadlessApp student(1);
  student.open(app.share_link({}));
  CHECK(student.challenge()->keys().goal == "Up & <b>away</b>");
  CHECK(student.editor()->agent == 3);
  CHECK(to_link(student.challenge()->task()).find("&alpha=0.3") != std::string::npos);
}

TEST_CASE("links are found however a chat program or a spreadsheet sets them") {
  const std::string link = answer("山田, A.", "value=ln(t)/n&arms=0.1,0.3");
  const std::string address = "https://example.org/lab/" + link;
  std::string as_html;
  for (const char c : address) as_html += c == '&' ? "&amp;" : std::string(1, c);
  for (const std::string& text :
       {"10:02 From Aki: " + address + ". Thanks!", "Aki\t" + address + "\t7\r\n",
        "Aki,\"" + address + "\",7", "Aki;" + address + ";7", fmt::format("[{0}]({0})", address),
        "<" + address + "|mine>", "<a href=\"" + as_html + "\">", "（" + address + "）です",
        "**" + address + "**"}) {
    CAPTURE(text);
    CHECK(find_links(text) == std::vector{link});
  }

  HeadlessApp lecturer(1);
  lecturer.rank(
      std::vector{link, link.substr(0, link.find("%2Fn")), std::string("#v=1&lab=causal")},
      std::nullopt);
  CHECK(lecturer.ranking->left_out().size() == 2);
  lecturer.rank(std::vector{link, link.substr(0, link.find("&beat") + 2)}, std::nullopt);
  CHECK(lecturer.ranking->left_out()[0] ==
        "山田, A. is left out. It answers no challenge, or has been cut short.");
  CHECK(lecturer.ranking->seed() != 1);
  CHECK(refusal([&] { lecturer.rank(std::vector<std::string>{"#v=1"}, 1); }).find("no challenge") !=
        std::string::npos);
}

}  // namespace
}  // namespace lslab
