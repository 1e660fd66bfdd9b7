// What a student did, as a short code to send to the lecturer; docs/teaching.md has the format.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/descriptions.h"

namespace lslab {

struct CodeBits {
  std::vector<bool> bits;
  std::size_t taken = 0;

  void put(int value, int width);
  int take(int width);  // zeros follow the last
};

// With its check digits.
std::string write_code(char letter, CodeBits bits);
CodeBits bits_of_code(std::string_view code);

struct ClassTable {
  Description words;
  std::vector<double> bars;  // for each row below the header, from 0 to 1
  int marked = -1;           // the row of the class, or of the model that fits it best
};

// Something that students do in a lab, and send in as a code.
struct ClassActivity {
  char letter;  // the code's third
  // The code that starts with these bits. None if there can be none.
  std::optional<std::string> (*rewrite)(CodeBits bits);
  // For one or more sound codes.
  std::vector<ClassTable> (*tables)(std::span<const CodeBits> codes);
};

// For a type with `read` and `text`.
template <class Code>
std::optional<std::string> rewrite_code(CodeBits bits) {
  const auto code = Code::read(std::move(bits));
  return code ? std::optional(code->text()) : std::nullopt;
}

// Null for a lab that has none.
using ClassActivities = std::span<const ClassActivity* const>;

struct FoundCodes {
  std::vector<std::string> codes;  // as they should be written
  int repeats = 0;
  std::vector<std::string> damaged;  // as they were written, and nothing beside them
  bool has_newer = false;            // among those: a later release's, or a slip in the version
};

// Among any other text. Throws an InputError past the limits.
FoundCodes find_codes(std::string_view text, ClassActivities activities);

std::vector<ClassTable> class_tables(const FoundCodes& found, ClassActivities activities);

}  // namespace lslab
