#include "experiment/wire.h"

#include <array>
#include <bit>

namespace lslab {
namespace {

struct Header {
  std::uint64_t digest;
  std::uint64_t steps;
  std::uint32_t timed_out;
  std::uint16_t diverged;
  std::uint16_t points;
};
using HeaderWords = std::array<std::uint32_t, sizeof(Header) / sizeof(std::uint32_t)>;

}  // namespace

std::vector<std::uint32_t> pack(std::span<const RunRecord> records) {
  std::vector<std::uint32_t> words;
  for (const RunRecord& record : records) {
    const auto header = std::bit_cast<HeaderWords>(Header{
        record.digest, record.steps, record.timed_out, static_cast<std::uint16_t>(record.diverged),
        static_cast<std::uint16_t>(record.curve.size())});
    words.insert(words.end(), header.begin(), header.end());
    words.insert(words.end(), record.curve.begin(), record.curve.end());
  }
  return words;
}

std::vector<RunRecord> unpack(std::span<const std::uint32_t> words) {
  std::vector<RunRecord> records;
  while (!words.empty()) {
    HeaderWords raw;
    std::copy_n(words.begin(), raw.size(), raw.begin());
    const auto header = std::bit_cast<Header>(raw);
    const auto curve = words.subspan(raw.size(), header.points);
    records.push_back({header.digest,
                       header.steps,
                       header.timed_out,
                       header.diverged != 0,
                       {curve.begin(), curve.end()}});
    words = words.subspan(raw.size() + curve.size());
  }
  return records;
}

}  // namespace lslab
