// Numbers from a spreadsheet, which may have a decimal point or a decimal comma. "1,250" could be
// either 1.25 or 1250, so it counts as a decimal only where the rest of the file says so.
#pragma once

#include <array>
#include <optional>
#include <string>

namespace lslab {

class DecimalMarks {
 public:
  struct Cell {
    int row = 0;
    std::string_view column;
    std::string text;
    bool is_count = false;
  };

  explicit DecimalMarks(char separator) : separator_(separator) {}

  // Takes either mark as a decimal one.
  std::optional<double> read(const Cell& cell);
  // Once all are read: one that may have meant thousands.
  [[nodiscard]] std::optional<Cell> ambiguous() const;

 private:
  struct Use {
    bool plainly_decimal = false;
    std::optional<Cell> unclear;
    std::optional<Cell> unlikely;  // unclear, and not what such a file usually means
  };

  char separator_;
  std::array<Use, 2> uses_;  // of the point and the comma
};

}  // namespace lslab
