#include "labs/bandit/choices/engine/trial_sheet.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.h"
#include "labs/bandit/choices/engine/choices.h"
#include "reading/cell_text.h"

namespace lslab::choices {
namespace {

std::optional<double> reward_in_words(std::string_view text) {
  const std::string word = lowercased(text);
  if (is_among(word, " true yes win won correct 当たり あたり 勝ち 正解 ")) return 1;
  if (is_among(word, " false no loss lose lost incorrect はずれ ハズレ 外れ 負け 不正解 "))
    return 0;
  return std::nullopt;
}

class TrialReader {
 public:
  explicit TrialReader(DataRows& rows) : rows_(rows), answers_(rows.answers) {
    Header& header = rows.header;
    if (const auto file = header.find(kFileColumn);
        file && !rows.has(kSubject) && !is_row_a_person_ &&
        std::ranges::count(header.others, *file) > 0 && !answers_.has("ignore", kFileColumn))
      header.give(kSubject, *file);
    if (!header.repeats.empty() && !rows.has(kTrial) &&
        std::ranges::all_of(header.repeats,
                            [](const std::string& ending) { return is_numeric(ending); }))
      header.give(kTrial, header.find(kRepeatColumn).value());
    if (rows.has(kOdds)) header.drop(kMeans);
    sheet_.others.resize(header.others.size());
    for (const auto& answer : answers_.all()) {
      if (answer.key == "missing") missing_.push_back(label_key(answer.value));
    }
  }

  TrialSheet read_all() {
    rows_.for_each([this] { take_row(); });
    if (2 * comments_ > comments_ + std::ssize(sheet_.trials) && !answers_.has("skip", "#")) {
      throw Question(Question::kRow, N_("Most rows start with #. Are they data, or commented out?"),
                     {choice(N_("Keep all such rows"), "keep", "#"),
                      choice(N_("Leave them out"), "skip", "#")});
    }
    return std::move(sheet_);
  }

 private:
  void pass_over(LeftOut reason) { rows_.leave_out(rows_.row(), reason); }

  [[nodiscard]] bool is_coded_missing(const std::string& text) const {
    return !missing_.empty() && std::ranges::count(missing_, label_key(text)) > 0;
  }

  void take_row() {
    if (const auto unwanted = rows_.unwanted();
        unwanted && (unwanted != LeftOut::kComment || !keeps_comments_)) {
      comments_ += unwanted == LeftOut::kComment ? 1 : 0;
      return pass_over(*unwanted);
    }
    const std::string& arm = rows_.text(kChoice);
    const bool has_number = is_numeric(rows_.text(kReward));
    if (!has_number && rows_.passes_header()) return;
    if (!has_number && is_note()) {
      if (break_row_ == 0 && !sheet_.trials.empty()) break_row_ = rows_.row();
      return pass_over(LeftOut::kText);
    }
    if (break_row_ > 0) {
      throw Question(
          Question::kRow,
          tr("Row {} stands among the trials and is none. If it starts another person or "
             "block, name those in a column.",
             rows_.row_name(break_row_)),
          {rows_.choice_to_skip(break_row_)});
    }
    rows_.check_width();
    if (is_missing(arm) || is_coded_missing(arm)) return skip_trial();
    SheetTrial trial{.row = rows_.row(),
                     .person = label(kSubject, sheet_.people),
                     .block = label(kBlock, sheet_.blocks),
                     .context = label(kContext, sheet_.contexts),
                     .choice = sheet_.choices.number_of(arm),
                     .number = rows_.has(kTrial) ? rows_.number(kTrial, false) : 0,
                     .reward = reward(has_number)};
    read_means(trial);
    read_others(trial);
    sheet_.trials.push_back(trial);
    check_limits();
  }

  // Words in the first column and nothing else, where they cannot be a trial with no answer.
  [[nodiscard]] bool is_note() const {
    const auto& columns = rows_.header.columns;
    if (is_numeric(rows_.cell(0)) || is_missing(rows_.cell(0)) || !rows_.header.repeats.empty())
      return false;
    for (std::size_t column = 1; column < columns.size(); ++column) {
      if (!columns[column].places.empty() && !rows_.cell(column).empty()) return false;
    }
    const auto& people = sheet_.people.texts;
    const auto& arms = sheet_.choices.texts;
    return (people.empty() || people.back() != rows_.cell(0)) &&
           std::ranges::count(arms, rows_.cell(0)) == 0;
  }

  void skip_trial() {
    pass_over(LeftOut::kMissing);
    if (rows_.has(kSubject) && rows_.joined(kSubject).empty()) return;
    const int person = label(kSubject, sheet_.people);
    sheet_.skipped.resize(sheet_.people.size());
    ++sheet_.skipped[person];
    check_limits();
  }

  int label(Use use, Labels& labels) {
    if (use == kSubject && is_row_a_person_) return labels.number_of(rows_.row_name(rows_.row()));
    for (const std::size_t column : rows_.header.uses[use]) {
      if (!rows_.cell(column).empty()) continue;
      const std::string& name = rows_.header.name(column);
      if (answers_.has("fill", name) && !above_[column].empty()) continue;
      const InputError empty = rows_.bad_cell(rows_.row(), name, N_("the cell is empty"));
      if (above_[column].empty()) throw InputError(empty);
      throw Question(Question::kColumn, empty.what(),
                     {choice(N_("An empty cell repeats the one above"), "fill", name)});
    }
    std::string name;
    for (const std::size_t column : rows_.header.uses[use]) {
      if (!rows_.cell(column).empty()) above_[column] = rows_.cell(column);
      name += (name.empty() ? "" : ", ") + above_[column];
    }
    return labels.number_of(name.empty() ? "1" : name);
  }

  double reward(bool has_number) {
    const std::string& text = rows_.text(kReward);
    // missing=0 is meant for a choice, and must not take the losses too.
    const bool is_code = is_coded_missing(text) && std::abs(to_number(text).value_or(0)) >= 9;
    if (has_number && !is_code) return rows_.number(kReward, false);
    if (const auto said = reward_in_words(text)) return *said;
    if (!has_number && !is_missing(text)) return rows_.number(kReward, false);  // which refuses it
    if (answers_.has("no_reward"))
      return answers_.among("no_reward", {"unseen", "zero"}) == 1 ? 0 : NAN;
    throw Question(
        Question::kRow,
        tr("Row {} has a choice and no reward. What does that mean?", rows_.row_name(rows_.row())),
        {choice(N_("The person was not shown it"), "no_reward", "unseen"),
         choice(N_("The reward was 0"), "no_reward", "zero")});
  }

  // A trial shares them with the one before, where they are the same.
  void read_means(SheetTrial& trial) {
    const auto& columns = rows_.header.uses[use_of_means(rows_)];
    const auto count = std::ssize(columns);
    trial.means = static_cast<int>(sheet_.means.size());
    for (const std::size_t column : columns) {
      const std::string& text = rows_.cell(column);
      sheet_.means.push_back(
          is_numeric(text) ? static_cast<float>(rows_.number_in(column, text, false)) : NAN);
    }
    const auto own = sheet_.means.end() - count;
    if (trial.means < count || !std::equal(own, sheet_.means.end(), own - count)) return;
    sheet_.means.resize(trial.means);
    trial.means -= static_cast<int>(count);
  }

  void read_others(const SheetTrial& trial) {
    // Where no column names people, one that changes along with the blocks may do so.
    const bool carries_on = !sheet_.trials.empty() && sheet_.trials.back().person == trial.person &&
                            (sheet_.trials.back().block == trial.block || !rows_.has(kSubject));
    for (std::size_t i = 0; i < sheet_.others.size(); ++i) {
      const std::string& text = rows_.cell(rows_.header.others[i]);
      Changes& column = sheet_.others[i];
      if (!carries_on) column.last = column.before = "";
      if (text.empty() || text == column.last) continue;
      if (!column.last.empty()) ++column.count;
      column.returns += text == column.before ? 1 : 0;
      column.before = std::exchange(column.last, text);
    }
  }

  void check_limits() const {
    const auto check = [](std::int64_t count, int most, std::string_view noun) {
      if (count > most)
        throw InputError(tr("There are more than {}, which is the limit.", counted(most, noun)));
    };
    check(std::ssize(sheet_.trials), kMostTrials, N_("trial"));
    check(sheet_.people.size(), kMostPeople, N_("participant"));
    check(sheet_.choices.size(), kMostChoices * kMostChoices, N_("different choice"));
  }

  DataRows& rows_;
  const Answers& answers_;
  TrialSheet sheet_;
  bool is_row_a_person_ =
      !rows_.header.repeats.empty() && !rows_.has(kSubject) && !rows_.has(kBlock);
  bool keeps_comments_ = answers_.has("keep", "#");
  std::vector<std::string> missing_;
  std::vector<std::string> above_{rows_.header.columns.size()};
  int comments_ = 0;
  int break_row_ = 0;
};

}  // namespace

std::string label_key(const std::string& text) {
  // Not "1.1" against "1.10", nor "01" against "1", which may be two people's names.
  const std::size_t mark = text.find_first_of(".,");
  const bool is_whole = mark != std::string::npos && mark + 1 < text.size() &&
                        text.find_first_not_of('0', mark + 1) == std::string::npos &&
                        is_numeric(text);
  return lowercased(is_whole ? text.substr(0, mark) : text);
}

int Labels::number_of(const std::string& text) {
  if (last_ >= 0 && text == last_text_) return last_;
  const auto [entry, is_new] = numbers_.try_emplace(label_key(text), size());
  if (is_new) texts.push_back(text);
  last_text_ = text;
  return last_ = entry->second;
}

TrialSheet read_trials(DataRows& rows) { return TrialReader(rows).read_all(); }

}  // namespace lslab::choices
