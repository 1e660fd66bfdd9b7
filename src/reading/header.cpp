#include "reading/header.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab {
namespace {

using Columns = std::vector<HeaderColumn>;
using Form = ColumnUse::Form;
using Uses = std::vector<std::vector<std::size_t>>;

// What the star of "choice_*" stands for in "choice_12".
std::optional<std::string> ending_in(std::string_view name, std::string_view pattern) {
  const std::size_t star = pattern.find('*');
  const std::string lower = lowercased(name);
  if (star == std::string_view::npos || name.size() < pattern.size() ||
      !lower.starts_with(pattern.substr(0, star)) || !lower.ends_with(pattern.substr(star + 1)))
    return std::nullopt;
  return lower.substr(star, name.size() + 1 - pattern.size());
}

// "choice_*" for "Choice_12", or nothing if it ends in no number.
std::string numbered_pattern(std::string_view name) {
  const std::size_t stem = name.find_last_not_of("0123456789") + 1;
  return stem == 0 || stem == name.size() ? "" : lowercased(name.substr(0, stem)) + "*";
}

std::optional<std::size_t> column_named(const Columns& columns, std::string_view name) {
  const std::string lower = lowercased(name);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].name.size() == name.size() && lowercased(columns[i].name) == lower) return i;
  }
  return std::nullopt;
}

Columns columns_of(std::span<const std::string> cells) {
  Columns columns;
  for (const std::string& cell : cells) {
    const std::string name = in_plain_characters(cell);
    columns.push_back({name.empty() ? std::to_string(columns.size() + 1) : name, {columns.size()}});
  }
  return columns;
}

// The columns that a row repeats: those of the answers, and numbered ones with usual names if more
// than one needed column comes only so. A lone pair such as rating1 and rating2 may be anything.
std::vector<std::string> repeated_patterns(const Columns& columns, const DataLayout& layout,
                                           const Answers& answers) {
  std::vector<std::string> answered;
  std::vector<std::string> usual;
  int needed = 0;
  for (const ColumnUse& use : layout.uses) {
    if (use.form == Form::kFamily) continue;
    const std::size_t before = answered.size();
    for (const auto& [key, value] : answers.all()) {
      if (key == use.key && value.size() > 1 && value.find('*') != std::string::npos &&
          !column_named(columns, value))
        answered.push_back(value);
    }
    std::string pattern;
    bool is_plain = answers.has(use.key);
    for (const HeaderColumn& column : columns) {
      is_plain |= is_among(bare_name(column.name), use.usual);
      const std::string own = numbered_pattern(column.name);
      if (!own.empty() && is_among(bare_name(own.substr(0, own.size() - 1)), use.usual))
        pattern = own;
    }
    const bool is_usual = !is_plain && !pattern.empty();
    if (is_usual) usual.push_back(pattern);
    needed += use.needed && (is_usual || answered.size() > before) ? 1 : 0;
  }
  if (needed > 1) answered.insert(answered.end(), usual.begin(), usual.end());
  return answered;
}

// Makes one column of each pattern's, and returns their endings.
std::vector<std::string> join_repeats(Columns& columns, const std::vector<std::string>& patterns) {
  std::vector<std::string> endings;
  for (const std::string& pattern : patterns) {
    if (column_named(columns, pattern)) continue;  // it was given twice
    const bool is_first = endings.empty();
    std::map<std::string, std::size_t> places;
    Columns rest;
    for (HeaderColumn& column : columns) {
      const auto ending = ending_in(column.name, pattern);
      if (!ending || column.places.size() != 1 ||
          !places.emplace(*ending, column.places[0]).second) {
        rest.push_back(std::move(column));
      } else if (is_first) {
        endings.push_back(*ending);
      }
    }
    columns = std::move(rest);
    if (places.empty()) continue;
    // One whose endings differ keeps no places, for `check` to find.
    HeaderColumn& joined = columns.emplace_back(pattern);
    for (const std::string& ending : endings) {
      if (const auto place = places.find(ending); place != places.end())
        joined.places.push_back(place->second);
    }
    if (joined.places.size() < std::max(places.size(), endings.size())) joined.places.clear();
  }
  return endings;
}

// None if it names something that is not there.
std::vector<std::size_t> columns_in_answer(const Columns& columns, Form form,
                                           std::string_view value) {
  if (const auto whole = column_named(columns, value)) return {*whole};
  std::vector<std::size_t> found;
  for (std::size_t i = 0; form == Form::kFamily && i < columns.size(); ++i) {
    if (ending_in(columns[i].name, value)) found.push_back(i);
  }
  if (form != Form::kSum) return found;
  for (const std::string_view part : split(value, '+')) {
    const auto column = column_named(columns, part);
    if (!column) return {};
    found.push_back(*column);
  }
  return found;
}

bool has_usual_name(std::string_view name, const ColumnUse& use) {
  if (use.form != Form::kFamily)
    return is_among(bare_name(name.substr(0, name.find_last_not_of('*') + 1)), use.usual);
  const std::size_t stem = name.find_first_of("0123456789_ ");
  return stem != std::string_view::npos && is_among(lowercased(name.substr(0, stem)), use.usual);
}

std::vector<std::size_t> named_for(const ColumnUse& use, const Columns& columns,
                                   const std::vector<char>& answered) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> usual;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (answered[column] != 0 || !has_usual_name(columns[column].name, use)) continue;
    (lowercased(columns[column].name) == use.key ? exact : usual).push_back(column);
  }
  // A second "experiment" is asked about like any other column, if it groups the rows.
  if (use.form == Form::kSeveral && !usual.empty()) usual.resize(1);
  if (use.form == Form::kFamily && usual.size() == 1) usual.clear();
  return exact.empty() ? usual : exact;
}

// An answer comes before a column's exact name, and that before its usual ones. Where a use takes
// several columns, answers add to them.
Uses uses_of(const Columns& columns, const DataLayout& layout, const Answers& answers) {
  Uses uses(layout.uses.size());
  std::vector<char> answered(columns.size());
  for (const auto& [key, value] : answers.all()) {
    const auto use = std::ranges::find(layout.uses, key, &ColumnUse::key);
    const bool is_use = use != layout.uses.end();
    if (!is_use && key != "ignore") continue;
    for (const std::size_t column : columns_in_answer(columns, is_use ? use->form : Form::kFamily,
                                                      value == "*" && !is_use ? "" : value)) {
      answered[column] = 1;
      if (is_use && std::ranges::count(uses[use - layout.uses.begin()], column) == 0)
        uses[use - layout.uses.begin()].push_back(column);
    }
  }
  for (std::size_t i = 0; i < uses.size(); ++i) {
    const ColumnUse& use = layout.uses[i];
    const auto named = named_for(use, columns, answered);
    if (use.form == Form::kSeveral || uses[i].empty())
      uses[i].insert(uses[i].begin(), named.begin(), named.end());
  }
  return uses;
}

bool is_covered(const Uses& uses, const DataLayout& layout, std::size_t use) {
  for (std::size_t other = 0; other < uses.size(); ++other) {
    if (!uses[other].empty() &&
        (other == use || is_among(layout.uses[use].key, layout.uses[other].instead_of)))
      return true;
  }
  return false;
}

std::size_t needed_in(const DataLayout& layout) {
  return std::ranges::count(layout.uses, true, &ColumnUse::needed);
}

std::size_t needed_among(std::span<const std::string> cells, const DataLayout& layout,
                         const Answers& answers) {
  Columns columns = columns_of(cells);
  join_repeats(columns, repeated_patterns(columns, layout, answers));
  const Uses uses = uses_of(columns, layout, answers);
  std::size_t found = 0;
  for (std::size_t use = 0; use < needed_in(layout); ++use)
    found += is_covered(uses, layout, use) ? 1 : 0;
  return found;
}

void check_answers(const Columns& columns, const DataLayout& layout, const Answers& answers) {
  for (const auto& answer : answers.all()) {
    const auto use = std::ranges::find(layout.uses, answer.key, &ColumnUse::key);
    const bool is_use = use != layout.uses.end();
    if ((is_use || answer.key == "ignore" || is_among(answer.key, layout.column_keys)) &&
        columns_in_answer(columns, is_use ? use->form : Form::kFamily, answer.value).empty())
      throw InputError(tr("The answer {} names no column of the file.", quoted_answer(answer)));
  }
}

Question which_column(const Header& header, std::string_view key,
                      std::span<const std::size_t> columns, std::string_view message) {
  constexpr std::size_t kMostChoices = 40;
  std::vector<Question::Choice> choices;
  std::map<std::string, int> patterns;
  for (const std::size_t column : columns) {
    const std::string& name = header.name(column);
    const std::string pattern = numbered_pattern(name);
    const int of_pattern = pattern.empty() ? 0 : ++patterns[pattern];
    if (choices.size() >= kMostChoices) break;
    if (of_pattern < 3) choices.push_back(choice(tr("Use {}", quoted_input(name)), key, name));
    if (of_pattern == 2)
      choices.push_back(choice(tr("Use each of {}", quoted_input(pattern)), key, pattern));
  }
  return {Question::kColumn, message, std::move(choices)};
}

// Each starts with LS, a capital and its version, as "LSB1" does.
bool holds_class_code(std::string_view text) {
  for (std::size_t at = 0; (at = text.find("LS", at)) != std::string_view::npos; ++at) {
    const std::string_view start = text.substr(at, 4);
    if (start.size() == 4 && start[2] >= 'A' && start[2] <= 'Z' && start[3] == '1') return true;
  }
  return false;
}

// The other things that get dropped on the page.
void refuse_other_kinds(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) throw InputError(N_("There is no text to read."));
  if (text.starts_with('<') && text.ends_with('>'))
    throw InputError(N_("This is an SVG picture or a web page, not a table of data."));
  if (text.find_first_of("{[") == 0 && text.find_last_of("}]") == text.size() - 1)
    throw InputError(
        N_("This is JSON, not a table of data. An experiment's file must be named .json."));
  if (holds_class_code(text))
    throw InputError(
        N_("This text holds class codes, not a table of data. Paste it into Class results."));
}

// The first row that names every needed column of a layout, or else the one that comes nearest.
// That also tells the separator.
class HeaderSearch {
 public:
  static constexpr int kMostTitleRows = 1000;

  HeaderSearch(std::string_view text, std::span<const DataLayout* const> layouts,
               const Answers& answers)
      : layouts_(layouts) {
    for (const char separator : {',', ';', '\t', '|', ' '}) {
      CsvReader reader(text, separator);
      words_above_.reset();
      try {
        while (complete.empty() && reader.row() <= kMostTitleRows && reader.next_row())
          consider(reader, answers);
      } catch (const InputError& error) {
        if (!unclosed_quote_) unclosed_quote_ = error;  // perhaps only under the wrong separator
      }
    }
  }

  [[nodiscard]] InputError why_none() const {
    std::string message =
        tr("There is no header row in the first {}.", counted(kMostTitleRows, "row"));
    for (const DataLayout* layout : layouts_)
      message += " " + std::string(tr(layout->what_is_needed));
    return unclosed_quote_.value_or(InputError(message));
  }

  std::optional<CsvReader> nearest;
  const DataLayout* likeliest = nullptr;
  std::vector<const DataLayout*> complete;

 private:
  void consider(const CsvReader& reader, const Answers& answers) {
    const auto& cells = reader.cells();
    const int numbers = numeric_cells(cells);
    // Under the wrong separator a row is one cell, and a sentence is many words.
    const bool has_words = cells.size() > 1 && numbers < std::ssize(cells);
    const bool is_sentence = reader.separator() == ' ' || cells.size() < 3;
    for (const DataLayout* layout : has_words ? layouts_ : layouts_.first(0)) {
      const std::size_t named = needed_among(cells, *layout, answers);
      const double share = static_cast<double>(named) / static_cast<double>(needed_in(*layout));
      if (share == 1) complete.push_back(layout);
      if (named < layout->fewest_named || share <= share_ || (share <= 0.5 && is_sentence))
        continue;
      nearest = reader;
      likeliest = layout;
      share_ = share;
    }
    // Names that are all unknown still make a header, if they stand over a row with numbers.
    if (numbers > 0 && !nearest && words_above_ && reader.separator() != ' ' &&
        words_above_->cells().size() == cells.size())
      nearest = words_above_;
    if (!cells.empty())
      words_above_ = has_words && numbers == 0 ? std::optional(reader) : std::nullopt;
  }

  std::span<const DataLayout* const> layouts_;
  double share_ = 0;
  std::optional<CsvReader> words_above_;
  std::optional<InputError> unclosed_quote_;
};

}  // namespace

std::string bare_name(std::string_view name) {
  std::string bare = lowercased(name.substr(0, name.find_first_of("([")));
  std::erase_if(bare, [](char c) { return c == ' ' || c == '_' || c == '.' || c == '-'; });
  return bare;
}

Header::Header(const CsvReader& reader, const DataLayout& layout, const DataFiles& data)
    : reader(reader), columns(columns_of(reader.cells())) {
  repeats = join_repeats(columns, repeated_patterns(columns, layout, data.answers));
  if (!repeats.empty()) columns.emplace_back(std::string(kRepeatColumn));
  if (data.files.size() > 1 && !find(kFileColumn)) columns.emplace_back(std::string(kFileColumn));
  uses = uses_of(columns, layout, data.answers);
  std::vector<char> taken(columns.size());
  for (const auto& of_use : uses) {
    for (const std::size_t column : of_use) taken[column] = 1;
  }
  for (std::size_t column = 0; column < taken.size(); ++column) {
    if (taken[column] == 0 && name(column) != kRepeatColumn) others.push_back(column);
  }
}

std::optional<std::size_t> Header::find(std::string_view name) const {
  return column_named(columns, name);
}

void Header::give(std::size_t use, std::size_t column) {
  uses[use].push_back(column);
  std::erase(others, column);
}

void Header::drop(std::size_t use) {
  for (const std::size_t column : std::exchange(uses[use], {}))
    others.insert(std::ranges::lower_bound(others, column), column);
}

void Header::check(const DataLayout& layout, const Answers& answers) const {
  check_answers(columns, layout, answers);
  for (std::size_t i = 0; i < uses.size(); ++i) {
    const ColumnUse& use = layout.uses[i];
    const auto& found = uses[i];
    if (found.size() > 1 && lowercased(name(found[0])) == lowercased(name(found[1])))
      throw InputError(
          tr("Row {}, column {}: {}.", reader.row(), use.key, tr("two columns have this name")));
    if (!found.empty() && columns[found[0]].places.empty() && name(found[0]).size() > 1 &&
        name(found[0]) != kFileColumn)
      throw InputError(tr("The columns {} do not have the same endings as the others that repeat.",
                          quoted_input(name(found[0]))));
    const auto answered = std::ranges::count(answers.all(), use.key, &Answers::Answer::key);
    if (found.size() > 1 && (use.form == Form::kOne || (use.form == Form::kSum && answered != 1))) {
      const std::string message = tr("More than one column could be {}. Which is it?", use.key);
      if (answered > 0) throw InputError(message);
      throw which_column(*this, use.key, found, message);
    }
    if (!use.needed || is_covered(uses, layout, i)) continue;
    const std::string lack = tr("The header in row {} has no column {}.", reader.row(), use.key);
    const std::string needs(tr(layout.what_is_needed));
    if (others.empty()) throw InputError(fmt::format("{} {}", lack, needs));
    throw which_column(*this, use.key, others,
                       tr("{} Which is it?", fmt::format("{} {}", needs, lack)));
  }
}

Header find_header(std::string_view text, const DataLayout& layout, const DataFiles& data) {
  const std::array layouts{&layout};
  const HeaderSearch search(text, layouts, data.answers);
  if (search.complete.empty()) refuse_other_kinds(text);
  if (!search.nearest) throw search.why_none();
  return {*search.nearest, layout, data};
}

const DataLayout& layout_of(const DataFiles& data, std::span<const DataLayout* const> layouts) {
  std::vector<std::string> names;
  std::vector<const DataLayout*> open;  // those that the answers leave
  for (const DataLayout* layout : layouts) {
    names.emplace_back(layout->name);
    if (data.answers.foreign_to(*layout) == nullptr) open.push_back(layout);
  }
  if (data.answers.has("kind")) return *layouts[data.answers.among("kind", names)];
  const std::string_view text = data.files.front().text;
  const HeaderSearch search(text, layouts, data.answers);
  if (search.complete.size() == 1) return *search.complete.front();
  for (const DataLayout* layout : layouts) {
    if (search.complete.empty() && layout->also_takes(text)) return *layout;
  }
  if (open.size() == 1) return *open.front();
  if (search.complete.empty()) {
    refuse_other_kinds(text);
    if (search.likeliest != nullptr) return *search.likeliest;
    if (!search.nearest) throw search.why_none();
  }
  std::vector<Question::Choice> choices;
  for (const DataLayout* layout : layouts)
    choices.push_back(choice(layout->title, "kind", layout->name));
  throw Question(Question::kColumn, N_("The columns' names do not tell what the file holds."),
                 std::move(choices));
}

bool is_header(std::span<const std::string> cells, const DataLayout& layout) {
  return needed_among(cells, layout, {}) == needed_in(layout);
}

}  // namespace lslab
