#include "labs/causal/engine/directions.h"

#include <algorithm>

#include "core/samples.h"
#include "core/text.h"

namespace lslab {
namespace {

bool is_named_preventive(const Study& study) {
  const std::string name = lowercased(study.name);
  const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  return (has("prevent") || has("抑制") || has("予防")) && !has("generat");
}

// The cause mostly makes the effect rarer, and the more so, the higher the rating.
bool seems_preventive(const Study& study) {
  std::vector<double> drops;
  drops.reserve(study.tables.size());
  for (const Table& table : study.tables) drops.push_back(-delta_p(table).value_or(0));
  const auto rarer = std::ranges::count_if(drops, [](double drop) { return drop > 0; });
  const auto commoner = std::ranges::count_if(drops, [](double drop) { return drop < 0; });
  const auto line = regress(drops, study.ratings);
  return line && line->r > 0 &&
         (commoner == 0 || (rarer >= 2 * commoner && beats_chance(line->r, drops.size())));
}

Direction direction_of(const Study& study, const Answers& answers) {
  for (const std::string& name : {study.name, std::string("*")}) {
    if (answers.has("preventive", name)) return Direction::kPreventive;
    if (answers.has("generative", name)) return Direction::kGenerative;
  }
  if (std::ranges::min(study.ratings) < 0) return Direction::kBoth;
  if (is_named_preventive(study)) return Direction::kPreventive;
  if (!seems_preventive(study)) return Direction::kGenerative;
  const std::string name = study.name == kAllRows ? "*" : study.name;
  std::vector choices{choice(N_("They rate prevention"), "preventive", name),
                      choice(N_("They rate causing"), "generative", name)};
  if (name != "*") {
    choices.push_back(choice(N_("All studies rate prevention"), "preventive", "*"));
    choices.push_back(choice(N_("All other studies rate causing"), "generative", "*"));
  }
  throw Question(
      Question::kColumn,
      tr("In {}, the ratings rise as the cause makes the effect rarer. What did people rate?",
         quoted_input(study.title())),
      std::move(choices));
}

}  // namespace

void settle_directions(std::span<Study> studies, const Answers& answers) {
  for (const auto& answer : answers.all()) {
    const auto is_it = [&](const Study& study) { return lowercased(study.name) == answer.value; };
    if ((answer.key == "preventive" || answer.key == "generative") && answer.value != "*" &&
        std::ranges::none_of(studies, is_it))
      throw InputError(tr("The answer {} names no study of the file.", quoted_answer(answer)));
  }
  for (Study& study : studies) {
    study.direction = direction_of(study, answers);
    for (RatedTables& person : study.people) person.direction = study.direction;
  }
}

}  // namespace lslab
