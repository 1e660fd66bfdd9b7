#include "reading/answers.h"

#include <algorithm>

#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab {

void Answers::add(std::string_view answer) {
  const std::string plain = lowercased(in_plain_characters(answer));
  const std::size_t equals = plain.find('=');
  if (equals == std::string::npos)
    throw InputError(
        tr("{} is not an answer such as subject=NAME, ignore=NAME, keep=ROW or skip=ROW.",
           quoted_input(answer)));
  const Answer parts{std::string(trimmed(std::string_view(plain).substr(0, equals))),
                     std::string(trimmed(std::string_view(plain).substr(equals + 1)))};
  texts_.insert(parts.key + "=" + parts.value);
  in_order_.push_back(parts);
}

bool Answers::has(std::string_view key, std::string_view value) const {
  return !texts_.empty() && texts_.contains(std::string(key) + "=" + lowercased(value));
}

bool Answers::has(std::string_view key) const {
  const std::string start = std::string(key) + "=";
  const auto next = texts_.lower_bound(start);
  return next != texts_.end() && next->starts_with(start);
}

int Answers::among(std::string_view key, const std::vector<std::string>& words) const {
  auto chosen = words.begin();
  for (const Answer& answer : in_order_) {
    if (answer.key != key) continue;
    chosen = std::ranges::find(words, answer.value);
    if (chosen == words.end()) throw bad_value(key, answer.value, either_of(words));
  }
  return static_cast<int>(chosen - words.begin());
}

const Answers::Answer* Answers::foreign_to(const DataLayout& layout) const {
  for (const Answer& answer : in_order_) {
    const std::size_t dot = answer.key.find('.');
    const std::string key = answer.key.substr(0, dot == std::string::npos ? dot : dot + 1);
    if (!is_among(key, " kind ignore keep skip missing ") && !is_among(key, layout.column_keys) &&
        !is_among(key, layout.other_keys) &&
        std::ranges::count(layout.uses, key, &ColumnUse::key) == 0)
      return &answer;
  }
  return nullptr;
}

std::string quoted_answer(const Answers::Answer& answer) {
  return quoted_input(answer.key + "=" + answer.value);
}

Question::Choice choice(std::string_view label, std::string_view key, std::string_view value) {
  return {std::string(tr(label)), std::string(key) + "=" + std::string(value)};
}

}  // namespace lslab
