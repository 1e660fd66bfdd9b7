#include "labs/bandit/choices/engine/read_choices.h"

#include <algorithm>
#include <map>
#include <span>

#include "core/text.h"
#include "labs/bandit/choices/engine/arm_labels.h"
#include "labs/bandit/choices/engine/trial_doubts.h"

namespace lslab::choices {
namespace {

using Memory = std::vector<const SheetTrial*>;

// One person's trials, memory by memory.
class Memories {
 public:
  explicit Memories(const DataRows& rows)
      : rows_(rows),
        restarts_with_trials_(rows.has(kTrial) &&
                              rows.answers.has("restart", rows.name_of(kTrial))),
        restarts_with_blocks_(rows.has(kBlock) &&
                              rows.answers.has("restart", rows.name_of(kBlock))) {}

  void add(const SheetTrial& trial) {
    const bool is_new_block = last_ != nullptr && last_->block != trial.block;
    if (is_new_block && !rows_.has(kTrial) && !restarts_with_blocks_) check_return(trial);
    if (is_new_block && restarts_with_blocks_) places_.clear();
    auto place = places_.find({trial.block, trial.context});
    if (restarts_with_trials_ && place != places_.end() &&
        trial.number <= all[place->second].back()->number) {
      places_.clear();
      place = places_.end();
    }
    if (place == places_.end()) {
      place = places_.emplace(std::pair(trial.block, trial.context), all.size()).first;
      all.emplace_back();
    }
    all[place->second].push_back(last_ = &trial);
  }

  // Returns whether any were out of order.
  bool sort() {
    bool moved = false;
    const auto is_not_before = [](const SheetTrial* one, const SheetTrial* next) {
      return one->number >= next->number;
    };
    for (Memory& memory : all) {
      if (!rows_.has(kTrial) || std::ranges::adjacent_find(memory, is_not_before) == memory.end())
        continue;
      std::map<double, const SheetTrial*> by_number;
      for (const SheetTrial* trial : memory) {
        if (!by_number.emplace(trial->number, trial).second) throw about_repeat(*trial);
      }
      std::ranges::transform(by_number, memory.begin(),
                             [](const auto& entry) { return entry.second; });
      moved = true;
    }
    return moved;
  }

  std::vector<Memory> all;

 private:
  void check_return(const SheetTrial& trial) const {
    const auto next = places_.lower_bound({trial.block, 0});
    if (next == places_.end() || next->first.first != trial.block) return;
    const std::string& name = rows_.name_of(kBlock);
    throw Question(Question::kColumn,
                   tr("In row {} a block comes back after another. Does the person remember it?",
                      rows_.row_name(trial.row)),
                   {choice(N_("A context, with a memory of its own"), "context", name),
                    choice(N_("It starts afresh each time"), "restart", name)});
  }

  [[nodiscard]] Question about_repeat(const SheetTrial& trial) const {
    const std::string& name = rows_.name_of(kTrial);
    return {
        Question::kColumn,
        tr("Row {} has trial {} again, for the same person, block and context. If no other column "
           "tells them apart, what does that mean?",
           rows_.row_name(trial.row), trial.number),
        {choice(N_("It starts afresh each time"), "restart", name),
         choice(N_("Ignore this column"), "ignore", name)}};
  }

  const DataRows& rows_;
  bool restarts_with_trials_;
  bool restarts_with_blocks_;
  std::map<std::pair<int, int>, std::size_t> places_;
  const SheetTrial* last_ = nullptr;
};

Interval range_of_rewards(const TrialSheet& sheet, const DataRows& rows) {
  Interval range{INFINITY, -INFINITY};
  for (const SheetTrial& trial : sheet.trials) {
    if (!std::isnan(trial.reward))
      range = {std::min(range.low, trial.reward), std::max(range.high, trial.reward)};
  }
  if (range.low < range.high) return range;
  if (range.low == 0 || range.low == 1) return {0, 1};
  throw InputError(
      tr("The rewards in the column {} never vary.", quoted_input(rows.name_of(kReward))));
}

// Where a person has no mean for an arm, that arm was not there.
void add_means(Person& person, std::span<const float> means, Interval scale,
               const SheetTrial& trial, const DataRows& rows) {
  const auto arms =
      std::ranges::find_if(means, [](float mean) { return std::isnan(mean); }) - means.begin();
  if (person.means.empty()) person.arms = static_cast<int>(arms);
  if (arms != person.arms || arms < 2 || person.trials.back().arm >= arms)
    throw rows.bad_cell(trial.row, rows.name_of(use_of_means(rows)),
                        N_("a person must have the same arms throughout, and at least two"));
  for (const float mean : means.first(arms))
    person.means.push_back(static_cast<float>((mean - scale.low) / (scale.high - scale.low)));
}

void check_sizes(const Choices& choices, const DataRows& rows) {
  std::int64_t size = 0;
  for (const Person& person : choices.people) {
    size += std::ssize(person.trials) * person.arms;
    if (person.trials.size() > kMostTrialsEach)
      throw InputError(tr("{} has more than {}, which is the limit for one person.",
                          quoted_input(person.name), counted(kMostTrialsEach, "trial")));
  }
  if (size > kMostTrialsTimesArms)
    throw InputError(tr("Trials times arms come to {}, and the limit is {}.", with_commas(size),
                        with_commas(kMostTrialsTimesArms)));
  if (choices.design.longest < 2)
    throw InputError(
        N_("Nobody has two trials in the same block and context, so there is no learning to fit."));
  if (rows.has(kOdds) && choices.design.two_valued == 0)
    throw Question(
        Question::kColumn,
        N_("The file has odds of a win, and yet its rewards have more than two values."),
        {choice(N_("Ignore the odds"), "ignore", rows.name_of(kOdds).substr(0, 3) + "*")});
}

}  // namespace

Choices read_choices(const DataFiles& data) {
  DataRows rows(data, kLayout);
  const TrialSheet sheet = read_trials(rows);
  if (sheet.trials.empty())
    throw InputError(
        tr("There are no choices below the header in row {}.", rows.header.reader.row()));
  check_odd_rows(sheet, rows);
  check_other_columns(sheet, rows);
  const ArmLabels labels = arms_of(sheet, rows);
  Choices choices{.arm_names = labels.names, .rewards = range_of_rewards(sheet, rows)};
  const auto [low, high] = choices.rewards;
  const std::size_t columns = rows.header.uses[use_of_means(rows)].size();

  std::vector<Memories> people(sheet.people.size(), Memories(rows));
  for (const SheetTrial& trial : sheet.trials) people[trial.person].add(trial);
  for (std::size_t i = 0; i < people.size(); ++i) {
    choices.reordered |= people[i].sort();
    Person person{sheet.people.texts[i], labels.arms};
    person.skipped = i < sheet.skipped.size() ? sheet.skipped[i] : 0;
    for (const Memory& memory : people[i].all) {
      int place = 0;
      for (const SheetTrial* trial : memory) {
        person.trials.push_back(
            {(trial->reward - low) / (high - low), labels.of_choice[trial->choice], place++});
        if (columns > 0)
          add_means(person, std::span(sheet.means).subspan(trial->means, columns),
                    rows.has(kOdds) ? Interval{0, 1} : choices.rewards, *trial, rows);
      }
    }
    if (!person.trials.empty()) choices.people.push_back(std::move(person));
  }
  choices.sum_up();
  check_sizes(choices, rows);
  choices.reading = rows.reading(choices.trials);
  return choices;
}

}  // namespace lslab::choices
