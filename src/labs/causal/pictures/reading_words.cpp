#include "labs/causal/pictures/reading_words.h"

#include "core/text.h"
#include "labs/causal/engine/header.h"

namespace lslab {
namespace {

// The first few, and how many more there are.
template <class Item, class Write>
std::string first_few(const std::vector<Item>& items, Write write) {
  constexpr std::size_t kMost = 8;
  std::string list;
  for (std::size_t i = 0; i < std::min(items.size(), kMost); ++i)
    list += (i > 0 ? ", " : "") + write(items[i]);
  return items.size() > kMost
             ? tr("{} and {} more", list,
                  with_commas(std::ssize(items) - static_cast<std::int64_t>(kMost)))
             : list;
}

std::string quoted_names(const std::vector<std::string>& names) {
  return first_few(names, quoted_input);
}

}  // namespace

std::vector<std::string> describe_reading(const FileReading& reading,
                                          std::span<const StudyFit> fits) {
  std::int64_t tables = 0;
  for (const StudyFit& fit : fits) tables += std::ssize(fit.study.tables);
  const std::string rows = counted(reading.rows_used, "row");
  std::vector sentences{tables == reading.rows_used ? tr("Used {}.", rows)
                                                    : tr("Used {}, as the mean ratings of {}.",
                                                         rows, counted(tables, "table"))};

  std::string columns;
  for (std::size_t use = 0; use < kNeeded.size(); ++use) {
    const std::string& name = reading.needed.at(use);
    columns += (use > 0 ? ", " : "") + std::string(kNeeded.at(use));
    if (lowercased(name) != kNeeded.at(use)) columns += " = " + quoted_input(name);
  }
  if (!reading.studies.empty()) columns += ", study";
  if (!reading.studies.empty() &&
      (reading.studies.size() > 1 || lowercased(reading.studies[0]) != "study"))
    columns += " = " + quoted_names(reading.studies);
  sentences.push_back(tr("Columns used: {}.", columns));
  sentences.push_back(reading.ignored.empty()
                          ? std::string(tr("No column was ignored."))
                          : tr("Columns ignored: {}.", quoted_names(reading.ignored)));

  const std::size_t before = sentences.size();
  for (std::size_t reason = 0; reason < kReasons.size(); ++reason) {
    const std::vector<int>& numbers = reading.left_out.at(reason);
    if (numbers.empty()) continue;
    const std::string list = first_few(numbers, [](int row) { return std::to_string(row); });
    const std::string_view why = tr(kReasons.at(reason).words);
    sentences.push_back(numbers.size() == 1 ? tr("Left out row {}: {}.", list, why)
                                            : tr("Left out rows {}: {}.", list, why));
  }
  if (sentences.size() == before) sentences.emplace_back(tr("No row was left out."));
  return sentences;
}

}  // namespace lslab
