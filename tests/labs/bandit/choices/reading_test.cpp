#include "core/question.h"
#include "labs/bandit/choices/engine/example.h"
#include "labs/bandit/choices/engine/read_choices.h"
#include "support.h"

namespace lslab::choices {
namespace {

using Texts = std::vector<std::string>;

Choices read(const std::string& text, const Texts& answers = {}) {
  return read_choices(DataFiles(text, answers));
}

// Each trial as its arm and its reward, with a bar where a person starts afresh.
std::string outline_of(const std::string& text, const Texts& answers = {}) {
  std::string outline;
  for (const Person& person : read(text, answers).people) {
    outline += (outline.empty() ? "" : " ") + person.name + ":";
    for (const Trial& trial : person.trials)
      outline += fmt::format("{}{}{}", trial.place == 0 ? "|" : "",
                             static_cast<char>('a' + trial.arm), trial.reward);
  }
  return outline;
}

Texts answers_offered(const std::string& text, const Texts& answers = {}) {
  Texts all;
  try {
    read(text, answers);
  } catch (const Question& question) {
    for (const auto& choice : question.choices) all.push_back(choice.answer);
  }
  return all;
}

std::string repeated(const std::string& rows, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += rows;
  return text;
}

}  // namespace

TEST_CASE("the same trials read alike, however they are laid out") {
  const std::string tabbed =
      "Pilot\n\nsubjID\ttrial\tChoice\toutcome\nx\t1\tLEFT\t1\ny\t1\tright\t1\nX\t2\tRight\t-"
      "1\ny\t2\tright\t-1";
  const std::string japanese =
      "参加者,選択,報酬\nx,１,当たり\nx,２,はずれ\n# a note\n"
      "参加者,選択,報酬\ny,2,TRUE\ny,2,FALSE\nThe end";
  const std::string wide =
      "subject,choice_2,choice_1,reward_1,reward_2,choice_3,reward_3\n"
      "x,2,1,1,0,,\ny,2,2,1,0,NA,NA";
  for (const std::string& text :
       Texts{"subject,choice,reward\nx,1,1\nx,2,0\ny,2,1\ny,2,0\n", tabbed,
             "subject;trial;choice;reward\ny0;1;;\nx;2;2,0;0,0\nx;1;1,0;2,5\ny;1;2;2,5\ny;2;2;0\n",
             japanese, wide,
             file_heading("x") + "\ufeffchoice,reward\n1,1\n2,0" + file_heading("y") +
                 "RT;reward;choice\n9;1;2\n8;0;2\n"}) {
    CAPTURE(text);
    CHECK(outline_of(text) == "x:|a1b0 y:|b1b0");
  }
  CHECK(outline_of("who,key,gain,loss\nx,f,5,0\nx,j,5,-10",
                   {"subject=who", "choice=key", "reward=gain+loss"}) == "x:|a1b0");
}

TEST_CASE("what the page exports of choices reads back as it was") {
  const Choices example = example_people();
  const Choices again = read(trials_csv(example));
  CHECK(trials_csv(again) == trials_csv(example));
  CHECK(again.people.back().means == example.people.back().means);
  // The odds tell of arms that were never chosen, and of people who had fewer.
  const Choices mixed = read(
      "subject,choice,reward,odds1,odds2,odds3\nx,1,1,.2,.3,.4\nx,1,0,.2,.3,.4\ny,2,1,.5,.6,\ny,2,"
      "1,.5,.6,");
  CHECK((mixed.people[0].arms == 3 && mixed.people[1].arms == 2));
}

TEST_CASE("blocks start afresh, and contexts keep their memories and may have arms of their own") {
  CHECK(outline_of("block,context,choice,reward\n1,p,1,1\n1,q,2,0\n1,p,2,1\n2,p,1,0") ==
        "1:|a1b1|b0|a0");
  CHECK(outline_of("context,choice,reward\np,cat,1\nq,owl,0\np,dog,0\nq,pig,1") == "1:|a1b0|a0b1");
  const std::string returning = "block,choice,reward\n1,1,1\n1,2,1\n2,2,0\n1,1,0";
  CHECK(answers_offered(returning) == Texts{"context=block", "restart=block"});
  CHECK(outline_of(returning, {"context=block"}) == "1:|a1b1a0|b0");
  CHECK(outline_of(returning, {"restart=block"}) == "1:|a1b1|b0|a0");
  const std::string recounted = "trial,choice,reward\n1,1,1\n2,2,0\n1,2,1\n2,1,0";
  CHECK(answers_offered(recounted) == Texts{"restart=trial", "ignore=trial"});
  CHECK(outline_of(recounted, {"restart=trial"}) == "1:|a1b0|b1a0");
}

TEST_CASE("what may mean two things in a file of choices is asked about") {
  const std::string sound = repeated("x,1,1\nx,2,0\n", 10);
  const std::string top = "subject,choice,reward\n" + sound;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"vp,choice,reward\n" + sound + repeated("y,1,0\n", 20), "subject=vp"},
      {"cond,choice,reward\n" + repeated("p,1,1\nq,2,0\n", 10), "context=cond"},
      {"vp,block,choice,reward\n" + repeated("x,1,1,1\n", 9) + repeated("y,2,2,0\n", 9),
       "subject=vp"},
      {top + "x,0,0", "missing=0"},
      {top + "x,timeout,0", "missing=timeout"},
      {top + "x,1,-99", "missing=-99"},
      {top + "x,1,", "no_reward=zero"},
      {top + "Total,2,1", "skip=22"},
      {top + ",1,1", "fill=subject"},
      {"choice1,choice2,reward1,reward2\n1,2,1,0\n2,2,0,1\n3,4,1,1", "skip=4"},
      {top + "Second session\n" + sound, "skip=22"},
      {"subject,key,reward\n" + sound, "choice=key"},
      {"subject,choice,reward\n" + repeated("#1,1,1\n#1,2,0\n", 2), "keep=#"}};
  for (const auto& each : cases) {
    const std::string& text = each.first;
    const std::string answer = each.second;
    CAPTURE(text);
    CHECK(std::ranges::count(answers_offered(text), answer) == 1);
    CHECK(read(text, {answer, "no_reward=zero"}).people.front().arms == 2);
  }
  CHECK(read(top + "x,,\nx,NA,0").people[0].skipped == 2);
  CHECK_FALSE(read(top + "x,1,NA", {"no_reward=unseen"}).people[0].trials.back().is_seen());
}

TEST_CASE("bad choices are refused with the row, the file and the cause") {
  const std::string top = "choice,reward\n1,1\n2,0\n";
  std::string many_arms = "choice,reward\n";
  for (int arm = 0; arm <= kMostChoices; ++arm) many_arms += fmt::format("{},{}\n", arm, arm % 2);
  const std::vector<std::pair<std::string, const char*>> cases{
      {"choice,reward,mu1,mu2\n1,1,1,1e30\n2,0,1,2", "Row 2, column mu2"},
      {top + "1,lots", R"(Row 4, column reward: "lots" is not a plain number.)"},
      {top + "1,0,5", "Row 4, column 3: the header has only 2 columns"},
      {file_heading("a") + top + file_heading("b") + top + "1,x", "Row b:4, column reward"},
      {file_heading("a") + top + file_heading("b") + "block," + top, "b: Its columns differ"},
      {file_heading("a") + top + file_heading("a") + top, "Two files are named"},
      {"choice1,choice2,reward1,reward3\n1,2,1,0", "do not have the same endings"},
      {"choice,reward\n1,1\n1,0", "only one choice"},
      {"choice,reward\n1,5\n2,5", "never vary"},
      {"subject,choice,reward\nx,1,1\ny,2,0", "no learning to fit"},
      {top + "#lslab study=choice", "is not an answer"},
      {many_arms, "101 arms, and the limit is 100"},
      {top + repeated("1,1\n2,0\n", kMostTrialsEach / 2), "limit for one person"}};
  for (const auto& each : cases) {
    const std::string& text = each.first;
    const std::string message = each.second;
    CHECK(refusal([&] { read(text); }).c_str() == doctest::Contains(message.c_str()));
  }
}

}  // namespace lslab::choices
