// What a lab wants of a file of people's data. One reader serves every such layout.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace lslab {

// Lists of words stand between spaces: " one two ".
struct ColumnUse {
  enum class Form : std::uint8_t {
    kOne,
    kSum,      // one column, or the sum of some, as in a=first+second
    kSeveral,  // together they make a name
    kFamily    // one for each of several things, whose names differ in their endings
  };

  std::string_view key;    // as in --column KEY=NAME
  std::string_view title;  // in a menu
  std::string_view usual;  // the names that need no help, in lower case and without spaces
  Form form = Form::kOne;
  bool needed = false;
  std::string_view instead_of;  // needed uses that it stands in for
};

struct DataLayout {
  std::string_view name;   // as in kind=NAME
  std::string_view title;  // in a menu
  std::string_view what_is_needed;
  std::span<const ColumnUse> uses;  // the needed ones first
  std::size_t fewest_named = 0;     // of those, for a row to pass for a header
  std::string_view column_keys;     // of further answers that name a column
  std::string_view other_keys;      // of any others; one that ends in a dot starts many
  std::size_t largest = 0;          // in bytes
  // Whether a text with no header is something else that its lab takes.
  bool (*also_takes)(std::string_view text) = nullptr;
};

}  // namespace lslab
