#include "labs/causal/engine/ratings.h"

#include <algorithm>
#include <map>

#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/engine/directions.h"
#include "labs/causal/engine/doubts.h"
#include "labs/causal/engine/summary_rows.h"

namespace lslab {
namespace {

// The models predict a table's mean rating, and the published studies hold such means.
class Means {
 public:
  // `owner` tells `study` from the others.
  void add(RatedTables& study, double owner, const Row& row) {
    auto owner_and_table = row.values;
    owner_and_table[kRating] = owner;
    Mean& mean = means_[owner_and_table];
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

 private:
  struct Mean {
    std::size_t place = 0;  // in its study
    int rows = 0;
  };
  std::map<std::array<double, 5>, Mean> means_;
};

std::vector<Study> studies_of(const Sheet& sheet) {
  Means means;
  std::map<std::pair<int, int>, std::size_t> places;  // of each study's people
  std::vector<Study> studies(sheet.studies.size());
  const auto count = static_cast<double>(studies.size());
  for (const Row& row : sheet.rows) {
    if (row.left_out) continue;
    Study& study = studies[row.study];
    const std::string& name = sheet.studies[row.study];
    if (study.name.empty()) study.name = name.empty() ? kAllRows : name;
    means.add(study, row.study, row);
    if (row.rater < 0) continue;
    const auto [place, is_new] = places.try_emplace({row.study, row.rater}, study.people.size());
    if (is_new) study.people.push_back({sheet.raters[row.rater]});
    means.add(study.people[place->second], row.study + count * (row.rater + 1), row);
  }
  std::erase_if(studies, [](const Study& study) { return study.tables.empty(); });
  return studies;
}

}  // namespace

Ratings read_ratings(const DataFiles& data) {
  if (const auto block = read_table_block(data.files.front().text)) {
    throw InputError(tr("This is one table with no ratings. See it with lab=causal&table={}.",
                        to_text(block->table)));
  }
  DataRows rows(data, kRatingsLayout);
  Sheet sheet = read_sheet(rows);
  settle_comments(sheet, data.answers);
  leave_out_summaries(sheet.rows, rows);
  check_blank_studies(sheet, rows);
  check_groupings(sheet, rows);
  check_ratings(sheet, rows);
  int used = 0;
  for (const Row& row : sheet.rows) {
    if (row.left_out) rows.leave_out(row.number, *row.left_out);
    used += row.left_out ? 0 : 1;
  }
  if (used == 0)
    throw InputError(
        tr("There are no ratings below the header in row {}.", rows.header.reader.row()));
  Ratings ratings{studies_of(sheet), rows.reading(used)};
  settle_directions(ratings.studies, data.answers);
  return ratings;
}

std::vector<Study> published_ratings() {
  constexpr std::string_view kFile =
#include "causal-ratings.inc"
      ;
  return read_ratings(DataFiles(kFile)).studies;
}

}  // namespace lslab
