#include <algorithm>

#include "core/text.h"
#include "labs/bandit/scene/blind_game.h"
#include "labs/causal/scene/participant.h"
#include "labs/list.h"
#include "support.h"

namespace lslab {
namespace {

FoundCodes codes_in(std::string_view text) {
  return find_codes(text, kOfEachLab<&Descriptor::class_activity>);
}

ClassTable first_table(std::string_view text) {
  return class_tables(codes_in(text), kOfEachLab<&Descriptor::class_activity>).at(0);
}

GameCode random_game(Random& random) {
  GameCode code{2 + below(random, 4), below(random, 1U << GameCode::kNumberBits),
                std::vector<int>(BlindGame::kPulls)};
  for (int& arm : code.pulls) arm = below(random, code.arms);
  return code;
}

RatingsCode random_ratings(Random& random) {
  RatingsCode code{below(random, 1U << RatingsCode::kTagBits),
                   std::vector<int>(Participant::kProblems)};
  for (int& rating : code.ratings) rating = below(random, 101);
  return code;
}

std::string retyped(Random& random, std::string code) {
  if (below(random, 2) == 0) code = lowercased(code);
  if (below(random, 2) == 0) std::ranges::replace(code, '0', 'O');
  if (below(random, 2) == 0) std::ranges::replace(code, '-', ' ');
  if (below(random, 3) == 0) std::erase(code, '-');
  return code;
}

}  // namespace

TEST_CASE("codes come back whole out of a chat log") {
  constexpr std::array<std::string_view, 6> kChat{
      "\n10:02 From 花子 to Everyone: ", " and also ", ", **", "\r\n> ",
      " LSRL is odd, LSB too. ",         "\t"};
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<std::string> sent;
    std::string log;
    for (int student = 0; student < 5; ++student) {
      sent.push_back(random_game(random).text());
      sent.push_back(random_ratings(random).text());
      for (const std::string& code : {sent[sent.size() - 2], sent.back(), sent[0]})
        log += std::string(kChat.at(below(random, kChat.size()))) + retyped(random, code);
    }
    const FoundCodes found = codes_in(log);
    CHECK(found.codes == sent);
    CHECK(found.repeats == 5);
    CHECK(found.damaged.empty());
  }
}

TEST_CASE("a wrong, swapped or missing digit is never taken for another student") {
  Random random(2);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string sound =
        trial % 2 == 0 ? random_game(random).text() : random_ratings(random).text();
    std::string code = sound;
    const int at = 5 + below(random, code.size() - 6);
    if (trial % 3 == 0) code[at] = code[at] == '7' ? 'K' : '7';
    if (trial % 3 == 1) std::swap(code[at], code[at + 1]);
    if (trial % 3 == 2) code.resize(at);
    if (code == sound || sound[at] == '-' || sound[at + 1] == '-') continue;
    const FoundCodes found = codes_in(code + " (Alice Example)");
    CHECK(found.codes.empty());
    CHECK(found.damaged == std::vector{code});
  }
}

TEST_CASE("a newer code costs the class none of the others, and too many are refused") {
  const GameCode sound{2, 7, std::vector<int>(BlindGame::kPulls)};
  std::string newer = sound.text();
  newer[3] = '2';
  const FoundCodes found = codes_in(newer + "\n" + sound.text());
  CHECK(found.has_newer);
  CHECK(found.damaged == std::vector{newer});
  CHECK(found.codes == std::vector{sound.text()});
  CHECK(found.repeats == 0);
  std::string log;
  for (int number = 0; number <= 5000; ++number)
    log += GameCode{2, number, std::vector<int>(BlindGame::kPulls)}.text() + "\n";
  CHECK(refusal([&] { codes_in(log); }).find("5,000") != std::string::npos);
}

TEST_CASE("the lecturer sees the score that the student saw") {
  Random random(3);
  for (int trial = 0; trial < 5; ++trial) {
    const GameCode played = random_game(random);
    BlindGame game(played.arms, played.number);
    for (const int arm : played.pulls) game.pull(arm);
    const ClassTable table = first_table(game.code().text());
    const auto& row = table.words.table.at(1 + table.marked);
    const Score score = game.verdict().value_or(Verdict{}).score;
    CHECK(row.at(1) == with_decimals(score.regret, 1));
    CHECK(row.at(2) == with_decimals(score.wins, 1));
    CHECK(table.words.table.at(table.marked == 0 ? 2 : 1).back() == "Too few games to tell");
  }
}

TEST_CASE("a class that pulls at random loses to Thompson sampling") {
  Random random(4);
  std::string codes;
  for (int games = 0; games < 40;) {
    const GameCode game = random_game(random);
    if (game.arms != 2) continue;
    codes += game.text() + ";";
    ++games;
  }
  const TextRows rows = first_table(codes).words.table;
  CHECK(rows.back().front() == "The class");
  CHECK(std::ranges::find(rows, "Thompson", [](const auto& row) { return row[0]; })->back() ==
        "Beats the class");
}

TEST_CASE("students who rate by one model are found to, in whatever order they saw the tests") {
  for (int model = 0; model < std::ssize(*built_in_models()); ++model) {
    std::string codes;
    for (int seed = 0; seed < 3; ++seed) {
      Participant student{Random(seed)};
      while (!student.fit()) {
        student.show_all_trials();
        Table seen;
        for (const int cell : student.trials_shown()) ++(seen.*kCells.at(cell));
        student.rate(std::round(100 * built_in_models()->at(model).judge(seen).value_or(0)));
      }
      student.tag = seed;
      codes += student.code().text() + ";";
    }
    const ClassTable table = first_table(codes);
    CHECK(table.marked == model);
    CHECK(table.words.table.at(1 + model).back() == "3");
  }
}

TEST_CASE("a lecturer who names the kind of code has not mistyped one") {
  CHECK(codes_in("Post your LSB1 code here, or your LSR1.").damaged.empty());
  CHECK(codes_in("LSB1 4F7K").damaged.size() == 1);
}

}  // namespace lslab
