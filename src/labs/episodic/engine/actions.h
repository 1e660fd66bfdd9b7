// A task has three actions or four.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/language.h"

namespace lslab {

enum class ArrowKey : std::uint8_t { kLeft, kRight, kUp, kDown, kNone };

struct TaskAction {
  std::string_view name;
  ArrowKey key;  // takes it by hand, and gives it a colour on the maps
};

using TaskActions = std::span<const TaskAction>;

inline constexpr std::array<TaskAction, 3> kPushes{{{N_("Left"), ArrowKey::kLeft},
                                                    {N_("Coast"), ArrowKey::kNone},
                                                    {N_("Right"), ArrowKey::kRight}}};

constexpr int kMostActions = 4;

// Something for each of a task's actions.
template <class T>
class PerAction {
 public:
  PerAction() = default;
  explicit PerAction(int actions, const std::array<T, kMostActions>& values = {})
      : values_(values), size_(actions) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool has_fourth() const { return size_ == kMostActions; }
  T& operator[](int action) { return values_[action]; }
  const T& operator[](int action) const { return values_[action]; }
  T* begin() { return values_.data(); }
  T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return values_.data(); }
  [[nodiscard]] const T* end() const { return begin() + size_; }

  bool operator==(const PerAction& other) const { return std::ranges::equal(*this, other); }

 private:
  std::array<T, kMostActions> values_{};
  int size_ = 0;
};

// `of(action)` for each action. With no loop the results stay in registers, and a task with three
// actions pays one branch for the fourth.
template <class Of>
[[gnu::always_inline]] inline auto by_action(int actions, Of of) {
  PerAction<decltype(of(0))> results(actions, {of(0), of(1), of(2)});
  if (results.has_fourth()) results[3] = of(3);
  return results;
}

}  // namespace lslab
