#include "labs/bandit/choices/engine/trial_doubts.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab::choices {
namespace {

bool may_part_trials(std::string_view name, const Changes& changes, std::size_t trials) {
  constexpr std::size_t kShortestStretch = 5;
  const bool is_named_so = is_among(bare_name(name),
                                    " condition cond con pair stimulus stim stimpair state cue "
                                    "type session run phase round game task 条件 刺激 セッション ");
  return changes.count > 0 &&
         (is_named_so || (changes.returns == 0 && changes.count * kShortestStretch <= trials));
}

Question about_row(const DataRows& rows, int row, std::string_view message) {
  return {Question::kRow,
          message,
          {rows.choice_to_skip(row), choice(N_("Keep it as data"), "keep", rows.row_name(row)),
           choice(N_("Keep all such rows"), "keep", "*")}};
}

// Where a row is a person, one of totals has mostly choices that nobody else made.
void check_last_person(const TrialSheet& sheet, const DataRows& rows) {
  const int row = sheet.trials.back().row;
  if (rows.header.repeats.empty() || row == sheet.trials.front().row ||
      rows.answers.has("keep", "*") || rows.is_answered("keep", row))
    return;
  int known = 0;  // choices are numbered as they first come
  int lead = 0;
  for (const SheetTrial& trial : sheet.trials) {
    if (trial.row != row) known = std::max(known, trial.choice + 1);
    if (trial.row == row) lead += trial.choice >= known ? 1 : -1;
  }
  if (lead > 0)
    throw about_row(
        rows, row,
        tr("Row {} may be a total, a mean or another summary of other rows. Is it data?",
           rows.row_name(row)));
}

void check_wild_rewards(const TrialSheet& sheet, const DataRows& rows) {
  if (rows.answers.has("missing", "none")) return;
  // The two least different values, and the two greatest.
  std::array<double, 2> least{INFINITY, INFINITY};
  std::array<double, 2> most{-INFINITY, -INFINITY};
  for (const SheetTrial& trial : sheet.trials) {
    const double x = trial.reward;
    if (x < least[1] && x != least[0]) least = {std::min(x, least[0]), std::max(x, least[0])};
    if (x > most[1] && x != most[0]) most = {std::max(x, most[0]), std::min(x, most[0])};
  }
  const auto check = [&](double wild, double gap, double others) {
    const bool stands_apart = others > 0 && gap > 4 * others;
    if (!stands_apart || std::abs(wild) < 9) return;
    const int row = std::ranges::find(sheet.trials, wild, &SheetTrial::reward)->row;
    throw Question(Question::kRow,
                   tr("Row {} has the reward {}, far from the others. Does it stand for no answer?",
                      rows.row_name(row), wild),
                   {choice(N_("Such rewards are missing"), "missing", to_text(wild)),
                    rows.choice_to_skip(row), choice(N_("Keep all such rows"), "missing", "none")});
  };
  check(most[0], most[0] - most[1], most[1] - least[0]);
  check(least[0], least[1] - least[0], most[0] - least[1]);
}

}  // namespace

void check_other_columns(const TrialSheet& sheet, const DataRows& rows) {
  for (std::size_t i = 0; i < sheet.others.size() && !rows.answers.has("ignore", "*"); ++i) {
    const std::string& name = rows.header.name(rows.header.others[i]);
    if (rows.answers.has("ignore", name) ||
        !may_part_trials(name, sheet.others[i], sheet.trials.size()))
      continue;
    throw Question(Question::kColumn,
                   tr("The column {} parts a person's trials into groups. What is each group?",
                      quoted_input(name)),
                   {choice(N_("A block, which starts afresh"), "block", name),
                    choice(N_("A context, with a memory of its own"), "context", name),
                    choice(N_("Each is a person"), "subject", name),
                    choice(N_("Ignore this column"), "ignore", name),
                    choice(N_("Ignore all such columns"), "ignore", "*")});
  }
}

void check_rare_choices(const TrialSheet& sheet, const DataRows& rows) {
  const int count = sheet.choices.size();
  if (count < 3 || rows.answers.has("arm", "*")) return;
  std::vector<std::int64_t> times(count);
  for (const SheetTrial& trial : sheet.trials) ++times[trial.choice];
  for (int label = 0; label < count; ++label) {
    const std::string& text = sheet.choices.texts[label];
    const bool is_code = is_among(bare_name(label_key(text)),
                                  " 99 999 9999 timeout miss missed noresponse 無回答 ") ||
                         text.starts_with('-') || label_key(text) == "0";
    // Against its share if all were chosen alike.
    if (times[label] * count * (is_code ? 2 : 8) >= std::ssize(sheet.trials) ||
        rows.answers.has("arm", text))
      continue;
    const int row = std::ranges::find(sheet.trials, label, &SheetTrial::choice)->row;
    throw Question(
        Question::kColumn,
        tr("The choice {} comes in only {}, first in row {}. Is it an arm, or does it stand for no "
           "answer?",
           quoted_input(text), counted(times[label], "trial"), rows.row_name(row)),
        {choice(N_("Leave them out"), "missing", text), choice(N_("It is an arm"), "arm", text),
         choice(N_("Every choice is an arm"), "arm", "*")});
  }
}

void check_odd_rows(const TrialSheet& sheet, const DataRows& rows) {
  std::vector<int> counts(sheet.people.size());
  for (const SheetTrial& trial : sheet.trials) ++counts[trial.person];
  const int most = std::ranges::max(counts);
  for (const SheetTrial& trial : sheet.trials) {
    if (counts[trial.person] == 1 && most > 2 && !rows.answers.has("keep", "*") &&
        !rows.is_answered("keep", trial.row))
      throw about_row(
          rows, trial.row,
          tr("Row {} is the only trial of {}, and may be a total or a mean. Is it data?",
             rows.row_name(trial.row), quoted_input(sheet.people.texts[trial.person])));
  }
  check_last_person(sheet, rows);
  check_wild_rewards(sheet, rows);
}

}  // namespace lslab::choices
