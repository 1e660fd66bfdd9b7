#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace lslab {

struct Interval {
  double low;
  double high;
};

struct Estimate {
  double mean = 0;
  std::optional<Interval> ci95;
};

// What an interval needs to know of a sample.
struct Summary {
  std::uint64_t count = 0;
  double mean = 0;
  double variance = 0;
};

// Student's t for a 95% interval. For one of several `comparisons` that are to hold together, it is
// Bonferroni's wider one, which needs 8 degrees of freedom or more.
double student_t(std::uint64_t degrees_of_freedom, int comparisons = 1);

// A small sample often lacks the rare runs that decide the mean. So each end of the interval is
// Student's for the sample and one imagined run more, at that end of `extremes`. One run has none.
Estimate estimate_of(const Summary& sample, Interval extremes, Interval possible,
                     int comparisons = 1);

// The mean and spread of whole numbers. The sums are exact, so their order cannot matter.
class Moments {
 public:
  // In two's complement, if it is negative.
  void add(std::uint64_t x) {
    ++count_;
    sum_ += x;
    x = size_of(x);
    // WebAssembly has no wide multiplication, and most squares need none.
    squares_ += x >> 32 == 0 ? x * x : static_cast<Wide>(x) * x;
  }

  void merge(const Moments& other) {
    count_ += other.count_;
    sum_ += other.sum_;
    squares_ += other.squares_;
  }

  // All but the count, which is the same for many.
  using Words = std::array<std::uint64_t, 3>;
  [[nodiscard]] Words words() const {
    return {sum_, static_cast<std::uint64_t>(squares_), static_cast<std::uint64_t>(squares_ >> 64)};
  }
  void load(std::uint64_t count, std::span<const std::uint64_t> words) {
    count_ = count;
    sum_ = words[0];
    squares_ = words[1] | static_cast<Wide>(words[2]) << 64;
  }

  // Of x / divisor + offset.
  [[nodiscard]] Summary summary(double divisor, double offset = 0) const;

 private:
  using Wide = __uint128_t;
  static std::uint64_t size_of(std::uint64_t x) { return x >> 63 == 0 ? x : -x; }

  std::uint64_t count_ = 0;
  std::uint64_t sum_ = 0;
  Wide squares_ = 0;
};

}  // namespace lslab
