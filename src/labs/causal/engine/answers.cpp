#include "labs/causal/engine/answers.h"

#include <cmath>

#include "core/text.h"
#include "labs/causal/engine/cell_text.h"

namespace lslab {
namespace {

constexpr std::string_view kColumnKeys = " a b c d rating study ignore fill blank ";
constexpr std::string_view kRowKeys = " keep skip ";

std::string_view key_of(std::string_view answer) { return answer.substr(0, answer.find('=')); }
std::string_view value_of(std::string_view answer) { return answer.substr(answer.find('=') + 1); }

}  // namespace

Answers::Answers(std::span<const std::string> given, std::string_view text) {
  for (const std::string& answer : given) add(answer);
  for (std::size_t at = 0; (at = text.find(kAnswerMark, at)) != std::string_view::npos;) {
    const bool starts_line = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
    at += kAnswerMark.size();
    if (!starts_line) continue;
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    add(line.substr(0, line.find_last_not_of(",;") + 1));  // a spreadsheet pads its rows
  }
}

void Answers::add(std::string_view answer) {
  std::string plain = lowercased(in_plain_characters(answer));
  const std::string_view key = key_of(plain);
  if (key == plain || !(is_among(key, kColumnKeys) || is_among(key, kRowKeys) || key == "missing"))
    throw InputError(
        tr("{} is not an answer such as study=NAME, rating=NAME, ignore=NAME, keep=ROW "
           "or skip=ROW.",
           quoted_input(answer)));
  all_.insert(std::move(plain));
}

bool Answers::has(std::string_view key, std::string_view value) const {
  return !all_.empty() && all_.contains(std::string(key) + "=" + lowercased(value));
}

bool Answers::has(std::string_view key, int row) const {
  return !all_.empty() && has(key, std::to_string(row));
}

bool Answers::has(std::string_view key) const {
  const auto next = all_.lower_bound(std::string(key) + "=");
  return next != all_.end() && key_of(*next) == key;
}

void Answers::check_columns(std::span<const std::string> names) const {
  if (all_.empty()) return;
  std::set<std::string, std::less<>> known;
  for (const std::string& name : names) known.insert(lowercased(name));
  for (const std::string& answer : all_) {
    if (is_among(key_of(answer), kColumnKeys) && answer != "ignore=*" &&
        !known.contains(value_of(answer)))
      throw InputError(tr("The answer {} names no column of the file.", quoted_input(answer)));
  }
}

void Answers::check_rows(int header_row, int last_row) const {
  for (const std::string& answer : all_) {
    if (!is_among(key_of(answer), kRowKeys) || value_of(answer) == "#" || answer == "keep=*")
      continue;
    const double row = to_number(value_of(answer)).value_or(0);
    if (row <= header_row || row > last_row || std::to_string(std::lround(row)) != value_of(answer))
      throw InputError(tr("The answer {} names no row below the header.", quoted_input(answer)));
  }
}

Question::Choice choice(std::string_view label, std::string_view key, std::string_view value) {
  return {std::string(tr(label)), std::string(key) + "=" + std::string(value)};
}

Question::Choice choice_to_skip(int row) {
  return choice(N_("Leave the row out"), "skip", std::to_string(row));
}

}  // namespace lslab
