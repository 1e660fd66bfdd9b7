#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/setting.h"

namespace lslab {

// A file that can be read in more than one way. Each interface offers the choices in its own way,
// and reads the file again with the answer.
class Question : public InputError {
 public:
  struct Choice {
    std::string label;
    std::string answer;  // "key=value", or "key=" for the user to finish
  };
  static constexpr std::string_view kColumn = "column";
  static constexpr std::string_view kRow = "row";

  Question(std::string_view about, std::string_view message, std::vector<Choice> choices)
      : InputError(message), about(about), choices(std::move(choices)) {}

  std::string_view about;  // kColumn or kRow, which is also the command line's option
  std::vector<Choice> choices;
};

}  // namespace lslab
