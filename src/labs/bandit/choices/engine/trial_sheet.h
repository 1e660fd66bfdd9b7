// A file's trials as it has them, before it is settled what they mean.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "labs/bandit/choices/engine/choices_layout.h"
#include "reading/data_rows.h"

namespace lslab::choices {

// Numbers each text as it first comes. Letter case does not matter, nor "1" against "1.0".
class Labels {
 public:
  int number_of(const std::string& text);
  [[nodiscard]] int size() const { return static_cast<int>(texts.size()); }

  std::vector<std::string> texts;

 private:
  std::map<std::string, int> numbers_;
  std::string last_text_;
  int last_ = -1;
};

std::string label_key(const std::string& text);

struct SheetTrial {
  int row = 0;
  int person = 0;
  int block = 0;
  int context = 0;
  int choice = 0;
  int means = 0;      // where its arms' means start among the sheet's
  double number = 0;  // from the column of trials
  double reward = 0;
};

// How a column that has no use changes from one trial to the next, within a person's block.
struct Changes {
  int count = 0;
  int returns = 0;  // to the value before the last
  std::string last;
  std::string before;
};

struct TrialSheet {
  std::vector<SheetTrial> trials;
  std::vector<float> means;  // NaN for an arm that is not there
  Labels people;
  Labels blocks;
  Labels contexts;
  Labels choices;
  std::vector<int> skipped;     // by person
  std::vector<Changes> others;  // as in the header
};

// Throws a Question or an InputError.
TrialSheet read_trials(DataRows& rows);

// The use that gives the arms' means, whether or not it has columns.
inline Use use_of_means(const DataRows& rows) { return rows.has(kOdds) ? kOdds : kMeans; }

}  // namespace lslab::choices
