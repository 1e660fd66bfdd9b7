#include "labs/causal/engine/header.h"

#include <algorithm>
#include <optional>

#include "core/text.h"
#include "labs/causal/engine/cell_text.h"
#include "labs/causal/engine/not_ratings.h"

namespace lslab {
namespace {

constexpr std::size_t kStudy = kNeeded.size();
// For each of kNeeded, and then the study.
constexpr std::array<std::string_view, kStudy + 1> kUsualNames{
    " a n11 cella ",
    " b n10 cellb ",
    " c n01 cellc ",
    " d n00 celld ",
    " rating ratings meanrating 評定 評定値 平均評定 平均評定値 ",
    " study studies experiment exp 研究 実験 "};

using Candidates = std::array<std::vector<std::size_t>, kUsualNames.size()>;

// "Mean rating (0-100)" is "meanrating".
std::string bare_name(std::string_view name) {
  std::string bare = lowercased(name.substr(0, name.find_first_of("([")));
  std::erase_if(bare, [](char c) { return c == ' ' || c == '_' || c == '.' || c == '-'; });
  return bare;
}

std::vector<std::string> column_names(std::span<const std::string> cells) {
  std::vector<std::string> names;
  for (const std::string& cell : cells) {
    names.push_back(in_plain_characters(cell));
    if (names.back().empty()) names.back() = std::to_string(names.size());
  }
  return names;
}

std::string_view key_of_use(std::size_t use) { return use == kStudy ? "study" : kNeeded.at(use); }

// An answer comes before a column's exact name, and that before its usual ones. Answers add to the
// study's columns.
Candidates candidates_among(std::span<const std::string> names, const Answers& answers) {
  Candidates answered;
  Candidates exact;
  Candidates usual;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string& name = names[column];
    std::size_t use = 0;
    while (use <= kStudy && !answers.has(key_of_use(use), name)) ++use;
    if (use <= kStudy) {
      answered.at(use).push_back(column);
      continue;
    }
    const std::string bare = bare_name(name);
    for (use = 0; use <= kStudy; ++use) {
      if (!is_among(bare, kUsualNames.at(use)) || answers.has("ignore", name)) continue;
      (lowercased(name) == key_of_use(use) ? exact : usual).at(use).push_back(column);
    }
  }
  for (std::size_t use = 0; use <= kStudy; ++use) {
    auto& named = exact.at(use).empty() ? usual.at(use) : exact.at(use);
    // A second "experiment" is asked about like any other column, if it groups the rows.
    if (use == kStudy && exact.at(use).empty() && !named.empty()) named.resize(1);
    auto& found = answered.at(use);
    if (use == kStudy || found.empty()) found.insert(found.begin(), named.begin(), named.end());
  }
  return answered;
}

std::size_t needed_among(std::span<const std::string> cells, const Answers& answers) {
  const Candidates candidates = candidates_among(column_names(cells), answers);
  std::size_t found = 0;
  for (std::size_t use = 0; use < kStudy; ++use) found += candidates.at(use).empty() ? 0 : 1;
  return found;
}

Question which_column(const Header& header, std::size_t use, std::span<const std::size_t> columns,
                      std::string_view message) {
  constexpr std::size_t kMostChoices = 12;
  std::vector<Question::Choice> choices;
  for (const std::size_t column : columns.first(std::min(columns.size(), kMostChoices))) {
    const std::string& name = header.names[column];
    choices.push_back(choice(tr("Use {}", quoted_input(name)), kNeeded.at(use), name));
  }
  return {Question::kColumn, message, std::move(choices)};
}

Header header_at(const CsvReader& reader, const Answers& answers) {
  Header header{reader, column_names(reader.cells())};
  answers.check_columns(header.names);
  const Candidates candidates = candidates_among(header.names, answers);
  header.studies = candidates[kStudy];
  std::vector<char> taken(header.names.size());
  for (const auto& columns : candidates) {
    for (const std::size_t column : columns) taken[column] = 1;
  }
  for (std::size_t column = 0; column < taken.size(); ++column) {
    if (taken[column] == 0) header.others.push_back(column);
  }
  for (std::size_t use = 0; use <= kStudy; ++use) {
    const auto& columns = candidates.at(use);
    const std::string_view key = key_of_use(use);
    if (columns.size() > 1 &&
        lowercased(header.names[columns[0]]) == lowercased(header.names[columns[1]]))
      throw bad_cell(reader.row(), key, N_("two columns have this name"));
    if (use == kStudy) break;
    if (columns.size() > 1) {
      const std::string message = tr("More than one column could be {}. Which is it?", key);
      if (answers.has(key)) throw InputError(message);
      throw which_column(header, use, columns, message);
    }
    if (columns.empty()) {
      const std::string lack = tr("The header in row {} has no column {}.", reader.row(), key);
      if (header.others.empty()) throw InputError(lack + " " + std::string(tr(kWhatIsNeeded)));
      throw which_column(header, use, header.others, tr("{} Which is it?", lack));
    }
    header.needed.at(use) = columns[0];
  }
  return header;
}

}  // namespace

// The first row that names every column, or else the one that comes nearest, which also tells the
// separator.
Header find_header(std::string_view text, const Answers& answers) {
  constexpr int kMostTitleRows = 1000;
  std::optional<CsvReader> nearest;
  std::size_t most_named = 2;  // a sentence may hold an "a" and a "rating"
  std::optional<InputError> unclosed_quote;
  bool has_numbers = false;
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    CsvReader reader(text, separator);
    std::optional<CsvReader> words_above;
    try {
      while (most_named < kNeeded.size() && reader.row() <= kMostTitleRows && reader.next_row()) {
        const auto& cells = reader.cells();
        if (const std::size_t named = needed_among(cells, answers); named > most_named) {
          nearest = reader;
          most_named = named;
        }
        const int numbers = numeric_cells(cells);
        const bool could_be_data = numbers >= std::ssize(kNeeded);
        has_numbers |= could_be_data;
        // Names that are all unknown still make a header, if they stand over a row of numbers.
        if (could_be_data && !nearest && words_above && separator != ' ' &&
            words_above->cells().size() == cells.size())
          nearest = words_above;
        words_above = numbers == 0 ? std::optional(reader) : std::nullopt;
      }
    } catch (const InputError& error) {
      if (!unclosed_quote) unclosed_quote = error;  // perhaps only under the wrong separator
    }
  }
  if (most_named < kNeeded.size()) refuse_other_kinds(text);
  if (nearest) return header_at(*nearest, answers);
  if (has_numbers) {
    throw InputError(tr("There is no header row in the first {}. {}",
                        counted(kMostTitleRows, "row"), tr(kWhatIsNeeded)));
  }
  throw unclosed_quote.value_or(InputError(
      N_("This is not a table of ratings: no row of it holds four counts and a rating.")));
}

bool is_header(std::span<const std::string> cells) {
  return cells.size() >= kNeeded.size() && needed_among(cells, Answers({}, "")) == kNeeded.size();
}

bool names_people(std::string_view name) {
  std::string bare = bare_name(name);
  if (bare.ends_with("id")) bare.resize(bare.size() - 2);
  return is_among(bare, " participant subject subj person ppt 参加者 被験者 ");
}

InputError bad_cell(int row, std::string_view column, std::string_view why) {
  return InputError{tr("Row {}, column {}: {}.", row, column, tr(why))};
}

}  // namespace lslab
