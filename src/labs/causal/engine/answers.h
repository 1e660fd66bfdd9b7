// What the user has said about a file's columns and rows, each as "key=value".
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "core/question.h"

namespace lslab {

// A line of a file that starts so holds an answer. The page adds its answers in this way, so that
// they are kept wherever the text is.
constexpr std::string_view kAnswerMark = "#lslab ";

class Answers {
 public:
  // Those given, and those in the text. Throws an InputError at an unknown key.
  Answers(std::span<const std::string> given, std::string_view text);

  // Letter case does not matter.
  [[nodiscard]] bool has(std::string_view key, std::string_view value) const;
  [[nodiscard]] bool has(std::string_view key, int row) const;
  // Whether it has the key, with any value.
  [[nodiscard]] bool has(std::string_view key) const;

  // Both throw an InputError at an answer about something that the file does not have.
  void check_columns(std::span<const std::string> names) const;
  void check_rows(int header_row, int last_row) const;

 private:
  void add(std::string_view answer);

  std::set<std::string, std::less<>> all_;
};

Question::Choice choice(std::string_view label, std::string_view key, std::string_view value);
Question::Choice choice_to_skip(int row);

}  // namespace lslab
