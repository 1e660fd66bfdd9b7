#include "labs/grid/pictures/feature_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/language.h"
#include "core/text.h"
#include "labs/grid/pictures/world_picture.h"
#include "report/axis.h"

namespace lslab {
namespace {

constexpr float kMoreHeight = 15;
constexpr int kStepsNew = 3;
constexpr int kMostRowsDropped = 2;

struct Row {
  const Feature* feature;
  bool dropped;
};

struct Hover {
  std::vector<ReadoutRow> rows;
  Rect beside;
};

bool is_new(const Row& row, const FeaturePicture& picture) {
  return !row.dropped && row.feature->born > picture.step - kStepsNew;
}

bool fires(const Row& row, const FeaturePicture& picture) {
  const Feature& feature = *row.feature;
  return !row.dropped && feature.move == picture.next_move &&
         feature.outcome == picture.forecast.outcome && feature.pattern == picture.forecast.fired;
}

// Those that matter most come first: the one that fires, new ones, a few just dropped, and the most
// frequent.
std::vector<Row> rows_of(const FeatureTable& table, int move, const FeaturePicture& picture) {
  std::vector<Row> rows;
  for (const Feature& feature : table.dropped) {
    if (feature.move == move && rows.size() < kMostRowsDropped) rows.push_back({&feature, true});
  }
  for (const Feature& feature : table.features) {
    if (feature.move == move) rows.push_back({&feature, false});
  }
  std::ranges::stable_sort(rows, std::greater{}, [&](const Row& row) {
    return std::tuple(fires(row, picture), is_new(row, picture),
                      !row.dropped && row.feature->hits > 2, row.dropped, row.feature->hits,
                      row.feature->pattern.is_single());
  });
  return rows;
}

std::string short_count(int count) {
  if (count < 1000) return std::to_string(count);
  return count < 1'000'000 ? fmt::format("{}k", count / 1000)
                           : fmt::format("{}M", count / 1'000'000);
}

void draw_row(Canvas& canvas, Rect area, const Row& row, const FeaturePicture& picture) {
  const Palette& palette = canvas.palette();
  const Feature& feature = *row.feature;
  const bool fresh = is_new(row, picture);
  if (fresh || row.dropped)
    canvas.box(area.inset(0, 0.5), (fresh ? palette.success : palette.warning).faded(0.13F), 5);
  if (fires(row, picture)) canvas.frame(area, {palette.reference, 2}, 5);
  area = area.inset(2, 1);
  const bool cramped = area.width() < 100;
  const float side = cramped ? 21 : std::min(area.height() - 2, area.width() - 76);
  draw_pattern(canvas, Rect::around(area.cut_left(side, cramped ? 2 : 5).centre(), side, side),
               feature.pattern, picture.color);
  const bool two_lines = area.width() < 132;
  area = area.inset(0, std::max(0.F, area.height() - 32) / 2);
  const Rect pattern = two_lines ? area.cut_top(area.height() / 2) : area.cut_left(58);
  canvas.text(pattern, feature.pattern.text(), {12, true},
              row.dropped ? palette.muted : palette.ink);
  if (row.dropped)
    canvas.line({pattern.left, pattern.centre().y}, {pattern.left + 54, pattern.centre().y},
                {palette.warning, 1.5});
  canvas.text(area.cut_left(cramped ? 27 : 31), reward_text(feature.outcome), {12, true},
              outcome_color(palette, feature.outcome));
  const std::string frequency =
      fresh && feature.hits == 1 ? std::string(tr("new")) : "×" + short_count(feature.hits);
  canvas.text(area, row.dropped ? tr("out") : frequency, kSmall, palette.muted);
}

std::vector<ReadoutRow> in_words(const Feature& feature) {
  std::vector<ReadoutRow> rows{
      {tr("{} pays {} if", tr(kMoveNames.at(feature.move)), reward_text(feature.outcome))}};
  for (int attribute = 0; attribute < kSenses; ++attribute) {
    if (sense(feature.pattern.mask, attribute) == 0) continue;
    rows.push_back({fmt::format("{} {}", tr(attribute < kMoves ? N_("1 cell") : N_("2 cells")),
                                lowercased(tr(kMoveNames.at(attribute % kMoves)))),
                    std::string(kThingNames.at(sense(feature.pattern.values, attribute)))});
  }
  rows.push_back({N_("Born at step"), with_commas(feature.born)});
  rows.push_back(
      {N_("Correct, wrong"), with_commas(feature.hits) + ", " + with_commas(feature.misses)});
  return rows;
}

std::vector<ReadoutRow> listed(std::span<const Row> hidden, float height) {
  constexpr std::size_t kAcross = 3;
  std::vector<ReadoutRow> rows;
  const std::size_t room =
      std::min(hidden.size(), static_cast<std::size_t>(std::max(height / 16 - 4, 1.F)) * kAcross);
  for (std::size_t i = 0; i < room; ++i) {
    if (i % kAcross == 0) rows.emplace_back();
    rows.back().name += fmt::format("{} {}    ", hidden[i].feature->pattern.text(),
                                    reward_text(hidden[i].feature->outcome));
  }
  if (room < hidden.size()) rows.push_back({tr("and {} more", hidden.size() - room)});
  return rows;
}

void draw_column(Canvas& canvas, Rect area, std::vector<Row> rows, const FeaturePicture& picture,
                 float room_to_list, Hover& hover) {
  const float least = area.height() >= 7 * 34 ? 34 : 27;
  const float height =
      area.width() < 104
          ? least
          : std::clamp(area.height() / static_cast<float>(std::max<std::size_t>(rows.size(), 6)),
                       least, 48.F);
  const bool overflows = static_cast<float>(rows.size()) * height > area.height();
  const auto shown =
      overflows ? static_cast<std::ptrdiff_t>(std::max(0.F, area.height() - kMoreHeight) / height)
                : std::ssize(rows);
  std::ranges::stable_sort(rows.begin(), rows.begin() + shown, {}, [](const Row& row) {
    return std::pair(row.dropped, row.feature->outcome);
  });
  for (const Row& row : std::span(rows).first(shown)) {
    const Rect place = area.cut_top(height);
    draw_row(canvas, place, row, picture);
    if (picture.pointer && place.contains(*picture.pointer))
      hover = {in_words(*row.feature), place};
  }
  if (!overflows) return;
  const Rect more = area.cut_top(kMoreHeight);
  canvas.text(more, tr("and {} more", std::ssize(rows) - shown), kSmall, canvas.palette().muted,
              Align::kCentre);
  if (picture.pointer && more.contains(*picture.pointer))
    hover = {listed(std::span(rows).subspan(shown), room_to_list), more};
}

}  // namespace

void draw_feature_table(Canvas& canvas, Rect area, const FeatureTable& table,
                        const FeaturePicture& picture) {
  constexpr float kGap = 6;
  const Palette& palette = canvas.palette();
  Rect bounds = area;
  const int across = area.width() >= 2 * area.height() - 220 ? kMoves : 2;
  const Point size{(area.width() + kGap) / static_cast<float>(across) - kGap,
                   area.height() * static_cast<float>(across) / kMoves};
  Hover hover;
  Rect band;
  for (int move = 0; move < kMoves; ++move) {
    if (move % across == 0) band = area.cut_top(size.y);
    Rect column = band.cut_left(size.x, kGap);
    const Rect title = column.cut_top(20, 3);
    canvas.box(title, move == picture.next_move ? picture.color.faded(0.25F) : palette.control, 5);
    canvas.text(title, kMoveNames.at(move), {12.5, move == picture.next_move}, palette.ink,
                Align::kCentre);
    draw_column(canvas, column, rows_of(table, move, picture), picture, bounds.height(), hover);
  }
  if (hover.rows.empty()) return;
  bounds.top = std::max(bounds.top,
                        std::min(hover.beside.bottom,
                                 bounds.bottom - 16 * static_cast<float>(hover.rows.size() + 1)));
  draw_rows_beside(canvas, bounds, hover.beside.centre().x, hover.rows);
}

}  // namespace lslab
