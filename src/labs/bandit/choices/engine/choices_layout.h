// The columns of a file of choices.
#pragma once

#include <array>

#include "reading/common_uses.h"
#include "reading/data_files.h"

namespace lslab::choices {

// Places in `kUses`.
enum Use : std::uint8_t { kChoice, kReward, kSubject, kBlock, kContext, kTrial, kOdds, kMeans };

inline constexpr auto kUses = std::to_array<ColumnUse>(
    {{"choice", N_("Choice"),
      " choice choices chosen action arm sidechoice chosenarm chosenoption 選択 選択肢 行動 腕 ",
      ColumnUse::Form::kOne, true},
     {"reward", N_("Reward"), " reward rewards outcome feedback observedreward 報酬 結果 得点 ",
      ColumnUse::Form::kSum, true},
     kSubjectUse,
     {"block", N_("Block: starts afresh"), " block blocknumber blockno blocknum blockid ブロック ",
      ColumnUse::Form::kSeveral},
     {"context", N_("Context: a memory of its own"), " context 文脈 ", ColumnUse::Form::kSeveral},
     {"trial", N_("Trial's number"),
      " trial trialnumber trialno trialnum trialindex 試行 試行番号 "},
     {"odds", N_("An arm's odds of a win"), " odds prob ", ColumnUse::Form::kFamily},
     {"means", N_("An arm's mean reward"), " mu mean ", ColumnUse::Form::kFamily}});

// How each code of the bandit game starts.
constexpr std::string_view kGameCodeStart = "LSB1";

inline constexpr DataLayout kLayout{
    .name = "choices",
    .title = N_("Choices in a bandit"),
    .what_is_needed =
        N_("Choices need the columns choice and reward, and may have subject, block and context."),
    .uses = kUses,
    .fewest_named = 1,
    .column_keys = " fill restart ",
    .other_keys = " arm no_reward stickiness recovery formula update param. range. ",
    .largest = kLargestData,
    .also_takes = [](std::string_view text) {
      return text.find(kGameCodeStart) != std::string_view::npos;
    }};

}  // namespace lslab::choices
