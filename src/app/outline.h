// One frame's controls, words and charts in reading order, from which web/mirror.js makes real
// elements for the keyboard and screen readers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/descriptions.h"
#include "report/geometry.h"

namespace lslab {

enum class Role : std::uint8_t {
  kText,
  kHeading,
  kChart,
  kButton,
  kToggle,  // a button that stays on
  kFold,    // one that shows more
  kRadio,
  kTextbox,
  kSlider
};

struct Entry {
  Role role = Role::kButton;
  std::string name;   // for a control with none, what is written on it
  std::string value;  // for a chart, its summary
  std::string help;
  bool on = false;
  int stop = 0;  // where a slider is, of its `stops`
  int stops = 0;
  std::string_view keyboard;  // as HTML's inputmode, or "signed"
  std::string id;
  bool locked = false;
  Rect area;
  TextRows table;
};

class Outline {
 public:
  void start_card(Rect area);
  void add(Entry entry);
  void add_chart(Rect area, Description description);
  // Joins what stands on one line. What is inside a chart or a named control is left out.
  void add_text(Rect area, std::string_view text, bool heading);
  // Leaves out what is written there too.
  void skip(Rect area);

  [[nodiscard]] std::vector<Entry> entries() const;

 private:
  struct Cover {
    Rect area;
    std::optional<std::size_t> unnamed;  // the control that takes its name from there
  };
  struct Card {
    Rect area;
    std::vector<Entry> entries;
    std::vector<Cover> covers;
  };

  std::vector<Card> cards_{1};
};

}  // namespace lslab
