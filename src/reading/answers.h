// What the user has said about a file's columns and rows, and how to fit it, each as "key=value".
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/question.h"
#include "reading/data_layout.h"

namespace lslab {

// A line of a file that starts so holds an answer. The page adds its answers in this way, so that
// they are kept wherever the text is.
constexpr std::string_view kAnswerMark = "#lslab ";

// Letter case does not matter.
class Answers {
 public:
  struct Answer {
    std::string key;
    std::string value;
  };

  // Throws an InputError if it is not of the form key=value.
  void add(std::string_view answer);

  [[nodiscard]] bool has(std::string_view key, std::string_view value) const;
  // Whether it has the key, with any value.
  [[nodiscard]] bool has(std::string_view key) const;
  // The place among `words` of the key's last value, or 0. Throws an InputError at another value.
  [[nodiscard]] int among(std::string_view key, const std::vector<std::string>& words) const;
  [[nodiscard]] const std::vector<Answer>& all() const { return in_order_; }

  // The first that means nothing for such a file, if any.
  [[nodiscard]] const Answer* foreign_to(const DataLayout& layout) const;

 private:
  std::vector<Answer> in_order_;
  std::set<std::string, std::less<>> texts_;
};

// "key=value", for a message.
std::string quoted_answer(const Answers::Answer& answer);

Question::Choice choice(std::string_view label, std::string_view key, std::string_view value);

}  // namespace lslab
