#include "report/reading_report.h"

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace lslab {
namespace {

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

std::string summed(const std::vector<std::string>& names) {
  std::string sum;
  for (const std::string& name : names) sum += (sum.empty() ? "" : "+") + name;
  return sum;
}

std::string columns_used(const FileReading& reading) {
  std::string text;
  for (std::size_t i = 0; i < reading.columns.size(); ++i) {
    const ColumnUse& use = reading.layout->uses[i];
    const auto& names = reading.columns[i];
    if (names.empty()) continue;
    text += (text.empty() ? "" : ", ") + std::string(use.key);
    if (names.size() == 1 && lowercased(names[0]) == use.key) continue;
    text += " = " +
            quoted_names(use.form == ColumnUse::Form::kSum ? std::vector{summed(names)} : names);
  }
  return text;
}

}  // namespace

std::string quoted_names(const std::vector<std::string>& names) {
  return first_few(names, quoted_input);
}

std::vector<std::string> describe_reading(const FileReading& reading) {
  std::vector<std::string> sentences;
  if (!reading.files.empty())
    sentences.push_back(tr("Read {}.", counted(std::ssize(reading.files), "file")));
  if (reading.repeats > 1)
    sentences.push_back(
        tr("A row holds {} side by side, and each counts as a row.", with_commas(reading.repeats)));
  sentences.push_back(tr("Columns used: {}.", columns_used(reading)));
  sentences.push_back(reading.ignored.empty()
                          ? std::string(tr("No column was ignored."))
                          : tr("Columns ignored: {}.", quoted_names(reading.ignored)));

  const std::size_t before = sentences.size();
  for (std::size_t reason = 0; reason < kReasons.size(); ++reason) {
    const std::vector<int>& numbers = reading.left_out.at(reason);
    if (numbers.empty()) continue;
    const std::string list = first_few(numbers, [&](int row) { return reading.row_name(row); });
    const std::string_view why = tr(kReasons.at(reason).words);
    sentences.push_back(numbers.size() == 1 ? tr("Left out row {}: {}.", list, why)
                                            : tr("Left out rows {}: {}.", list, why));
  }
  if (sentences.size() == before) sentences.emplace_back(tr("No row was left out."));
  return sentences;
}

std::string reading_json(const FileReading& reading) {
  using Json = nlohmann::ordered_json;
  using enum ColumnUse::Form;
  Json json;
  json["header_row"] = reading.header_row;
  json["rows"] = reading.rows_used;
  for (std::size_t i = 0; i < reading.columns.size(); ++i) {
    const ColumnUse& use = reading.layout->uses[i];
    const auto& names = reading.columns[i];
    if (use.form == kSeveral || (use.form == kFamily && !names.empty())) {
      json["columns"][use.key] = names;
    } else if (!names.empty()) {
      json["columns"][use.key] = summed(names);
    }
  }
  json["ignored_columns"] = reading.ignored;
  json["left_out"] = Json::object();
  for (std::size_t reason = 0; reason < kReasons.size(); ++reason) {
    for (const int row : reading.left_out.at(reason))
      json["left_out"][kReasons.at(reason).key].push_back(
          reading.files.empty() ? Json(row) : Json(reading.row_name(row)));
  }
  return json.dump();
}

}  // namespace lslab
