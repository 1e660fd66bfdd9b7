#include "report/tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"

namespace lslab {

std::string with_interval(const Estimate& estimate, const Measure& measure) {
  const auto text = [&](double x) {
    return with_decimals(measure.share ? 100 * x : x, measure.decimals);
  };
  std::string mean = text(estimate.mean) + (measure.share ? "%" : "");
  if (!estimate.ci95) return mean;
  const std::string low = text(estimate.ci95->low);
  const std::string high = text(estimate.ci95->high);
  // A dash would run into a minus sign.
  return fmt::format("{} ({})", mean,
                     estimate.ci95->low < 0 ? tr("{} to {}", low, high) : low + "–" + high);
}

std::string percent(double share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share > 0.99 && share < 1) return ">99%";
  return fmt::format("{:.0f}%", 100 * share);
}

std::string divergence(int diverged, int runs) {
  return diverged == 0 ? ""
                       : tr("Diverged in {} of {}", with_commas(diverged), counted(runs, "run"));
}

std::string lack_of_value(const Tally& tally) {
  return tally.not_finite() == 0
             ? ""
             : tr("No finite value at {} of steps", percent(tally.not_finite_share()));
}

std::string caveats(const Tally& tally) {
  std::string text = divergence(tally.diverged(), tally.runs());
  // A few time-outs at the start are part of learning, and so is 0/0 in a new state.
  if (tally.timed_out_share() >= 0.01) {
    text += tr("{}{} timed out", text.empty() ? "" : ", ", percent(tally.timed_out_share()));
  }
  if (tally.not_finite_share() >= 0.01) text += (text.empty() ? "" : ". ") + lack_of_value(tally);
  return text;
}

std::string aligned(const TextRows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], characters(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += alignment[i] == '<'
                  ? fmt::format("{:<{}}  ", row[i], i + 1 < row.size() ? widths[i] : 0)
                  : fmt::format("{:>{}}  ", row[i], widths[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace lslab
