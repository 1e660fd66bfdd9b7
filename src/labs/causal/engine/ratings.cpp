#include "labs/causal/engine/ratings.h"

#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "core/file.h"
#include "labs/causal/engine/doubts.h"
#include "labs/causal/engine/summary_rows.h"

namespace lslab {
namespace {

std::string_view as_text(std::string_view bytes) {
  check_file_size(bytes);
  try {
    std::ignore = nlohmann::json(bytes).dump();
  } catch (const nlohmann::json::type_error&) {
    throw InputError(
        N_(R"(The file is not text in UTF-8. In a spreadsheet, save it as "CSV UTF-8".)"));
  }
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

// The models predict a table's mean rating, and the published studies hold such means.
std::vector<Study> means_by_table(const Sheet& sheet) {
  struct Mean {
    std::size_t place = 0;  // in its study
    int rows = 0;
  };
  std::map<std::array<double, 5>, Mean> means;
  std::vector<Study> studies(sheet.studies.size());
  for (const Row& row : sheet.rows) {
    if (row.left_out) continue;
    Study& study = studies[row.study];
    const std::string& name = sheet.studies[row.study];
    if (study.name.empty()) study.name = name.empty() ? kAllRows : name;
    auto study_and_table = row.values;
    study_and_table[kRating] = row.study;
    Mean& mean = means[study_and_table];
    if (++mean.rows == 1) {
      mean.place = study.tables.size();
      study.tables.push_back(row.table());
      study.ratings.push_back(0);
    } else {
      ++study.repeats;
    }
    double& rating = study.ratings[mean.place];
    rating += (row.values[kRating] - rating) / mean.rows;
  }
  std::erase_if(studies, [](const Study& study) { return study.tables.empty(); });
  return studies;
}

FileReading reading_of(const Sheet& sheet, const Header& header) {
  FileReading reading{.header_row = header.reader.row()};
  for (std::size_t use = 0; use < kNeeded.size(); ++use)
    reading.needed.at(use) = header.names[header.needed.at(use)];
  for (const std::size_t column : header.studies) reading.studies.push_back(header.names[column]);
  for (const std::size_t column : header.others) reading.ignored.push_back(header.names[column]);

  const auto leave_out = [&](int row, LeftOut reason) {
    reading.left_out.at(static_cast<std::size_t>(reason)).push_back(row);
  };
  auto passed = sheet.passed_over.begin();
  const auto catch_up_to = [&](int row) {
    for (; passed != sheet.passed_over.end() && passed->first < row; ++passed)
      leave_out(passed->first, passed->second);
  };
  for (const Row& row : sheet.rows) {
    catch_up_to(row.number);
    if (row.left_out) leave_out(row.number, *row.left_out);
    reading.rows_used += row.left_out ? 0 : 1;
  }
  catch_up_to(std::numeric_limits<int>::max());
  return reading;
}

}  // namespace

Ratings read_ratings(std::string_view bytes, std::span<const std::string> answers) {
  const std::string_view text = as_text(bytes);
  const Answers said(answers, text);
  const Header header = find_header(text, said);
  Sheet sheet = read_sheet(text, header, said);
  settle_comments(sheet, said);
  leave_out_summaries(sheet.rows, said);
  check_blank_studies(sheet, header);
  check_groupings(sheet, header, said);
  check_ratings(sheet, header, said);
  Ratings ratings{means_by_table(sheet), reading_of(sheet, header)};
  if (ratings.studies.empty())
    throw InputError(tr("There are no ratings below the header in row {}.", header.reader.row()));
  return ratings;
}

std::vector<Study> published_ratings() {
  constexpr std::string_view kFile =
#include "causal-ratings.inc"
      ;
  return read_ratings(kFile).studies;
}

}  // namespace lslab
